"""Random Python programs: their functions and modules, and the ways in which students lay them out."""

import re
from dataclasses import replace

import python_objects
from dice import Dice
from python_expressions import Function, Variable
from python_statements import Lines, Statements

IMPORTS = [
    "from karel.stanfordkarel import *",
    "from stanfordkarel import *",
    "import os\nfrom stanfordkarel import *",
    "",
]
ENDINGS = [
    'if __name__ == "__main__":\n\trun_karel_program()',
    "if __name__ == '__main__':\n\tmain()",
    'if __name__ == "__main__":\n\texecute_karel_task(main)',
    "main()",
    "",
]
DOCSTRINGS = ['"""Pre: facing east."""', "'''\n  It's \"done\"\n# not a comment\n'''", '"one line"']
COMMENTS = ["# TODO", "#def f():", "# it's “café” \\", '#"""']

# Whatever is noted is printed, and also steers Karel, so that it reaches the world as well.
SUPPORT = """def turn_right():
\tfor _ in range(3):
\t\tturn_left()
def tick(count=[0]):
\tcount[0] += 1
\treturn count[0] * 7 // 5
def clip(items):
\treturn items if len(items) < 20 else items[:5]
def note(value):
\tprint(value)
\tn = len(str(value)) + ord((str(value) or "?")[-1])
\tfor _ in range(n % 4):
\t\tturn_left()
\tif n % 3 == 0 and front_is_clear():
\t\tmove()
\tif n % 5 == 1 and beepers_in_bag():
\t\tput_beeper()""".split("\n")
TOKEN = re.compile(
    r"""'''.*?'''|\"\"\".*?\"\"\"|#[^\n]*|[rf]?"(?:\\.|[^"\\])*"|r?'(?:\\.|[^'\\])*'|[\w.]+|[-+*/%&<>=!]+|\S""",
    re.DOTALL,
)


def function(writer: Statements, name: str, result: str, count: int) -> Lines:
    """It may change only those globals that it declares."""
    dice, outer = writer.dice, writer.variables
    parameters = [Variable(writer.new_name(), writer.any_kind()) for _ in range(dice.choice([0, 0, 1, 2, 3]))]
    required = dice.randint(0, len(parameters))
    declared = [p.name if i < required else f"{p.name}={writer.leaf(p.kind).text}" for i, p in enumerate(parameters)]
    shared = [each for each in outer if dice.chance(0.5)]
    writer.variables = [replace(each, writable=each in shared) for each in outer] + parameters
    writer.result, writer.cost = result, 1
    body = [dice.choice(DOCSTRINGS)] * dice.chance(0.3) + ["global " + ", ".join(v.name for v in shared)] * bool(shared)
    body += writer.statements(3, count) + [f"note({each.name})" for each in parameters]
    body += [writer.leave()] * (result != "None")
    writer.variables = outer
    writer.functions.append(Function(name, result, tuple(parameters), required, writer.cost))
    return writer.suite(f"def {name}({', '.join(declared)})", body)


def recursive_function(writer: Statements) -> Lines:
    name, n, outer = writer.new_name("descend"), Variable(writer.new_name("depth"), "int", False), writer.variables
    writer.result, writer.cost = "int", 1
    writer.variables = [replace(each, writable=False) for each in outer]
    with writer.scope(n, turns=15):
        body = writer.suite(f"if not 0 < {n.name} <= 3", [writer.leave()]) + writer.statements(1, 2)
        body.append(f"return ({name}({n.name} - 1) - ({writer.stored('int', 1).text}) * {name}({n.name} - 2)) % 97")
    writer.variables = outer
    writer.functions.append(Function(name, "int", (n,), 1, writer.cost))
    return writer.suite(f"def {name}({n.name})", body)


def definitions(writer: Statements) -> Lines:
    dice, lines = writer.dice, []
    for _ in range(dice.randint(0, 3)):
        lines += writer.definition()
    if dice.chance(0.3):
        lines += recursive_function(writer)
    for _ in range(dice.randint(1, 3)):
        lines += function(
            writer, writer.new_name("fill climb do_row"), "None" if dice.chance(0.4) else writer.any_kind(), 3
        )
    return lines


def main_function(writer: Statements) -> Lines:
    """It calls every function, and reports every global."""
    lines = function(writer, "work", "None", 6)
    reports = [writer.call(each, 1).text for each in reversed(writer.functions)] + [v.name for v in writer.variables]
    return lines + writer.suite("def main()", [f"note({each})" for each in reports])


def continue_line(line: str, dice: Dice) -> str:
    """Breaks the line after one of its commas or operators."""
    depth, places = 0, []
    for token in TOKEN.finditer(line):
        depth += (token[0] in "([") - (token[0] in ")]")
        if token[0] in (",", "+", "and", "or", "=="):
            places.append((token.end(), dice.choice(["\n", "\n\n", " # more\n"]) if depth else " \\\n"))
    if not places:
        return line
    at, gap = dice.choice(places)
    return line[:at] + gap + " " * dice.randint(0, 9) + line[at:]


def lay_out(lines: Lines, dice: Dice) -> str:
    """Each block has an indentation of its own, unless the student is tidy."""
    units = dice.choice([["    "], ["    "], ["\t"], ["  "], [" ", "   ", "    ", "      "]])
    mess, indents, out = dice.choice([0, 0.03, 0.2]), [""], []
    for line in lines:
        text = line.lstrip("\t")
        depth = len(line) - len(text)
        indents = indents[: depth + 1] if depth < len(indents) else [*indents, indents[-1] + dice.choice(units)]
        if dice.chance(mess):
            out.append(dice.choice(["", " ", "\t", "       "]) + dice.choice(["", *COMMENTS]))
        if dice.chance(mess):
            text = continue_line(text, dice)
        if text and dice.chance(mess):
            text += dice.choice([" ", "\t", "  " + dice.choice(COMMENTS), ";" * (not text.endswith(":"))])
        out.append(indents[-1] + text)
    return "\n".join(out) + dice.choice(["\n", "\n", "", "\n  "])


def generate(dice: Dice) -> dict[str, str]:
    if dice.chance(0.5):
        return python_objects.generate(dice)
    writer, files = Statements(dice), {}
    header = [dice.choice(DOCSTRINGS)] * dice.chance(0.5) + dice.choice(IMPORTS).split("\n")
    lines = header + SUPPORT
    if dice.chance(0.2):
        files["Helpers.py"] = lay_out([*lines, *definitions(writer), *ENDINGS[1].split("\n")], dice)
        writer.variables = []
        names = ", ".join(["turn_right", "tick", "clip", "note", *(each.name for each in writer.functions)])
        lines = [*header, f"from Helpers import {dice.choice([names, '*'])}"]
    lines += definitions(writer)
    if dice.chance(0.2):
        writer.result, writer.cost = "", 1
        lines += writer.statements(2, 3)
    lines += main_function(writer) + dice.choice(ENDINGS).split("\n")
    return {"student.py": lay_out(lines, dice)} | files


def add_typo(text: str, dice: Dice) -> str:
    """Drops, doubles or replaces one token after the imports, or indents one line differently."""
    start = text.index("\n", text.rfind("import ") + 1)
    if dice.chance(0.15):
        line = dice.choice(list(re.compile(r"\n([ \t]*)").finditer(text, start)))
        return (
            text[: line.start(1)] + dice.choice([line[1] + " ", line[1][:-1], line[1][4:], "\t"]) + text[line.end() :]
        )
    tokens = [each for each in TOKEN.finditer(text) if each.start() > start]
    token = dice.choice(tokens)
    alike = [each[0] for each in tokens if each[0][0].isalnum() == token[0][0].isalnum()]
    if not text.startswith("(", token.end()):  # a function as a value would be written with its address
        functions = {*re.findall(r"(\w+)\(", text), "move", "front_is_clear", "main"}
        alike = [word for word in alike if word not in functions]
    new = dice.choice(["", f"{token[0]} {token[0]}", *dice.choices(alike, k=4)])
    return f"{text[: token.start()]}{new}{text[token.end() :]}"
