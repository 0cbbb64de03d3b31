"""`karel class` on a zip of 500 and of 5,000 students, and how well it finds planted copies."""

import json
import random
import re
import shutil
import zipfile
from pathlib import Path

from harness import Bench

STUDENTS = 500
BASELINE_LAPS = 2_000_000
SIZES = [(8, 8), (7, 5), (3, 6), (1, 8), (8, 1), (1, 1), (2, 2), (12, 9), (25, 25), (40, 40)]
LESSONS = Path(__file__).resolve().parents[2] / "assets/karel/lessons"
PROBLEMS = ["checkerboard", "midpoint", "beeper-line", "clean-up"]
HEADING = "from karel.stanfordkarel import *\n"

# What goes in front of the main function's first command: how many in a hundred do it, in Java, and in Python.
SLIPS = {
    "passed": (70, "", "pass"),
    "astray": (14, "turnLeft();", "turn_left()"),
    "crashed": (8, "turnLeft(); turnLeft(); move();", "turn_left(); turn_left(); move()"),
    "invalid": (4, "move()", "move("),
    "limit": (4, "while (frontIsClear() || frontIsBlocked()) turnLeft();", "while True: turn_left()"),
}


def write_assignment(folder: Path) -> None:
    for name in PROBLEMS:
        shutil.copytree(next(LESSONS.glob(f"*-{name}")), folder / name, ignore=shutil.ignore_patterns("worlds"))
        # These worlds are empty, so in some problems only the last corner tells a program that goes astray.
        lesson = folder / name / "lesson.txt"
        lesson.write_text(lesson.read_text().replace("End: anywhere\n", ""))
        for number, (width, height) in enumerate(SIZES):
            part = folder / name / ("worlds" if number < 5 else "hidden")
            part.mkdir(exist_ok=True)
            world = f"Dimension: ({width}, {height})\nKarel: (1, 1) east\nBeeperBag: INFINITE\n"
            (part / f"{width}x{height}.w").write_text(world)


def write_class(path: Path, assignment: Path, students: int) -> dict[tuple[str, str], str]:
    """As Canvas names it, half in each language. Returns each student's outcome on each problem."""
    dice = random.Random(students)
    expected = {}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for problem in PROBLEMS:
            outcomes = [outcome for outcome, slip in SLIPS.items() for _ in range(slip[0] * students // 100)]
            dice.shuffle(outcomes)
            files = [next((assignment / problem / "solution").glob("*" + suffix)) for suffix in (".py", ".java")]
            texts = [file.read_text() for file in files]
            for number, outcome in enumerate(outcomes):
                _, java, python = SLIPS[outcome]
                comment, start, slip = ("//", "run() {", java) if number % 2 else ("#", "def main():", "\n    " + python)
                heading = f"{comment} Submission {number}: solves the problem, one street at a time.\n" * 30
                text = heading + texts[number % 2].replace(start, start + slip, 1)
                archive.writestr(f"student{number}_{number}_{len(expected)}_{files[number % 2].name}", text)
                expected[str(number), problem] = outcome
    return expected


def check_marks(output: str, expected: dict[tuple[str, str], str]) -> None:
    cells = {(student["id"], cell["problem"]): cell for student in json.loads(output)["students"] for cell in student["problems"]}
    for key, outcome in expected.items():
        cell = cells[key]
        if (cell["status"] == "invalid") != (outcome == "invalid") or (cell["passed"] == len(SIZES)) != (outcome == "passed"):
            raise RuntimeError(f"{key} should have the outcome {outcome}: {cell}")


def honest_program(dice: random.Random) -> dict[str, list[str]]:
    """Fills a world with beepers. Each choice has a usual form and rarer ones, so many programs converge."""

    def pick(*forms: list[str]) -> list[str]:
        return dice.choices(forms, [1 / (rank + 1) for rank in range(len(forms))])[0]

    def clear() -> str:
        return pick(["front_is_clear()"], ["not front_is_blocked()"], ["front_is_clear() == True"])[0]

    def inside(lines: list[str]) -> list[str]:
        return ["    " + line for line in lines]

    def put() -> list[str]:
        return pick(["put_beeper()"], ["f_lay()"], ["if no_beepers_present():", "    put_beeper()"],
                    ["if not beepers_present():", "    put_beeper()"], ["while no_beepers_present():", "    put_beeper()"])

    def turn(times: int, name: str, facing: str) -> list[str]:
        return pick([f"{name}()"], ["turn_left()"] * times, [f"for i in range({times}):", "    turn_left()"],
                    [f"while not_facing_{facing}():", "    turn_left()"], [f"while not facing_{facing}():", "    turn_left()"])

    functions = {
        "f_row": pick(put() + [f"while {clear()}:", "    move()"] + inside(put()),
                      [f"while {clear()}:"] + inside(put()) + ["    move()"] + put(),
                      put() + [f"if {clear()}:", "    move()", "    f_row()"],
                      ["while True:"] + inside(put()) + ["    if front_is_blocked():", "        break", "    move()"]),
        "f_back": turn(2, "f_around", "west") + pick([f"while {clear()}:", "    move()"], ["f_wall()"]) + turn(2, "f_around", "east"),
        "f_up": ["turn_left()", "move()"] + turn(3, "f_right", "east"),
        "main": pick(["f_row()", "f_back()", "while left_is_clear():", "    f_up()", "    f_row()", "    f_back()"],
                     ["while left_is_clear():", "    f_row()", "    f_back()", "    f_up()", "f_row()", "f_back()"],
                     ["f_row()", "f_back()", "if not left_is_blocked():", "    f_up()", "    main()"],
                     ["done = False", "while not done:", "    f_row()", "    f_back()", "    if left_is_blocked():",
                      "        done = True", "    else:", "        f_up()"]),
    }
    helpers = {"f_lay": pick(["put_beeper()"], ["if no_beepers_present():", "    put_beeper()"]),
               "f_wall": [f"while {clear()}:", "    move()"],
               "f_around": pick(["turn_left()"] * 2, ["for i in range(2):", "    turn_left()"]),
               "f_right": pick(["for i in range(3):", "    turn_left()"], ["turn_left()"] * 3)}
    return functions | {name: body for name, body in helpers.items() if name in str(functions)}


def disguise(functions: dict[str, list[str]], dice: random.Random) -> str:
    """Everyone has their own names, comments, indentation and order of functions."""
    indent = " " * dice.choice([2, 3, 4])
    text = HEADING
    for name, body in dice.sample(list(functions.items()), len(functions)):
        text += f"\n# {dice.random()}\ndef {name}():\n" + "".join(f"    {line}\n".replace("    ", indent) for line in body)
    return re.sub(r"\bf_", f"do{dice.randrange(10**6)}_", text)


def measure_similarity(bench: Bench, students: int, classes: int) -> None:
    """A tenth of each class copies, and every other copier adds a needless statement."""
    problem = bench.scratch / f"fill{students}"
    (problem / "worlds").mkdir(parents=True)
    (problem / "lesson.txt").write_text("Title: Fill\nTask: Fill the world.\n")
    for name in ("a.w", "a_end.w"):
        (problem / "worlds" / name).write_text("Dimension: (2, 2)\nBeeperBag: INFINITE\n")
    found = planted = others = 0
    for seed in range(classes):
        dice = random.Random(seed)
        programs = [honest_program(dice) for _ in range(students)]
        copies = {frozenset((f"s{2 * pair}", f"s{2 * pair + 1}")) for pair in range(students // 10)}
        for pair in range(len(copies)):
            original = programs[2 * pair]
            programs[2 * pair + 1] = original | {"f_up": ["spare = 0"] * (pair % 2) + original["f_up"]}
        path = bench.scratch / "copies.zip"
        with zipfile.ZipFile(path, "w") as archive:
            for number, program in enumerate(programs):
                archive.writestr(f"s{number}/fill.py", disguise(program, dice))
        marks = json.loads(bench.run(bench.quadrille, "karel", "class", problem, path, "--json").output)
        listed = {frozenset(pair["students"]) for pair in marks["similar"]}
        found, planted, others = found + len(listed & copies), planted + len(copies), others + len(listed - copies)
    bench.report(f"{classes} classes of {students}: of {planted} planted copies, listed", found)
    bench.report(f"and of {classes * students * (students - 1) // 2 - planted:,} other pairs, listed", others)


def measure(bench: Bench) -> None:
    assignment = bench.scratch / "assignment"
    write_assignment(assignment)
    baseline = bench.best(5, bench.baseline("karel"), BASELINE_LAPS)
    runs = []
    for students, times in ((STUDENTS, 3), (10 * STUDENTS, 1)):
        path = bench.scratch / "submissions.zip"
        expected = write_class(path, assignment, students)
        runs.append(bench.best(times, bench.quadrille, "karel", "class", assignment, path, "--json"))
        check_marks(runs[-1].output, expected)
    small, large = runs
    bench.report("karel.c, 2,000,000 laps", baseline.seconds, "s")
    bench.at_most("500 students, 4 problems of 10 worlds, against karel.c", small.seconds / baseline.seconds, 10, "times")
    bench.report("the same in processor time, over all threads", small.cpu_seconds / baseline.cpu_seconds, "times")
    bench.at_most("5,000 students against 500", large.seconds / small.seconds, 15, "times")
    bench.report("the same in processor time", large.cpu_seconds / small.cpu_seconds, "times")
    bench.report("5,000 students, peak memory", large.peak_mb, "MB")
    measure_similarity(bench, 30, 20)
    measure_similarity(bench, 200, 3)
