import stanford.karel.*;

public class TurnRight extends Karel {
    public void run() {
        move();
        turnLeft();
        move();
        turnRight();
        move();
        move();
        putBeeper();
        turnRight();
    }

    // A new command, empty so far.
    private void turnRight() {
        // Write its commands here.
    }
}
