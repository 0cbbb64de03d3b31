import stanford.karel.*;

public class CleanUp extends SuperKarel {
    public void run() {
        sweepStreet();
        while (frontIsClear()) {
            move();
            turnRight();
            sweepStreet();
        }
    }

    // Starts at the west end,
    // facing east.
    // Ends there again, facing north.
    private void sweepStreet() {
        tidy();
        while (frontIsClear()) {
            move();
            tidy();
        }
        turnAround();
        while (frontIsClear()) {
            move();
        }
        turnRight();
    }

    private void tidy() {
        if (beepersPresent()) {
            pickBeeper();
        }
    }
}
