import stanford.karel.*;

// Only a SuperKarel can paint.
// An if with an else looks like this:
//     if (beepersPresent()) {
//         ...
//     } else {
//         ...
//     }
public class TrafficLights extends SuperKarel {
    public void run() {
        paintCorner(GREEN);
        move();
        paintCorner(RED);
    }
}
