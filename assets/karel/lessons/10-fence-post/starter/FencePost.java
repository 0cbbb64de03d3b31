import stanford.karel.*;

public class FencePost extends Karel {
    public void run() {
        while (frontIsClear()) {
            pickBeeper();
            move();
        }
    }
}
