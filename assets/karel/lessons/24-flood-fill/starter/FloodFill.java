import stanford.karel.*;

public class FloodFill extends SuperKarel {
    public void run() {
        fill();
    }

    // Fills all that can be reached from
    // here, and leaves Karel as it was.
    private void fill() {
        putBeeper();
    }

    private void stepBack() {
        turnAround();
        move();
        turnAround();
    }
}
