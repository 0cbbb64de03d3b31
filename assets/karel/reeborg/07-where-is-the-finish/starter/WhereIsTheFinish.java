public class WhereIsTheFinish extends Karel {
    public void run() {
        move();
        jump();
        // Keep going, but only as far as the flag.
    }

    private void turnRight() {
        turnLeft();
        turnLeft();
        turnLeft();
    }

    private void jump() {
        turnLeft();
        move();
        turnRight();
        move();
        turnRight();
        move();
        turnLeft();
    }
}
