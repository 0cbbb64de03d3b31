public class TallHurdles extends Karel {
    public void run() {
        while (!atGoal()) {
            if (wallInFront()) {
                jump();
            } else {
                move();
            }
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
