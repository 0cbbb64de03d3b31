public class Home extends Karel {
    public void run() {
        move();
        move();
        move();
        turnLeft();
        move();
        move();
    }
}
