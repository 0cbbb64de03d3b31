"""Compiles and runs Java cases under the JDK, all in one virtual machine. The other half is reference/Referee.java."""

import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from cases import Case, Outcome
from worlds import FACINGS, World

REFERENCE = Path(__file__).resolve().parent / "reference"


def request(case: Case) -> str:
    """One line of words. Text is in hexadecimal after an x, and a list comes after its length."""
    world = case.world
    words: list[object] = [world.avenues, world.streets, *world.karel, FACINGS.index(world.facing), world.bag]
    lists: list[list[tuple[object, ...]]] = [
        list(world.walls),
        [(*corner, count) for corner, count in world.beepers.items()],
        [(*corner, color) for corner, color in world.colors.items()],
        [(name, "x" + text.encode().hex()) for name, text in case.files.items()],
    ]
    for items in lists:
        words += [len(items), *(word for item in items for word in item)]
    return " ".join(map(str, words)) + "\n"


def read_world(start: World, words: Iterator[str]) -> World:
    def number() -> int:
        return int(next(words))

    world = replace(start, karel=(number(), number()), facing=FACINGS[number()], bag=number())
    world.beepers = dict(((number(), number()), number()) for _ in range(number()))
    world.colors = dict(((number(), number()), next(words)) for _ in range(number()))
    return world


def read_outcome(case: Case, reply: str) -> Outcome:
    ending, line, actions, output, message, *rest = reply.split()
    output, message = (bytes.fromhex(text[1:]).decode() for text in (output, message))
    return Outcome(ending, int(line), int(actions), output, read_world(case.world, iter(rest)), message)


def run_all(cases: list[Case]) -> list[Outcome]:
    with tempfile.TemporaryDirectory(prefix="quadrille-jdk-") as classes:
        subprocess.run(["javac", "-nowarn", "-d", classes, *REFERENCE.rglob("*.java")], check=True)
        options = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Xmx512m", "-Duser.language=en", "-Duser.country=US"]
        replies = subprocess.run(
            ["java", *options, "-cp", classes, "Referee"],
            input="".join(map(request, cases)),
            stdout=subprocess.PIPE,
            text=True,
            check=True,
        ).stdout
    return [read_outcome(case, reply) for case, reply in zip(cases, replies.splitlines(), strict=True)]
