import stanford.karel.*;

public class GardenFence extends Karel {
    public void run() {
        for (int side = 0; side < 4; side++) {
            for (int i = 0; i < 4; i++) {
                putBeeper();
                move();
            }
            turnLeft();
        }
    }
}
