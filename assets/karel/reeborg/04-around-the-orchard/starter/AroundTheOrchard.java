public class AroundTheOrchard extends Karel {
    public void run() {
        move();
        // Go on until atGoal(), and take the apples.
    }
}
