import stanford.karel.*;

// A while loop looks like this:
//     while (frontIsClear()) {
//         ...
//     }
public class ToTheWall extends Karel {
    public void run() {
        for (int i = 0; i < 5; i++) {
            move();
        }
        putBeeper();
    }
}
