public interface SortedMap<K, V> extends Map<K, V> {
    Comparator<? super K> comparator();
    K firstKey();
    K lastKey();
    SortedMap<K, V> headMap(K end);
    SortedMap<K, V> tailMap(K start);
    SortedMap<K, V> subMap(K start, K end);
}

public interface NavigableMap<K, V> extends SortedMap<K, V> {
    Entry<K, V> firstEntry();
    Entry<K, V> lastEntry();
    Entry<K, V> lowerEntry(K key);
    Entry<K, V> floorEntry(K key);
    Entry<K, V> ceilingEntry(K key);
    Entry<K, V> higherEntry(K key);
    Entry<K, V> pollFirstEntry();
    Entry<K, V> pollLastEntry();
    NavigableMap<K, V> headMap(K end, boolean included);
    NavigableMap<K, V> tailMap(K start, boolean included);
    NavigableMap<K, V> descendingMap();
    NavigableSet<K> navigableKeySet();
    default K lowerKey(K key) { return TreeEntry.keyOf(lowerEntry(key)); }
    default K floorKey(K key) { return TreeEntry.keyOf(floorEntry(key)); }
    default K ceilingKey(K key) { return TreeEntry.keyOf(ceilingEntry(key)); }
    default K higherKey(K key) { return TreeEntry.keyOf(higherEntry(key)); }
    default K firstKey() { if (isEmpty()) throw Failures.noItem(); return firstEntry().getKey(); }
    default K lastKey() { if (isEmpty()) throw Failures.noItem(); return lastEntry().getKey(); }
    default SortedMap<K, V> headMap(K end) { return headMap(end, false); }
    default SortedMap<K, V> tailMap(K start) { return tailMap(start, true); }
    default SortedMap<K, V> subMap(K start, K end) { return subMap(start, true, end, false); }
    default NavigableMap<K, V> subMap(K start, boolean withStart, K end, boolean withEnd) {
        if (Sorting.orNatural(comparator()).compare(start, end) > 0) throw new IllegalArgumentException("fromKey > toKey");
        return tailMap(start, withStart).headMap(end, withEnd);
    }
    default NavigableSet<K> descendingKeySet() { return descendingMap().navigableKeySet(); }
}

class TreeEntry<K, V> extends AbstractMap.SimpleEntry<K, V> {
    TreeEntry(K key, V value) { super(key, value); }
    static <K> K keyOf(Map.Entry<K, ?> entry) { return entry == null ? null : entry.getKey(); }
}

/* A sorted list of entries. A view shares the list, and has bounds or a direction of its own. A
 * bound is an entry whose value says whether it lies after its key. */
public class TreeMap<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V>, Cloneable {
    private ArrayList<TreeEntry<K, V>> entries = new ArrayList<>(), inner = entries;
    private Comparator<? super K> given;
    private Comparator<Object> order = Sorting.NATURAL;
    private TreeEntry<K, Boolean> low, high;
    private boolean backward;

    TreeMap() {}
    TreeMap(Comparator<? super K> order) { given = order; this.order = Sorting.orNatural(order); }
    TreeMap(Map<? extends K, ? extends V> other) { putAll(other); }
    TreeMap(SortedMap<K, ? extends V> other) { this(other.comparator()); putAll(other); }

    /* The key's index or, as a negative number, its complement's where it would go. */
    private int search(Object key) {
        if (given == null) Objects.requireNonNull((Comparable) key);
        int from = 0;
        for (int to = entries.size; from < to;) {
            int middle = (from + to) >>> 1, sign = order.compare(key, ((TreeEntry) entries.items[middle]).key);
            if (sign == 0) return middle;
            if (sign < 0) to = middle; else from = middle + 1;
        }
        return ~from;
    }
    private int boundary(Object key, boolean after) {
        int at = search(key);
        return at < 0 ? ~at : after ? at + 1 : at;
    }
    private int start() { return low == null ? 0 : boundary(low.key, low.value); }
    private int end() { return high == null ? entries.size : Math.max(start(), boundary(high.key, high.value)); }
    private TreeEntry<K, V> entryAt(int at) { return at >= start() && at < end() ? entries.get(at) : null; }
    private Entry<K, V> beside(K key, boolean upward, boolean included) {
        int at = boundary(key, upward != included);
        return entryAt(upward ? Math.max(at, start()) : Math.min(at, end()) - 1);
    }
    private static boolean isPast(int sign, boolean after) { return after ? sign > 0 : sign >= 0; }
    private TreeMap<K, V> view() {
        TreeMap<K, V> view = new TreeMap<>(given);
        view.entries = entries;
        view.inner = null;
        view.low = low;
        view.high = high;
        view.backward = backward;
        return view;
    }
    private TreeMap<K, V> bounded(K key, boolean upper, boolean included) {
        TreeMap<K, V> view = view();
        if ((low != null && order.compare(key, low.key) < 0) || (high != null && order.compare(key, high.key) > 0))
            throw new IllegalArgumentException(upper != backward ? "toKey out of range" : "fromKey out of range");
        if (upper) view.high = new TreeEntry<>(key, included); else view.low = new TreeEntry<>(key, !included);
        return view;
    }
    private Entry<K, V> take(Entry<K, V> entry) {
        if (entry != null) entries.remove(search(entry.getKey()));
        return entry;
    }

    Comparator<? super K> comparator() { return backward ? order.reversed() : given; }
    int size() { return end() - start(); }
    boolean containsKey(Object key) { return entryAt(search(key)) != null; }
    V get(Object key) {
        TreeEntry<K, V> entry = entryAt(search(key));
        return entry == null ? null : entry.value;
    }
    V put(K key, V value) {
        if ((low != null && !isPast(order.compare(key, low.key), low.value)) || (high != null && isPast(order.compare(key, high.key), high.value)))
            throw new IllegalArgumentException("key out of range");
        if (entries.size == 0) order.compare(key, key);
        int at = search(key);
        if (at >= 0) return entries.get(at).setValue(value);
        entries.add(~at, new TreeEntry<>(key, value));
        return null;
    }
    V remove(Object key) {
        int at = search(key);
        return entryAt(at) == null ? null : entries.remove(at).value;
    }
    void clear() { entries.subList(start(), end()).clear(); }
    Entry<K, V> firstEntry() { return entryAt(backward ? end() - 1 : start()); }
    Entry<K, V> lastEntry() { return entryAt(backward ? start() : end() - 1); }
    Entry<K, V> lowerEntry(K key) { return beside(key, backward, false); }
    Entry<K, V> floorEntry(K key) { return beside(key, backward, true); }
    Entry<K, V> ceilingEntry(K key) { return beside(key, !backward, true); }
    Entry<K, V> higherEntry(K key) { return beside(key, !backward, false); }
    Entry<K, V> pollFirstEntry() { return take(firstEntry()); }
    Entry<K, V> pollLastEntry() { return take(lastEntry()); }
    NavigableMap<K, V> headMap(K end, boolean included) { return bounded(end, !backward, included); }
    NavigableMap<K, V> tailMap(K start, boolean included) { return bounded(start, backward, included); }
    NavigableMap<K, V> descendingMap() {
        TreeMap<K, V> view = view();
        view.backward = !backward;
        return view;
    }
    NavigableSet<K> navigableKeySet() { return new TreeSet<K>(this, false); }
    Object clone() { return new TreeMap<>(this); }

    Set<Entry<K, V>> entrySet() {
        return new AbstractSet<Entry<K, V>>() {
            int size() { return end() - start(); }
            Iterator<Entry<K, V>> iterator() {
                return new Iterator<Entry<K, V>>() {
                    int left = end() - start();
                    ListIterator<TreeEntry<K, V>> cursor = entries.listIterator(backward ? end() : start());

                    boolean hasNext() { return left > 0; }
                    Entry<K, V> next() {
                        if (left-- <= 0) throw Failures.noItem();
                        return backward ? cursor.previous() : cursor.next();
                    }
                    void remove() { cursor.remove(); }
                };
            }
        };
    }
}

public interface SortedSet<E> extends Set<E> {
    Comparator<? super E> comparator();
    E first();
    E last();
    SortedSet<E> headSet(E end);
    SortedSet<E> tailSet(E start);
    SortedSet<E> subSet(E start, E end);
}

public interface NavigableSet<E> extends SortedSet<E> {
    E lower(E item);
    E floor(E item);
    E ceiling(E item);
    E higher(E item);
    E pollFirst();
    E pollLast();
    NavigableSet<E> headSet(E end, boolean included);
    NavigableSet<E> tailSet(E start, boolean included);
    NavigableSet<E> subSet(E start, boolean withStart, E end, boolean withEnd);
    NavigableSet<E> descendingSet();
    default Iterator<E> descendingIterator() { return descendingSet().iterator(); }
    default SortedSet<E> headSet(E end) { return headSet(end, false); }
    default SortedSet<E> tailSet(E start) { return tailSet(start, true); }
    default SortedSet<E> subSet(E start, E end) { return subSet(start, true, end, false); }
}

public class TreeSet<E> extends KeySet<E> implements NavigableSet<E>, Cloneable {
    private NavigableMap<E, Object> map;
    private boolean mayAdd;

    private TreeSet(NavigableMap<E, ?> map, boolean mayAdd) { super(map); this.map = map; this.mayAdd = mayAdd; }
    TreeSet() { this(new TreeMap<>(), true); }
    TreeSet(Comparator<? super E> order) { this(new TreeMap<E, Object>(order), true); }
    TreeSet(Collection<? extends E> items) { this(); addAll(items); }
    TreeSet(SortedSet<E> items) { this(items.comparator()); addAll(items); }

    boolean add(E item) { return mayAdd ? map.put(item, "") == null : super.add(item); }
    Comparator<? super E> comparator() { return map.comparator(); }
    E first() { return map.firstKey(); }
    E last() { return map.lastKey(); }
    E lower(E item) { return map.lowerKey(item); }
    E floor(E item) { return map.floorKey(item); }
    E ceiling(E item) { return map.ceilingKey(item); }
    E higher(E item) { return map.higherKey(item); }
    E pollFirst() { return TreeEntry.keyOf(map.pollFirstEntry()); }
    E pollLast() { return TreeEntry.keyOf(map.pollLastEntry()); }
    NavigableSet<E> headSet(E end, boolean included) { return new TreeSet<>(map.headMap(end, included), mayAdd); }
    NavigableSet<E> tailSet(E start, boolean included) { return new TreeSet<>(map.tailMap(start, included), mayAdd); }
    NavigableSet<E> subSet(E start, boolean withStart, E end, boolean withEnd) { return new TreeSet<>(map.subMap(start, withStart, end, withEnd), mayAdd); }
    NavigableSet<E> descendingSet() { return new TreeSet<>(map.descendingMap(), mayAdd); }
    Object clone() { return new TreeSet<>(this); }
}

/* An enum's natural order is that of its constants, so these two are sorted collections. */
public class EnumMap<K extends Enum<K>, V> extends TreeMap<K, V> {
    EnumMap(Class<K> type) {}
    EnumMap(Map<K, ? extends V> other) { super(other); }

    boolean containsKey(Object key) { return key != null && super.containsKey(key); }
    V get(Object key) { return key == null ? null : super.get(key); }
}

public class EnumSet<E extends Enum<E>> extends TreeSet<E> {
    private EnumSet(Collection<E> items) { super(items); }

    static <E extends Enum<E>> EnumSet<E> of(E... items) { return new EnumSet<>(Arrays.asList(items)); }
    static <E extends Enum<E>> EnumSet<E> copyOf(Collection<E> items) { return new EnumSet<>(items); }
    static <E extends Enum<E>> EnumSet<E> allOf(Class<E> type) { return of(type.getEnumConstants()); }
    static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type) { return of(); }
    boolean contains(Object item) { return item != null && super.contains(item); }
    EnumSet<E> clone() { return new EnumSet<>(this); }
}
