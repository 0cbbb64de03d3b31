import stanford.karel.*;

public class MeasureStreet extends SuperKarel {
    public void run() {
        // The corner that Karel starts on counts.
        int corners = 1;
        while (frontIsClear()) {
            move();
            corners = corners + 1;
        }
        for (int i = 0; i < corners; i++) {
            putBeeper();
        }
    }
}
