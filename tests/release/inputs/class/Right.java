import stanford.karel.*;

public class Right extends Karel {
    public void run() {
        while (frontIsClear()) {
            move();
        }
        putBeeper();
    }
}
