"""Karel's world, as the reference runs see it, and seeded worlds in the text of either dialect."""

from dataclasses import dataclass, field
from typing import Any

from dice import Dice

Corner = tuple[int, int]

FACINGS = ("east", "north", "west", "south")  # each is a left turn from the one before
COLORS = tuple("black blue cyan dark_gray gray green light_gray magenta orange pink red white yellow".split())
INFINITE = -1


@dataclass
class World:
    avenues: int
    streets: int
    karel: Corner = (1, 1)
    facing: str = "east"
    bag: int = INFINITE
    walls: set[tuple[int, int, str]] = field(default_factory=set)  # inner ones, as "west" or "south"
    beepers: dict[Corner, int] = field(default_factory=dict)  # no empty piles
    colors: dict[Corner, str] = field(default_factory=dict)


def world_from_json(json: dict[str, Any]) -> World:
    """Reads the WORLD of `quadrille karel run --json`."""
    avenue, street, facing = json["karel"]
    return World(
        json["avenues"],
        json["streets"],
        (avenue, street),
        facing,
        INFINITE if json["bag"] == "infinite" else json["bag"],
        {(x, y, side) for x, y, side in json["walls"]},
        {(x, y): count for x, y, count in json["beepers"]},
        {(x, y): color for x, y, color in json["colors"]},
    )


def random_world(dice: Dice) -> World:
    world = World(dice.randint(1, 9), dice.randint(1, 9))
    corners = [(x, y) for x in range(1, world.avenues + 1) for y in range(1, world.streets + 1)]
    if dice.chance(0.6):
        world.karel, world.facing = dice.choice(corners), dice.choice(FACINGS)
    world.bag = dice.choice([INFINITE, INFINITE, INFINITE, 0, 7, 40, 500])
    for x, y in corners:
        if x > 1 and dice.chance(0.12):
            world.walls.add((x, y, "west"))
        if y > 1 and dice.chance(0.12):
            world.walls.add((x, y, "south"))
        if dice.chance(0.3):
            world.beepers[x, y] = dice.choice([1, 1, 2, 3, 12])
        if dice.chance(0.1):
            world.colors[x, y] = dice.choice(COLORS)
    return world


def world_text(world: World, dice: Dice) -> str:
    python = dice.chance(0.5)

    def entry(key: str, x: int, y: int, value: object) -> str:
        return f"{key}: ({x}, {y}){';' if python else ''} {value}"

    def wall(x: int, y: int, side: str) -> str:
        if dice.chance(0.5):
            return entry("Wall", x, y, side)
        return entry("Wall", x - 1, y, "East") if side == "west" else entry("Wall", x, y - 1, "North")

    lines = [wall(*each) for each in sorted(world.walls)]
    lines += [entry("Beeper", *corner, count) for corner, count in world.beepers.items()]
    for corner, color in world.colors.items():
        lines.append(entry("Color", *corner, color.replace("_", " ").title() if python else color.upper()))
    lines.append(entry("Karel", *world.karel, world.facing))
    lines.append(f"BeeperBag: {world.bag if world.bag != INFINITE else 'INFINITY' if python else 'INFINITE'}")
    lines.append("Speed: 0.50")
    dice.shuffle(lines)
    return dice.choice(["\n", "\r\n", "\r"]).join([f"Dimension: ({world.avenues}, {world.streets})", *lines])
