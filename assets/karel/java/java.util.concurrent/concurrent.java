public class ThreadLocalRandom extends Random {
    private ThreadLocalRandom() {}

    static ThreadLocalRandom current() { return new ThreadLocalRandom(); }
}

public enum TimeUnit {
    MILLISECONDS, SECONDS;

    void sleep(long time) throws InterruptedException { Thread.sleep(this == SECONDS ? 1000 * time : time); }
}
