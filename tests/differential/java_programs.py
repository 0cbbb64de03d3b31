"""Random Java programs: their classes and methods, and the ways in which students lay them out."""

import re

import java_objects
from dice import Dice
from java_expressions import Method, Variable
from java_statements import Statements

IMPORTS = "import stanford.karel.*;\nimport java.awt.Color;\n"

# Whatever is noted is printed, and also steers Karel, so that it reaches the world as well.
SUPPORT = """
static int ticks;
static String clip(String s) { return s.length() > 30 ? s.substring(0, 9) : s; }
static double real(double x) { return Math.abs(x) > 0.01 && Math.abs(x) < 1e6 ? x : (long) (x * 1024) % 1000; }
void note(long n) {
System.out.println(n);
for (int i = 0; i < (n & 3); i++) super.turnLeft();
if (n % 3 == 0 && super.frontIsClear()) super.move();
if (n % 5 == 1 && super.beepersInBag()) super.putBeeper();
}
void note(int n) { System.out.print("int "); note((long) n); }
void note(char c) { System.out.print("char "); note(c + 0); }
void note(float x) { System.out.print("float "); note((double) x); }
void note(double x) { System.out.print(real(x) + " " + (x != x) + " "); note((long) (x * 4096)); }
void note(boolean b) { System.out.print(b); note(b ? 6 : 1); }
void note(String s) { System.out.print(s); note(s.length()); }
void note(Color c) { System.out.println(c); }
"""
TURNS = """
public void turnRight() { for (int i = 0; i < 3; i++) turnLeft(); }
public void turnAround() { turnLeft(); turnLeft(); }
"""
OVERRIDES = [
    'public void move() { System.out.print("m"); super.move(); }',
    "@Override\npublic void turnLeft() { super.turnLeft(); if (beepersPresent()) pickBeeper(); }",
    "public boolean leftIsClear() { return !rightIsBlocked(); }",
    "public static void main(String[] args) { new Student().run(); }",
    ";",
]
COMMENTS = ["/* } */", '/** pre: it\'s "clear" **/', "/*/ // */", "/* café */", "// move(); {\n", "// TODO /*\n"]
TOKEN = re.compile(
    r"""\n|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])+'|\de-\d|\d[\w.]*|\.\d+|[\w$@]+|>>>?=?|<<=?|->|::|\+\+|--|&&|\|\||[-+*/%&|^<>=!]=|\S"""
)


def method(writer: Statements, name: str, result: str, count: int) -> str:
    dice = writer.dice
    parameters = [Variable(writer.new_name(), writer.any_type()) for _ in range(dice.choice([0, 0, 1, 2, 3]))]
    if name == "run":
        parameters = []
    writer.result, writer.cost = result, 1
    with writer.scope(*parameters):
        lines = [writer.statements(3, count), *map(writer.report, parameters)]
        lines += [writer.leave()] * (result != "void")
    writer.methods.append(Method(name, result, tuple(each.type for each in parameters), writer.cost))
    declared = ", ".join(f"{each.type} {each.name}" for each in parameters)
    return f"{result} {name}({declared}) {{\n" + "\n".join(lines) + "\n}"


def recursive_method(writer: Statements) -> str:
    name, n = writer.new_name("descend"), writer.new_name("depth")
    writer.result, writer.cost = "int", 1
    with writer.scope(Variable(n, "int", False), turns=15):
        stop = f"if ({n} <= 0 || {n} > 3) {writer.leave()}"
        work = writer.statements(1, 2)
        result = f"{name}({n} - 1) {writer.dice.word('+ - * ^')} ({writer.value('int', 1).text}) + {name}({n} - 2)"
    writer.methods.append(Method(name, "int", ("int",), writer.cost))
    return f"int {name}(int {n}) {{\n{stop}\n{work}\nreturn {result};\n}}"


def members(writer: Statements, access: list[str]) -> list[str]:
    dice, fields = writer.dice, []
    outer, writer.pure, writer.variables = writer.variables, True, []
    fields += [writer.declaration(dice.choice(access) + "static final ") for _ in range(dice.randint(0, 2))]
    writer.variables += outer
    fields += [writer.declaration(dice.choice(access) + " ") for _ in range(dice.randint(0, 3))]
    for type in dice.sample(["int", "boolean", "double"], dice.randint(0, 2)):
        writer.variables.append(Variable(writer.new_name(), type))
        fields.append(f"{dice.choice(access)}{type} {writer.variables[-1].name};")
    writer.pure = False
    methods = [recursive_method(writer)] if dice.chance(0.3) else []
    for _ in range(dice.randint(1, 3)):
        result = "void" if dice.chance(0.4) else writer.any_type()
        methods.append(dice.choice(access) + method(writer, writer.new_name("fill climb doRow"), result, 3))
    dice.shuffle(methods)
    return fields + methods if dice.chance(0.7) else methods + fields


def run_method(writer: Statements, scenes: list[str]) -> str:
    """After the scenes and a body of its own it calls every method, and reports every field."""
    others, fields = list(writer.methods), list(writer.variables)
    lines = ["private " + method(writer, "work", "void", 6), "public void run() {", *scenes]
    for each in [writer.methods.pop(), *others]:
        call = writer.call(each, 1).text
        lines.append(call + ";" if each.result == "void" or "[" in each.result else f"note({call});")
    return "\n".join([*lines, *map(writer.report, fields), "}"])


def lay_out(text: str, dice: Dice) -> str:
    """Indents the text, or spaces it as carelessly as the language allows."""
    if dice.chance(0.7):
        unit, depth, lines = dice.choice(["\t", "  ", "    ", ""]), 0, []
        for line in text.splitlines():
            lines.append(unit * (depth - line.startswith("}")) + line)
            depth += line.endswith("{") - line.startswith("}")
        return "\n".join(lines) + "\n" * dice.randint(0, 2)
    tokens = TOKEN.findall(text)
    gaps = [" "] * 40 + ["\t", "  ", "\n", "\n\n", "\f"] + [f" {comment} " for comment in COMMENTS]
    return "".join(
        token
        + ("" if "." in (token, after) or after == "(" or (token in "();" and dice.chance(0.7)) else dice.choice(gaps))
        for token, after in zip(tokens, [*tokens[1:], ""])
    )


def generate(dice: Dice) -> dict[str, str]:
    writer = Statements(dice, dice.chance(0.6))
    parent = "SuperKarel" if writer.super_karel else "Karel"
    header = "package week1;\n" * dice.chance(0.2) + IMPORTS + java_objects.IMPORTS
    shared = [SUPPORT] + [TURNS] * (not writer.super_karel or dice.chance(0.1))
    files = {}
    if dice.chance(0.2):
        shared += members(writer, ["", "public ", "protected "])
        files["Base.java"] = f"{header}public class Base extends {parent} {{\n" + "\n".join(shared) + "\n}"
        parent, shared = "Base", []
    own = members(writer, ["", "public ", "private ", "private "]) + dice.sample(OVERRIDES, dice.randint(0, 2))
    objects, scenes = java_objects.generate(dice) if dice.chance(0.8) else ([], [])
    own.insert(dice.choice([0, len(own)]), run_method(writer, scenes))
    files = {
        "Student.java": f"{header}public class Student extends {parent} {{\n" + "\n".join(own + shared + objects) + "\n}"
    } | files
    return {name: lay_out(text, dice) for name, text in files.items()}


def add_typo(text: str, dice: Dice) -> str:
    """Drops, doubles or replaces one token, but none of those that Quadrille skips, such as imports and modifiers."""
    skipped = re.compile(r"\b(import|package|class|static|public|private|protected|Override|main)\b")
    start = text.index("{")
    main = re.search(r"\bmain\b.*?\brun\b.{0,150}", text, re.DOTALL)
    unread = range(*main.span()) if main else range(0)
    tokens = [each for each in TOKEN.finditer(text, start) if each[0] != "\n" and each.start() not in unread]
    for _ in range(100):
        token = dice.choice(tokens)
        if not skipped.search(text, max(0, token.start() - 40), token.end() + 20):
            break
    alike = [each[0] for each in tokens if each[0][0].isalnum() == token[0][0].isalnum() and not skipped.match(each[0])]
    new = dice.choice(["", f"{token[0]} {token[0]}", *dice.choices(alike, k=4)])
    return f"{text[: token.start()]}{new}{text[token.end() :]}"
