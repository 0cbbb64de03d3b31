"""Each limit is refused quickly under a 1 GB memory cap, and work below the limits grows in step with its size."""

import json
from collections.abc import Callable
from pathlib import Path

from harness import Argument, Bench

CAPPED = ("prlimit", f"--as={2**30}")
FIXTURES = Path(__file__).resolve().parent.parent / "fixtures"


def java(body: str, members: str = "") -> str:
    head = "import stanford.karel.*;\nimport java.util.*;\npublic class P extends Karel {\n"
    return f"{head}public void run() {{\n{body}\n}}\n{members}}}\n"


def python(body: str) -> str:
    return "from karel.stanfordkarel import *\ndef main():\n" + "".join(f"    {line}\n" for line in body.splitlines())


def world(side: int) -> str:
    corners = [(x, y) for x in range(1, side + 1) for y in range(1, side + 1)]
    return f"Dimension: ({side}, {side})\nKarel: (1, 1) east\n" + "".join(f"Beeper: ({x}, {y}) 2\n" for x, y in corners)


def measure_refusals(bench: Bench, write: Callable[[str, str], Path]) -> None:
    save = json.loads((FIXTURES / "mastermind" / "version-1.quadrille").read_text())
    save["state"]["max_guesses"] = 21
    idle = write("idle.py", python("pass"))
    cases: list[tuple[str, int, list[Argument]]] = [
        ("A maze of over 100 million squares", 2, ["maze", "generate", "--cols", 10001, "--rows", 10000]),
        ("A file that claims one", 2, ["maze", "solve", write("huge.maze", "90000 90000\n0 0\n1 1\nL_\n")]),
        ("A maze of over 4 million in the window", 2, ["maze", "--cols", 2001, "--rows", 2000]),
        ("A well of 61 rows", 2, ["tetris", "--rows", 61, "--cols", 10]),
        ("A well of 41 columns", 2, ["tetris", "bot", "--rows", 20, "--cols", 41]),
        ("7 pegs", 2, ["mastermind", "analyze", "--pegs", 7]),
        ("11 colours", 2, ["mastermind", "next", "--colors", 11]),
        ("21 guesses", 2, ["show", write("long.quadrille", json.dumps(save))]),
        ("A world of 501 x 500", 2, ["karel", "run", idle, write("apart/wide.w", "Dimension: (501, 500)\n")]),
        ("A program of over 1 MB", 2, ["karel", "run", write("long.py", python("turn_left()\n" * 70000))]),
        ("Java nested 100,000 deep", 2, ["karel", "run", write("Nested.java", java("{" * 100000 + "}" * 100000))]),
        ("Python nested 100,000 deep", 2, ["karel", "run", write("nested.py", python("(" * 100000 + ")" * 100000))]),
        ("Endless recursion", 1, ["karel", "run", write("Deep.java", java("run();"))]),
        ("A Java array of 8 GB", 1, ["karel", "run", write("Array.java", java("int[] a = new int[2000000000];"))]),
        ("A Python list that doubles", 1, ["karel", "run", write("double.py", python("a = [0]\nwhile True: a = a + a"))]),
        ("Python lists without end", 1,
         ["karel", "run", write("lists.py", python("a = []\nwhile True: a.append([0] * 100)"))]),
        ("A save of over 64 MB", 2, ["show", write("large.quadrille", " " * (64 * 2**20 + 1))]),
        ("A save of 60 MB of numbers", 2, ["show", write("numbers.quadrille", "[" + "0," * 30_000_000 + "0]")]),
    ]  # fmt: skip
    for what, status, arguments in cases:
        run = bench.best(2, *CAPPED, bench.quadrille, *arguments, status=status)
        bench.at_most(f"Refused: {what}", run.seconds, 1, "s")


def measure_growth(bench: Bench, write: Callable[[str, str], Path]) -> None:
    def methods(count: int) -> str:
        return java("m0();", "".join(f"void m{i}() {{ int v = {i}; if (v < 0) m{i // 2}(); }}\n" for i in range(count)))

    def functions(count: int) -> str:
        return python("f0()") + "".join(f"def f{i}():\n    if {i} < 0: f{i // 2}()\n" for i in range(count))

    def laps(count: int) -> str:
        return python(f"a = []\nfor i in range({count}):\n    turn_left()\n    a.append(i)")

    idle = write("idle.py", python("pass"))
    jobs: list[tuple[str, Callable[[int], list[Argument]]]] = [
        ("Java, 1,800 to 18,000 methods", lambda k: ["karel", "run", write("P.java", methods(1800 * k))]),
        ("Python, 2,400 to 24,000 functions", lambda k: ["karel", "run", write("p.py", functions(2400 * k))]),
        ("A run of 0.3 to 3 million actions", lambda k: ["karel", "run", write("p.py", laps(300_000 * k))]),
        ("A full world, 158 to 500 corners wide",
         lambda k: ["karel", "run", idle, write("p.w", world(158 if k == 1 else 500)), "--json"]),
    ]  # fmt: skip
    for what, arguments in jobs:
        small, large = (bench.best(3, bench.quadrille, *arguments(k), keep_output=False) for k in (1, 10))
        bench.at_most(f"{what}: time", large.seconds / small.seconds, 13, "times")
        bench.at_most(f"{what}: memory", large.peak_mb / small.peak_mb, 11, "times")


def measure_largest_world(bench: Bench, write: Callable[[str, str], Path]) -> None:
    """Growth alone would not show a reader that is evenly slow."""
    run = bench.best(3, bench.quadrille, "karel", "run", write("idle.py", python("pass")), write("p.w", world(500)))
    bench.at_most("Reading a full world of 500 x 500", run.seconds, 1, "s")


def measure(bench: Bench) -> None:
    def write(name: str, text: str) -> Path:
        (bench.scratch / name).parent.mkdir(exist_ok=True)
        (bench.scratch / name).write_text(text)
        return bench.scratch / name

    measure_refusals(bench, write)
    measure_growth(bench, write)
    measure_largest_world(bench, write)
