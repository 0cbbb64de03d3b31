import stanford.karel.*;

public class FloodFill extends SuperKarel {
    public void run() {
        fill();
    }

    // Fills all that can be reached from here,
    // and leaves Karel as it was.
    private void fill() {
        if (noBeepersPresent()) {
            putBeeper();
            for (int side = 0; side < 4; side++) {
                fillAhead();
                turnLeft();
            }
        }
    }

    private void fillAhead() {
        if (frontIsClear()) {
            move();
            fill();
            stepBack();
        }
    }

    private void stepBack() {
        turnAround();
        move();
        turnAround();
    }
}
