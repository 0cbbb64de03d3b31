import stanford.karel.*;

public class Hurdles extends SuperKarel {
    public void run() {
        // Get Karel to avenue 9, facing east.
        move();
    }
}
