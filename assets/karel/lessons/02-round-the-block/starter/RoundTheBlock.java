import stanford.karel.*;

// turnLeft() turns Karel without moving.
public class RoundTheBlock extends Karel {
    public void run() {
        move();
        move();
        // Go on from here.
    }
}
