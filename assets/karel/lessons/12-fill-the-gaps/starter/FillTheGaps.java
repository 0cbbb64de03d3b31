import stanford.karel.*;

// An if looks like this:
//     if (noBeepersPresent()) {
//         ...
//     }
public class FillTheGaps extends Karel {
    public void run() {
        while (frontIsClear()) {
            fillGap();
            move();
        }
        fillGap();
    }

    private void fillGap() {
        putBeeper();
    }
}
