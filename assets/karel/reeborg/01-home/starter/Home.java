public class Home extends Karel {
    public void run() {
        move();
        // Go on from here.
    }
}
