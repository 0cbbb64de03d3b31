import stanford.karel.*;

public class Hurdles extends SuperKarel {
    public void run() {
        for (int i = 0; i < 8; i++) {
            // Move, or jump if a hurdle is next.
            move();
        }
    }

    // One avenue east, over a wall of any height.
    private void jumpHurdle() {
    }
}
