public class AroundTheLake extends Karel {
    public void run() {
        put();
        // Follow the wall until you meet the token.
    }

    private void turnRight() {
        turnLeft();
        turnLeft();
        turnLeft();
    }
}
