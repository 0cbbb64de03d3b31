public interface List<E> extends Collection<E> {
    E get(int at);
    E set(int at, E item);
    void add(int at, E item);
    boolean addAll(int at, Collection<? extends E> others);
    E remove(int at);
    int indexOf(Object item);
    int lastIndexOf(Object item);
    ListIterator<E> listIterator();
    ListIterator<E> listIterator(int at);
    List<E> subList(int start, int end);
    default E getFirst() { return iterator().next(); }
    default E getLast() { return listIterator(size()).previous(); }
    default E removeFirst() { getFirst(); return remove(0); }
    default E removeLast() { getLast(); return remove(size() - 1); }
    default void addFirst(E item) { add(0, item); }
    default void addLast(E item) { add(item); }
    default void replaceAll(UnaryOperator<E> change) { for (int i = 0; i < size(); i++) set(i, change.apply(get(i))); }
    default void sort(Comparator<? super E> order) {
        Object[] items = toArray();
        Sorting.sort(items, 0, items.length, Sorting.orNatural(order));
        for (int i = 0; i < items.length; i++) set(i, (E) items[i]);
    }
    static <E> List<E> of(E... items) { return copyOf(new ArrayView<>(items)); }
    static <E> List<E> copyOf(Collection<? extends E> items) {
        for (Object item : items) Objects.requireNonNull(item);
        return new FixedList<>(new ArrayList<E>(items));
    }
}

public interface ListIterator<E> extends Iterator<E> {
    boolean hasPrevious();
    E previous();
    int nextIndex();
    int previousIndex();
    void set(E item);
    void add(E item);
}

/* `changes` counts what adds or removes, so that an iterator can tell that it has been overtaken. */
public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
    private int changes;

    E set(int at, E item) { throw Failures.fixed(); }
    void add(int at, E item) { throw Failures.fixed(); }
    E remove(int at) { throw Failures.fixed(); }
    boolean add(E item) { add(size(), item); return true; }
    boolean addAll(int at, Collection<? extends E> others) {
        if (at < 0 || at > size()) throw Failures.position(at, size());
        Object[] items = others.toArray();
        for (Object item : items) add(at++, (E) item);
        return items.length > 0;
    }
    void clear() { for (int at = size() - 1; at >= 0; at--) remove(at); }
    boolean contains(Object item) { return indexOf(item) >= 0; }
    int indexOf(Object item) {
        for (int at = 0, size = size(); at < size; at++)
            if (item == null ? get(at) == null : item.equals(get(at))) return at;
        return -1;
    }
    int lastIndexOf(Object item) {
        int at = size() - 1;
        while (at >= 0 && !(item == null ? get(at) == null : item.equals(get(at)))) at--;
        return at;
    }
    Iterator<E> iterator() { return new ListCursor<>(this, 0); }
    ListIterator<E> listIterator() { return new ListCursor<>(this, 0); }
    ListIterator<E> listIterator(int at) {
        if (at < 0 || at > size()) throw Failures.position(at, size());
        return new ListCursor<>(this, at);
    }
    List<E> subList(int start, int end) {
        if (start < 0) throw new IndexOutOfBoundsException("fromIndex = " + start);
        if (end > size()) throw new IndexOutOfBoundsException("toIndex = " + end);
        if (start > end) throw new IllegalArgumentException("fromIndex(" + start + ") > toIndex(" + end + ")");
        return new SubList<>(this, start, end);
    }
    boolean equals(Object other) {
        if (!(other instanceof List<?> list) || list.size() != size()) return false;
        for (int at = 0; at < size(); at++)
            if (!Objects.equals(get(at), list.get(at))) return false;
        return true;
    }
    int hashCode() { return Objects.hash(toArray()); }
}

class ListCursor<E> implements ListIterator<E> {
    AbstractList<E> list;
    int next, last = -1, changes;

    ListCursor(AbstractList<E> list, int next) {
        this.list = list;
        this.next = next;
        changes = list.changes;
    }
    void check() { if (changes != list.changes) throw Failures.changed(); }
    void checkLast() {
        if (last < 0) throw new IllegalStateException();
        check();
    }
    boolean hasNext() { return next != list.size(); }
    E next() {
        if (changes != list.changes) throw Failures.changed();
        if (next >= list.size()) throw Failures.noItem();
        return list.get(last = next++);
    }
    boolean hasPrevious() { return next > 0; }
    E previous() {
        check();
        if (next == 0) throw Failures.noItem();
        return list.get(last = --next);
    }
    int nextIndex() { return next; }
    int previousIndex() { return next - 1; }
    void set(E item) { checkLast(); list.set(last, item); }
    void remove() {
        checkLast();
        list.remove(last);
        next = last;
        last = -1;
        changes = list.changes;
    }
    void add(E item) {
        check();
        list.add(next++, item);
        last = -1;
        changes = list.changes;
    }
}

class SubList<E> extends AbstractList<E> {
    AbstractList<E> whole;
    int start, count;

    SubList(AbstractList<E> whole, int start, int end) {
        this.whole = whole;
        this.start = start;
        count = end - start;
        changes = whole.changes;
    }
    int size() {
        if (changes != whole.changes) throw Failures.changed();
        return count;
    }
    E get(int at) { return whole.get(start + Objects.checkIndex(at, size())); }
    E set(int at, E item) { return whole.set(start + Objects.checkIndex(at, size()), item); }
    void add(int at, E item) {
        if (at < 0 || at > size()) throw Failures.position(at, count);
        whole.add(start + at, item);
        changes = whole.changes;
        count++;
    }
    E remove(int at) {
        E item = whole.remove(start + Objects.checkIndex(at, size()));
        changes = whole.changes;
        count--;
        return item;
    }
}

class FixedList<E> extends AbstractList<E> {
    List<E> inner;

    FixedList(List<E> inner) { this.inner = inner; }
    int size() { return inner.size(); }
    E get(int at) { return inner.get(at); }
    boolean remove(Object item) { throw Failures.fixed(); }
    boolean removeIf(Predicate<? super E> test) { throw Failures.fixed(); }
    void sort(Comparator<? super E> order) { throw Failures.fixed(); }
    void clear() { throw Failures.fixed(); }
}

public class ArrayList<E> extends AbstractList<E> implements Cloneable {
    private Object[] items = new Object[4];
    private int size;

    ArrayList() {}
    ArrayList(int capacity) { if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity); }
    ArrayList(Collection<? extends E> others) {
        Object[] given = others.toArray();
        size = given.length;
        items = new Object[size + 1];
        System.arraycopy(given, 0, items, 0, size);
    }

    private Throwable outside(int at) { return Failures.index(at, size); }
    int size() { return size; }
    boolean isEmpty() { return size == 0; }
    E get(int at) {
        if (at < 0 || at >= size) throw outside(at);
        return (E) items[at];
    }
    E set(int at, E item) {
        if (at < 0 || at >= size) throw outside(at);
        Object old = items[at];
        items[at] = item;
        return (E) old;
    }
    boolean add(E item) {
        if (size == items.length) items = Native.resized(items, 2 * size);
        items[size++] = item;
        changes++;
        return true;
    }
    void add(int at, E item) {
        if (at < 0 || at > size) throw Failures.position(at, size);
        if (size == items.length) items = Native.resized(items, 2 * size);
        System.arraycopy(items, at, items, at + 1, size++ - at);
        items[at] = item;
        changes++;
    }
    boolean addAll(Collection<? extends E> others) { return addAll(size, others); }
    E remove(int at) {
        if (at < 0 || at >= size) throw outside(at);
        Object old = items[at];
        System.arraycopy(items, at + 1, items, at, --size - at);
        items[size] = null;
        changes++;
        return (E) old;
    }
    void clear() {
        items = new Object[4];
        size = 0;
        changes++;
    }
    void sort(Comparator<? super E> order) {
        Sorting.sort(items, 0, size, Sorting.orNatural(order));
        changes++;
    }
    Object[] toArray() { return Native.resized(items, size); }
    void ensureCapacity(int capacity) {}
    void trimToSize() {}
    Object clone() {
        ArrayList<E> copy = (ArrayList<E>) Native.copy(this);
        copy.items = items.clone();
        return copy;
    }
}

public class Vector<E> extends ArrayList<E> {
    Vector() {}
    Vector(int capacity) {}
    Vector(Collection<? extends E> others) { super(others); }

    private Throwable outside(int at) { return new ArrayIndexOutOfBoundsException("Array index out of range: " + at); }
    void add(int at, E item) {
        if (at < 0 || at > size) throw outside(at);
        super.add(at, item);
    }
    void addElement(E item) { add(item); }
    E elementAt(int at) { return get(at); }
    E firstElement() { return getFirst(); }
    E lastElement() { return getLast(); }
    boolean removeElement(Object item) { return remove(item); }
    void removeElementAt(int at) { remove(at); }
    void insertElementAt(E item, int at) { add(at, item); }
    void removeAllElements() { clear(); }
}

public class Stack<E> extends Vector<E> {
    E push(E item) { add(item); return item; }
    E pop() { peek(); return remove(size - 1); }
    E peek() {
        if (size == 0) throw new EmptyStackException().hinted("this stack is empty (EmptyStackException)");
        return (E) items[size - 1];
    }
    boolean empty() { return size == 0; }
    int search(Object item) {
        int at = lastIndexOf(item);
        return at < 0 ? -1 : size - at;
    }
}
