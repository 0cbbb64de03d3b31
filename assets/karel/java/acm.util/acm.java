public class ErrorException extends RuntimeException {
    ErrorException(String message) { super(message); }
    ErrorException(Exception cause) { super(cause.getClass().getName() + ": " + cause.getMessage()); }
}

/* Unlike Random's, its ranges of whole numbers include both ends. */
public class RandomGenerator extends Random {
    private static RandomGenerator shared;

    static RandomGenerator getInstance() {
        if (shared == null) shared = new RandomGenerator();
        return shared;
    }
    int nextInt(int low, int high) { return low + (int) (((long) high - low + 1) * nextDouble()); }
    boolean nextBoolean(double chance) { return nextDouble() < chance; }
    Color nextColor() { return new Color(nextInt(256), nextInt(256), nextInt(256)); }
}
