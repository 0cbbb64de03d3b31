public interface Queue<E> extends Collection<E> {
    boolean offer(E item);
    E poll();
    E peek();
    default E element() { if (isEmpty()) throw Failures.noItem(); return peek(); }
    default E remove() { if (isEmpty()) throw Failures.noItem(); return poll(); }
}

public interface Deque<E> extends Queue<E> {
    void addFirst(E item);
    void addLast(E item);
    E getFirst();
    E getLast();
    E removeFirst();
    E removeLast();
    Iterator<E> descendingIterator();
    default boolean offer(E item) { return offerLast(item); }
    default boolean offerFirst(E item) { addFirst(item); return true; }
    default boolean offerLast(E item) { addLast(item); return true; }
    default E poll() { return pollFirst(); }
    default E pollFirst() { return isEmpty() ? null : removeFirst(); }
    default E pollLast() { return isEmpty() ? null : removeLast(); }
    default E peek() { return peekFirst(); }
    default E peekFirst() { return isEmpty() ? null : getFirst(); }
    default E peekLast() { return isEmpty() ? null : getLast(); }
    default void push(E item) { addFirst(item); }
    default E pop() { return removeFirst(); }
    default boolean removeFirstOccurrence(Object item) { return remove(item); }
    default boolean removeLastOccurrence(Object item) {
        for (Iterator<E> each = descendingIterator(); each.hasNext();) {
            if (Objects.equals(item, each.next())) {
                each.remove();
                return true;
            }
        }
        return false;
    }
}

/* A ring buffer, whose length is a power of two. No program can tell it from linked nodes. */
public class LinkedList<E> extends AbstractList<E> implements Deque<E>, Cloneable {
    private Object[] items = new Object[4];
    private int head, size;

    LinkedList() {}
    LinkedList(Collection<? extends E> others) { addAll(others); }

    private int slot(int at) { return head + at & items.length - 1; }
    private void makeRoom() {
        changes++;
        if (size < items.length) return;
        items = Native.resized(items, 2 * size);
        System.arraycopy(items, 0, items, size, head);
        Native.fill(items, 0, head, null);
    }
    private E take(int slot) {
        if (size == 0) throw Failures.noItem();
        Object item = items[slot];
        items[slot] = null;
        size--;
        changes++;
        return (E) item;
    }
    int size() { return size; }
    boolean isEmpty() { return size == 0; }
    E get(int at) {
        if (at < 0 || at >= size) throw Failures.position(at, size);
        return (E) items[head + at & items.length - 1];
    }
    E set(int at, E item) {
        E old = get(at);
        items[slot(at)] = item;
        return old;
    }
    boolean add(E item) { makeRoom(); items[slot(size++)] = item; return true; }
    void addLast(E item) { makeRoom(); items[slot(size++)] = item; }
    void addFirst(E item) { makeRoom(); items[head = slot(-1)] = item; size++; }
    void add(int at, E item) {
        if (at < 0 || at > size) throw Failures.position(at, size);
        makeRoom();
        if (at == 0) head = slot(-1);
        for (int i = size++; at > 0 && i > at; i--) items[slot(i)] = items[slot(i - 1)];
        items[slot(at)] = item;
    }
    E getFirst() { if (size == 0) throw Failures.noItem(); return (E) items[head]; }
    E getLast() { if (size == 0) throw Failures.noItem(); return (E) items[slot(size - 1)]; }
    E removeFirst() { E item = take(head); head = slot(1); return item; }
    E removeLast() { return take(slot(size - 1)); }
    E remove(int at) {
        E item = get(at);
        if (at == 0) return removeFirst();
        for (int i = at + 1; i < size; i++) items[slot(i - 1)] = items[slot(i)];
        take(slot(size - 1));
        return item;
    }
    Iterator<E> iterator() {
        return new ListCursor<E>(this, 0) {
            boolean hasNext() { return next < size; }
        };
    }
    Iterator<E> descendingIterator() {
        ListIterator<E> cursor = listIterator(size);
        return new Iterator<E>() {
            boolean hasNext() { return cursor.hasPrevious(); }
            E next() { return cursor.previous(); }
            void remove() { cursor.remove(); }
        };
    }
    Object clone() { return new LinkedList<>(this); }
}

public class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E>, Cloneable {
    private LinkedList<E> inner = new LinkedList<>();

    ArrayDeque() {}
    ArrayDeque(int capacity) {}
    ArrayDeque(Collection<? extends E> others) { addAll(others); }

    int size() { return inner.size; }
    boolean isEmpty() { return inner.size == 0; }
    boolean add(E item) { addLast(item); return true; }
    void addFirst(E item) { inner.addFirst(Objects.requireNonNull(item)); }
    void addLast(E item) { inner.addLast(Objects.requireNonNull(item)); }
    E getFirst() { return inner.getFirst(); }
    E getLast() { return inner.getLast(); }
    E removeFirst() { return inner.removeFirst(); }
    E removeLast() { return inner.removeLast(); }
    Iterator<E> iterator() { return inner.iterator(); }
    Iterator<E> descendingIterator() { return inner.descendingIterator(); }
    ArrayDeque<E> clone() { return new ArrayDeque<>(this); }
}

/* A binary heap. Its items move as they do in Java's, since printing it shows their order. */
public class PriorityQueue<E> extends AbstractCollection<E> implements Queue<E> {
    private Object[] items = new Object[4];
    private int size, changes;
    private Comparator<? super E> given;
    private Comparator<Object> order = Sorting.NATURAL;

    PriorityQueue() {}
    PriorityQueue(int capacity) {}
    PriorityQueue(Comparator<? super E> order) { given = order; this.order = Sorting.orNatural(order); }
    PriorityQueue(int capacity, Comparator<? super E> order) { this(order); }
    PriorityQueue(Collection<? extends E> others) {
        this((Comparator) (others instanceof PriorityQueue queue ? queue.given : others instanceof SortedSet set ? set.comparator() : null));
        for (E item : others) append(item);
        restore();
    }

    private void append(Object item) {
        if (size == items.length) items = Native.resized(items, 2 * size);
        items[size++] = Objects.requireNonNull(item);
        changes++;
    }
    private void restore() { for (int at = size / 2 - 1; at >= 0; at--) sink(at, items[at]); }
    private int rise(int at, Object item) {
        for (; at > 0 && order.compare(item, items[(at - 1) / 2]) < 0; at = (at - 1) / 2) items[at] = items[(at - 1) / 2];
        items[at] = item;
        return at;
    }
    private int sink(int at, Object item) {
        for (int child = 2 * at + 1; child < size; at = child, child = 2 * at + 1) {
            if (child + 1 < size && order.compare(items[child], items[child + 1]) > 0) child++;
            if (order.compare(item, items[child]) <= 0) break;
            items[at] = items[child];
        }
        items[at] = item;
        return at;
    }
    /* The last item fills the gap. It is returned if it has risen above that. */
    private Object removeAt(int at) {
        Object last = items[--size];
        items[size] = null;
        changes++;
        return at < size && sink(at, last) == at && rise(at, last) != at ? last : null;
    }
    Comparator<? super E> comparator() { return given; }
    int size() { return size; }
    boolean add(E item) { return offer(item); }
    boolean offer(E item) {
        if (given == null) item = (E) (Comparable) item;
        append(item);
        rise(size - 1, item);
        return true;
    }
    E peek() { return (E) items[0]; }
    E poll() {
        Object first = items[0];
        if (size > 0) removeAt(0);
        return (E) first;
    }
    void clear() { items = new Object[4]; size = 0; changes++; }
    boolean removeIf(Predicate<? super E> test) {
        ArrayList<E> kept = new ArrayList<>(this);
        if (!kept.removeIf(test)) return false;
        clear();
        for (E item : kept) append(item);
        restore();
        return true;
    }
    /* An item that a removal lifts past the iterator is visited at the end. */
    Iterator<E> iterator() {
        return new Iterator<E>() {
            int next, last = -1, seen = changes;
            LinkedList<Object> lifted = new LinkedList<>();

            boolean hasNext() { return next < size || !lifted.isEmpty(); }
            E next() {
                if (seen != changes) throw Failures.changed();
                if (next < size) return (E) items[last = next++];
                Object item = lifted.removeFirst();
                for (last = 0; items[last] != item;) last++;
                return (E) item;
            }
            void remove() {
                if (last < 0) throw new IllegalStateException();
                boolean inOrder = last == next - 1;
                Object moved = removeAt(last);
                if (inOrder && moved != null) lifted.add(moved);
                else if (inOrder) next--;
                last = -1;
                seen = changes;
            }
        };
    }
}
