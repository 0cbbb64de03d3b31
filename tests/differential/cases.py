"""A program with its world, what came of running it, and how Quadrille runs it."""

import json
import subprocess
from dataclasses import dataclass, fields
from pathlib import Path

from dice import Dice
from worlds import World, world_from_json, world_text

MAX_STEPS = 20_000_000
SECONDS_ALLOWED = 60
KAREL_CRASHES = ("blocked", "no-beeper", "empty-bag")


@dataclass
class Case:
    name: str
    files: dict[str, str]  # by name; the first is the program
    world: World
    damaged: bool = False  # by a typo, so that it may be wrong or endless
    must_finish: bool = False  # it proves nothing if both sides fail alike

    @property
    def program(self) -> str:
        return next(iter(self.files))


@dataclass
class Outcome:
    ending: str  # "finished", or a kind of error as in `karel run --json`
    line: int = 0  # of one of KAREL_CRASHES
    actions: int = 0
    output: str = ""
    world: World | None = None
    message: str = ""  # not compared


def describe_difference(case: Case, expected: Outcome, found: Outcome) -> str:
    """The first thing that differs, or "" if nothing does."""
    if case.must_finish and expected.ending != "finished":
        return f"should finish, but the reference ends as {expected.ending} ({expected.message})"
    if expected.ending == "chance":
        return ""  # the program has tossed a coin
    if expected.ending == found.ending and expected.ending in ("compile", "limit", "stack"):
        return ""  # how far such a run gets is not part of either language
    for number, (a, b) in enumerate(zip(expected.output.split("\n")[:-1], found.output.split("\n")[:-1]), 1):
        if a != b:
            return f"line {number} of the output should be {a!r}, but is {b!r}"
    if expected.ending != found.ending:
        return f"should end as {expected.ending} ({expected.message}), but ends as {found.ending} ({found.message})"
    for field in fields(Outcome)[:-1]:
        a, b = getattr(expected, field.name), getattr(found, field.name)
        if a != b:
            return f"{field.name} should be ...{repr(a)[-300:]}, but is ...{repr(b)[-300:]}"
    return ""


def write_case(case: Case, folder: Path) -> None:
    """Writes the files as various editors would: any line end, and any encoding that can hold the text."""
    dice = Dice(case.name)
    folder.mkdir(parents=True)
    (folder / "start.w").write_bytes(world_text(case.world, dice).encode())
    for name, text in case.files.items():
        text = text.replace("\n", dice.choice(["\n", "\n", "\r\n", "\r"]))
        try:
            data = text.encode(dice.word("utf-8 utf-8 utf-8 utf-8-sig utf-16 cp1252"))
        except UnicodeEncodeError:
            data = text.encode()
        (folder / name).write_bytes(data)


def run_quadrille(executable: Path, case: Case, folder: Path) -> Outcome:
    command = [str(executable), "karel", "run", case.program, "start.w", "--json", "--max-steps", str(MAX_STEPS)]
    try:
        result = subprocess.run(command, cwd=folder, capture_output=True, timeout=SECONDS_ALLOWED, check=False)
    except subprocess.TimeoutExpired:
        return Outcome("hang")
    if result.returncode not in (0, 1, 2) or not result.stdout:
        return Outcome("abort", message=f"status {result.returncode}: {result.stderr[-300:]!r}")
    answer = json.loads(result.stdout)
    error = answer["error"] or {"kind": "finished", "line": 0, "message": ""}
    return Outcome(
        error["kind"],
        error["line"] if error["kind"] in KAREL_CRASHES else 0,
        answer["actions"],
        answer["output"],
        answer["world"] and world_from_json(answer["world"]),
        f"line {error['line']}: {error['message']}" if answer["error"] else "",
    )
