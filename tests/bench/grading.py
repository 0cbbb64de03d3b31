"""Grading a class: 500 submissions on 10 worlds, against the time of the plain C Karel."""

import json
import random
from pathlib import Path

from harness import Bench

SUBMISSIONS = 500
BASELINE_LAPS = 2_000_000
SIZES = [(8, 8), (7, 5), (3, 6), (1, 8), (8, 1), (1, 1), (2, 2), (12, 9), (25, 25), (40, 40)]
LESSON = next((Path(__file__).resolve().parents[2] / "assets/karel/lessons").glob("*-checkerboard"))

# A slip replaces the first match in the lesson's solution: how many in a hundred make it, in Java, and in Python.
SLIPS = {
    "passed": (70, ("", ""), ("", "")),
    "missed": (14, ("        putBeeper();\n", ""), ("    put_beeper()\n", "")),
    "crashed": (8, ("turnRight();", "turnLeft(); move();"), ("turn_right()", "turn_left(); move()")),
    "invalid": (4, ("layStreet();", "layStreet()"), ("def main():", "def main()")),
    "limit": (4, ("putBeeper();", "while (noBeepersPresent()) turnLeft();"), ("put_beeper()", "while True: turn_left()")),
}


def write_worlds(folder: Path) -> None:
    folder.mkdir()
    for width, height in SIZES:
        size = f"Dimension: ({width}, {height})\n"
        corners = [(x, y) for x in range(1, width + 1) for y in range(1, height + 1) if (x + y) % 2 == 0]
        (folder / f"{width}x{height}.w").write_text(size + "Karel: (1, 1) east\nBeeperBag: INFINITE\n")
        (folder / f"{width}x{height}_end.w").write_text(size + "".join(f"Beeper: {at} 1\n" for at in corners))


def write_class(folder: Path) -> dict[str, str]:
    """Half in each language, with as many comments as course work has. Returns each file's outcome on 8 x 8."""
    folder.mkdir()
    outcomes = [outcome for outcome, slip in SLIPS.items() for _ in range(slip[0] * SUBMISSIONS // 100)]
    random.Random(1).shuffle(outcomes)
    expected = {}
    for number, outcome in enumerate(outcomes):
        _, java, python = SLIPS[outcome]
        suffix, comment, (old, new) = (".java", "//", java) if number % 2 else (".py", "#", python)
        solution = next((LESSON / "solution").glob("*" + suffix)).read_text()
        heading = f"{comment} Submission {number}: lays a checkerboard, one street at a time.\n" * 30
        path = folder / f"student{number}{suffix}"
        path.write_text(heading + solution.replace(old, new, 1))
        expected[str(path)] = outcome
    return expected


def measure(bench: Bench) -> None:
    worlds = bench.scratch / "worlds"
    write_worlds(worlds)
    expected = write_class(bench.scratch / "class")
    command = [bench.quadrille, "karel", "grade", worlds, *expected]
    baseline = bench.best(5, bench.baseline("karel"), BASELINE_LAPS)
    graded = bench.best(5, *command, "--json", status=1)
    for entry in json.loads(graded.output)["submissions"]:
        outcome = next(world["outcome"] for world in entry["worlds"] if world["world"] == "8x8")
        if outcome != expected[entry["file"]] or (outcome == "passed" and entry["passed"] != len(SIZES)):
            raise RuntimeError(f"{entry['file']} should have the outcome {expected[entry['file']]}: {entry}")
    report = bench.scratch / "report.html"
    pictured = bench.best(3, *command, "--html", report, status=1, keep_output=False)
    bench.report("karel.c, 2,000,000 laps", baseline.seconds, "s")
    bench.report("grading 500 submissions on 10 worlds", graded.seconds, "s")
    bench.at_most("grading, as a multiple of karel.c", graded.seconds / baseline.seconds, 5, "times")
    bench.report("the same in processor time, over all threads", graded.cpu_seconds / baseline.cpu_seconds, "times")
    bench.report("grading, peak memory", graded.peak_mb, "MB")
    bench.report("grading with the HTML report", pictured.seconds, "s")
    bench.report("the report's size", report.stat().st_size / 1e6, "MB")
