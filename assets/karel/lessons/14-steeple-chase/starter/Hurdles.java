import stanford.karel.*;

public class Hurdles extends SuperKarel {
    public void run() {
        for (int i = 0; i < 8; i++) {
            // Move, or jump a hurdle.
            move();
        }
    }

    // One avenue east, over any wall.
    private void jumpHurdle() {
    }
}
