import stanford.karel.*;

public class Staircase extends Karel {
    public void run() {
        // Do this five times, with a
        // for loop.
        climbStep();
    }

    // Starts and ends facing east.
    private void climbStep() {
        turnLeft();
        move();
    }

    private void turnRight() {
        turnLeft();
        turnLeft();
        turnLeft();
    }
}
