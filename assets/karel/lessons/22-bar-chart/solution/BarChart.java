import stanford.karel.*;

public class BarChart extends SuperKarel {
    public void run() {
        drawBar(takePile());
        while (frontIsClear()) {
            move();
            drawBar(takePile());
        }
    }

    // Picks up the pile, and returns
    // its size.
    private int takePile() {
        int count = 0;
        while (beepersPresent()) {
            pickBeeper();
            count = count + 1;
        }
        return count;
    }

    // Starts and ends on the floor,
    // facing east.
    private void drawBar(int height) {
        turnLeft();
        for (int i = 0; i < height; i++) {
            if (i > 0) {
                move();
            }
            putBeeper();
        }
        turnAround();
        while (frontIsClear()) {
            move();
        }
        turnLeft();
    }
}
