import stanford.karel.*;

public class Potholes extends Karel {
    public void run() {
        move();
        fillPothole();
        // Two more holes to go.
    }

    // Starts and ends above a hole,
    // facing east.
    private void fillPothole() {
        turnRight();
        move();
        // Fill it, and climb out.
    }

    private void turnRight() {
        turnLeft();
        turnLeft();
        turnLeft();
    }
}
