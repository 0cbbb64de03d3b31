"""Ordinary computing: recursion, a sieve, a map and small objects. CPython runs this file as it is."""


class Point:
    def __init__(self, x: int, y: int) -> None:
        self.x = x
        self.y = y

    def plus(self, other: "Point") -> "Point":
        return Point((self.x + other.x) % 1000, (self.y + other.y) % 1000)


def fibonacci(n: int) -> int:
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)


def count_primes(limit: int) -> int:
    crossed = [False] * limit
    count = 0
    for n in range(2, limit):
        if not crossed[n]:
            count += 1
            for multiple in range(2 * n, limit, n):
                crossed[multiple] = True
    return count


def tally(draws: int) -> int:
    counts = {}
    key = 1
    for _ in range(draws):
        key = (key * 75 + 74) % 65537
        counts[key % 5000] = counts.get(key % 5000, 0) + 1
    return len(counts) + counts[7]


def walk(steps: int) -> int:
    at = Point(0, 0)
    for i in range(steps):
        at = at.plus(Point(i % 7, i % 11))
    return at.x * 1000 + at.y


def main() -> None:
    print(fibonacci(30))
    print(count_primes(2000000))
    print(tally(1000000))
    print(walk(500000))


if __name__ == "__main__":
    main()
