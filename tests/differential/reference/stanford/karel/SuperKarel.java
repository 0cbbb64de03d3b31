package stanford.karel;

import java.awt.Color;
import java.util.Objects;

/** What the course's class of this name adds to Karel. */
public class SuperKarel extends Karel {
    public static final Color BLACK = Color.BLACK, BLUE = Color.BLUE, CYAN = Color.CYAN, DARK_GRAY = Color.DARK_GRAY,
        GRAY = Color.GRAY, GREEN = Color.GREEN, LIGHT_GRAY = Color.LIGHT_GRAY, MAGENTA = Color.MAGENTA,
        ORANGE = Color.ORANGE, PINK = Color.PINK, RED = Color.RED, WHITE = Color.WHITE, YELLOW = Color.YELLOW;

    public void turnRight() { World.current.turn(3); }
    public void turnAround() { World.current.turn(2); }
    public void paintCorner(Color color) { World.current.paint(color); }
    public void paintCorner(int red, int green, int blue) { paintCorner(new Color(red, green, blue)); }
    public boolean random() { return random(0.5); }

    /** A run that depends on chance cannot be compared, and ends here. */
    public boolean random(double chance) {
        if (chance > 0 && chance < 1) throw new World.Crash("chance");
        return chance >= 1;
    }

    public boolean cornerColorIs(Color color) {
        return Objects.equals(color, World.current.colors.get(World.current.karel));
    }
}
