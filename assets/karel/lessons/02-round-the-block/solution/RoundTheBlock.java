import stanford.karel.*;

public class RoundTheBlock extends Karel {
    public void run() {
        move();
        move();
        turnLeft();
        move();
        move();
        move();
        pickBeeper();
        turnLeft();
        move();
        move();
    }
}
