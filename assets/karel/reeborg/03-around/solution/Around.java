public class Around extends Karel {
    public void run() {
        put();
        move();
        while (!objectHere()) {
            if (frontIsClear()) {
                move();
            } else {
                turnLeft();
            }
        }
    }
}
