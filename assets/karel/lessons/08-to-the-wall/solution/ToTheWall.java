import stanford.karel.*;

public class ToTheWall extends Karel {
    public void run() {
        while (frontIsClear()) {
            move();
        }
        putBeeper();
    }
}
