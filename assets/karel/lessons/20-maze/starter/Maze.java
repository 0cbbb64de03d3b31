import stanford.karel.*;

public class Maze extends SuperKarel {
    public void run() {
        while (noBeepersPresent()) {
            // First choose a way.
            move();
        }
        pickBeeper();
    }
}
