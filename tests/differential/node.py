"""Runs all JavaScript cases in one Node process, with reference/run.js."""

import json
import subprocess
from pathlib import Path
from typing import Any

from cases import Case, Outcome
from worlds import Corner, World

RUNNER = Path(__file__).resolve().parent / "reference" / "run.js"


def world_to_job(world: World) -> dict[str, Any]:
    def keyed(table: dict[Corner, Any]) -> dict[str, Any]:
        return {f"{x},{y}": value for (x, y), value in table.items()}

    walls = [f"{x},{y},{side}" for x, y, side in world.walls]
    return vars(world) | {"walls": walls, "beepers": keyed(world.beepers), "colors": keyed(world.colors)}


def world_from_job(job: dict[str, Any], start: World) -> World:
    def cornered(table: dict[str, Any]) -> dict[Corner, Any]:
        return {(int(key.split(",")[0]), int(key.split(",")[1])): value for key, value in table.items() if value}

    tables = {"beepers": cornered(job["beepers"]), "colors": cornered(job["colors"])}
    return World(**job | tables | {"karel": tuple(job["karel"]), "walls": start.walls})


def run_all(cases: list[Case]) -> list[Outcome]:
    jobs = [{"name": c.program, "text": c.files[c.program], "world": world_to_job(c.world)} for c in cases]
    result = subprocess.run(["node", str(RUNNER)], input=json.dumps(jobs).encode(), stdout=subprocess.PIPE, check=True)
    return [
        Outcome(**answer | {"world": world_from_job(answer["world"], case.world)})
        for case, answer in zip(cases, json.loads(result.stdout), strict=True)
    ]
