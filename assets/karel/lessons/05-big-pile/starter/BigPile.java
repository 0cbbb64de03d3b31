import stanford.karel.*;

public class BigPile extends Karel {
    public void run() {
        move();
        // Repeats what is inside { }.
        for (int i = 0; i < 3; i++) {
            putBeeper();
        }
    }
}
