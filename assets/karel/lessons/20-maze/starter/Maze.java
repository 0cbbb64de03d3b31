import stanford.karel.*;

public class Maze extends SuperKarel {
    public void run() {
        while (noBeepersPresent()) {
            // Choose which way to face first.
            move();
        }
        pickBeeper();
    }
}
