import stanford.karel.*;

public class BeeperLine extends Karel {
    public void run() {
        // Leave a beeper on each corner.
        putBeeper();
    }
}
