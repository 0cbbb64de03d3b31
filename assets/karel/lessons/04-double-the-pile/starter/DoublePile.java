import stanford.karel.*;

public class DoublePile extends SuperKarel {
    public void run() {
        // The pile is one corner ahead.
        move();
    }
}
