import stanford.karel.*;

// The plan is written. Fill in its parts.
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
    }

    // Starts and ends on the floor,
    // facing east.
    private void buildPillar() {
    }
}
