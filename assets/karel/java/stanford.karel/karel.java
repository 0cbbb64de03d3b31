/* The commands and conditions come from the table of commands, and the bag from C. */
public class Karel implements Runnable {
    void run() {}
    void print(Object value) { Native.print(String.valueOf(value)); }
    void println() { Native.printLine(""); }
    void println(Object value) { Native.printLine(String.valueOf(value)); }
}

public class SuperKarel extends Karel {
    static final Color BLACK = Color.BLACK, BLUE = Color.BLUE, CYAN = Color.CYAN,
        DARK_GRAY = Color.DARK_GRAY, GRAY = Color.GRAY, GREEN = Color.GREEN,
        LIGHT_GRAY = Color.LIGHT_GRAY, MAGENTA = Color.MAGENTA, ORANGE = Color.ORANGE,
        PINK = Color.PINK, RED = Color.RED, WHITE = Color.WHITE, YELLOW = Color.YELLOW;

    Color newColor(int red, int green, int blue) { return new Color(red, green, blue); }
    void paintCorner(int rgb) { paintCorner(new Color(rgb)); }
    void paintCorner(int red, int green, int blue) { paintCorner(new Color(red, green, blue)); }
    boolean cornerColorIs(int rgb) { return cornerColorIs(new Color(rgb)); }
}
