public class Arrays {
    static <T> List<T> asList(T... items) { return new ArrayView<>(items); }
    static <T> Stream<T> stream(T[] items) { return asList(items).stream(); }
    static IntStream stream(int[] items) { return IntStream.range(0, items.length).map(at -> items[at]); }
    static DoubleStream stream(double[] items) { return IntStream.range(0, items.length).mapToDouble(at -> items[at]); }

    private static void checkOrder(int start, int end) {
        if (start > end) throw new IllegalArgumentException("fromIndex(" + start + ") > toIndex(" + end + ")");
    }
    private static <T> T tail(T whole, int length, T part, int start, int end) {
        System.arraycopy(whole, start, part, 0, Math.min(end, length) - start);
        return part;
    }

    static void sort(Object[] items) { sort(items, 0, items.length, null); }
    static void sort(Object[] items, int start, int end) { sort(items, start, end, null); }
    static <T> void sort(T[] items, Comparator<? super T> order) { sort(items, 0, items.length, order); }
    static <T> void sort(T[] items, int start, int end, Comparator<? super T> order) {
        checkOrder(start, end);
        Sorting.sort(items, start, end, Sorting.orNatural(order));
    }
    static int binarySearch(Object[] items, Object key) { return binarySearch(items, key, null); }
    static <T> int binarySearch(T[] items, T key, Comparator<? super T> order) {
        return Collections.binarySearch(asList(items), key, order);
    }
    static void fill(Object[] items, Object value) { fill(items, 0, items.length, value); }
    static void fill(Object[] items, int start, int end, Object value) {
        for (int i = start; i < end; i++) items[i] = value;
    }
    static <T> void setAll(T[] items, IntFunction<T> make) {
        for (int i = 0; i < items.length; i++) items[i] = make.apply(i);
    }
    static void setAll(int[] items, IntUnaryOperator make) {
        for (int i = 0; i < items.length; i++) items[i] = make.applyAsInt(i);
    }
    static <T> T[] copyOf(T[] items, int length) { return Native.resized(items, length); }
    static <T> T[] copyOfRange(T[] items, int start, int end) {
        checkOrder(start, end);
        return tail(items, items.length, Native.resized(Native.resized(items, 0), end - start), start, end);
    }
    static String toString(Object[] items) { return items == null ? "null" : asList(items).toString(); }
    static boolean equals(Object[] a, Object[] b) { return a == b || (a != null && b != null && asList(a).equals(asList(b))); }
    static int hashCode(Object[] items) {
        if (items == null) return 0;
        int hash = 1;
        for (Object item : items) hash = 31 * hash + (item == null ? 0 : item.hashCode());
        return hash;
    }
    static String deepToString(Object[] items) { return String.valueOf(unfold(items)); }
    static boolean deepEquals(Object[] a, Object[] b) { return Objects.equals(unfold(a), unfold(b)); }
    static int deepHashCode(Object[] items) { return Objects.hashCode(unfold(items)); }

    /* An array as a list, and likewise each array in it. */
    private static Object unfold(Object value) {
        ArrayList<Object> list = new ArrayList<>();
        if (value instanceof Object[] items) for (Object item : items) list.add(unfold(item));
        else if (value instanceof int[] items) for (int item : items) list.add(item);
        else if (value instanceof long[] items) for (long item : items) list.add(item);
        else if (value instanceof double[] items) for (double item : items) list.add(item);
        else if (value instanceof boolean[] items) for (boolean item : items) list.add(item);
        else if (value instanceof char[] items) for (char item : items) list.add(item);
        else if (value instanceof float[] items) for (float item : items) list.add(item);
        else if (value instanceof short[] items) for (short item : items) list.add(item);
        else if (value instanceof byte[] items) for (byte item : items) list.add(item);
        else return value;
        return list;
    }

    static void fill(int[] items, int value) { Native.fill(items, 0, items.length, value); }
    static void fill(int[] items, int start, int end, int value) { checkOrder(start, end); Native.fill(items, start, end, value); }
    static int[] copyOf(int[] items, int length) { return Native.resized(items, length); }
    static int[] copyOfRange(int[] items, int start, int end) { checkOrder(start, end); return tail(items, items.length, new int[end - start], start, end); }
    static String toString(int[] items) { return String.valueOf(unfold(items)); }
    static boolean equals(int[] a, int[] b) { return Objects.equals(unfold(a), unfold(b)); }
    static int hashCode(int[] items) { return Objects.hashCode(unfold(items)); }
    static void sort(int[] items) { Native.sort(items, 0, items.length); }
    static void sort(int[] items, int start, int end) { checkOrder(start, end); Native.sort(items, start, end); }
    static int binarySearch(int[] items, int key) { return Sorting.search(items.length, at -> Integer.compare(items[at], key)); }

    static void fill(long[] items, long value) { Native.fill(items, 0, items.length, value); }
    static void fill(long[] items, int start, int end, long value) { checkOrder(start, end); Native.fill(items, start, end, value); }
    static long[] copyOf(long[] items, int length) { return Native.resized(items, length); }
    static long[] copyOfRange(long[] items, int start, int end) { checkOrder(start, end); return tail(items, items.length, new long[end - start], start, end); }
    static String toString(long[] items) { return String.valueOf(unfold(items)); }
    static boolean equals(long[] a, long[] b) { return Objects.equals(unfold(a), unfold(b)); }
    static int hashCode(long[] items) { return Objects.hashCode(unfold(items)); }
    static void sort(long[] items) { Native.sort(items, 0, items.length); }
    static void sort(long[] items, int start, int end) { checkOrder(start, end); Native.sort(items, start, end); }
    static int binarySearch(long[] items, long key) { return Sorting.search(items.length, at -> Long.compare(items[at], key)); }

    static void fill(double[] items, double value) { Native.fill(items, 0, items.length, value); }
    static void fill(double[] items, int start, int end, double value) { checkOrder(start, end); Native.fill(items, start, end, value); }
    static double[] copyOf(double[] items, int length) { return Native.resized(items, length); }
    static double[] copyOfRange(double[] items, int start, int end) { checkOrder(start, end); return tail(items, items.length, new double[end - start], start, end); }
    static String toString(double[] items) { return String.valueOf(unfold(items)); }
    static boolean equals(double[] a, double[] b) { return Objects.equals(unfold(a), unfold(b)); }
    static int hashCode(double[] items) { return Objects.hashCode(unfold(items)); }
    static void sort(double[] items) { Native.sort(items, 0, items.length); }
    static void sort(double[] items, int start, int end) { checkOrder(start, end); Native.sort(items, start, end); }
    static int binarySearch(double[] items, double key) { return Sorting.search(items.length, at -> Double.compare(items[at], key)); }

    static void fill(boolean[] items, boolean value) { Native.fill(items, 0, items.length, value); }
    static void fill(boolean[] items, int start, int end, boolean value) { checkOrder(start, end); Native.fill(items, start, end, value); }
    static boolean[] copyOf(boolean[] items, int length) { return Native.resized(items, length); }
    static boolean[] copyOfRange(boolean[] items, int start, int end) { checkOrder(start, end); return tail(items, items.length, new boolean[end - start], start, end); }
    static String toString(boolean[] items) { return String.valueOf(unfold(items)); }
    static boolean equals(boolean[] a, boolean[] b) { return Objects.equals(unfold(a), unfold(b)); }
    static int hashCode(boolean[] items) { return Objects.hashCode(unfold(items)); }

    static void fill(char[] items, char value) { Native.fill(items, 0, items.length, value); }
    static void fill(char[] items, int start, int end, char value) { checkOrder(start, end); Native.fill(items, start, end, value); }
    static char[] copyOf(char[] items, int length) { return Native.resized(items, length); }
    static char[] copyOfRange(char[] items, int start, int end) { checkOrder(start, end); return tail(items, items.length, new char[end - start], start, end); }
    static String toString(char[] items) { return String.valueOf(unfold(items)); }
    static boolean equals(char[] a, char[] b) { return Objects.equals(unfold(a), unfold(b)); }
    static int hashCode(char[] items) { return Objects.hashCode(unfold(items)); }
    static void sort(char[] items) { Native.sort(items, 0, items.length); }
    static void sort(char[] items, int start, int end) { checkOrder(start, end); Native.sort(items, start, end); }
    static int binarySearch(char[] items, char key) { return Sorting.search(items.length, at -> Character.compare(items[at], key)); }

    static void fill(float[] items, float value) { Native.fill(items, 0, items.length, value); }
    static void fill(float[] items, int start, int end, float value) { checkOrder(start, end); Native.fill(items, start, end, value); }
    static float[] copyOf(float[] items, int length) { return Native.resized(items, length); }
    static float[] copyOfRange(float[] items, int start, int end) { checkOrder(start, end); return tail(items, items.length, new float[end - start], start, end); }
    static String toString(float[] items) { return String.valueOf(unfold(items)); }
    static boolean equals(float[] a, float[] b) { return Objects.equals(unfold(a), unfold(b)); }
    static int hashCode(float[] items) { return Objects.hashCode(unfold(items)); }
    static void sort(float[] items) { Native.sort(items, 0, items.length); }
    static void sort(float[] items, int start, int end) { checkOrder(start, end); Native.sort(items, start, end); }

    static void fill(short[] items, short value) { Native.fill(items, 0, items.length, value); }
    static void fill(short[] items, int start, int end, short value) { checkOrder(start, end); Native.fill(items, start, end, value); }
    static short[] copyOf(short[] items, int length) { return Native.resized(items, length); }
    static short[] copyOfRange(short[] items, int start, int end) { checkOrder(start, end); return tail(items, items.length, new short[end - start], start, end); }
    static String toString(short[] items) { return String.valueOf(unfold(items)); }
    static boolean equals(short[] a, short[] b) { return Objects.equals(unfold(a), unfold(b)); }
    static int hashCode(short[] items) { return Objects.hashCode(unfold(items)); }
    static void sort(short[] items) { Native.sort(items, 0, items.length); }
    static void sort(short[] items, int start, int end) { checkOrder(start, end); Native.sort(items, start, end); }

    static void fill(byte[] items, byte value) { Native.fill(items, 0, items.length, value); }
    static void fill(byte[] items, int start, int end, byte value) { checkOrder(start, end); Native.fill(items, start, end, value); }
    static byte[] copyOf(byte[] items, int length) { return Native.resized(items, length); }
    static byte[] copyOfRange(byte[] items, int start, int end) { checkOrder(start, end); return tail(items, items.length, new byte[end - start], start, end); }
    static String toString(byte[] items) { return String.valueOf(unfold(items)); }
    static boolean equals(byte[] a, byte[] b) { return Objects.equals(unfold(a), unfold(b)); }
    static int hashCode(byte[] items) { return Objects.hashCode(unfold(items)); }
    static void sort(byte[] items) { Native.sort(items, 0, items.length); }
    static void sort(byte[] items, int start, int end) { checkOrder(start, end); Native.sort(items, start, end); }
}

/* What Arrays.asList gives: its items can be replaced, but their number is fixed. */
class ArrayView<E> extends AbstractList<E> {
    E[] items;

    ArrayView(E[] items) { this.items = items; }
    int size() { return items.length; }
    E get(int at) { return items[at]; }
    E set(int at, E item) { E old = items[at]; items[at] = item; return old; }
}

class Sorting {
    static Comparator<Object> NATURAL = (a, b) -> ((Comparable<Object>) a).compareTo(b);

    static Comparator<Object> orNatural(Comparator order) { return order == null ? NATURAL : order; }

    /* A binary search of the indexes below `count`. `probe` compares one's item with what is sought. */
    static int search(int count, IntUnaryOperator probe) {
        int low = 0;
        for (int high = count - 1; low <= high;) {
            int middle = (low + high) >>> 1, sign = probe.applyAsInt(middle);
            if (sign == 0) return middle;
            if (sign < 0) low = middle + 1; else high = middle - 1;
        }
        return -low - 1;
    }

    /* A stable merge sort. Below 32 items it asks the comparator what Java's sort does, in the same
     * order, so that even one that never says "equal" gives Java's result. */
    static void sort(Object[] items, int start, int end, Comparator<Object> order) {
        if (end - start < 2) return;
        if (end - start < 32) {
            for (int next = takeRun(items, start, end, order); next < end; next++) insert(items, start, next, order);
            return;
        }
        int middle = (start + end) >>> 1;
        sort(items, start, middle, order);
        sort(items, middle, end, order);
        Object[] left = new Object[middle - start];
        System.arraycopy(items, start, left, 0, left.length);
        for (int taken = 0, right = middle, at = start; taken < left.length; at++)
            items[at] = right < end && order.compare(items[right], left[taken]) < 0 ? items[right++] : left[taken++];
    }
    /* Where the items stop rising or falling. Those that fall are turned round. */
    static int takeRun(Object[] items, int start, int end, Comparator<Object> order) {
        boolean falls = order.compare(items[start + 1], items[start]) < 0;
        int stop = start + 2;
        while (stop < end && order.compare(items[stop], items[stop - 1]) < 0 == falls) stop++;
        for (int i = start, k = stop - 1; falls && i < k; i++, k--) {
            Object item = items[i];
            items[i] = items[k];
            items[k] = item;
        }
        return stop;
    }
    static void insert(Object[] items, int low, int next, Comparator<Object> order) {
        Object item = items[next];
        for (int high = next; low < high;) {
            int middle = (low + high) >>> 1;
            if (order.compare(item, items[middle]) < 0) high = middle; else low = middle + 1;
        }
        System.arraycopy(items, low, items, low + 1, next - low);
        items[low] = item;
    }
}
