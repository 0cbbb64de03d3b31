/* A stream is an iterator that is read once. Each stage pulls from the one before only when it is
 * asked, so lambdas run in the order that they do in Java. */
public final class Stream<T> {
    private Iterator<T> source;

    private Stream(Iterator<T> source) { this.source = source; }
    private Iterator<T> take() {
        if (source == null) throw new IllegalStateException("stream has already been operated upon or closed");
        Iterator<T> taken = source;
        source = null;
        return taken;
    }
    /* `pull` gives the next item, or Pulled.END. */
    private static <R> Stream<R> pulling(Supplier<Object> pull) { return new Stream<R>(new Pulled<R>(pull)); }
    private ArrayList<T> gather() {
        ArrayList<T> items = new ArrayList<>();
        forEach(items::add);
        return items;
    }

    static <T> Stream<T> of(T... items) { return Arrays.stream(items); }
    static <T> Stream<T> empty() { return of(); }
    static <T> Stream<T> concat(Stream<? extends T> a, Stream<? extends T> b) { return of(a, b).flatMap(each -> each); }
    static <T> Stream<T> generate(Supplier<T> make) { return pulling(make::get); }
    static <T> Stream<T> iterate(T first, UnaryOperator<T> step) {
        Object[] last = {Pulled.END};
        return pulling(() -> last[0] = last[0] == Pulled.END ? first : step.apply((T) last[0]));
    }
    static <T> Stream<T> iterate(T first, Predicate<? super T> test, UnaryOperator<T> step) { return iterate(first, step).takeWhile(test); }

    <R> Stream<R> map(Function<? super T, R> change) {
        Iterator<T> each = take();
        return pulling(() -> each.hasNext() ? change.apply(each.next()) : Pulled.END);
    }
    Stream<T> filter(Predicate<? super T> test) {
        Iterator<T> each = take();
        return pulling(() -> {
            while (each.hasNext()) {
                T item = each.next();
                if (test.test(item)) return item;
            }
            return Pulled.END;
        });
    }
    <R> Stream<R> flatMap(Function<? super T, Stream<R>> expand) {
        Iterator<T> each = take();
        Iterator[] part = {null};
        return pulling(() -> {
            while (part[0] == null || !part[0].hasNext()) {
                if (!each.hasNext()) return Pulled.END;
                part[0] = expand.apply(each.next()).take();
            }
            return part[0].next();
        });
    }
    Stream<T> takeWhile(Predicate<? super T> test) { return (Stream<T>) map(item -> test.test(item) ? item : Pulled.END); }
    Stream<T> peek(Consumer<? super T> action) { return map(item -> { action.accept(item); return item; }); }
    Stream<T> distinct() { return filter(new HashSet<T>()::add); }
    Stream<T> limit(long count) {
        Iterator<T> each = take();
        long[] left = {count};
        return pulling(() -> left[0]-- > 0 && each.hasNext() ? each.next() : Pulled.END);
    }
    Stream<T> skip(long count) {
        long[] left = {count};
        return filter(item -> left[0]-- <= 0);
    }
    Stream<T> sorted() { return sorted(null); }
    Stream<T> sorted(Comparator<? super T> order) {
        return Stream.of(new Stream<T>(take())).flatMap(all -> {
            ArrayList<T> items = all.gather();
            items.sort(order);
            return items.stream();
        });
    }
    IntStream mapToInt(ToIntFunction<? super T> change) { return new IntStream(map(change::applyAsInt)); }
    LongStream mapToLong(ToLongFunction<? super T> change) { return new LongStream(map(change::applyAsLong)); }
    IntStream flatMapToInt(Function<? super T, IntStream> expand) { return new IntStream(flatMap(item -> expand.apply(item).boxed())); }
    DoubleStream mapToDouble(ToDoubleFunction<? super T> change) { return new DoubleStream(map(change::applyAsDouble)); }

    Iterator<T> iterator() { return take(); }
    void forEach(Consumer<? super T> action) { take().forEachRemaining(action); }
    void forEachOrdered(Consumer<? super T> action) { forEach(action); }
    long count() { return gather().size(); }
    boolean anyMatch(Predicate<? super T> test) { return filter(test).take().hasNext(); }
    boolean allMatch(Predicate<? super T> test) { return !anyMatch(item -> !test.test(item)); }
    boolean noneMatch(Predicate<? super T> test) { return !anyMatch(test); }
    Optional<T> findFirst() { return source.hasNext() ? Optional.of(take().next()) : Optional.empty(); }
    Optional<T> findAny() { return findFirst(); }
    T reduce(T first, BinaryOperator<T> join) {
        for (Iterator<T> each = take(); each.hasNext();) first = join.apply(first, each.next());
        return first;
    }
    Optional<T> reduce(BinaryOperator<T> join) { return source.hasNext() ? Optional.of(reduce(source.next(), join)) : Optional.empty(); }
    Optional<T> min(Comparator<? super T> order) { return reduce((a, b) -> order.compare(a, b) <= 0 ? a : b); }
    Optional<T> max(Comparator<? super T> order) { return reduce((a, b) -> order.compare(a, b) >= 0 ? a : b); }
    List<T> toList() { return new FixedList<>(gather()); }
    Object[] toArray() { return gather().toArray(); }
    <A> A[] toArray(IntFunction<A[]> make) { return gather().toArray(make); }
    <R> R collect(Collector<? super T, ?, R> collector) { return collector.finish(this); }
}

class Pulled<T> implements Iterator<T> {
    static final Object END = new Object(), NONE = new Object();
    Supplier<Object> pull;
    Object next = NONE;

    Pulled(Supplier<Object> pull) { this.pull = pull; }
    boolean hasNext() {
        if (next == NONE) next = pull.get();
        return next != END;
    }
    T next() {
        if (!hasNext()) throw Failures.noItem();
        Object item = next;
        next = NONE;
        return (T) item;
    }
}

public interface Collector<T, A, R> { R finish(Stream<T> items); }

public class Collectors {
    static <T> Collector<T, ?, List<T>> toList() { return items -> items.gather(); }
    static <T> Collector<T, ?, Set<T>> toSet() { return toCollection(HashSet::new); }
    static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> make) {
        return items -> {
            C all = make.get();
            items.forEach(all::add);
            return all;
        };
    }
    static Collector<CharSequence, ?, String> joining() { return joining(""); }
    static Collector<CharSequence, ?, String> joining(CharSequence separator) { return joining(separator, "", ""); }
    static Collector<CharSequence, ?, String> joining(CharSequence separator, CharSequence prefix, CharSequence suffix) {
        return items -> prefix + String.join(separator, items.gather()) + suffix;
    }
    static <T> Collector<T, ?, Long> counting() { return items -> items.count(); }
    static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<? super T> number) { return items -> items.mapToInt(number).sum(); }
    static <T> Collector<T, ?, Double> averagingInt(ToIntFunction<? super T> number) { return items -> items.mapToInt(number).average().orElse(0); }
    static <T, U, R> Collector<T, ?, R> mapping(Function<? super T, U> change, Collector<? super U, ?, R> next) { return items -> next.finish(items.map(change)); }
    static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<? super T, K> key) { return groupingBy(key, toList()); }
    static <T, K, D> Collector<T, ?, Map<K, D>> groupingBy(Function<? super T, K> key, Collector<? super T, ?, D> each) { return groupingBy(key, HashMap::new, each); }
    static <T, K, D> Collector<T, ?, Map<K, D>> groupingBy(Function<? super T, K> key, Supplier<? extends Map> make, Collector<? super T, ?, D> each) {
        return items -> {
            Map<K, Object> groups = make.get();
            items.forEach(item -> ((List<T>) groups.computeIfAbsent(key.apply(item), same -> new ArrayList<T>())).add(item));
            groups.replaceAll((same, group) -> each.finish(((List<T>) group).stream()));
            return (Map) groups;
        };
    }
    static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(Predicate<? super T> test) {
        return items -> {
            Map<Boolean, List<T>> parts = Map.of(false, new ArrayList<T>(), true, new ArrayList<T>());
            items.forEach(item -> parts.get(test.test(item)).add(item));
            return parts;
        };
    }
    static <T, K, V> Collector<T, ?, Map<K, V>> toMap(Function<? super T, K> key, Function<? super T, V> value) {
        return items -> {
            Map<K, V> map = new HashMap<>();
            items.forEach(item -> {
                K own = key.apply(item);
                if (map.putIfAbsent(own, value.apply(item)) != null) throw new IllegalStateException("Duplicate key " + own);
            });
            return map;
        };
    }
    static <T, K, V> Collector<T, ?, Map<K, V>> toMap(Function<? super T, K> key, Function<? super T, V> value, BinaryOperator<V> join) {
        return toMap(key, value, join, HashMap::new);
    }
    static <T, K, V> Collector<T, ?, Map<K, V>> toMap(Function<? super T, K> key, Function<? super T, V> value, BinaryOperator<V> join, Supplier<? extends Map> make) {
        return items -> {
            Map<K, V> map = make.get();
            items.forEach(item -> map.merge(key.apply(item), value.apply(item), join));
            return map;
        };
    }
}

public final class IntStream {
    private Stream<Integer> items;

    private IntStream(Stream<Integer> items) { this.items = items; }
    static IntStream of(int... items) { return Arrays.stream(items); }
    static IntStream range(int start, int end) { return iterate(start, n -> n + 1).limit(Math.max((long) end - start, 0)); }
    static IntStream rangeClosed(int start, int last) { return iterate(start, n -> n + 1).limit(Math.max(last + 1L - start, 0)); }
    static IntStream iterate(int first, IntUnaryOperator step) { return new IntStream(Stream.iterate(first, step::applyAsInt)); }
    static IntStream iterate(int first, IntPredicate test, IntUnaryOperator step) { return new IntStream(Stream.iterate(first, test::test, step::applyAsInt)); }

    Stream<Integer> boxed() { return items; }
    IntStream map(IntUnaryOperator change) { return items.mapToInt(change::applyAsInt); }
    <R> Stream<R> mapToObj(IntFunction<R> change) { return items.map(change::apply); }
    DoubleStream mapToDouble(IntToDoubleFunction change) { return items.mapToDouble(change::applyAsDouble); }
    DoubleStream asDoubleStream() { return mapToDouble(n -> n); }
    IntStream filter(IntPredicate test) { return new IntStream(items.filter(test::test)); }
    IntStream limit(long count) { return new IntStream(items.limit(count)); }
    IntStream skip(long count) { return new IntStream(items.skip(count)); }
    IntStream distinct() { return new IntStream(items.distinct()); }
    IntStream sorted() { return new IntStream(items.sorted()); }
    void forEach(IntConsumer action) { items.forEach(action::accept); }
    long count() { return items.count(); }
    int sum() { return items.reduce(0, Integer::sum); }
    int reduce(int first, IntBinaryOperator join) { return items.reduce(first, join::applyAsInt); }
    OptionalInt min() { return new OptionalInt(items.reduce(Integer::min)); }
    OptionalInt max() { return new OptionalInt(items.reduce(Integer::max)); }
    OptionalInt findFirst() { return new OptionalInt(items.findFirst()); }
    IntSummaryStatistics summaryStatistics() {
        IntSummaryStatistics statistics = new IntSummaryStatistics();
        forEach(statistics::accept);
        return statistics;
    }
    OptionalDouble average() { return asDoubleStream().average(); }
    boolean anyMatch(IntPredicate test) { return items.anyMatch(test::test); }
    boolean allMatch(IntPredicate test) { return items.allMatch(test::test); }
    boolean noneMatch(IntPredicate test) { return items.noneMatch(test::test); }
    int[] toArray() {
        List<Integer> all = items.gather();
        int[] array = new int[all.size()];
        Arrays.setAll(array, all::get);
        return array;
    }
}

public final class LongStream {
    private Stream<Long> items;

    private LongStream(Stream<Long> items) { this.items = items; }
    Stream<Long> boxed() { return items; }
    long count() { return items.count(); }
    long sum() { return items.reduce(0L, Long::sum); }
    OptionalDouble average() { return items.mapToDouble(n -> n).average(); }
}

public final class DoubleStream {
    private Stream<Double> items;

    private DoubleStream(Stream<Double> items) { this.items = items; }
    Stream<Double> boxed() { return items; }
    DoubleStream map(DoubleUnaryOperator change) { return items.mapToDouble(change::applyAsDouble); }
    DoubleStream filter(DoublePredicate test) { return new DoubleStream(items.filter(test::test)); }
    void forEach(DoubleConsumer action) { items.forEach(action::accept); }
    long count() { return items.count(); }
    OptionalDouble min() { return new OptionalDouble(items.reduce(Double::min)); }
    OptionalDouble max() { return new OptionalDouble(items.reduce(Double::max)); }
    double sum() { return total(items.gather()); }
    OptionalDouble average() {
        List<Double> all = items.gather();
        return new OptionalDouble(all.isEmpty() ? Optional.empty() : Optional.of(total(all) / all.size()));
    }
    /* Kahan's summation, as in Java: `lost` is what rounding has added so far. */
    private static double total(List<Double> all) {
        double sum = 0, lost = 0, plain = 0;
        for (double item : all) {
            double next = sum + (item - lost);
            lost = next - sum - (item - lost);
            sum = next;
            plain += item;
        }
        return Double.isInfinite(plain) ? plain : sum - lost;
    }
}
