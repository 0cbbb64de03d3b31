/* C reads the first four fields: `key`, `value`, `hash` and `next`. */
class HashEntry<K, V> extends AbstractMap.SimpleEntry<K, V> {
    int hash;
    HashEntry<K, V> next;   /* in its bucket */
    HashEntry<K, V> before, after; /* in a LinkedHashMap */
    TreeLinks tree;         /* in a crowded bucket */

    HashEntry(K key, V value) { super(key, value); }
}

/* Programs print maps and loop over them, so the order of the entries has to be Java's. That takes
 * the same table sizes, the same moments of growth and the same order within each bucket. */
public class HashMap<K, V> extends AbstractMap<K, V> implements Cloneable {
    private HashEntry<K, V>[] table;
    private int size, changes, firstLength = 16, limit;
    private float load = 0.75f;

    HashMap() {}
    HashMap(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
        for (firstLength = 1; firstLength < capacity && firstLength < 1 << 30;) firstLength *= 2;
    }
    HashMap(int capacity, float load) { this(capacity); this.load = load; }
    HashMap(Map<? extends K, ? extends V> other) { copyFrom(other); }

    private static int spread(Object key) {
        int hash = key == null ? 0 : key.hashCode();
        return hash ^ hash >>> 16;
    }
    private HashEntry<K, V> find(Object key) { return table == null ? null : find(key, spread(key)); }
    private HashEntry<K, V> find(Object key, int hash) {
        HashEntry<K, V> entry = table[hash & table.length - 1];
        while (entry != null && !(entry.hash == hash && (entry.key == key || (key != null && key.equals(entry.key))))) entry = entry.next;
        return entry;
    }
    /* Each bucket splits in two, and both halves keep their order. */
    private void grow() {
        HashEntry<K, V>[] old = table;
        table = new HashEntry[old == null ? firstLength : 2 * old.length];
        limit = old == null || old.length < 16 ? (int) (table.length * load) : 2 * limit;
        for (int at = 0; old != null && at < old.length; at++) {
            HashEntry<K, V> low = null, high = null;
            for (HashEntry<K, V> entry = old[at]; entry != null; entry = entry.next) {
                if ((entry.hash & old.length) == 0) low = low == null ? (table[at] = entry) : (low.next = entry);
                else high = high == null ? (table[at + old.length] = entry) : (high.next = entry);
            }
            if (low != null) low.next = null;
            if (high != null) high.next = null;
            if (old[at] == null || old[at].tree == null) continue;
            table[at] = TreeLinks.afterSplit(table[at], high != null);
            table[at + old.length] = TreeLinks.afterSplit(table[at + old.length], low != null);
        }
    }
    /* `put` adds at the end of the bucket, and `compute` and its like at the start. */
    private void insert(K key, V value, int hash, boolean atStart) {
        HashEntry<K, V> entry = new HashEntry<>(key, value);
        int at = hash & table.length - 1, crowd = 1;
        HashEntry<K, V> last = table[at];
        entry.hash = hash;
        if (last == null) {
            table[at] = entry;
        } else if (last.tree != null) {
            table[at] = TreeLinks.insert(last, entry);
        } else {
            for (; last.next != null; last = last.next) crowd++;
            if (atStart) entry.next = table[at]; else last.next = entry;
            if (atStart) table[at] = entry;
            if (crowd >= (atStart ? 7 : 8)) {
                if (table.length < 64) grow(); else table[at] = TreeLinks.build(table[at]);
            }
        }
        size++;
        changes++;
        added(entry);
    }
    private void delete(HashEntry<K, V> entry, boolean byIterator) {
        int at = entry.hash & table.length - 1;
        table[at] = entry.tree != null ? TreeLinks.delete(table[at], entry, !byIterator) : TreeLinks.without(table[at], entry);
        size--;
        changes++;
        removed(entry);
    }
    private void copyFrom(Map<K, V> other) {
        int count = other.size();
        if (table == null && count > 0) {
            int wanted = (int) (count / load + 1);
            if (firstLength == 16) firstLength = 1;
            while (firstLength < wanted) firstLength *= 2;
        }
        while (table != null && count > limit) grow();
        for (Entry<K, V> entry : other.entrySet()) set(entry.getKey(), entry.getValue());
    }
    private V set(K key, V value) {
        if (table == null) grow();
        int hash = spread(key);
        HashEntry<K, V> entry = find(key, hash);
        if (entry != null) {
            V old = entry.value;
            entry.value = value;
            used(entry);
            return old;
        }
        insert(key, value, hash, false);
        if (size > limit) grow();
        return null;
    }

    /* For LinkedHashMap. */
    private void added(HashEntry<K, V> entry) {}
    private void used(HashEntry<K, V> entry) {}
    private void removed(HashEntry<K, V> entry) {}
    private HashEntry<K, V> following(HashEntry<K, V> entry) {
        if (entry != null && entry.next != null) return entry.next;
        for (int at = entry == null ? 0 : (entry.hash & table.length - 1) + 1; table != null && at < table.length; at++)
            if (table[at] != null) return table[at];
        return null;
    }

    int size() { return size; }
    boolean containsKey(Object key) {
        Object value = Native.getValue(table, key, Missing.VALUE);
        return value == table ? find(key) != null : value != Missing.VALUE;
    }
    V get(Object key) {
        Object value = Native.getValue(table, key, null);
        if (value != table) return (V) value;
        return valueOf(find(key), null);
    }
    V getOrDefault(Object key, V otherwise) {
        Object value = Native.getValue(table, key, otherwise);
        if (value != table) return (V) value;
        return valueOf(find(key), otherwise);
    }
    private V valueOf(HashEntry<K, V> entry, V otherwise) { return entry == null ? otherwise : entry.value; }
    V put(K key, V value) {
        Object old = Native.replaceValue(table, key, value);
        if (old != table) return (V) old;
        return set(key, value);
    }
    void putAll(Map<? extends K, ? extends V> other) { copyFrom(other); }
    V remove(Object key) {
        HashEntry<K, V> entry = find(key);
        if (entry == null) return null;
        delete(entry, false);
        return entry.value;
    }
    void clear() {
        if (table != null) table = new HashEntry[table.length];
        size = 0;
        changes++;
    }
    V compute(K key, BiFunction<? super K, ? super V, V> change) {
        if (table == null || size > limit) grow();
        int hash = spread(key), seen = changes;
        HashEntry<K, V> entry = find(key, hash);
        V value = change.apply(key, entry == null ? null : entry.value);
        if (seen != changes) throw Failures.changed();
        if (entry == null) {
            if (value != null) insert(key, value, hash, true);
        } else if (value == null) {
            delete(entry, false);
        } else {
            entry.value = value;
            used(entry);
        }
        return value;
    }
    V computeIfAbsent(K key, Function<? super K, V> make) { return compute(key, (same, old) -> old != null ? old : make.apply(key)); }
    Object clone() { return new HashMap<>(this); }

    Set<Entry<K, V>> entrySet() {
        return new AbstractSet<Entry<K, V>>() {
            int size() { return size; }
            Iterator<Entry<K, V>> iterator() { return new HashCursor<>(HashMap.this); }
        };
    }
}

class Missing { static final Object VALUE = new Object(); }

class HashCursor<K, V> implements Iterator<Map.Entry<K, V>> {
    HashMap<K, V> map;
    HashEntry<K, V> next, last;
    int changes;

    HashCursor(HashMap<K, V> map) {
        this.map = map;
        changes = map.changes;
        next = map.following(null);
    }
    boolean hasNext() { return next != null; }
    Map.Entry<K, V> next() {
        if (changes != map.changes) throw Failures.changed();
        if (next == null) throw Failures.noItem();
        last = next;
        next = map.following(last);
        return last;
    }
    void remove() {
        if (last == null) throw new IllegalStateException();
        if (changes != map.changes) throw Failures.changed();
        map.delete(last, true);
        last = null;
        changes = map.changes;
    }
}

/* Java turns a crowded bucket into a red-black tree, and that shows in the bucket's order: the root
 * comes first, and a new entry follows its parent. So the tree is kept here too, though lookups just
 * walk the bucket. Each static method takes a bucket's first entry and gives the new one. */
class TreeLinks {
    HashEntry entry;
    TreeLinks parent;
    TreeLinks[] child = new TreeLinks[2];
    boolean red = true;

    static boolean isRed(TreeLinks node) { return node != null && node.red; }
    int side() { return parent.child[1] == this ? 1 : 0; }
    TreeLinks root() { return parent == null ? this : parent.root(); }
    void adopt(int side, TreeLinks node) {
        child[side] = node;
        if (node != null) node.parent = this;
    }
    void giveWayTo(TreeLinks node) {
        if (parent != null) parent.adopt(side(), node);
        else if (node != null) node.parent = null;
    }
    /* A rotation that puts this node in its parent's place. */
    void lift() {
        TreeLinks above = parent;
        int side = side();
        above.giveWayTo(this);
        above.adopt(side, child[1 - side]);
        adopt(1 - side, above);
    }

    static int sideFor(HashEntry entry, HashEntry other) {
        if (entry.hash != other.hash) return entry.hash > other.hash ? 1 : 0;
        Object a = entry.key, b = other.key;
        int sign = a instanceof Comparable key && b != null && a.getClass() == b.getClass() ? key.compareTo(b) : 0;
        return sign > 0 || (sign == 0 && System.identityHashCode(a) > System.identityHashCode(b)) ? 1 : 0;
    }
    /* Adds the entry below the root, and returns the entry that became its parent. */
    static HashEntry attach(TreeLinks root, HashEntry entry) {
        TreeLinks node = new TreeLinks(), above = root;
        entry.tree = node;
        node.entry = entry;
        node.red = root != null;
        if (root == null) return null;
        int side;
        while (above.child[side = sideFor(entry, above.entry)] != null) above = above.child[side];
        above.adopt(side, node);
        while (isRed(node.parent) && node.parent.parent != null) {
            TreeLinks parent = node.parent, grand = parent.parent, uncle = grand.child[1 - parent.side()];
            grand.red = true;
            if (isRed(uncle)) {
                parent.red = uncle.red = false;
                node = grand;
                continue;
            }
            if (node.side() != parent.side()) (parent = node).lift();
            parent.red = false;
            parent.lift();
            return above.entry;
        }
        if (node.parent == null) node.red = false;
        return above.entry;
    }
    static HashEntry without(HashEntry first, HashEntry entry) {
        if (first == entry) return entry.next;
        HashEntry previous = first;
        while (previous.next != entry) previous = previous.next;
        previous.next = entry.next;
        return first;
    }
    static HashEntry rootFirst(HashEntry first) {
        HashEntry root = first.tree.root().entry;
        if (root != first) root.next = without(first, root);
        return root;
    }
    static HashEntry build(HashEntry first) {
        for (HashEntry entry = first; entry != null; entry = entry.next) attach(entry == first ? null : first.tree.root(), entry);
        return rootFirst(first);
    }
    static HashEntry flatten(HashEntry first) {
        for (HashEntry entry = first; entry != null; entry = entry.next) entry.tree = null;
        return first;
    }
    static HashEntry insert(HashEntry first, HashEntry entry) {
        HashEntry parent = attach(first.tree.root(), entry);
        entry.next = parent.next;
        parent.next = entry;
        return rootFirst(first);
    }
    static HashEntry afterSplit(HashEntry first, boolean lostSome) {
        int count = 0;
        for (HashEntry entry = first; entry != null; entry = entry.next) count++;
        return count <= 6 ? flatten(first) : lostSome ? build(first) : first;
    }
    static HashEntry delete(HashEntry first, HashEntry entry, boolean mayReorder) {
        TreeLinks node = entry.tree, root = node.root();
        first = without(first, entry);
        if (first == null) return null;
        if (mayReorder && (root.child[0] == null || root.child[1] == null || root.child[0].child[0] == null)) return flatten(first);
        if (node.child[0] != null && node.child[1] != null) {
            TreeLinks successor = node.child[1];
            while (successor.child[0] != null) successor = successor.child[0];
            node.entry = successor.entry;
            node.entry.tree = node;
            node = successor;
        }
        TreeLinks only = node.child[node.child[0] != null ? 0 : 1];
        if (only == null && !node.red) node.repair();
        node.giveWayTo(only);
        if (only != null && !node.red) only.repair();
        return mayReorder ? rootFirst(first) : first;
    }
    /* The paths through this node are one black node short. */
    void repair() {
        if (parent == null || red) {
            red = false;
            return;
        }
        int far = 1 - side();
        if (isRed(parent.child[far])) {
            parent.child[far].red = false;
            parent.red = true;
            parent.child[far].lift();
        }
        TreeLinks sibling = parent.child[far];
        if (sibling == null || (!isRed(sibling.child[0]) && !isRed(sibling.child[1]))) {
            if (sibling != null) sibling.red = true;
            parent.repair();
            return;
        }
        if (!isRed(sibling.child[far])) (sibling = sibling.child[1 - far]).lift();
        sibling.red = parent.red;
        sibling.child[far].red = parent.red = false;
        sibling.lift();
    }
}

public class LinkedHashMap<K, V> extends HashMap<K, V> {
    private HashEntry<K, V> first, last;
    private boolean byUse;

    LinkedHashMap() {}
    LinkedHashMap(int capacity) { super(capacity); }
    LinkedHashMap(int capacity, float load) { super(capacity, load); }
    LinkedHashMap(int capacity, float load, boolean byUse) { super(capacity, load); this.byUse = byUse; }
    LinkedHashMap(Map<? extends K, ? extends V> other) { copyFrom(other); }

    protected boolean removeEldestEntry(Map.Entry<K, V> eldest) { return false; }
    private void link(HashEntry<K, V> entry) {
        entry.before = last;
        entry.after = null;
        last = last == null ? (first = entry) : (last.after = entry);
    }
    private void added(HashEntry<K, V> entry) {
        link(entry);
        if (removeEldestEntry(first)) delete(first, false);
    }
    private void used(HashEntry<K, V> entry) {
        if (!byUse || entry == last) return;
        removed(entry);
        link(entry);
        changes++;
    }
    private void removed(HashEntry<K, V> entry) {
        if (entry == first) first = entry.after; else entry.before.after = entry.after;
        if (entry == last) last = entry.before; else entry.after.before = entry.before;
    }
    private HashEntry<K, V> following(HashEntry<K, V> entry) { return entry == null ? first : entry.after; }
    V put(K key, V value) { return set(key, value); }
    V get(Object key) { return lookUp(key, null); }
    V getOrDefault(Object key, V otherwise) { return lookUp(key, otherwise); }
    private V lookUp(Object key, V otherwise) {
        HashEntry<K, V> entry = find(key);
        if (entry == null) return otherwise;
        used(entry);
        return entry.value;
    }
    void clear() { super.clear(); first = last = null; }
    Object clone() { return new LinkedHashMap<>(this); }
}

public class HashSet<E> extends KeySet<E> implements Cloneable {
    HashSet() { super(new HashMap<>()); }
    HashSet(int capacity) { super(new HashMap<>(capacity)); }
    HashSet(int capacity, float load) { super(new HashMap<>(capacity, load)); }
    HashSet(Collection<? extends E> items) {
        this(Math.max((int) (items.size() / 0.75f) + 1, 16));
        addAll(items);
    }
    private HashSet(LinkedHashMap<E, Object> map, boolean linked) { super(map); }

    boolean add(E item) { return inner.put(item, "") == null; }
    Object clone() { return new HashSet<>(this); }
}

public class LinkedHashSet<E> extends HashSet<E> {
    LinkedHashSet() { super(new LinkedHashMap<>(), true); }
    LinkedHashSet(int capacity) { this(); }
    LinkedHashSet(Collection<? extends E> items) { this(); addAll(items); }

    Object clone() { return new LinkedHashSet<>(this); }
}

/* Its buckets are an odd number, filled at the front and read from the last, so it has an order of its own. */
public class Hashtable<K, V> extends AbstractMap<K, V> {
    private HashEntry<K, V>[] table;
    private int size;

    Hashtable() { this(11); }
    Hashtable(int capacity) { table = new HashEntry[Math.max(capacity, 1)]; }

    private int bucket(Object key) { return (key.hashCode() & Integer.MAX_VALUE) % table.length; }
    private void link(HashEntry<K, V> entry) {
        int at = bucket(entry.key);
        entry.next = table[at];
        table[at] = entry;
    }
    private Entry<K, V> findEntry(Object key) {
        HashEntry<K, V> entry = table[bucket(key)];
        while (entry != null && !entry.key.equals(key)) entry = entry.next;
        return entry;
    }
    private ArrayList<Entry<K, V>> entries() {
        ArrayList<Entry<K, V>> all = new ArrayList<>();
        for (int at = table.length - 1; at >= 0; at--)
            for (HashEntry<K, V> entry = table[at]; entry != null; entry = entry.next) all.add(entry);
        return all;
    }
    int size() { return size; }
    V put(K key, V value) {
        Entry<K, V> old = findEntry(key);
        if (old != null) return old.setValue(Objects.requireNonNull(value));
        if (size++ >= table.length * 3 / 4) {
            ArrayList<Entry<K, V>> all = entries();
            table = new HashEntry[2 * table.length + 1];
            for (Entry<K, V> entry : all) link((HashEntry<K, V>) entry);
        }
        link(new HashEntry<>(key, Objects.requireNonNull(value)));
        return null;
    }
    V remove(Object key) {
        HashEntry<K, V> entry = (HashEntry<K, V>) findEntry(key);
        if (entry == null) return null;
        table[bucket(key)] = TreeLinks.without(table[bucket(key)], entry);
        size--;
        return entry.value;
    }
    void clear() { table = new HashEntry[table.length]; size = 0; }
    /* Unlike its iterators, this starts from the first bucket. */
    void forEach(BiConsumer<? super K, ? super V> action) {
        for (HashEntry<K, V> entry : table)
            for (; entry != null; entry = entry.next) action.accept(entry.key, entry.value);
    }
    Set<Entry<K, V>> entrySet() {
        return new AbstractSet<Entry<K, V>>() {
            int size() { return size; }
            Iterator<Entry<K, V>> iterator() {
                return new ListCursor<Entry<K, V>>(entries(), 0) {
                    void remove() { checkLast(); Hashtable.this.remove(list.get(last).getKey()); super.remove(); }
                };
            }
        };
    }
}
