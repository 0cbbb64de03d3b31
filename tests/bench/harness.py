"""What every benchmark module is handed: ways to time a command, and to report a figure against its target.

A module is tests/bench/AREA.py with a function `measure(bench: Bench) -> None`.
"""

import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

BASELINES = Path(__file__).resolve().parent / "baselines"

Argument = str | int | Path


@dataclass(frozen=True)
class Run:
    seconds: float  # by the wall clock
    cpu_seconds: float  # user and system, over all threads
    peak_mb: float  # resident, in millions of bytes
    output: str


class Bench:
    def __init__(self, build: Path, scratch: Path) -> None:
        self.build = build
        self.quadrille = build / "quadrille"
        self.scratch = scratch  # a folder that is removed afterwards
        self.missed: list[str] = []

    def program(self, name: str) -> Path:
        """Builds tests/bench/NAME_bench.c, given as "NAME_bench"."""
        subprocess.run(["cmake", "--build", self.build, "--target", name], check=True, stdout=subprocess.DEVNULL)
        return self.build / "tests" / name

    def baseline(self, name: str) -> Path:
        """Builds tests/bench/baselines/NAME.c with -O2."""
        return self.program(f"{name}_baseline")

    def run(self, *command: Argument, status: int = 0, keep_output: bool = True) -> Run:
        """Runs a command once. Any exit status but the expected one ends the benchmark."""
        usage = self.scratch / "usage"
        words = [str(word) for word in command]
        start = time.perf_counter()
        result = subprocess.run(
            ["/usr/bin/time", "-q", "-f", "%U %S %M", "-o", str(usage), *words],
            stdout=subprocess.PIPE if keep_output else subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
        )
        seconds = time.perf_counter() - start
        if result.returncode != status:
            raise RuntimeError(f"{' '.join(words[:12])} ended with status {result.returncode}: {result.stderr[-2000:]}")
        user, system, kib = (float(field) for field in usage.read_text().split())
        return Run(seconds, user + system, kib * 1024 / 1e6, result.stdout or "")

    def best(self, times: int, *command: Argument, status: int = 0, keep_output: bool = True) -> Run:
        """The quickest of several runs."""
        runs = [self.run(*command, status=status, keep_output=keep_output) for _ in range(times)]
        return min(runs, key=lambda run: run.seconds)

    def report(self, what: str, value: float, unit: str = "", verdict: str = "") -> None:
        figure = f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
        print(f"  {what:<66} {figure:>11} {unit:<9} {verdict}".rstrip(), flush=True)

    def at_most(self, what: str, value: float, limit: float, unit: str = "") -> None:
        self._judge(what, value, unit, value <= limit, f"at most {limit:,g}")

    def at_least(self, what: str, value: float, limit: float, unit: str = "") -> None:
        self._judge(what, value, unit, value >= limit, f"at least {limit:,g}")

    def _judge(self, what: str, value: float, unit: str, met: bool, target: str) -> None:
        self.report(what, value, unit, f"{'ok' if met else 'MISSED'}: {target}")
        if not met:
            self.missed.append(what)
