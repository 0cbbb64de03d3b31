public class FarFromHome extends Karel {
    public void run() {
        // First face west. Then walk until atGoal().
        turnLeft();
    }
}
