public final class Optional<T> {
    private T value;

    private Optional(T value) { this.value = value; }
    static <T> Optional<T> empty() { return new Optional<>(null); }
    static <T> Optional<T> of(T value) { return new Optional<>(Objects.requireNonNull(value)); }
    static <T> Optional<T> ofNullable(T value) { return new Optional<>(value); }
    boolean isPresent() { return value != null; }
    boolean isEmpty() { return value == null; }
    T get() { if (value == null) throw new NoSuchElementException("No value present"); return value; }
    T orElseThrow() { return get(); }
    T orElseThrow(Supplier<? extends Throwable> failure) { if (value == null) throw failure.get(); return value; }
    T orElse(T other) { return value != null ? value : other; }
    T orElseGet(Supplier<? extends T> other) { return value != null ? value : other.get(); }
    void ifPresent(Consumer<? super T> action) { if (value != null) action.accept(value); }
    void ifPresentOrElse(Consumer<? super T> action, Runnable otherwise) { if (value != null) action.accept(value); else otherwise.run(); }
    Optional<T> filter(Predicate<? super T> test) { return value == null || test.test(value) ? this : empty(); }
    <U> Optional<U> map(Function<? super T, U> change) { return new Optional<>(value == null ? null : change.apply(value)); }
    <U> Optional<U> flatMap(Function<? super T, Optional<U>> change) { return value == null ? empty() : change.apply(value); }
    boolean equals(Object other) { return other instanceof Optional<?> optional && Objects.equals(value, optional.value); }
    int hashCode() { return Objects.hashCode(value); }
    String toString() { return value == null ? "Optional.empty" : "Optional[" + value + "]"; }
}

public final class OptionalInt {
    private Optional<Integer> found;

    private OptionalInt(Optional<Integer> found) { this.found = found; }
    boolean isPresent() { return found.isPresent(); }
    boolean isEmpty() { return found.isEmpty(); }
    int getAsInt() { return found.get(); }
    int orElseThrow() { return found.get(); }
    int orElse(int other) { return found.orElse(other); }
    void ifPresent(IntConsumer action) { found.ifPresent(action::accept); }
    String toString() { return found.toString().replace("Optional", "OptionalInt"); }
}

public final class OptionalDouble {
    private Optional<Double> found;

    private OptionalDouble(Optional<Double> found) { this.found = found; }
    boolean isPresent() { return found.isPresent(); }
    boolean isEmpty() { return found.isEmpty(); }
    double getAsDouble() { return found.get(); }
    double orElseThrow() { return found.get(); }
    double orElse(double other) { return found.orElse(other); }
    void ifPresent(DoubleConsumer action) { found.ifPresent(action::accept); }
    String toString() { return found.toString().replace("Optional", "OptionalDouble"); }
}
