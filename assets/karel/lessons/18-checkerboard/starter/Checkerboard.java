import stanford.karel.*;

public class Checkerboard extends SuperKarel {
    public void run() {
        putBeeper();
        // Your plan goes here.
    }
}
