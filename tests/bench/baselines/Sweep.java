import stanford.karel.*;

public class Sweep extends Karel {
    private void toggle() {
        if (beepersPresent()) {
            pickBeeper();
        } else {
            putBeeper();
        }
    }

    public void run() {
        for (int lap = 0; lap < 2000000; lap++) {
            while (frontIsClear()) {
                toggle();
                move();
            }
            turnLeft();
        }
    }
}
