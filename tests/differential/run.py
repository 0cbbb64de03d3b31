#!/usr/bin/env python3
"""Compares Quadrille's Karel with the JDK, CPython and Node, on seeded programs, on those in samples/, and on the case and
classes of every character. First it compares Tetris's fumen with the package tetris-fumen.

Final worlds, counts of actions, printed output, the way a run ends and the line of a crash must all agree.
The exit status is 1 if any differ.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median

sys.dont_write_bytecode = True

import characters
import cpython
import java_programs
import javascript_programs
import jdk
import node
import python_programs
import samples
from cases import Case, Outcome, describe_difference, run_quadrille, write_case
from dice import Dice
from worlds import random_world

TYPOS_PER_PROGRAM = 0.25
DIFFERENCES_SHOWN = 20


@dataclass(frozen=True)
class Language:
    generate: Callable[[Dice], dict[str, str]]
    add_typo: Callable[[str, Dice], str]
    run_reference: Callable[[list[Case]], list[Outcome]]


LANGUAGES = {
    "java": Language(java_programs.generate, java_programs.add_typo, jdk.run_all),
    "python": Language(python_programs.generate, python_programs.add_typo, cpython.run_all),
    "javascript": Language(javascript_programs.generate, javascript_programs.add_typo, node.run_all),
}


def generated_case(language: str, seed: int, damaged: bool) -> Case:
    name = f"{language}-{seed}" + "-typo" * damaged
    dice = Dice(name)
    case = Case(name, LANGUAGES[language].generate(dice), random_world(dice), damaged)
    if damaged:
        case.files[case.program] = LANGUAGES[language].add_typo(case.files[case.program], dice)
    return case


def is_beyond_comparison(case: Case, found: Outcome) -> bool:
    """A typo can make a program endless, print an address, or leave the subset, which Quadrille must then say."""
    outside = "not supported" in found.message or "64 bits" in found.message
    address = any(mark in found.output for mark in ("<function", "<built-in", "<class", "[I@"))
    return case.damaged and (found.ending == "limit" or outside or address)


def summary(outcomes: list[Outcome]) -> str:
    endings = ", ".join(f"{count} {ending}" for ending, count in Counter(o.ending for o in outcomes).most_common())
    actions, lines = median(o.actions for o in outcomes), median(o.output.count("\n") for o in outcomes)
    return f"{endings}; median {actions:.0f} actions and {lines:.0f} lines printed"


def compare(title: str, language: str, cases: list[Case], executable: Path, scratch: Path) -> int:
    """Returns how many differ, and leaves the files of those in `scratch`."""
    found = {}
    for case in cases:
        write_case(case, scratch / case.name)
        found[case.name] = run_quadrille(executable, case, scratch / case.name)
    compared = [case for case in cases if not is_beyond_comparison(case, found[case.name])]
    if not compared:
        return 0
    expected = LANGUAGES[language].run_reference(compared)
    differences = {}
    for case, outcome in zip(compared, expected, strict=True):
        if text := describe_difference(case, outcome, found[case.name]):
            differences[case.name] = text
    for case in cases:
        if case.name not in differences:
            shutil.rmtree(scratch / case.name)
    for name, text in list(differences.items())[:DIFFERENCES_SHOWN]:
        print(f"  {name}: {text}")
    print(f"{language}, {title}: {len(differences)} of {len(compared)} differ ({summary(expected)})", flush=True)
    return len(differences)


def known_characters(executable: Path, scratch: Path) -> set[int]:
    """Those that all three know. Each may follow another version of Unicode."""

    def run_here(case: Case) -> Outcome:
        write_case(case, scratch / case.name)
        return run_quadrille(executable, case, scratch / case.name)

    known = characters.known_to_cpython() & characters.known_to(run_here)
    if shutil.which("javac"):
        known &= characters.known_to(lambda case: jdk.run_all([case])[0])
    return known


def fumen_differs(executable: Path, count: int, seed: int) -> bool:
    folder = executable.parent / "differential"
    if not (folder / "node_modules" / "tetris-fumen").is_dir():
        subprocess.run(["npm", "install", "--silent", "--no-save", "--prefix", folder, "tetris-fumen@1.1.3"], check=True)
    command = ["node", Path(__file__).with_name("fumen.js"), executable, str(count), str(seed)]
    return subprocess.run(command, env={**os.environ, "NODE_PATH": str(folder / "node_modules")}).returncode != 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("executable", type=Path)
    parser.add_argument("--language", choices=[*LANGUAGES, "fumen"], help="only this one")
    parser.add_argument("--count", type=int, default=2000, help="programs a language (default 2000)")
    parser.add_argument("--seed", type=int, default=0, help="of the first program; the others count up from it")
    options = parser.parse_args()
    executable = options.executable.resolve()
    if not executable.is_file():
        parser.error(f"there is no file {executable}")
    if options.language in (None, "java") and not shutil.which("javac"):
        parser.error("Java is compared with a JDK, and there is no javac on the PATH")
    if options.language in (None, "javascript") and not shutil.which("node"):
        parser.error("JavaScript is compared with Node, and there is no node on the PATH")
    if options.language in (None, "fumen") and fumen_differs(executable, options.count, options.seed):
        return 1
    if options.language == "fumen":
        return 0
    seeds = range(options.seed, options.seed + options.count)
    scratch = Path(tempfile.mkdtemp(prefix="quadrille-differential-"))
    known = set() if options.language == "javascript" else known_characters(executable, scratch)
    differences = 0
    for language in [options.language] if options.language else LANGUAGES:
        groups = {
            "samples": samples.load(language),
            f"{len(known):,} characters": [] if language == "javascript" else characters.load(language, known),
            "generated": [generated_case(language, seed, False) for seed in seeds],
            "with a typo": [generated_case(language, s, True) for s in seeds[: int(len(seeds) * TYPOS_PER_PROGRAM)]],
        }
        differences += sum(compare(title, language, cases, executable, scratch) for title, cases in groups.items())
    if differences:
        print(f"The programs that differ are in {scratch}.")
        return 1
    shutil.rmtree(scratch)
    print("No differences.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
