import stanford.karel.*;

public class BeeperLine extends Karel {
    public void run() {
        // Your program goes here.
    }
}
