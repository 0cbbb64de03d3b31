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

    private void turnRight() {
        turnLeft();
        turnLeft();
        turnLeft();
    }
}
