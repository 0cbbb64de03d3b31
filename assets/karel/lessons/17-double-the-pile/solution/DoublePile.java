import stanford.karel.*;

public class DoublePile extends SuperKarel {
    public void run() {
        move();
        doubleOntoSpare();
        stepBack();
        carryPileForward();
    }

    // Two on the corner behind for each one here.
    private void doubleOntoSpare() {
        while (beepersPresent()) {
            pickBeeper();
            stepBack();
            putBeeper();
            putBeeper();
            move();
        }
    }

    private void carryPileForward() {
        while (beepersPresent()) {
            pickBeeper();
            move();
            putBeeper();
            stepBack();
        }
    }

    // One corner backward, facing the
    // same way.
    private void stepBack() {
        turnAround();
        move();
        turnAround();
    }
}
