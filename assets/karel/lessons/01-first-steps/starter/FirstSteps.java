import stanford.karel.*;

// Karel does these commands from the top down.
public class FirstSteps extends Karel {
    public void run() {
        move();
        move();
        pickBeeper();
        move();
        // Add your two commands below, each on
        // a line of its own and ending in ();
    }
}
