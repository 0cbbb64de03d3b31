"""Runs the benchmark modules: `run.py BUILD_FOLDER [AREA...]`. The exit status is 1 if a target is missed."""

import importlib
import sys
import tempfile
from pathlib import Path

from harness import Bench


def areas() -> list[str]:
    return sorted(path.stem for path in Path(__file__).parent.glob("*.py") if "\ndef measure(" in path.read_text())


def main(build: Path, wanted: list[str]) -> int:
    for name in wanted:
        if name not in areas():
            print(f"There is no benchmark \"{name}\". There are: {', '.join(areas())}.", file=sys.stderr)
            return 2
    missed: list[str] = []
    for name in wanted or areas():
        print(name, flush=True)
        with tempfile.TemporaryDirectory(prefix="quadrille-bench-") as scratch:
            bench = Bench(build, Path(scratch))
            importlib.import_module(name).measure(bench)
            missed += bench.missed
    print(f"Missed: {'; '.join(missed)}" if missed else "Every target is met.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), sys.argv[2:]))
