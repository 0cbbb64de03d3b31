import stanford.karel.*;

public class Dice extends SuperKarel {
    public void run() {
        for (int i = 0; i < 9; i++) {
            if (random(0.5)) putBeeper();
            if (random()) paintCorner(RED);
            move();
        }
    }
}
