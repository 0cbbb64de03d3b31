import stanford.karel.*;

public class Midpoint extends SuperKarel {
    public void run() {
        // Can you do it without counting?
    }
}
