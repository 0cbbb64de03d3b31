import stanford.karel.*;

public class BigPile extends Karel {
    public void run() {
        move();
        for (int i = 0; i < 25; i++) {
            putBeeper();
        }
        move();
    }
}
