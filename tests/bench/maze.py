"""Maze: 100 million squares beside the textbook program, growth from 1 to 10 million, and panning a large maze."""

import statistics
from collections.abc import Callable
from pathlib import Path

from harness import Argument, Bench, Run

GENERATORS = ("backtracker", "wilson", "kruskal", "prim", "eller", "hunt-and-kill", "division", "sidewinder",
              "binary-tree", "growing-tree")  # fmt: skip
SOLVERS = ("bfs", "dfs", "a-star", "dead-end-fill", "tremaux", "wall-follower")
GRIDS = ("hex", "triangle", "circle", "weave")
# Each generator and each solver that runs on every grid, once.
PAIRS = tuple(zip(("backtracker", "wilson", "kruskal", "prim", "hunt-and-kill", "growing-tree"), SOLVERS))
GROWTH_NOISE = 1.2  # between two measurements of the same growth
SMALL, LARGE = 1000, 3162  # sides of 1 and of 10 million squares
MOST_GROWTH = 15  # 10 is exactly in step; the rest allows for the processor's caches
OUT_OF_STEP = {"wilson": "n log n"}
MEMORY_GRAIN_MB = 1.0  # resident memory is too coarse to compare below this


def measure_largest(bench: Bench) -> None:
    """Both programs have one thread, so processor time compares them on a busy machine too. They take turns."""
    command = (bench.quadrille, "maze", "generate", "--cols", 10000, "--rows", 10000, "--stats", "--seed")
    textbook = bench.baseline("maze")
    baselines: list[float] = []
    runs: list[Run] = []
    for seed in range(1, 5):  # how much of a maze the solver must cover varies with the seed
        baselines.append(bench.run(textbook, 10000).cpu_seconds)
        runs.append(min((bench.run(*command, seed) for _ in range(2)), key=lambda run: run.cpu_seconds))
    slowest = max(run.cpu_seconds for run in runs)
    bench.report("10,000 x 10,000: the textbook program, best of four", min(baselines), "s")
    bench.report("10,000 x 10,000: generate and solve, slowest of four seeds", slowest, "s")
    bench.at_most("  as a share of the textbook program's time", slowest / min(baselines), 0.6)
    bench.at_most("  peak memory", max(run.peak_mb for run in runs), 80, "MB")


def measure_growth(bench: Bench, program: Path, what: str, arguments: Callable[[int], list[Argument]]) -> None:
    def cost(side: int, times: int) -> tuple[float, float]:
        runs = [bench.run(program, *arguments(side)) for _ in range(times)]
        return min(float(run.output) for run in runs), min(run.peak_mb for run in runs)

    idle_mb = cost(10, 1)[1]
    (small_ms, small_mb), (large_ms, large_mb) = cost(SMALL, 3), cost(LARGE, 2)
    time = f"{what}: time, {small_ms:,.0f} to {large_ms:,.0f} ms"
    if what in OUT_OF_STEP:
        bench.report(time, large_ms / small_ms, "times", f"by nature {OUT_OF_STEP[what]}")
    else:
        bench.at_most(time, large_ms / small_ms, MOST_GROWTH, "times")
    memory = (large_mb - idle_mb) / max(small_mb - idle_mb, MEMORY_GRAIN_MB)
    bench.at_most(f"{what}: memory, {small_mb:,.1f} to {large_mb:,.1f} MB", memory, MOST_GROWTH, "times")


def sample_file(bench: Bench, program: Path, form: str, side: int) -> Path:
    path = bench.scratch / f"{form}-{side}.txt"
    if path.exists():
        return path
    if form == "letters":
        bench.run(bench.quadrille, "maze", "generate", "--cols", side, "--rows", side, "--seed", 1, "-o", path)
    elif form == "drawing":
        bench.run(bench.quadrille, "maze", "export", sample_file(bench, program, "letters", side), "-o", path)
    else:
        bench.run(program, "blocks", path, side)
    return path


def measure_panning(bench: Bench, program: Path) -> None:
    # Keys to press first, and notches of the wheel: squares of about 22, 11, 9, 4, 2 and 1 pixels.
    views = {"plain": "0", "with the way": "V", "in fog": "F", "as a heat map": "2, H"}
    for name, keys in views.items():
        notches = (18, 14, 10, 7, 4) if name == "as a heat map" else (0, -3, -4, -7, -10, -13)
        frames = [[float(field) for field in bench.run(program, "pan", keys, n).output.split()] for n in notches]
        what = f"Panning 2,000 x 2,000 at 1920 x 1080, {name}"
        bench.report(f"{what}: median", max(median for median, _ in frames), "ms")
        bench.at_most("  slowest 1% of frames; both at the worst zoom", max(slow for _, slow in frames), 8, "ms")


def measure_grids(bench: Bench, program: Path) -> None:
    """Against squares in their general form. Wilson's time varies severalfold with the seed.

    A shared host's speed drifts, so each large maze is timed against the small ones made just before and after it."""
    for generator, solver in PAIRS:

        def cost(grid: str, side: int, seed: int) -> float:
            return float(bench.run(program, "grid", grid, side, generator, solver, seed).output)

        def trial(grid: str) -> tuple[float, float]:
            before, large, after = cost(grid, SMALL, 0), cost(grid, LARGE, 0), cost(grid, SMALL, 1)
            return min(before, after), 2 * large / (before + after)

        rounds = [{grid: trial(grid) for grid in ("square", *GRIDS)} for _ in range(1 if generator in OUT_OF_STEP else 3)]
        small = {grid: min(trials[grid][0] for trials in rounds) for grid in rounds[0]}
        growth = {grid: statistics.median(trials[grid][1] for trials in rounds) for grid in small}
        what = f"{generator} and {solver} on squares, general form"
        bench.report(f"{what}: 1 million", small["square"], "ms")
        bench.report("  growth to 10 million", growth["square"], "times")
        for grid in GRIDS:
            bench.at_most(f"  {grid}: time against that", small[grid] / small["square"], 3, "times")
            what, share = f"  {grid}: growth against that", growth[grid] / growth["square"]
            if generator in OUT_OF_STEP:
                bench.report(what, share, "times", "varies with the seed")
            else:
                bench.at_most(what, share, GROWTH_NOISE, "times")


def measure_panning_grids(bench: Bench, program: Path) -> None:
    views = {"V": (0, -7, -8, -11), "F": (0, -7, -8), "2, H": (18, 9, 4)}
    for grid in GRIDS:
        runs = [bench.run(program, "pan", keys, n, grid) for keys, notches in views.items() for n in notches]
        frames = [[float(field) for field in run.output.split()] for run in runs]
        bench.report(f"Panning a million cells at 1920 x 1080, {grid}: median", max(median for median, _ in frames), "ms")
        bench.at_most("  slowest 1% of frames; both at the worst view and zoom", max(slow for _, slow in frames), 8, "ms")


def measure(bench: Bench) -> None:
    program = bench.program("maze_bench")
    measure_largest(bench)
    measure_panning(bench, program)
    measure_panning_grids(bench, program)
    measure_grids(bench, program)
    for name in GENERATORS:
        measure_growth(bench, program, name, lambda side: ["generate", name, side])
    for name in SOLVERS:
        measure_growth(bench, program, name, lambda side: ["solve", name, side])
    for form in ("letters", "drawing", "blocks"):
        measure_growth(bench, program, f"Reading {form}", lambda side: ["read", sample_file(bench, program, form, side)])
    measure_growth(bench, program, "Printing", lambda side: ["print", "-", side])
