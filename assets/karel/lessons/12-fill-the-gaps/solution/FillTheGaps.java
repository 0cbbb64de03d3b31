import stanford.karel.*;

public class FillTheGaps extends Karel {
    public void run() {
        while (frontIsClear()) {
            fillGap();
            move();
        }
        fillGap();
    }

    private void fillGap() {
        if (noBeepersPresent()) {
            putBeeper();
        }
    }
}
