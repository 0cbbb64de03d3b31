import stanford.karel.*;

public class Pillars extends SuperKarel {
    public void run() {
        checkCorner();
        while (frontIsClear()) {
            move();
            checkCorner();
        }
    }

    // Builds a pillar if there is a
    // foot here.
    private void checkCorner() {
        if (beepersPresent()) {
            buildPillar();
        }
    }

    // Starts and ends on the floor,
    // facing east.
    private void buildPillar() {
        turnLeft();
        while (frontIsClear()) {
            move();
            putBeeper();
        }
        comeDown();
    }

    private void comeDown() {
        turnAround();
        while (frontIsClear()) {
            move();
        }
        turnLeft();
    }
}
