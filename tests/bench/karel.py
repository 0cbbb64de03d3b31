"""Karel's interpreter against the same program compiled by hand and against CPython, and how long a long program takes to compile."""

import json
import sys

from harness import BASELINES, Argument, Bench

LAPS = 2_000_000
ROUNDS = 5
COMPUTING_ROUNDS = 15  # on a shared host, five do not always give each program one undisturbed run
FUNCTIONS = 1000  # of five lines each
# Recursion, a sieve, a map and small objects. Each does the work of baselines/computing.py, and prints the same.
COMPUTING = ["Computing.java", "computing.py", "computing.js"]


def long_programs() -> dict[str, str]:
    java = "void f{0}(int n) {{\nfor (int i = 0; i < n; i++) {{\nif (frontIsClear() && i % 2 == 0) move();\n}}\n}}\n"
    python = "def f{0}(n):\n for i in range(n):\n  if front_is_clear() and i % 2 == 0:\n   move()\n turn_left()\n"
    javascript = java.replace("void f{0}(int n)", "function f{0}(n)").replace("int i", "let i")
    return {
        "long.js": f"function start() {{}}\n{''.join(map(javascript.format, range(FUNCTIONS)))}",
        "Long.java": f"class Long extends Karel {{ void run() {{}}\n{''.join(map(java.format, range(FUNCTIONS)))}}}\n",
        "long.py": f"def main(): pass\n{''.join(map(python.format, range(FUNCTIONS)))}",
    }


def measure_computing(bench: Bench) -> None:
    """By processor time, against CPython on the Python program. They take turns, since a shared host's speed drifts."""
    commands: dict[str, list[Argument]] = {"CPython": [sys.executable, BASELINES / "computing.py"]}
    commands |= {name: [bench.quadrille, "karel", "run", BASELINES / name, "--max-steps", 0, "--json"] for name in COMPUTING}
    rounds = [{name: bench.run(*command) for name, command in commands.items()} for _ in range(COMPUTING_ROUNDS)]
    seconds = {name: min(runs[name].cpu_seconds for runs in rounds) for name in commands}
    bench.report("Ordinary computing in CPython", seconds["CPython"] * 1000, "ms")
    for name in COMPUTING:
        if json.loads(rounds[0][name].output)["output"] != rounds[0]["CPython"].output:
            raise RuntimeError(f"{name} did not print what CPython does")
        bench.at_most(f"{name} against CPython", seconds[name] / seconds["CPython"], 0.7, "times")


def measure(bench: Bench) -> None:
    measure_computing(bench)
    baseline = bench.best(ROUNDS, bench.baseline("karel"), LAPS)
    actions = int(baseline.output.split()[0])
    bench.report(f"The C baseline, {actions:,} actions", baseline.seconds * 1000, "ms")
    for name in ("sweep.py", "Sweep.java", "sweep.js"):
        program, world = BASELINES / name, BASELINES / "sweep.w"
        run = bench.best(ROUNDS, bench.quadrille, "karel", "run", program, world, "--max-steps", 0, "--json")
        if json.loads(run.output)["actions"] != actions:
            raise RuntimeError(f"{name} did not do the baseline's {actions} actions")
        bench.at_most(f"{name} against the baseline", run.seconds / baseline.seconds, 4, "times")
    for name, text in long_programs().items():
        path = bench.scratch / name
        path.write_text(text)
        run = bench.best(ROUNDS, bench.quadrille, "karel", "check", path)
        bench.report(f"Checking {name}, 5,000 lines, with start-up", run.seconds * 1000, "ms")
