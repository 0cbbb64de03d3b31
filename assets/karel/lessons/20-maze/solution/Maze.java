import stanford.karel.*;

public class Maze extends SuperKarel {
    public void run() {
        while (noBeepersPresent()) {
            followRightWall();
        }
        pickBeeper();
    }

    // Takes the rightmost way that is open.
    private void followRightWall() {
        turnRight();
        while (frontIsBlocked()) {
            turnLeft();
        }
        move();
    }
}
