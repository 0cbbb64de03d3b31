import stanford.karel.*;

public class CleanUp extends SuperKarel {
    public void run() {
        // Visit every corner.
        turnLeft();
    }
}
