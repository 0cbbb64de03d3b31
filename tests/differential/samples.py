"""Programs written the way students write them, right and wrong, from the files in samples/.

A line `=== NAME` starts a program, and `--- FILE` a file beside it. A Java sample without a class is wrapped in one:
its lines become the body of run(), and those after a line `---` become further members.
"""

import re
from pathlib import Path

from cases import Case
from worlds import World

FOLDER = Path(__file__).resolve().parent / "samples"
JAVA_FRAME = """import stanford.karel.*; import java.awt.Color; import java.util.*;
import java.awt.Point; import java.util.function.*; import java.util.stream.*; import acm.util.*;
import java.util.concurrent.*; import java.util.concurrent.atomic.*;
public class Student extends SuperKarel {{ public void run() {{
{}}}
{}
void p(Object s) {{ System.out.println(s); }}
}}
"""


def sample_world() -> World:
    walls = {(7, 1, "west"), (7, 2, "west"), (2, 4, "south")}
    return World(8, 6, walls=walls, beepers={(2, 1): 3, (3, 1): 1, (1, 3): 2, (8, 1): 1}, colors={(3, 1): "red"})


def program_file(language: str, text: str) -> dict[str, str]:
    if language == "python":
        return {"student.py": text}
    if language == "javascript":
        return {"student.js": text}
    if not re.search(r"extends (Super)?Karel|^public class", text, re.MULTILINE):
        body, _, members = text.partition("---\n")
        text = JAVA_FRAME.format(body, members)
    name = re.search(r"public\s+(?:final\s+)?class\s+(\w+)", text)
    return {f"{name[1] if name else 'Student'}.java": text}


def load(language: str, folder: Path = FOLDER) -> list[Case]:
    cases = []
    for path in sorted(folder.glob(f"{language}_*.txt")):
        _, *parts = re.split(r"^=== (.+)\n", path.read_text(encoding="utf-8"), flags=re.MULTILINE)
        for name, text in zip(parts[::2], parts[1::2]):
            program, *others = re.split(r"^--- (.+)\n", text, flags=re.MULTILINE)
            files = program_file(language, program) | dict(zip(others[::2], others[1::2]))
            cases.append(Case(f"{path.stem}-{name.replace(' ', '-')}", files, sample_world()))
    return cases
