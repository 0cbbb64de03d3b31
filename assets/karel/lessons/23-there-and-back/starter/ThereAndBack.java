import stanford.karel.*;

public class ThereAndBack extends SuperKarel {
    public void run() {
        fetch();
        putBeeper();
    }

    // Ends on the corner where it began,
    // with the beeper, facing the other
    // way.
    private void fetch() {
        if (beepersPresent()) {
            pickBeeper();
            turnAround();
        } else {
            // One nearer. Then what?
            move();
        }
    }
}
