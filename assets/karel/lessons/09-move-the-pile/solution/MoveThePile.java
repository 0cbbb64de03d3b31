import stanford.karel.*;

public class MoveThePile extends Karel {
    public void run() {
        while (beepersPresent()) {
            pickBeeper();
        }
        move();
        while (beepersInBag()) {
            putBeeper();
        }
    }
}
