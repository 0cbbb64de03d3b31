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

    // A new command. So far it does nothing.
    private void turnRight() {
        // Write its commands here.
    }
}
