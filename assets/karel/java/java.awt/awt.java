public class Color {
    private final int value;

    static final Color BLACK = new Color(0x000000), BLUE = new Color(0x0000FF),
        CYAN = new Color(0x00FFFF), DARK_GRAY = new Color(0x404040), GRAY = new Color(0x808080),
        GREEN = new Color(0x00FF00), LIGHT_GRAY = new Color(0xC0C0C0), MAGENTA = new Color(0xFF00FF),
        ORANGE = new Color(0xFFC800), PINK = new Color(0xFFAFAF), RED = new Color(0xFF0000),
        WHITE = new Color(0xFFFFFF), YELLOW = new Color(0xFFFF00);
    static final Color black = BLACK, blue = BLUE, cyan = CYAN, darkGray = DARK_GRAY, gray = GRAY,
        green = GREEN, lightGray = LIGHT_GRAY, magenta = MAGENTA, orange = ORANGE, pink = PINK,
        red = RED, white = WHITE, yellow = YELLOW;

    Color(int rgb) { value = 0xFF000000 | rgb; }
    Color(int r, int g, int b) { this(r, g, b, 255); }
    Color(int r, int g, int b, int alpha) { value = part(alpha) << 24 | part(r) << 16 | part(g) << 8 | part(b); }
    Color(float r, float g, float b) { this((int) (r * 255 + 0.5), (int) (g * 255 + 0.5), (int) (b * 255 + 0.5)); }

    private static int part(int part) {
        if (part < 0 || part > 255)
            throw new IllegalArgumentException("Color parameter outside of expected range")
                .hinted("red, green and blue go from 0 to 255, and one of these is " + part);
        return part;
    }
    static Color decode(String text) { return new Color(Integer.decode(text)); }
    int getRed() { return value >> 16 & 255; }
    int getGreen() { return value >> 8 & 255; }
    int getBlue() { return value & 255; }
    int getAlpha() { return value >>> 24; }
    int getRGB() { return value; }
    Color darker() { return new Color((int) (getRed() * 0.7), (int) (getGreen() * 0.7), (int) (getBlue() * 0.7), getAlpha()); }
    Color brighter() {
        if ((value & 0xFFFFFF) == 0) return new Color(3, 3, 3, getAlpha());
        return new Color(brighten(getRed()), brighten(getGreen()), brighten(getBlue()), getAlpha());
    }
    private static int brighten(int part) { return part == 0 ? 0 : Math.min((int) (Math.max(part, 3) / 0.7), 255); }
    boolean equals(Object other) { return other instanceof Color color && color.value == value; }
    int hashCode() { return value; }
    String toString() { return "java.awt.Color[r=" + getRed() + ",g=" + getGreen() + ",b=" + getBlue() + "]"; }
}

public class Point implements Cloneable {
    int x, y;

    Point() {}
    Point(int x, int y) { this.x = x; this.y = y; }
    Point(Point other) { this(other.x, other.y); }
    double getX() { return x; }
    double getY() { return y; }
    Point getLocation() { return new Point(x, y); }
    void setLocation(int x, int y) { move(x, y); }
    void setLocation(double x, double y) { move((int) Math.floor(x + 0.5), (int) Math.floor(y + 0.5)); }
    void setLocation(Point other) { move(other.x, other.y); }
    void move(int x, int y) { this.x = x; this.y = y; }
    void translate(int dx, int dy) { x += dx; y += dy; }
    double distanceSq(double px, double py) { return (px - x) * (px - x) + (py - y) * (py - y); }
    double distanceSq(Point other) { return distanceSq(other.x, other.y); }
    double distance(double px, double py) { return Math.sqrt(distanceSq(px, py)); }
    double distance(Point other) { return distance(other.x, other.y); }
    Object clone() { return Native.copy(this); }
    boolean equals(Object other) { return other instanceof Point point && point.x == x && point.y == y; }
    int hashCode() { return Long.hashCode(Double.doubleToLongBits(x) ^ Double.doubleToLongBits(y) * 31); }
    String toString() { return getClass().getName() + "[x=" + x + ",y=" + y + "]"; }
}

public class Dimension {
    int width, height;

    Dimension() {}
    Dimension(int width, int height) { setSize(width, height); }
    double getWidth() { return width; }
    double getHeight() { return height; }
    void setSize(int width, int height) { this.width = width; this.height = height; }
    boolean equals(Object other) { return other instanceof Dimension size && size.width == width && size.height == height; }
    int hashCode() { return (width + height) * (width + height + 1) / 2 + width; }
    String toString() { return getClass().getName() + "[width=" + width + ",height=" + height + "]"; }
}
