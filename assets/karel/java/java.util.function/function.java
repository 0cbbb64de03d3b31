public interface Function<T, R> {
    R apply(T value);
    default <V> Function<T, V> andThen(Function<? super R, V> next) { return value -> next.apply(apply(value)); }
    default <V> Function<V, R> compose(Function<V, T> first) { return value -> apply(first.apply(value)); }
    static <T> Function<T, T> identity() { return value -> value; }
}

public interface BiFunction<T, U, R> {
    R apply(T first, U second);
    default <V> BiFunction<T, U, V> andThen(Function<? super R, V> next) { return (a, b) -> next.apply(apply(a, b)); }
}

public interface UnaryOperator<T> extends Function<T, T> {
    static <T> UnaryOperator<T> identity() { return value -> value; }
}

public interface BinaryOperator<T> extends BiFunction<T, T, T> {}

public interface Predicate<T> {
    boolean test(T value);
    default Predicate<T> negate() { return value -> !test(value); }
    default Predicate<T> and(Predicate<? super T> other) { return value -> test(value) && other.test(value); }
    default Predicate<T> or(Predicate<? super T> other) { return value -> test(value) || other.test(value); }
    static <T> Predicate<T> not(Predicate<T> test) { return test.negate(); }
}

public interface Consumer<T> {
    void accept(T value);
    default Consumer<T> andThen(Consumer<? super T> next) { return value -> { accept(value); next.accept(value); }; }
}

public interface Supplier<T> { T get(); }
public interface BiConsumer<T, U> { void accept(T first, U second); }
public interface BiPredicate<T, U> { boolean test(T first, U second); }
public interface BooleanSupplier { boolean getAsBoolean(); }
public interface IntSupplier { int getAsInt(); }
public interface DoubleSupplier { double getAsDouble(); }
public interface IntConsumer { void accept(int value); }
public interface DoubleConsumer { void accept(double value); }
public interface IntPredicate { boolean test(int value); }
public interface DoublePredicate { boolean test(double value); }
public interface IntFunction<R> { R apply(int value); }
public interface IntUnaryOperator { int applyAsInt(int value); }
public interface IntBinaryOperator { int applyAsInt(int left, int right); }
public interface IntToDoubleFunction { double applyAsDouble(int value); }
public interface DoubleUnaryOperator { double applyAsDouble(double value); }
public interface DoubleBinaryOperator { double applyAsDouble(double left, double right); }
public interface ToIntFunction<T> { int applyAsInt(T value); }
public interface ToLongFunction<T> { long applyAsLong(T value); }
public interface ToDoubleFunction<T> { double applyAsDouble(T value); }
