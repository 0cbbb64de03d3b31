import stanford.karel.*;

public class BeeperLine extends Karel {
    public void run() {
        while (frontIsClear()) {
            putBeeper();
            move();
        }
        // The loop ends one beeper short.
        putBeeper();
    }
}
