import stanford.karel.*;

public class DoublePile extends SuperKarel {
    public void run() {
        move();
        doublePile();
        turnAround();
        move();
        turnAround();
    }

    // Each call takes one beeper and gives two.
    private void doublePile() {
        if (beepersPresent()) {
            pickBeeper();
            doublePile();
            putBeeper();
            putBeeper();
        }
    }
}
