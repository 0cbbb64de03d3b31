import stanford.karel.*;

public class Checkerboard extends SuperKarel {
    public void run() {
        putBeeper();
        layStreet();
        while (frontIsClear()) {
            stepAndLay();
            turnRight();
            layStreet();
        }
    }

    // Starts at the west end,
    // facing east.
    // Ends there again, facing north.
    private void layStreet() {
        while (frontIsClear()) {
            stepAndLay();
        }
        turnAround();
        while (frontIsClear()) {
            move();
        }
        turnRight();
    }

    // The next corner is the opposite of this.
    private void stepAndLay() {
        if (beepersPresent()) {
            move();
        } else {
            move();
            putBeeper();
        }
    }
}
