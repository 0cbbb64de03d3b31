public class FiveHurdles extends Karel {
    public void run() {
        move();
        // Jump the hurdle, and do it all five times.
    }

    private void turnRight() {
        turnLeft();
        turnLeft();
        turnLeft();
    }
}
