public class AroundTheLake extends Karel {
    public void run() {
        put();
        while (!frontIsClear()) {
            turnLeft();
        }
        move();
        while (!objectHere()) {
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
