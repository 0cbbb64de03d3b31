public class LostInAMaze extends Karel {
    public void run() {
        // Follow the wall on the right until atGoal().
        turnLeft();
    }

    private void turnRight() {
        turnLeft();
        turnLeft();
        turnLeft();
    }
}
