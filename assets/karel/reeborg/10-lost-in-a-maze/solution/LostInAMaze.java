public class LostInAMaze extends Karel {
    public void run() {
        while (frontIsClear()) {
            move();
        }
        turnLeft();
        while (!atGoal()) {
            followWall();
        }
    }

    private void turnRight() {
        turnLeft();
        turnLeft();
        turnLeft();
    }

    private void followWall() {
        if (rightIsClear()) {
            turnRight();
            move();
        } else if (frontIsClear()) {
            move();
        } else {
            turnLeft();
        }
    }
}
