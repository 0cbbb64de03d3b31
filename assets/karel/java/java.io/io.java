public class PrintStream {
    private PrintStream() {}

    void print(boolean value) { Native.print(value); }
    void print(char value) { Native.print(value); }
    void print(int value) { Native.print(value); }
    void print(long value) { Native.print(value); }
    void print(float value) { Native.print(value); }
    void print(double value) { Native.print(value); }
    void print(String value) { Native.print(value); }
    void print(char[] value) { Native.print(String.valueOf(value)); }
    void print(Object value) { Native.print(String.valueOf(value)); }
    void println(boolean value) { Native.printLine(value); }
    void println(char value) { Native.printLine(value); }
    void println(int value) { Native.printLine(value); }
    void println(long value) { Native.printLine(value); }
    void println(float value) { Native.printLine(value); }
    void println(double value) { Native.printLine(value); }
    void println(String value) { Native.printLine(value); }
    void println(char[] value) { Native.printLine(String.valueOf(value)); }
    void println(Object value) { Native.printLine(String.valueOf(value)); }
    void println() { Native.printLine(""); }
    PrintStream printf(String format, Object... values) { return format(format, values); }
    PrintStream format(String format, Object... values) {
        Native.printFormatted(format, String.plain(values));
        return this;
    }
    PrintStream printf(Locale locale, String format, Object... values) { return format(format, values); }
    void flush() {}
}

public interface Serializable {}

public class IOException extends Exception {
    IOException() {}
    IOException(String message) { super(message); }
}
