import stanford.karel.*;

public class Potholes extends Karel {
    public void run() {
        move();
        fillPothole();
        move();
        move();
        fillPothole();
        move();
        move();
        move();
        fillPothole();
        move();
    }

    // Starts and ends above a hole, facing east.
    private void fillPothole() {
        turnRight();
        move();
        putBeeper();
        turnLeft();
        turnLeft();
        move();
        turnRight();
    }

    private void turnRight() {
        turnLeft();
        turnLeft();
        turnLeft();
    }
}
