import stanford.karel.*;

public class CleanUp extends SuperKarel {
    public void run() {
        sweepStreet();
        // Then every street above it.
    }

    // Starts at the west end,
    // facing east.
    // Ends there again, facing north.
    private void sweepStreet() {
    }
}
