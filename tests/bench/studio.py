"""Karel's editor and debugger at their limits: 5,000 lines, and a run of 10 million actions."""

from harness import Bench

FRAME_MS = 1000 / 60


def measure(bench: Bench) -> None:
    program = bench.program("studio_bench")
    key, check = (float(field) for field in bench.run(program).output.split())
    bench.at_most("Slowest key at 5,000 lines, up to the draw list", key, FRAME_MS / 2, "ms")
    bench.at_most("Slowest check for errors at 5,000 lines", check, FRAME_MS, "ms")
    for side in (10, 500):
        run = bench.run(program, side)
        seek, back, frame = (float(field) for field in run.output.split())
        where = f"10 million actions in {side} x {side}"
        bench.at_most(f"{where}: peak memory", run.peak_mb, 100, "MB")
        bench.at_most(f"{where}: slowest jump on the timeline", seek, 100, "ms")
        bench.at_most(f"{where}: slowest step back", back, 100, "ms")
        bench.report(f"{where}: slowest frame", frame, "ms")
