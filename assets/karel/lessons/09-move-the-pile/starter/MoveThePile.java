import stanford.karel.*;

// New questions:
//     beepersPresent()
//     beepersInBag()
public class MoveThePile extends Karel {
    public void run() {
        pickBeeper();
        move();
        putBeeper();
    }
}
