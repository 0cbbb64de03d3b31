import java.util.*;
import stanford.karel.*;

/** The work of computing.py. */
public class Computing extends Karel {
    static class Point {
        final int x, y;

        Point(int x, int y) {
            this.x = x;
            this.y = y;
        }

        Point plus(Point other) {
            return new Point((x + other.x) % 1000, (y + other.y) % 1000);
        }
    }

    int fibonacci(int n) {
        return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
    }

    int countPrimes(int limit) {
        boolean[] crossed = new boolean[limit];
        int count = 0;
        for (int n = 2; n < limit; n++) {
            if (!crossed[n]) {
                count++;
                for (int multiple = 2 * n; multiple < limit; multiple += n) crossed[multiple] = true;
            }
        }
        return count;
    }

    int tally(int draws) {
        Map<Integer, Integer> counts = new HashMap<>();
        int key = 1;
        for (int i = 0; i < draws; i++) {
            key = (key * 75 + 74) % 65537;
            counts.put(key % 5000, counts.getOrDefault(key % 5000, 0) + 1);
        }
        return counts.size() + counts.get(7);
    }

    int walk(int steps) {
        Point at = new Point(0, 0);
        for (int i = 0; i < steps; i++) at = at.plus(new Point(i % 7, i % 11));
        return at.x * 1000 + at.y;
    }

    public void run() {
        System.out.println(fibonacci(30));
        System.out.println(countPrimes(2000000));
        System.out.println(tally(1000000));
        System.out.println(walk(500000));
    }
}
