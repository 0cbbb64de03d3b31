/* Its methods are all written in C. */
class Native {}

public class Object {
    boolean equals(Object other) { return this == other; }
    int hashCode() { return System.identityHashCode(this); }
    String toString() { return getClass().getName() + "@" + Integer.toHexString(hashCode()); }
    final Class<?> getClass() { return Classes.of(Native.classOf(this)); }
    protected Object clone() { return Native.copy(this); }
}

public final class Class<T> {
    private int number;
    private T[] constants;

    private Class(int number) { this.number = number; }
    String getName() { return Native.fullName(number); }
    /* An anonymous class is known by its parent's name, but its full name ends with a number. */
    String getSimpleName() {
        String name = Native.simpleName(number);
        return getName().endsWith(name) || name.endsWith("]") ? name : "";
    }
    T[] getEnumConstants() { return constants == null ? null : constants.clone(); }
    boolean isInstance(Object value) { return value != null && Native.isSubclass(Native.classOf(value), number); }
    String toString() { return "class " + getName(); }
}

class Classes {
    static Class[] known;

    static Class of(int number) {
        if (known == null) known = new Class[0];
        if (number >= known.length) known = Native.resized(known, number + 1);
        return known[number] != null ? known[number] : (known[number] = new Class(number));
    }
    static Class withConstants(Class type, Object[] constants) {
        type.constants = constants;
        return type;
    }
}

/* The compiler sets both fields of each constant. */
public abstract class Enum<E extends Enum<E>> implements Comparable<E> {
    private int ordinal;
    private String name;

    final int ordinal() { return ordinal; }
    final String name() { return name; }
    final int compareTo(E other) { return ordinal - other.ordinal; }
    final boolean equals(Object other) { return this == other; }
    final int hashCode() { return ordinal; }
    String toString() { return name; }
    static <T extends Enum<T>> T valueOf(Class<T> type, String name) {
        for (T constant : type.constants)
            if (name.equals(constant.name)) return constant;
        throw new IllegalArgumentException("No enum constant " + type.getName().replace('$', '.') + "." + name);
    }
}

public abstract class Record {}

public interface Comparable<T> { int compareTo(T other); }
public interface Runnable { void run(); }
public interface AutoCloseable { void close(); }
public interface Cloneable {}

public interface Iterable<T> {
    Iterator<T> iterator();
    default void forEach(Consumer<? super T> action) { for (T item : this) action.accept(item); }
}

public class Math {
    static final double PI = 3.141592653589793, E = 2.718281828459045;

    static int negateExact(int value) { return subtractExact(0, value); }
    static int incrementExact(int value) { return addExact(value, 1); }
    static int decrementExact(int value) { return subtractExact(value, 1); }
}

public class StrictMath extends Math {}

/* The clock counts steps, as a microsecond each, so that a run is the same every time. */
public class System {
    static final PrintStream out = new PrintStream(), err = out;

    static long nanoTime() { return Native.steps() * 1000; }
    static long currentTimeMillis() { return Native.steps() / 1000; }
    static String lineSeparator() { return "\n"; }
}

/* There are no threads. Sleeping is Karel's pause. */
public final class Thread {
    private Thread() {}

    static void sleep(long milliseconds) throws InterruptedException { new Karel().pause(milliseconds); }
    static Thread currentThread() { return new Thread(); }
    void interrupt() {}
}
