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

    // Ends where it began, facing north.
    private void sweepStreet() {
        tidy();
        while (frontIsClear()) {
            move();
            tidy();
        }
        turnAround();
        while (frontIsClear()) move();
        turnRight();
    }

    private void tidy() {
        if (beepersPresent()) pickBeeper();
    }
}
