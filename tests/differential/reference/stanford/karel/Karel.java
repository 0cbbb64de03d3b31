package stanford.karel;

/** The commands of the course's class of this name. None calls another, so each can be overridden alone. */
public class Karel implements Runnable {
    public void run() {}

    public void pause(double milliseconds) {}
    public void println(Object value) { System.out.println(value); }

    public int getBeepersInBag() { return World.current.bag == World.INFINITE ? 99999999 : World.current.bag; }
    public void setBeepersInBag(int count) { World.current.bag = count == 99999999 ? World.INFINITE : count; }

    public void move() { World.current.move(); }
    public void turnLeft() { World.current.turn(1); }
    public void pickBeeper() { World.current.addBeepers(-1); }
    public void putBeeper() { World.current.addBeepers(1); }

    public boolean frontIsClear() { return World.current.isClear(0); }
    public boolean frontIsBlocked() { return !World.current.isClear(0); }
    public boolean leftIsClear() { return World.current.isClear(1); }
    public boolean leftIsBlocked() { return !World.current.isClear(1); }
    public boolean rightIsClear() { return World.current.isClear(3); }
    public boolean rightIsBlocked() { return !World.current.isClear(3); }
    public boolean beepersPresent() { return World.current.beepers.containsKey(World.current.karel); }
    public boolean noBeepersPresent() { return !World.current.beepers.containsKey(World.current.karel); }
    public boolean beepersInBag() { return World.current.bag != 0; }
    public boolean noBeepersInBag() { return World.current.bag == 0; }
    public boolean facingEast() { return World.current.facing == 0; }
    public boolean notFacingEast() { return World.current.facing != 0; }
    public boolean facingNorth() { return World.current.facing == 1; }
    public boolean notFacingNorth() { return World.current.facing != 1; }
    public boolean facingWest() { return World.current.facing == 2; }
    public boolean notFacingWest() { return World.current.facing != 2; }
    public boolean facingSouth() { return World.current.facing == 3; }
    public boolean notFacingSouth() { return World.current.facing != 3; }
}
