/* With no threads, these are just counters and flags that a lambda may change. */
public class AtomicInteger {
    private int value;

    AtomicInteger() {}
    AtomicInteger(int value) { this.value = value; }
    int get() { return value; }
    int intValue() { return value; }
    void set(int value) { this.value = value; }
    int incrementAndGet() { return ++value; }
    int decrementAndGet() { return --value; }
    int getAndIncrement() { return value++; }
    int getAndDecrement() { return value--; }
    int addAndGet(int more) { return value += more; }
    int getAndAdd(int more) { return addAndGet(more) - more; }
    String toString() { return "" + value; }
}

public class AtomicBoolean {
    private boolean value;

    AtomicBoolean() {}
    AtomicBoolean(boolean value) { this.value = value; }
    boolean get() { return value; }
    void set(boolean value) { this.value = value; }
    String toString() { return "" + value; }
}
