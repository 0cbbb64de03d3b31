import stanford.karel.*;

public class GardenFence extends Karel {
    public void run() {
        // This is one side of four.
        for (int i = 0; i < 4; i++) {
            putBeeper();
            move();
        }
    }
}
