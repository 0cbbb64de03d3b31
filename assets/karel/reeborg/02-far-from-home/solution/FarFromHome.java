public class FarFromHome extends Karel {
    public void run() {
        while (!isFacingNorth()) {
            turnLeft();
        }
        turnLeft();
        while (!atGoal()) {
            move();
        }
    }
}
