public class AroundTheOrchard extends Karel {
    public void run() {
        move();
        while (!atGoal()) {
            while (objectHere()) {
                take();
            }
            if (frontIsClear()) {
                move();
            } else {
                turnLeft();
            }
        }
    }
}
