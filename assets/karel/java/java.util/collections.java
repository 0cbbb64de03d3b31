public interface Iterator<E> {
    boolean hasNext();
    E next();
    default void remove() { throw new UnsupportedOperationException("remove"); }
    default void forEachRemaining(Consumer<? super E> action) { while (hasNext()) action.accept(next()); }
}

public interface Collection<E> extends Iterable<E> {
    int size();
    boolean isEmpty();
    boolean contains(Object item);
    boolean containsAll(Collection<?> others);
    boolean add(E item);
    boolean addAll(Collection<? extends E> others);
    boolean remove(Object item);
    boolean removeAll(Collection<?> others);
    boolean retainAll(Collection<?> others);
    void clear();
    Object[] toArray();
    <T> T[] toArray(T[] array);
    default <T> T[] toArray(IntFunction<T[]> make) { return toArray(make.apply(0)); }
    default Stream<E> stream() { return new Stream<>(iterator()); }
    default boolean removeIf(Predicate<? super E> test) {
        int before = size();
        for (Iterator<E> each = iterator(); each.hasNext();)
            if (test.test(each.next())) each.remove();
        return size() != before;
    }
}

class Failures {
    static Throwable changed() {
        return new ConcurrentModificationException().hinted(
            "this collection was changed while a loop was going through it (ConcurrentModificationException)");
    }
    static Throwable noItem() {
        return new NoSuchElementException().hinted("there is no item left to take (NoSuchElementException)");
    }
    static Throwable fixed() {
        return new UnsupportedOperationException().hinted(
            "this collection cannot be changed like that; copy it first, as in `new ArrayList<>(list)` (UnsupportedOperationException)");
    }
    static Throwable index(int at, int size) {
        return new IndexOutOfBoundsException("Index " + at + " out of bounds for length " + size);
    }
    static Throwable position(int at, int size) { return new IndexOutOfBoundsException("Index: " + at + ", Size: " + size); }
}

public abstract class AbstractCollection<E> implements Collection<E> {
    boolean isEmpty() { return size() == 0; }
    boolean contains(Object wanted) {
        for (E item : this)
            if (wanted == null ? item == null : wanted.equals(item)) return true;
        return false;
    }
    boolean containsAll(Collection<?> others) {
        for (Object item : others)
            if (!contains(item)) return false;
        return true;
    }
    boolean add(E item) { throw Failures.fixed(); }
    boolean addAll(Collection<? extends E> others) {
        boolean changed = false;
        for (Object item : others.toArray()) changed |= add((E) item);
        return changed;
    }
    boolean remove(Object wanted) {
        for (Iterator<E> each = iterator(); each.hasNext();) {
            E item = each.next();
            if (wanted == null ? item == null : wanted.equals(item)) {
                each.remove();
                return true;
            }
        }
        return false;
    }
    boolean removeAll(Collection<?> others) { return removeIf(item -> others.contains(item)); }
    boolean retainAll(Collection<?> others) { return removeIf(item -> !others.contains(item)); }
    void clear() { removeIf(item -> true); }
    Object[] toArray() { return toArray(new Object[size()]); }
    <T> T[] toArray(T[] array) {
        if (array.length < size()) array = Native.resized(array, size());
        int at = 0;
        for (E item : this) array[at++] = (T) item;
        if (at < array.length) array[at] = null;
        return array;
    }
    String toString() {
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (E item : this) text.add(item == this ? "(this Collection)" : String.valueOf(item));
        return text.toString();
    }
}

public class Collections {
    static <T extends Comparable<T>> void sort(List<T> list) { list.sort(null); }
    static <T> void sort(List<T> list, Comparator<? super T> order) { list.sort(order); }
    static <T> int binarySearch(List<T> list, T key) { return binarySearch(list, key, null); }
    static <T> int binarySearch(List<T> list, T key, Comparator<? super T> order) {
        return Sorting.search(list.size(), at -> Sorting.orNatural(order).compare(list.get(at), key));
    }
    static <T extends Comparable<T>> T max(Collection<T> items) { return max(items, null); }
    static <T extends Comparable<T>> T min(Collection<T> items) { return min(items, null); }
    static <T> T max(Collection<T> items, Comparator<? super T> order) { return extreme(items, Sorting.orNatural(order), 1); }
    static <T> T min(Collection<T> items, Comparator<? super T> order) { return extreme(items, Sorting.orNatural(order), -1); }
    private static <T> T extreme(Collection<T> items, Comparator<Object> order, int sign) {
        Iterator<T> each = items.iterator();
        T best = each.next();
        while (each.hasNext()) {
            T item = each.next();
            if (Integer.signum(order.compare(item, best)) == sign) best = item;
        }
        return best;
    }
    static <T> void swap(List<T> list, int i, int k) { list.set(i, list.set(k, list.get(i))); }
    static <T> void reverse(List<T> list) { for (int i = 0, k = list.size() - 1; i < k; i++, k--) swap(list, i, k); }
    static <T> void shuffle(List<T> list) { shuffle(list, new Random()); }
    static <T> void shuffle(List<T> list, Random random) { for (int i = list.size(); i > 1; i--) swap(list, i - 1, random.nextInt(i)); }
    static <T> void rotate(List<T> list, int distance) {
        Object[] items = list.toArray();
        for (int i = 0; i < items.length; i++) list.set(Math.floorMod((long) i + distance, items.length), (T) items[i]);
    }
    static <T> void fill(List<? super T> list, T item) { for (int i = 0; i < list.size(); i++) list.set(i, item); }
    static <T> void copy(List<? super T> target, List<T> source) {
        if (source.size() > target.size()) throw new IndexOutOfBoundsException("Source does not fit in dest");
        for (int i = 0; i < source.size(); i++) target.set(i, source.get(i));
    }
    static <T> boolean addAll(Collection<? super T> target, T... items) { return target.addAll(Arrays.asList(items)); }
    static int frequency(Collection<?> items, Object wanted) {
        int count = 0;
        for (Object item : items)
            if (Objects.equals(wanted, item)) count++;
        return count;
    }
    static boolean disjoint(Collection<?> a, Collection<?> b) {
        for (Object item : b)
            if (a.contains(item)) return false;
        return true;
    }
    static <T> Comparator<T> reverseOrder() { return Comparator.reverseOrder(); }
    static <T> Comparator<T> reverseOrder(Comparator<T> order) { return order.reversed(); }
    static <T> List<T> nCopies(int count, T item) {
        Object[] items = new Object[count];
        Arrays.fill(items, item);
        return new FixedList(new ArrayView(items));
    }
    static <T> List<T> emptyList() { return List.of(); }
    static <T> Set<T> emptySet() { return Set.of(); }
    static <K, V> Map<K, V> emptyMap() { return Map.of(); }
    static <T> List<T> singletonList(T item) { return nCopies(1, item); }
    static <T> Set<T> singleton(T item) { return Set.of(item); }
    static <K, V> Map<K, V> singletonMap(K key, V value) { return Map.of(key, value); }
    static <T> List<T> unmodifiableList(List<? extends T> list) { return new FixedList<T>(list); }
    static <T> Set<T> unmodifiableSet(Set<? extends T> set) { return new FixedSet<T>(set); }
    static <T> Collection<T> unmodifiableCollection(Collection<? extends T> items) { return new FixedSet<T>(items); }
    static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> map) { return new FixedMap<K, V>(map); }
}

public class Objects {
    static boolean equals(Object a, Object b) { return a == b || (a != null && a.equals(b)); }
    static boolean deepEquals(Object a, Object b) { return equals(Arrays.unfold(a), Arrays.unfold(b)); }
    static int hashCode(Object value) { return value == null ? 0 : value.hashCode(); }
    static int hash(Object... values) {
        int hash = 1;
        for (Object value : values) hash = 31 * hash + hashCode(value);
        return hash;
    }
    static String toString(Object value) { return String.valueOf(value); }
    static String toString(Object value, String ifNull) { return value == null ? ifNull : value.toString(); }
    static boolean isNull(Object value) { return value == null; }
    static boolean nonNull(Object value) { return value != null; }
    static <T> int compare(T a, T b, Comparator<? super T> order) { return a == b ? 0 : order.compare(a, b); }
    static <T> T requireNonNull(T value) { return requireNonNull(value, null); }
    static <T> T requireNonNull(T value, String message) {
        if (value == null) throw new NullPointerException(message);
        return value;
    }
    static <T> T requireNonNullElse(T value, T other) { return value != null ? value : requireNonNull(other); }
    static int checkIndex(int at, int size) {
        if (at < 0 || at >= size) throw Failures.index(at, size);
        return at;
    }
}

public interface Comparator<T> {
    int compare(T a, T b);
    default Comparator<T> reversed() { return (a, b) -> compare(b, a); }
    default Comparator<T> thenComparing(Comparator<? super T> next) {
        return (a, b) -> {
            int sign = compare(a, b);
            return sign != 0 ? sign : next.compare(a, b);
        };
    }
    default <U> Comparator<T> thenComparing(Function<? super T, U> key) { return thenComparing(comparing(key)); }
    default <U> Comparator<T> thenComparing(Function<? super T, U> key, Comparator<? super U> order) { return thenComparing(comparing(key, order)); }
    default Comparator<T> thenComparingInt(ToIntFunction<? super T> key) { return thenComparing(comparingInt(key)); }
    default Comparator<T> thenComparingLong(ToLongFunction<? super T> key) { return thenComparing(comparingLong(key)); }
    default Comparator<T> thenComparingDouble(ToDoubleFunction<? super T> key) { return thenComparing(comparingDouble(key)); }
    static <T> Comparator<T> naturalOrder() { return (a, b) -> ((Comparable<T>) a).compareTo(b); }
    static <T> Comparator<T> reverseOrder() { return (a, b) -> ((Comparable<T>) b).compareTo(a); }
    static <T, U> Comparator<T> comparing(Function<? super T, U> key) { return comparing(key, naturalOrder()); }
    static <T, U> Comparator<T> comparing(Function<? super T, U> key, Comparator<? super U> order) {
        return (a, b) -> order.compare(key.apply(a), key.apply(b));
    }
    static <T> Comparator<T> comparingInt(ToIntFunction<? super T> key) { return (a, b) -> Integer.compare(key.applyAsInt(a), key.applyAsInt(b)); }
    static <T> Comparator<T> comparingLong(ToLongFunction<? super T> key) { return (a, b) -> Long.compare(key.applyAsLong(a), key.applyAsLong(b)); }
    static <T> Comparator<T> comparingDouble(ToDoubleFunction<? super T> key) { return (a, b) -> Double.compare(key.applyAsDouble(a), key.applyAsDouble(b)); }
    static <T> Comparator<T> nullsFirst(Comparator<? super T> order) {
        return (a, b) -> a == null || b == null ? Boolean.compare(a != null, b != null) : order.compare(a, b);
    }
    static <T> Comparator<T> nullsLast(Comparator<? super T> order) {
        return (a, b) -> a == null || b == null ? Boolean.compare(a == null, b == null) : order.compare(a, b);
    }
}

public class StringJoiner {
    private String separator, prefix, suffix;
    private StringBuilder text;

    StringJoiner(CharSequence separator) { this(separator, "", ""); }
    StringJoiner(CharSequence separator, CharSequence prefix, CharSequence suffix) {
        this.separator = separator.toString();
        this.prefix = prefix.toString();
        this.suffix = suffix.toString();
    }
    StringJoiner add(CharSequence part) {
        text = text == null ? new StringBuilder() : text.append(separator);
        text.append(part);
        return this;
    }
    int length() { return toString().length(); }
    String toString() { return prefix + (text == null ? "" : text.toString()) + suffix; }
}

/* Only those that write numbers and change case as Karel programs always do. */
public final class Locale {
    static final Locale ROOT = new Locale(), ENGLISH = ROOT, US = ROOT, UK = ROOT;

    private Locale() {}
}

public class BitSet {
    private TreeSet<Integer> bits = new TreeSet<>();

    BitSet() {}
    BitSet(int capacity) {}
    boolean get(int at) { return bits.contains(at); }
    void set(int at) { bits.add(Objects.checkIndex(at, Integer.MAX_VALUE)); }
    void set(int at, boolean on) { if (on) set(at); else clear(at); }
    void set(int start, int end) { for (int at = start; at < end; at++) set(at); }
    void flip(int at) { set(at, !get(at)); }
    void clear(int at) { bits.remove(at); }
    void clear() { bits.clear(); }
    boolean isEmpty() { return bits.isEmpty(); }
    int cardinality() { return bits.size(); }
    int length() { return bits.isEmpty() ? 0 : bits.last() + 1; }
    int nextSetBit(int from) { return Objects.requireNonNullElse(bits.ceiling(from), -1); }
    boolean equals(Object other) { return other instanceof BitSet set && set.bits.equals(bits); }
    int hashCode() { return bits.hashCode(); }
    String toString() { return bits.toString().replace('[', '{').replace(']', '}'); }
}

public class IntSummaryStatistics {
    private long count, sum;
    private int min = Integer.MAX_VALUE, max = Integer.MIN_VALUE;

    void accept(int value) {
        count++;
        sum += value;
        min = Math.min(min, value);
        max = Math.max(max, value);
    }
    long getCount() { return count; }
    long getSum() { return sum; }
    int getMin() { return min; }
    int getMax() { return max; }
    double getAverage() { return count == 0 ? 0 : (double) sum / count; }
    String toString() { return String.format("IntSummaryStatistics{count=%d, sum=%d, min=%d, average=%f, max=%d}", count, sum, min, getAverage(), max); }
}
