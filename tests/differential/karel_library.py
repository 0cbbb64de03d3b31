"""The commands that `from karel.stanfordkarel import *` brings, acting on one World."""

import random
from collections.abc import Callable
from functools import partial
from typing import Any

from worlds import COLORS, FACINGS, INFINITE, World

STEPS = {"east": (1, 0), "north": (0, 1), "west": (-1, 0), "south": (0, -1)}


class Crash(Exception):
    """Its argument is the kind of error, as `karel run --json` names it."""


def color_name(color: str | None) -> str | None:
    name = "" if color is None else color.lower().replace(" ", "_")
    if name in ("", "blank", "transparent"):
        return None
    if name not in (*COLORS, "purple"):
        raise ValueError(f"there is no color {color}")
    return name


class Karel:
    def __init__(self, world: World) -> None:
        self.world = world
        self.actions = 0

    def turned(self, left_turns: int) -> str:
        return FACINGS[(FACINGS.index(self.world.facing) + left_turns) % 4]

    def neighbour(self, way: str) -> tuple[int, int]:
        return self.world.karel[0] + STEPS[way][0], self.world.karel[1] + STEPS[way][1]

    def is_clear(self, left_turns: int) -> bool:
        way = self.turned(left_turns)
        x, y = self.neighbour(way)
        owner = (x, y) if way in ("east", "north") else self.world.karel
        wall = (*owner, "west" if way in ("east", "west") else "south")
        return 1 <= x <= self.world.avenues and 1 <= y <= self.world.streets and wall not in self.world.walls

    def move(self) -> None:
        if not self.is_clear(0):
            raise Crash("blocked")
        self.world.karel = self.neighbour(self.world.facing)
        self.actions += 1

    def turn_left(self) -> None:
        self.world.facing = self.turned(1)
        self.actions += 1

    def add_beepers(self, count: int) -> None:
        world = self.world
        pile = world.beepers.get(world.karel, 0) + count
        if pile < 0:
            raise Crash("no-beeper")
        if count > 0 and world.bag == 0:
            raise Crash("empty-bag")
        world.beepers[world.karel] = pile
        if pile == 0:
            del world.beepers[world.karel]
        if world.bag != INFINITE:
            world.bag -= count
        self.actions += 1

    def paint_corner(self, color: str | None) -> None:
        name = color_name(color)
        self.world.colors.pop(self.world.karel, None)
        if name:
            self.world.colors[self.world.karel] = name
        self.actions += 1

    def faces(self, way: str) -> bool:
        return self.world.facing == way

    def names(self) -> dict[str, Any]:
        world = self.world
        names: dict[str, Any] = {color.upper(): color.replace("_", " ").title() for color in COLORS}
        names |= {
            "BLANK": "",
            "move": self.move,
            "turn_left": self.turn_left,
            "put_beeper": lambda: self.add_beepers(1),
            "pick_beeper": lambda: self.add_beepers(-1),
            "paint_corner": self.paint_corner,
            "corner_color_is": lambda color: world.colors.get(world.karel) == color_name(color),
            "on_beeper": lambda: world.karel in world.beepers,
            "random": lambda p=0.5: random.random() < p,
        }

        def add_pair(name: str, opposite: str, test: Callable[[], bool]) -> None:
            names[name], names[opposite] = lambda: test(), lambda: not test()

        add_pair("beepers_present", "no_beepers_present", names["on_beeper"])
        add_pair("beepers_in_bag", "no_beepers_in_bag", lambda: world.bag != 0)
        for side, left_turns in (("front", 0), ("left", 1), ("right", 3)):
            add_pair(f"{side}_is_clear", f"{side}_is_blocked", partial(self.is_clear, left_turns))
        for way in FACINGS:
            add_pair(f"facing_{way}", f"not_facing_{way}", partial(self.faces, way))
        return names
