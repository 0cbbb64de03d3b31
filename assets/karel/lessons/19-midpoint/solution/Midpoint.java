import stanford.karel.*;

// Shortens a line of beepers from each end in
// turn. The last one to go is in the middle.
public class Midpoint extends SuperKarel {
    public void run() {
        layLine();
        turnAround();
        while (beepersPresent()) {
            takeThisEnd();
        }
        putBeeper();
    }

    private void layLine() {
        putBeeper();
        while (frontIsClear()) {
            move();
            putBeeper();
        }
    }

    // Goes on to the other end of the line, or
    // stays here if that was the last beeper.
    private void takeThisEnd() {
        pickBeeper();
        if (frontIsClear()) {
            move();
            walkToEnd();
        }
    }

    // Ends facing back along the line.
    private void walkToEnd() {
        while (beepersPresent() && frontIsClear()) {
            move();
        }
        turnAround();
        if (noBeepersPresent()) {
            move();
        }
    }
}
