import stanford.karel.*;

public class DoublePile extends SuperKarel {
    public void run() {
        move();
        // Double the pile here.
        stepBack();
    }

    // One corner backward, facing the
    // same way.
    private void stepBack() {
        turnAround();
        move();
        turnAround();
    }
}
