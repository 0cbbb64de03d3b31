public class WhereIsTheFinish extends Karel {
    public void run() {
        while (!atGoal()) {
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
