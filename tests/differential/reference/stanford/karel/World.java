package stanford.karel;

import java.awt.Color;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The world of the run in progress. Facings count left turns from east. */
public final class World {
    public record Corner(int avenue, int street) {}

    /** Its message is the kind of error, as `karel run --json` names it. */
    public static final class Crash extends acm.util.ErrorException {
        Crash(String kind) { super(kind); }
    }

    public static final int INFINITE = -1;
    public static World current;

    public int avenues, streets, facing, bag;
    public long actions;
    public Corner karel;
    public final Set<Corner> westWalls = new HashSet<>(), southWalls = new HashSet<>();
    public final Map<Corner, Integer> beepers = new HashMap<>();
    public final Map<Corner, Color> colors = new HashMap<>();

    private Corner neighbour(int way) {
        return new Corner(karel.avenue + (way == 0 ? 1 : way == 2 ? -1 : 0),
                          karel.street + (way == 1 ? 1 : way == 3 ? -1 : 0));
    }

    boolean isClear(int leftTurns) {
        int way = (facing + leftTurns) % 4;
        Corner next = neighbour(way);
        if (next.avenue < 1 || next.street < 1 || next.avenue > avenues || next.street > streets) return false;
        return !(way % 2 == 0 ? westWalls : southWalls).contains(way < 2 ? next : karel);
    }

    void move() {
        if (!isClear(0)) throw new Crash("blocked");
        karel = neighbour(facing);
        actions++;
    }

    void turn(int leftTurns) {
        facing = (facing + leftTurns) % 4;
        actions++;
    }

    void addBeepers(int count) {
        int pile = beepers.getOrDefault(karel, 0) + count;
        if (pile < 0) throw new Crash("no-beeper");
        if (count > 0 && bag == 0) throw new Crash("empty-bag");
        if (pile == 0) beepers.remove(karel);
        else beepers.put(karel, pile);
        if (bag != INFINITE) bag -= count;
        actions++;
    }

    void paint(Color color) {
        if (color == null) colors.remove(karel);
        else colors.put(karel, color);
        actions++;
    }
}
