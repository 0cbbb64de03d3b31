import stanford.karel.*;

public class FirstSteps extends Karel {
    public void run() {
        move();
        move();
        pickBeeper();
        move();
        move();
        putBeeper();
    }
}
