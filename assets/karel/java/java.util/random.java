/* The linear congruential generator that Java specifies, so that a seed gives the numbers that it
 * gives there. Its low bits repeat soon, so results come from the top of its 48. */
public class Random {
    private long state;

    Random() { this((long) (Math.random() * (1L << 48))); }
    Random(long seed) { state = seed ^ 0x5DEECE66DL; }

    void setSeed(long seed) { state = seed ^ 0x5DEECE66DL; }
    protected int next(int bits) {
        state = state * 0x5DEECE66DL + 11 & (1L << 48) - 1;
        return (int) (state >>> 48 - bits);
    }
    int nextInt() { return next(32); }
    /* A draw in the last, incomplete run of `bound` numbers would favour small results. */
    private int remainder(int bits, int bound) {
        while (bits - bits % bound + bound - 1 < 0) bits = next(31);
        return bits % bound;
    }
    int nextInt(int bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive").hinted("`nextInt` needs a limit above 0");
        return (bound & bound - 1) == 0 ? (int) ((long) bound * next(31) >> 31) : remainder(next(31), bound);
    }
    int nextInt(int low, int end) {
        if (end <= low) throw new IllegalArgumentException("bound must be greater than origin").hinted("`nextInt` needs a limit above " + low);
        int size = end - low, bits = nextInt();
        if ((size & size - 1) == 0) return low + (bits & size - 1);
        if (size > 0) return low + remainder(bits >>> 1, size);
        while (bits < low || bits >= end) bits = nextInt();
        return bits;
    }
    long nextLong() { return ((long) next(32) << 32) + next(32); }
    boolean nextBoolean() { return next(1) != 0; }
    float nextFloat() { return next(24) / (float) (1 << 24); }
    double nextDouble() { return (((long) next(26) << 27) + next(27)) / (double) (1L << 53); }
    double nextDouble(double end) { return nextDouble() * end; }
    double nextDouble(double low, double end) { return nextDouble() * (end - low) + low; }
}
