// Ordinary computing: recursion, a sieve, a map and small objects. It does the work of computing.py.

function fibonacci(n) {
    return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}

function countPrimes(limit) {
    const crossed = new Array(limit).fill(false);
    let count = 0;
    for (let n = 2; n < limit; n++) {
        if (!crossed[n]) {
            count++;
            for (let multiple = 2 * n; multiple < limit; multiple += n) {
                crossed[multiple] = true;
            }
        }
    }
    return count;
}

function tally(draws) {
    const counts = new Map();
    let key = 1;
    for (let i = 0; i < draws; i++) {
        key = (key * 75 + 74) % 65537;
        counts.set(key % 5000, (counts.get(key % 5000) ?? 0) + 1);
    }
    return counts.size + counts.get(7);
}

function plus(a, b) {
    return { x: (a.x + b.x) % 1000, y: (a.y + b.y) % 1000 };
}

function walk(steps) {
    let at = { x: 0, y: 0 };
    for (let i = 0; i < steps; i++) {
        at = plus(at, { x: i % 7, y: i % 11 });
    }
    return at.x * 1000 + at.y;
}

function start() {
    console.log(fibonacci(30));
    console.log(countPrimes(2000000));
    console.log(tally(1000000));
    console.log(walk(500000));
}
