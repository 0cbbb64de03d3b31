"""Worksheets: 100 mazes with their answers as a PDF, beside the Karel baseline."""

from harness import Bench

BASELINE_LAPS = 2_000_000
KINDS = (("square", "medium"), ("mixed", "rising"), ("weave", "hard"))  # the usual, and the one with most lines


def measure(bench: Bench) -> None:
    baseline = bench.best(5, bench.baseline("karel"), BASELINE_LAPS).cpu_seconds
    command = (bench.quadrille, "maze", "worksheet", "-o", bench.scratch / "sheets.pdf", "--count", 100, "--answers")
    for grid, difficulty in KINDS:
        seconds = bench.best(3, *command, "--seed", 1, "--grid", grid, "--difficulty", difficulty).cpu_seconds
        bench.report(f"100 mazes with answers: {grid}, {difficulty}", seconds, "s")
        bench.at_most("  against the Karel baseline", seconds / baseline, 5, "times")
