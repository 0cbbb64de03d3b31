"""Tetris: the perfect-clear solver, the bot's strength and speed, the CPU opponents, and the drills."""

import json

from harness import Bench

NAMES = ["Novice", "Casual", "Skilled", "Expert", "Master"]
HALF_A_FRAME_MS = 1000 / 60 / 2
BASELINE_LAPS = 2000000

# Each with the most that `tetris chance` may take, as times the baseline's processor time.
WELLS = {
    "X......... XXX....... XXXXX..... XXXXXXX...": 1,
    "XXXX...... XXXX...... XXXX...... XXXX......": 1,
    "XXX....... XXX....... XXX....... XXX.......": 1,
    "X......... XX........ XXXX...... XXXXX.....": 1.5,
    "....X..... ...XXX.... ..XXXX.... ...XXXX...": 1.5,
    ".........X X........X XX......XX XXX.....XX": 1.5,
}


def measure_bot(bench: Bench) -> None:
    run = bench.run(bench.quadrille, "tetris", "bot", "--rows", 10, "--cols", 10, "--games", 400, "--json")
    result = json.loads(run.output)
    bench.at_least("Bot: rows a game in a 10 x 10 well, over 400 games", result["mean_rows"], 4200)
    bench.at_most("Bot: time for those games", run.seconds, 15, "s")
    bench.report("Bot: bricks a second", result["bricks"] / run.seconds)
    bench.report("Bot: bricks a second on each core", result["bricks"] / run.cpu_seconds)


def measure_opponents(bench: Bench) -> None:
    lines = bench.run(bench.program("tetris_cpu_bench")).output.splitlines()
    slowest_us = 0.0
    for name, line in zip(NAMES, lines):
        strength, pace, attack, lasts, wins, turn_us = (float(field) for field in line.split())
        bench.report(f"{name}: bricks a second", pace)
        bench.report(f"{name}: rows of attack a minute", attack)
        if strength == 1:
            bench.at_most(f"{name}: lasts, even if never attacked", lasts, 150, "s")
        else:
            bench.at_least(f"{name}: wins out of 10 against the strength below", wins, 8)
        slowest_us = max(slowest_us, turn_us)
    bench.at_most("Slowest 1% of a CPU's turns", slowest_us / 1000, round(HALF_A_FRAME_MS, 1), "ms")


def measure_solver(bench: Bench) -> None:
    baseline = bench.best(5, bench.baseline("karel"), BASELINE_LAPS).cpu_seconds
    path = bench.scratch / "well.txt"
    for well, limit in WELLS.items():
        path.write_text(well.replace(" ", "\n"))
        run = bench.best(3, bench.quadrille, "tetris", "chance", "--well", path, "--pattern", "*p7")
        bench.at_most(f"*p7 in {well}", run.cpu_seconds / baseline, limit, "times")


def measure_training(bench: Bench) -> None:
    for line in bench.run(bench.program("tetris_train_bench")).output.splitlines():
        drill, verdicts, verdict_ms, deal_ms, drop_ms = line.split()
        bench.at_most(f"Drill {drill}: slowest of {verdicts} verdicts", float(verdict_ms), 100, "ms")
        bench.at_most(f"Drill {drill}: slowest deal", float(deal_ms), 100, "ms")
        bench.at_most(f"Drill {drill}: most that a brick adds to a frame", float(drop_ms), 2, "ms")


def measure(bench: Bench) -> None:
    measure_solver(bench)
    measure_bot(bench)
    measure_opponents(bench)
    measure_training(bench)
