import stanford.karel.*;

public class Hurdles extends SuperKarel {
    public void run() {
        for (int i = 0; i < 8; i++) {
            if (frontIsClear()) {
                move();
            } else {
                jumpHurdle();
            }
        }
    }

    // One avenue east, over any wall.
    private void jumpHurdle() {
        turnLeft();
        while (rightIsBlocked()) {
            move();
        }
        turnRight();
        move();
        turnRight();
        while (frontIsClear()) {
            move();
        }
        turnLeft();
    }
}
