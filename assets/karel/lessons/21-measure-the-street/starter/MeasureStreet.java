import stanford.karel.*;

// This adds one to a variable:
//     corners = corners + 1;
public class MeasureStreet extends SuperKarel {
    public void run() {
        int corners = 0;
        while (frontIsClear()) {
            move();
        }
        for (int i = 0; i < corners; i++) {
            putBeeper();
        }
    }
}
