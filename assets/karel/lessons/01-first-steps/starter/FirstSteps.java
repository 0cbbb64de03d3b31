import stanford.karel.*;

// Karel works from the top down.
public class FirstSteps extends Karel {
    public void run() {
        move();
        move();
        pickBeeper();
        move();
        // Add two commands below,
        // one on each line.
    }
}
