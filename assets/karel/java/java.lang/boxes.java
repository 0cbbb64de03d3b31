/* A box's first field is its value, which unboxing reads. As in Java, boxing gives the same object
 * each time for a whole number from -128 to 127, and a new one for any other. */
public abstract class Number {
    abstract int intValue();
    abstract long longValue();
    abstract float floatValue();
    abstract double doubleValue();
    short shortValue() { return (short) intValue(); }
    byte byteValue() { return (byte) intValue(); }
}

public final class Integer extends Number implements Comparable<Integer> {
    private int value;
    private static Integer[] cache;
    static final int MIN_VALUE = 0x80000000, MAX_VALUE = 0x7FFFFFFF;

    Integer(int value) { this.value = value; }
    private Integer() {}
    /* The commonest boxing, so it calls no constructor. */
    static Integer valueOf(int value) {
        if (value > 127 || value < -128) {
            Integer box = new Integer();
            box.value = value;
            return box;
        }
        Integer[] boxes = cache;
        if (boxes == null) cache = boxes = new Integer[256];
        Integer known = boxes[value + 128];
        if (known != null) return known;
        return boxes[value + 128] = new Integer(value);
    }
    static Integer valueOf(String text) { return valueOf(parseInt(text)); }
    int intValue() { return (int) value; }
    long longValue() { return (long) value; }
    float floatValue() { return (float) value; }
    double doubleValue() { return (double) value; }
    int compareTo(Integer other) { return compare(value, other.value); }
    boolean equals(Object other) { return other instanceof Integer box && box.value == value; }
    int hashCode() { return value; }
    String toString() { return Native.text(value); }
    static String toString(int value) { return Native.text(value); }
    static final int SIZE = 32, BYTES = 4;
    Integer(String text) { this(parseInt(text)); }
    static int hashCode(int value) { return value; }
    static int sum(int a, int b) { return a + b; }
    static int bitCount(int bits) { return Long.bitCount(bits & 0xFFFFFFFFL); }
    static int numberOfLeadingZeros(int bits) { return bits == 0 ? 32 : 32 - toBinaryString(bits).length(); }
    static int numberOfTrailingZeros(int bits) { return bitCount(~bits & (bits - 1)); }
    static int highestOneBit(int bits) { return bits & (MIN_VALUE >>> numberOfLeadingZeros(bits)); }
    static int lowestOneBit(int bits) { return bits & -bits; }
    static String toString(int value, int radix) { return Long.toString(value, radix); }
    static String toBinaryString(int bits) { return Long.toString(bits & 0xFFFFFFFFL, 2); }
    static String toOctalString(int bits) { return Long.toString(bits & 0xFFFFFFFFL, 8); }
    static String toHexString(int bits) { return Long.toString(bits & 0xFFFFFFFFL, 16); }
    static Integer valueOf(String text, int radix) { return parseInt(text, radix); }
    static int parseInt(String text, int radix) {
        long number = Long.parseLong(text, radix);
        if (number != (int) number) throw Long.notANumber(text, radix);
        return (int) number;
    }
    static Integer decode(String text) {
        if (text.startsWith("-")) return -decode(text.substring(1));
        if (text.startsWith("#")) return parseInt(text.substring(1), 16);
        if (text.startsWith("0x") || text.startsWith("0X")) return parseInt(text.substring(2), 16);
        return parseInt(text, text.startsWith("0") ? 8 : 10);
    }
}

public final class Long extends Number implements Comparable<Long> {
    private final long value;
    private static Long[] cache;
    static final long MIN_VALUE = 0x8000000000000000L, MAX_VALUE = 0x7FFFFFFFFFFFFFFFL;

    Long(long value) { this.value = value; }
    static Long valueOf(long value) {
        if (value < -128 || value > 127) return new Long(value);
        if (cache == null) cache = new Long[256];
        int at = (int) value + 128;
        return cache[at] != null ? cache[at] : (cache[at] = new Long(value));
    }
    static Long valueOf(String text) { return valueOf(parseLong(text)); }
    int intValue() { return (int) value; }
    long longValue() { return (long) value; }
    float floatValue() { return (float) value; }
    double doubleValue() { return (double) value; }
    int compareTo(Long other) { return compare(value, other.value); }
    boolean equals(Object other) { return other instanceof Long box && box.value == value; }
    int hashCode() { return hashCode(value); }
    String toString() { return Native.text(value); }
    static String toString(long value) { return Native.text(value); }
    static int hashCode(long value) { return (int) (value ^ value >>> 32); }
    static int compare(long a, long b) { return a < b ? -1 : a > b ? 1 : 0; }
    static int signum(long value) { return compare(value, 0); }
    static long max(long a, long b) { return Math.max(a, b); }
    static long min(long a, long b) { return Math.min(a, b); }
    static long sum(long a, long b) { return a + b; }
    static int bitCount(long bits) {
        int count = 0;
        for (; bits != 0; bits &= bits - 1) count++;
        return count;
    }
    static String toString(long value, int radix) {
        if (radix < 2 || radix > 36) radix = 10;
        String digits = "";
        for (long rest = value; rest != 0 || digits.isEmpty(); rest /= radix)
            digits = Character.forDigit((int) Math.abs(rest % radix), radix) + digits;
        return value < 0 ? "-" + digits : digits;
    }
    private static String unsigned(long bits, int width) {
        long rest = bits >>> width;
        return (rest == 0 ? "" : toString(rest, 1 << width)) + Character.forDigit((int) bits & (1 << width) - 1, 1 << width);
    }
    static String toBinaryString(long bits) { return unsigned(bits, 1); }
    static String toHexString(long bits) { return unsigned(bits, 4); }
    private static Throwable notANumber(String text, int radix) {
        return new NumberFormatException("For input string: \"" + text + (radix == 10 ? "\"" : "\" under radix " + radix));
    }
    /* It counts downward, where there is room for one more number. */
    static long parseLong(String text, int radix) {
        boolean negative = text.startsWith("-");
        int start = negative || text.startsWith("+") ? 1 : 0;
        long number = 0;
        for (int i = start; i < text.length(); i++) {
            int digit = Character.digit(text.charAt(i), radix);
            if (digit < 0 || number < (MIN_VALUE + digit) / radix) throw notANumber(text, radix);
            number = number * radix - digit;
        }
        if (start == text.length() || (!negative && number == MIN_VALUE)) throw notANumber(text, radix);
        return negative ? number : -number;
    }
}

public final class Short extends Number implements Comparable<Short> {
    private final short value;
    private static Short[] cache;
    static final short MIN_VALUE = -32768, MAX_VALUE = 32767;

    Short(short value) { this.value = value; }
    static Short valueOf(short value) {
        if (value < -128 || value > 127) return new Short(value);
        if (cache == null) cache = new Short[256];
        int at = (int) value + 128;
        return cache[at] != null ? cache[at] : (cache[at] = new Short(value));
    }
    static Short valueOf(String text) { return valueOf(parseShort(text)); }
    int intValue() { return (int) value; }
    long longValue() { return (long) value; }
    float floatValue() { return (float) value; }
    double doubleValue() { return (double) value; }
    int compareTo(Short other) { return compare(value, other.value); }
    boolean equals(Object other) { return other instanceof Short box && box.value == value; }
    int hashCode() { return value; }
    String toString() { return Native.text(value); }
    static String toString(short value) { return Native.text(value); }
    static int compare(short a, short b) { return a - b; }
    static short parseShort(String text) {
        int number = Integer.parseInt(text);
        if (number != (short) number) throw new NumberFormatException("Value out of range. Value:\"" + text + "\" Radix:10");
        return (short) number;
    }
}

public final class Byte extends Number implements Comparable<Byte> {
    private final byte value;
    private static Byte[] cache;
    static final byte MIN_VALUE = -128, MAX_VALUE = 127;

    Byte(byte value) { this.value = value; }
    static Byte valueOf(byte value) {
        if (value < -128 || value > 127) return new Byte(value);
        if (cache == null) cache = new Byte[256];
        int at = (int) value + 128;
        return cache[at] != null ? cache[at] : (cache[at] = new Byte(value));
    }
    static Byte valueOf(String text) { return valueOf(parseByte(text)); }
    int intValue() { return (int) value; }
    long longValue() { return (long) value; }
    float floatValue() { return (float) value; }
    double doubleValue() { return (double) value; }
    int compareTo(Byte other) { return compare(value, other.value); }
    boolean equals(Object other) { return other instanceof Byte box && box.value == value; }
    int hashCode() { return value; }
    String toString() { return Native.text(value); }
    static String toString(byte value) { return Native.text(value); }
    static int compare(byte a, byte b) { return a - b; }
    static byte parseByte(String text) {
        int number = Integer.parseInt(text);
        if (number != (byte) number) throw new NumberFormatException("Value out of range. Value:\"" + text + "\" Radix:10");
        return (byte) number;
    }
}

public final class Double extends Number implements Comparable<Double> {
    private final double value;
    static final double MIN_VALUE = 4.9E-324, MAX_VALUE = 1.7976931348623157E308;

    Double(double value) { this.value = value; }
    static Double valueOf(double value) { return new Double(value); }
    static Double valueOf(String text) { return valueOf(parseDouble(text)); }
    int intValue() { return (int) value; }
    long longValue() { return (long) value; }
    float floatValue() { return (float) value; }
    double doubleValue() { return (double) value; }
    int compareTo(Double other) { return compare(value, other.value); }
    boolean equals(Object other) { return other instanceof Double box && compare(box.value, value) == 0; }
    int hashCode() { return hashCode(value); }
    String toString() { return Native.text(value); }
    static String toString(double value) { return Native.text(value); }
    static final double POSITIVE_INFINITY = (double) (1.0 / 0), NEGATIVE_INFINITY = (double) (-1.0 / 0), NaN = (double) (0.0 / 0);
    static int compare(double a, double b) { return a < b ? -1 : a > b ? 1 : Long.compare(doubleToLongBits(a), doubleToLongBits(b)); }
    static double max(double a, double b) { return Math.max(a, b); }
    static double min(double a, double b) { return Math.min(a, b); }
    static double sum(double a, double b) { return a + b; }
    static boolean isInfinite(double x) { return x == POSITIVE_INFINITY || x == NEGATIVE_INFINITY; }
    static boolean isFinite(double x) { return Math.abs(x) <= MAX_VALUE; }
    boolean isNaN() { return value != value; }
    static int hashCode(double value) { return Long.hashCode(doubleToLongBits(value)); }
}

public final class Float extends Number implements Comparable<Float> {
    private final float value;
    static final float MIN_VALUE = 1.4E-45f, MAX_VALUE = 3.4028235E38f;

    Float(float value) { this.value = value; }
    static Float valueOf(float value) { return new Float(value); }
    static Float valueOf(String text) { return valueOf(parseFloat(text)); }
    int intValue() { return (int) value; }
    long longValue() { return (long) value; }
    float floatValue() { return (float) value; }
    double doubleValue() { return (double) value; }
    int compareTo(Float other) { return compare(value, other.value); }
    boolean equals(Object other) { return other instanceof Float box && compare(box.value, value) == 0; }
    int hashCode() { return hashCode(value); }
    String toString() { return Native.text(value); }
    static String toString(float value) { return Native.text(value); }
    static final float POSITIVE_INFINITY = (float) (1.0 / 0), NEGATIVE_INFINITY = (float) (-1.0 / 0), NaN = (float) (0.0 / 0);
    static int compare(float a, float b) { return a < b ? -1 : a > b ? 1 : Long.compare(floatToIntBits(a), floatToIntBits(b)); }
    static float max(float a, float b) { return Math.max(a, b); }
    static float min(float a, float b) { return Math.min(a, b); }
    static float sum(float a, float b) { return a + b; }
    static boolean isInfinite(float x) { return x == POSITIVE_INFINITY || x == NEGATIVE_INFINITY; }
    static boolean isFinite(float x) { return Math.abs(x) <= MAX_VALUE; }
    boolean isNaN() { return value != value; }
    static int hashCode(float value) { return floatToIntBits(value); }
    static boolean isNaN(float x) { return x != x; }
    static float parseFloat(String text) { return (float) Double.parseDouble(text); }
}

public final class Boolean implements Comparable<Boolean> {
    private final boolean value;
    static final Boolean TRUE = new Boolean(true), FALSE = new Boolean(false);

    Boolean(boolean value) { this.value = value; }
    static Boolean valueOf(boolean value) { return value ? TRUE : FALSE; }
    static Boolean valueOf(String text) { return parseBoolean(text); }
    static boolean parseBoolean(String text) { return "true".equalsIgnoreCase(text); }
    static int compare(boolean a, boolean b) { return a == b ? 0 : a ? 1 : -1; }
    static int hashCode(boolean value) { return value ? 1231 : 1237; }
    static String toString(boolean value) { return value ? "true" : "false"; }
    static boolean logicalAnd(boolean a, boolean b) { return a && b; }
    static boolean logicalOr(boolean a, boolean b) { return a || b; }
    static boolean logicalXor(boolean a, boolean b) { return a != b; }
    boolean booleanValue() { return value; }
    int compareTo(Boolean other) { return compare(value, other.value); }
    boolean equals(Object other) { return other instanceof Boolean box && box.value == value; }
    int hashCode() { return hashCode(value); }
    String toString() { return toString(value); }
}

public final class Character implements Comparable<Character> {
    private final char value;
    private static Character[] cache;
    static final char MIN_VALUE = 0, MAX_VALUE = 0xFFFF;

    Character(char value) { this.value = value; }
    static Character valueOf(char value) {
        if (value > 127) return new Character(value);
        if (cache == null) cache = new Character[128];
        return cache[value] != null ? cache[value] : (cache[value] = new Character(value));
    }
    static int compare(char a, char b) { return a - b; }
    static int hashCode(char value) { return value; }
    static String toString(char value) { return Native.text(value); }
    static String toString(int codePoint) { return new String(toChars(codePoint)); }
    static char[] toChars(int codePoint) {
        if (codePoint <= 0xFFFF) return new char[] {(char) codePoint};
        return new char[] {(char) (0xD7C0 + (codePoint >> 10)), (char) (0xDC00 + (codePoint & 0x3FF))};
    }
    static int getNumericValue(char c) { return digit(c, 36); }
    static int digit(char c, int radix) {
        int digit = isDigit(c) ? Integer.parseInt(toString(c)) : c >= 'a' && c <= 'z' ? c - 'a' + 10 : c >= 'A' && c <= 'Z' ? c - 'A' + 10 : -1;
        return digit < radix ? digit : -1;
    }
    static char forDigit(int digit, int radix) {
        return (char) (digit < 0 || digit >= radix ? 0 : digit < 10 ? '0' + digit : 'a' + digit - 10);
    }
    char charValue() { return value; }
    int compareTo(Character other) { return value - other.value; }
    boolean equals(Object other) { return other instanceof Character box && box.value == value; }
    int hashCode() { return value; }
    String toString() { return Native.text(value); }
}

public final class Void {}
