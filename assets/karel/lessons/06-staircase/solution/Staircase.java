import stanford.karel.*;

public class Staircase extends Karel {
    public void run() {
        for (int i = 0; i < 5; i++) {
            climbStep();
            pickBeeper();
        }
    }

    // Starts and ends facing east.
    private void climbStep() {
        turnLeft();
        move();
        turnRight();
        move();
    }

    private void turnRight() {
        turnLeft();
        turnLeft();
        turnLeft();
    }
}
