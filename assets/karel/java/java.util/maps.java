public interface Map<K, V> {
    interface Entry<K, V> {
        K getKey();
        V getValue();
        V setValue(V value);
        static <K, V> Comparator<Map.Entry<K, V>> comparingByKey() { return comparingByKey(Comparator.naturalOrder()); }
        static <K, V> Comparator<Map.Entry<K, V>> comparingByValue() { return comparingByValue(Comparator.naturalOrder()); }
        static <K, V> Comparator<Map.Entry<K, V>> comparingByKey(Comparator<? super K> order) { return (a, b) -> order.compare(a.getKey(), b.getKey()); }
        static <K, V> Comparator<Map.Entry<K, V>> comparingByValue(Comparator<? super V> order) { return (a, b) -> order.compare(a.getValue(), b.getValue()); }
    }

    int size();
    boolean isEmpty();
    boolean containsKey(Object key);
    boolean containsValue(Object value);
    V get(Object key);
    V put(K key, V value);
    V remove(Object key);
    void putAll(Map<? extends K, ? extends V> other);
    void clear();
    Set<K> keySet();
    Collection<V> values();
    Set<Map.Entry<K, V>> entrySet();

    default V getOrDefault(Object key, V otherwise) {
        V value = get(key);
        return value != null || containsKey(key) ? value : otherwise;
    }
    default V putIfAbsent(K key, V value) {
        V old = get(key);
        return old != null ? old : put(key, value);
    }
    default boolean remove(Object key, Object value) {
        boolean found = Objects.equals(get(key), value) && containsKey(key);
        if (found) remove(key);
        return found;
    }
    default V replace(K key, V value) { return containsKey(key) ? put(key, value) : null; }
    default boolean replace(K key, V old, V value) {
        boolean found = Objects.equals(get(key), old) && containsKey(key);
        if (found) put(key, value);
        return found;
    }
    default void forEach(BiConsumer<? super K, ? super V> action) { for (Entry<K, V> entry : entrySet()) action.accept(entry.getKey(), entry.getValue()); }
    default void replaceAll(BiFunction<? super K, ? super V, V> change) {
        for (Entry<K, V> entry : entrySet()) entry.setValue(change.apply(entry.getKey(), entry.getValue()));
    }
    default V compute(K key, BiFunction<? super K, ? super V, V> change) {
        V value = change.apply(key, get(key));
        if (value == null) remove(key); else put(key, value);
        return value;
    }
    default V computeIfAbsent(K key, Function<? super K, V> make) {
        V value = get(key);
        if (value == null && (value = make.apply(key)) != null) put(key, value);
        return value;
    }
    default V computeIfPresent(K key, BiFunction<? super K, ? super V, V> change) {
        V value = get(key);
        if (value == null) return null;
        value = change.apply(key, value);
        if (value == null) remove(key); else put(key, value);
        return value;
    }
    default V merge(K key, V value, BiFunction<? super V, ? super V, V> join) {
        return compute(key, (same, old) -> old == null ? value : join.apply(old, value));
    }

    static <K, V> Entry<K, V> entry(K key, V value) { return new AbstractMap.SimpleEntry<>(key, value); }
    static <K, V> Map<K, V> copyOf(Map<? extends K, ? extends V> other) { return new FixedMap<>(new LinkedHashMap<K, V>(other)); }
    static <K, V> Map<K, V> ofEntries(Entry<? extends K, ? extends V>... entries) {
        Map<K, V> map = new LinkedHashMap<>();
        for (Entry<K, V> entry : entries) map.put(entry.getKey(), entry.getValue());
        return new FixedMap<>(map);
    }
    static <K, V> Map<K, V> of() { return FixedMap.ofPairs(); }
    static <K, V> Map<K, V> of(K a, V aa) { return FixedMap.ofPairs(a, aa); }
    static <K, V> Map<K, V> of(K a, V aa, K b, V bb) { return FixedMap.ofPairs(a, aa, b, bb); }
    static <K, V> Map<K, V> of(K a, V aa, K b, V bb, K c, V cc) { return FixedMap.ofPairs(a, aa, b, bb, c, cc); }
    static <K, V> Map<K, V> of(K a, V aa, K b, V bb, K c, V cc, K d, V dd) { return FixedMap.ofPairs(a, aa, b, bb, c, cc, d, dd); }
    static <K, V> Map<K, V> of(K a, V aa, K b, V bb, K c, V cc, K d, V dd, K e, V ee) { return FixedMap.ofPairs(a, aa, b, bb, c, cc, d, dd, e, ee); }
    static <K, V> Map<K, V> of(K a, V aa, K b, V bb, K c, V cc, K d, V dd, K e, V ee, K f, V ff) { return FixedMap.ofPairs(a, aa, b, bb, c, cc, d, dd, e, ee, f, ff); }
    static <K, V> Map<K, V> of(K a, V aa, K b, V bb, K c, V cc, K d, V dd, K e, V ee, K f, V ff, K g, V gg) { return FixedMap.ofPairs(a, aa, b, bb, c, cc, d, dd, e, ee, f, ff, g, gg); }
    static <K, V> Map<K, V> of(K a, V aa, K b, V bb, K c, V cc, K d, V dd, K e, V ee, K f, V ff, K g, V gg, K h, V hh) { return FixedMap.ofPairs(a, aa, b, bb, c, cc, d, dd, e, ee, f, ff, g, gg, h, hh); }
    static <K, V> Map<K, V> of(K a, V aa, K b, V bb, K c, V cc, K d, V dd, K e, V ee, K f, V ff, K g, V gg, K h, V hh, K i, V ii) { return FixedMap.ofPairs(a, aa, b, bb, c, cc, d, dd, e, ee, f, ff, g, gg, h, hh, i, ii); }
    static <K, V> Map<K, V> of(K a, V aa, K b, V bb, K c, V cc, K d, V dd, K e, V ee, K f, V ff, K g, V gg, K h, V hh, K i, V ii, K j, V jj) { return FixedMap.ofPairs(a, aa, b, bb, c, cc, d, dd, e, ee, f, ff, g, gg, h, hh, i, ii, j, jj); }
}

public abstract class AbstractMap<K, V> implements Map<K, V> {
    static class SimpleEntry<K, V> implements Map.Entry<K, V> {
        private K key;
        private V value;

        SimpleEntry(K key, V value) { this.key = key; this.value = value; }
        K getKey() { return key; }
        V getValue() { return value; }
        V setValue(V value) { V old = this.value; this.value = value; return old; }
        boolean equals(Object other) {
            return other instanceof Map.Entry<?, ?> entry && Objects.equals(key, entry.getKey()) && Objects.equals(value, entry.getValue());
        }
        int hashCode() { return Objects.hashCode(key) ^ Objects.hashCode(value); }
        String toString() { return key + "=" + value; }
    }

    private Entry<K, V> findEntry(Object key) {
        for (Entry<K, V> entry : entrySet())
            if (Objects.equals(key, entry.getKey())) return entry;
        return null;
    }
    int size() { return entrySet().size(); }
    boolean isEmpty() { return size() == 0; }
    boolean containsKey(Object key) { return findEntry(key) != null; }
    boolean containsValue(Object value) { return values().contains(value); }
    V get(Object key) {
        Entry<K, V> entry = findEntry(key);
        return entry == null ? null : entry.getValue();
    }
    V put(K key, V value) { throw Failures.fixed(); }
    V remove(Object key) { throw Failures.fixed(); }
    void clear() { throw Failures.fixed(); }
    void putAll(Map<? extends K, ? extends V> other) { for (Entry<K, V> entry : other.entrySet()) put(entry.getKey(), entry.getValue()); }
    Set<K> keySet() { return new KeySet<>(this); }
    Collection<V> values() {
        return new AbstractCollection<V>() {
            int size() { return AbstractMap.this.size(); }
            Iterator<V> iterator() { return new EntryParts<V>(entrySet().iterator(), false); }
        };
    }
    boolean equals(Object other) {
        if (!(other instanceof Map<?, ?> map) || map.size() != size()) return false;
        for (Entry<K, V> entry : entrySet())
            if (!Objects.equals(entry.getValue(), map.get(entry.getKey())) || !map.containsKey(entry.getKey())) return false;
        return true;
    }
    int hashCode() { return entrySet().hashCode(); }
    String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (Entry<K, V> entry : entrySet()) text.add(entry.getKey() + "=" + (entry.getValue() == this ? "(this Map)" : entry.getValue()));
        return text.toString();
    }
}

/* The keys or the values of the entries that another iterator gives. */
class EntryParts<T> implements Iterator<T> {
    Iterator<Map.Entry> entries;
    boolean keys;

    EntryParts(Iterator entries, boolean keys) { this.entries = entries; this.keys = keys; }
    boolean hasNext() { return entries.hasNext(); }
    T next() { return (T) (keys ? entries.next().getKey() : entries.next().getValue()); }
    void remove() { entries.remove(); }
}

class KeySet<K> extends AbstractSet<K> {
    private Map<K, Object> inner;

    KeySet(Map<K, ?> inner) { this.inner = inner; }
    int size() { return inner.size(); }
    boolean contains(Object key) { return inner.containsKey(key); }
    boolean remove(Object key) {
        int before = inner.size();
        inner.remove(key);
        return inner.size() != before;
    }
    void clear() { inner.clear(); }
    Iterator<K> iterator() { return new EntryParts<K>(inner.entrySet().iterator(), true); }
}

class FixedMap<K, V> extends AbstractMap<K, V> {
    Map<K, V> inner;

    FixedMap(Map<K, V> inner) { this.inner = inner; }
    static <K, V> Map<K, V> ofPairs(Object... pairs) {
        Map<Object, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < pairs.length; i += 2)
            if (map.put(Objects.requireNonNull(pairs[i]), Objects.requireNonNull(pairs[i + 1])) != null)
                throw new IllegalArgumentException("duplicate key: " + pairs[i]);
        return new FixedMap(map);
    }
    boolean containsKey(Object key) { return inner.containsKey(key); }
    V get(Object key) { return inner.get(key); }
    Set<Entry<K, V>> entrySet() { return new FixedSet<>(inner.entrySet()); }
}

public interface Set<E> extends Collection<E> {
    static <E> Set<E> of(E... items) {
        Set<E> set = new LinkedHashSet<>();
        for (E item : items)
            if (!set.add(Objects.requireNonNull(item))) throw new IllegalArgumentException("duplicate element: " + item);
        return new FixedSet<>(set);
    }
    static <E> Set<E> copyOf(Collection<? extends E> items) { return new FixedSet<>(new LinkedHashSet<E>(items)); }
}

public abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {
    boolean equals(Object other) { return other instanceof Set<?> set && set.size() == size() && containsAll(set); }
    int hashCode() {
        int sum = 0;
        for (E item : this) sum += Objects.hashCode(item);
        return sum;
    }
    boolean removeAll(Collection<?> others) {
        if (size() <= others.size()) return super.removeAll(others);
        boolean changed = false;
        for (Object item : others) changed |= remove(item);
        return changed;
    }
}

class FixedSet<E> extends AbstractSet<E> {
    Collection<E> inner;

    FixedSet(Collection<E> inner) { this.inner = inner; }
    int size() { return inner.size(); }
    boolean contains(Object item) { return inner.contains(item); }
    boolean remove(Object item) { throw Failures.fixed(); }
    Iterator<E> iterator() {
        Iterator<E> each = inner.iterator();
        return new Iterator<E>() {
            boolean hasNext() { return each.hasNext(); }
            E next() { return each.next(); }
            void remove() { throw Failures.fixed(); }
        };
    }
}
