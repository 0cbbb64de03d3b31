"""How the window feels, measured from outside on an X display with no graphics card."""

import json
import math
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from harness import Bench
from screen import Screen, cpu_seconds, private_screen, resident_mib

LAUNCHES = 15
FRAMES = 400
LONG_LINE = 400_000
HALF_A_FRAME_MS = 1000 / 60 / 2
RIGHT_BUTTON, WHEEL_DOWN = 3, 5

Process = subprocess.Popen[bytes]


def fresh_saves(bench: Bench, settings: dict[str, object] | None = None) -> Path:
    saves = Path(tempfile.mkdtemp(dir=bench.scratch))
    (saves / "profile").mkdir()
    document = {"format": "quadrille-profile", "version": 1, "data": settings or {}}
    (saves / "profile" / "settings.json").write_text(json.dumps(document))
    return saves


def cpu_percent(process: Process, seconds: float, each_fifth: Callable[[int], None] = lambda step: None) -> float:
    start, used = time.perf_counter(), cpu_seconds(process)
    for step in range(int(seconds * 5)):
        each_fifth(step)
        time.sleep(0.2)
    return 100 * (cpu_seconds(process) - used) / (time.perf_counter() - start)


def portable_build(bench: Bench) -> Path:
    subprocess.run([bench.build.parent / "run", "package", "portable"], check=True)
    return bench.build / "portable" / "quadrille"


def measure_version(bench: Bench, portable: Path) -> None:
    times: dict[Path, list[float]] = {bench.quadrille: [], portable: []}
    for _ in range(LAUNCHES * 4):
        for program, values in times.items():
            start = time.perf_counter()
            subprocess.run([program, "--version"], check=True, stdout=subprocess.DEVNULL)
            values.append((time.perf_counter() - start) * 1000)
    ordinary_ms, portable_ms = (statistics.median(values) for values in times.values())
    bench.report("--version, median", ordinary_ms, "ms")
    bench.report("--version of the portable build, median", portable_ms, "ms")
    bench.at_most("Portable --version, against the ordinary build", portable_ms / ordinary_ms, 0.25, "times")


def measure_launch(bench: Bench, screen: Screen) -> None:
    portable = portable_build(bench)
    measure_version(bench, portable)
    programs = {"Quadrille": str(bench.quadrille), "Portable": str(portable), "ltris": "ltris", "sgt-guess": "sgt-guess"}
    times: dict[str, list[float]] = {name: [] for name in programs}
    for _ in range(LAUNCHES):
        for name, command in programs.items():
            with screen.program(command, saves=fresh_saves(bench)):
                times[name].append(screen.first_frame * 1000)
    medians = {name: statistics.median(values) for name, values in times.items()}
    for name, median in medians.items():
        bench.report(f"{name}: launch to first frame, median", median, "ms")
    ordinary_ms, portable_ms = medians.pop("Quadrille"), medians.pop("Portable")
    bench.at_most("Launch, against the faster of the two", ordinary_ms / min(medians.values()), 1.25, "times")
    bench.at_most("Portable launch, against the faster of the two", portable_ms / min(medians.values()), 0.85, "times")
    for name in medians:
        with screen.program(name) as process:
            time.sleep(1)
            bench.report(f"{name}: CPU on its first screen", cpu_percent(process, 3), "%")
            bench.report(f"{name}: resident memory", resident_mib(process), "MiB")


def measure_tetris(bench: Bench, screen: Screen) -> None:
    with screen.program(bench.quadrille, "tetris", "--seed", "1", saves=fresh_saves(bench)) as process:
        time.sleep(1)
        delays: list[float] = []
        for step in range(60):
            screen.await_quiet(0.06)
            start = time.perf_counter()
            screen.press("Left" if step % 2 else "Right")
            screen.await_change(1)
            delays.append((time.perf_counter() - start) * 1000)
        bench.at_most("Key to pixel in Tetris, median", statistics.median(delays), 2, "ms")
        # Five keys a second, with a drop every two seconds and a new game before the well is full.
        keys = ["Left", "Up", "Right", "Right", "Up", "Left", "Left", "Down", "Right", "Return"] * 5 + ["n"]
        screen.press("n")
        playing = cpu_percent(process, 20, lambda step: screen.press(keys[step % len(keys)]))
        bench.at_most("CPU while playing Tetris", playing, 5, "%")
        bench.at_most("Resident memory in Tetris", resident_mib(process), 32, "MiB")


def measure_rest(bench: Bench, screen: Screen) -> None:
    screens = {"home": [], "Maze": ["Control_L+1"], "Tetris, paused": ["Control_L+2", "space"],
               "Mastermind": ["Control_L+3"], "Karel": ["Control_L+4"], "Save": ["Control_L+s"]}  # fmt: skip
    with screen.program(bench.quadrille, saves=fresh_saves(bench)) as process:
        for name, keys in screens.items():
            screen.press(*keys)
            time.sleep(1.5)
            bench.at_most(f"CPU at rest: {name}", cpu_percent(process, 4), 0.5, "%")


def measure_long_lines(bench: Bench, screen: Screen) -> None:
    head = "import stanford.karel.*;\npublic class Wide extends Karel { public void run() {\n"
    for name, part in {"code": "move(); ", "Russian comment": "// шаг, "}.items():
        source = bench.scratch / "Wide.java"
        source.write_text(head + part * (LONG_LINE // len(part)) + "\n}}", encoding="utf-8")
        with screen.program(bench.quadrille, source, saves=fresh_saves(bench)) as process:
            time.sleep(1)
            screen.press("e")
            time.sleep(0.5)
            screen.press("Down", "Down", "End")
            time.sleep(2)
            keys = ["m", "o", "r", "e", "space"]
            typing = cpu_percent(process, 6, lambda step: screen.press(keys[step % len(keys)]))
            screen.press("Control_L+s")
            screen.await_quiet(2)
        if "more more \n}}" not in source.read_text(encoding="utf-8"):
            raise RuntimeError("the keys did not reach the end of the line")
        bench.at_most(f"CPU typing at the end of a long line: {name}", typing, 5, "%")


def frame_costs(screen: Screen, process: Process, cause: Callable[[int], None], animated: bool = False) -> list[float]:
    """The milliseconds of processor time that the program and the X server together spend on each frame."""
    costs: list[float] = []
    time.sleep(1)
    for step in range(FRAMES):
        screen.await_quiet(0.012)
        used = cpu_seconds(process) + cpu_seconds(screen.server)
        cause(step)
        while len(costs) < FRAMES and screen.await_change(0.1):
            screen.await_quiet(0.004)
            before, used = used, cpu_seconds(process) + cpu_seconds(screen.server)
            costs.append((used - before) * 1000)
            if not animated:
                break
        if len(costs) == FRAMES:
            break
    if len(costs) < FRAMES / 2:
        raise RuntimeError(f"only {len(costs)} frames were drawn")
    return costs


def confetti(bench: Bench, screen: Screen, saves: Path) -> list[float]:
    well = bench.scratch / "well.txt"
    well.write_text("XXXX.XXXXX\n" * 4)
    with screen.program(bench.quadrille, "tetris", "--well", well, "--bricks", "I", saves=saves) as process:

        def clear_four_rows(step: int) -> None:
            screen.press("r", "Down", "Down", "Up", "Return")

        return frame_costs(screen, process, clear_four_rows, animated=True)


def panning(bench: Bench, screen: Screen, saves: Path) -> list[float]:
    with screen.program(bench.quadrille, "maze", "--cols", "2000", "--rows", "2000", saves=saves) as process:
        time.sleep(2)
        screen.point(0.7, 0.8)
        screen.button(RIGHT_BUTTON, True)

        def drag(step: int) -> None:
            screen.point(0.4 + 0.25 * math.cos(step / 20), 0.5 + 0.25 * math.sin(step / 20))

        costs = frame_costs(screen, process, drag)
        screen.button(RIGHT_BUTTON, False)
        return costs


def scrolling(bench: Bench, screen: Screen, saves: Path) -> list[float]:
    source = bench.scratch / "Long.java"
    lines = [f"        if (frontIsClear() && {line} % 7 < 3) move(); // step {line}" for line in range(4995)]
    head = ["import stanford.karel.*;", "public class Long extends Karel {", "    public void run() {"]
    source.write_text("\n".join([*head, *lines, "    }", "}"]))
    with screen.program(bench.quadrille, source, saves=saves) as process:
        screen.point(0.2, 0.4)
        return frame_costs(screen, process, lambda step: screen.button(WHEEL_DOWN, True, False))


def measure_frames(bench: Bench, width: int, height: int, limit: float | None) -> None:
    with private_screen(bench.scratch, width + 80, height + 120) as screen:
        for scene in (confetti, panning, scrolling):
            costs = sorted(scene(bench, screen, fresh_saves(bench, {"window.width": width, "window.height": height})))
            what = f"Slowest 1% of frames at {width} x {height}: {scene.__name__}"
            slowest = statistics.mean(costs[-(len(costs) // 100) :])
            if limit:
                bench.at_most(what, slowest, round(limit, 2), "ms")
            else:
                bench.report(what, slowest, "ms")
            bench.report("  and the median", statistics.median(costs), "ms")


def measure(bench: Bench) -> None:
    with private_screen(bench.scratch, 1600, 1000) as screen:
        measure_launch(bench, screen)
        measure_tetris(bench, screen)
        measure_rest(bench, screen)
        measure_long_lines(bench, screen)
    measure_frames(bench, 1920, 1080, HALF_A_FRAME_MS)
    measure_frames(bench, 3840, 2160, None)
