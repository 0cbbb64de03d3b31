public class FiveHurdles extends Karel {
    public void run() {
        for (int i = 0; i < 5; i++) {
            move();
            jump();
        }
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
