"""The solver against the textbook Knuth program, and the coach's slowest answers."""

import json

from harness import Bench, Run


def analyze(bench: Bench, strategy: str, pegs: int, colors: int) -> Run:
    rules = ["--pegs", str(pegs), "--colors", str(colors), "--repeats"]
    return bench.best(3, bench.quadrille, "mastermind", "analyze", "--strategy", strategy, "--json", *rules)


def race_knuth(bench: Bench, pegs: int, colors: int, target: float) -> Run:
    """Returns the baseline's run."""
    plain = bench.run(bench.baseline("mastermind"), pegs, colors, "repeats")
    fast = analyze(bench, "knuth", pegs, colors)
    totals = "{secrets} secrets, total {total}, worst {worst}".format(**json.loads(fast.output))
    if totals != plain.output.strip():
        raise RuntimeError(f"knuth gives {totals}, but the baseline gives {plain.output}")
    name = f"knuth, {pegs} x {colors} with repeats"
    bench.report(name, fast.seconds, "s")
    bench.at_least(f"{name}, against the baseline", plain.seconds / fast.seconds, target, "times")
    bench.report(f"{name}, against the baseline, in CPU time", plain.cpu_seconds / max(fast.cpu_seconds, 0.01), "times")
    return plain


def time_coach(bench: Bench, pegs: int, colors: int, repeats: str) -> None:
    output = bench.run(bench.program("mastermind_bench"), pegs, colors, repeats).output
    advice, count, puzzle = (float(field) for field in output.split())
    name = f"{pegs} x {colors}, {repeats}"
    bench.at_most(f"slowest suggestion, {name}", advice, 1000, "ms")
    bench.report(f"slowest count of possible codes, {name}", count, "ms")
    bench.report(f"slowest new puzzle, {name}", puzzle, "ms")


def measure(bench: Bench) -> None:
    plain = race_knuth(bench, 5, 6, 20)
    race_knuth(bench, 5, 8, 40)
    optimal = analyze(bench, "optimal", 4, 6)
    if json.loads(optimal.output)["total"] != 5625:
        raise RuntimeError(f"optimal gives {optimal.output}")
    bench.report("optimal, 4 x 6 with repeats", optimal.seconds, "s")
    bench.at_most("optimal, as a share of the baseline's 5 x 6", optimal.seconds / plain.seconds, 0.2)
    time_coach(bench, 5, 8, "repeats")
    time_coach(bench, 6, 10, "unique")
    time_coach(bench, 6, 10, "repeats")
