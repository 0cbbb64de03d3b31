"""Random Java expressions of a wanted type, with no more brackets than their meaning needs."""

from dataclasses import dataclass

from dice import Dice
from worlds import COLORS

ASSIGNMENT, CONDITIONAL, UNARY, PRIMARY = 0, 1, 12, 13
LEVELS = ["||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >> >>>", "+ -", "* / %"]
PRECEDENCE = {operator: level for level, row in enumerate(LEVELS, 2) for operator in row.split()}

WHOLE = ("byte", "short", "char", "int", "long")
NUMBERS = (*WHOLE, "float", "double")
CONDITIONS = """frontIsClear frontIsBlocked leftIsClear leftIsBlocked rightIsClear rightIsBlocked beepersPresent
    noBeepersPresent beepersInBag noBeepersInBag facingNorth facingEast facingSouth facingWest notFacingNorth
    notFacingEast notFacingSouth notFacingWest"""
LITERALS = {
    "boolean": "true false",
    "byte": "(byte)0 (byte)127 (byte)-128 (byte)200",
    "short": "(short)3 (short)32767 (short)-9",
    "char": r"'a' 'Z' '0' '7' '\t' '\'' '\\' '\u0041' 'é' '\101' '/' '{'",
    "int": "100 255 1_000 65536 017 0x7F 0b101 0xFFFFFFFF 46341 2147483647 Integer.MAX_VALUE Integer.MIN_VALUE",
    "long": "0L 3L 64l 4294967296L 0x7fffffffffffffffL 3037000500L Long.MIN_VALUE",
    "float": "0f 1.5f 0.1F 3f 2.5e2f",
    "double": "0.0 0.5 .25 2. 2.5 0.1 3.75 1e3 1e-2 7d 1e10 Math.PI Math.E",
    "String": r'"" "a" "Karel" "beeper" "12" "a\tb" "\"q\"" "//no" "/*no*/" "año" "\\u" "x=;"',
}
# Each letter in braces is an argument: see ARGUMENTS.
LIBRARY = {
    "int": """Math.abs({i}) Math.max({i},{i}) Math.min({i},{i}) Math.floorMod({i},7) Math.floorDiv({i},-3)
        Math.round({f}) Integer.compare({i},{i}) {S}.length() {S}.indexOf({s}) {S}.indexOf({c}) {S}.compareTo({s})
        {S}.lastIndexOf({c}) Integer.parseInt(""+{I})""",
    "long": "Math.round({d}) Math.abs({l}) Math.max({l},{i}) Math.round(Math.sin({I}%9)*1000)",
    "float": "Math.abs({f}) Math.min({f},{i})",
    "double": """Math.sqrt(Math.abs({d})) Math.floor({d}) Math.ceil({d}) Math.rint({d}) Math.pow({I}%9,3)
        Math.max({d},{d}) Math.min({d},{i}) Math.signum({d}) Math.abs({d})""",
    "char": '({S}+"?").charAt(0) Character.toUpperCase("aZ3é".charAt({I}&3))',
    "boolean": """{S}.equals({s}) {S}.isEmpty() {S}.contains({s}) {S}.startsWith({s}) {S}.endsWith({s})
        {S}.equalsIgnoreCase({s}) Character.isDigit("a1".charAt({I}&1))""",
    "String": """{S}.toUpperCase() {S}.toLowerCase() {S}.trim() ({S}+"abc").substring(1,3) ({S}+"z").substring(1)
        {S}.replace('a','o') {S}.concat({s}) String.valueOf({l}) Integer.toString({i}) "-".repeat({I}&3)
        String.format("%4d|%-3s|%b",{i},{s},{b}) String.format("%.2f",{I}%999/8.0)""",
}
ARGUMENTS = {"i": "int", "l": "long", "f": "float", "d": "double", "c": "char", "b": "boolean", "s": "String"}


@dataclass(frozen=True)
class Code:
    text: str
    precedence: int = PRIMARY

    def at(self, precedence: int) -> str:
        return self.text if self.precedence >= precedence else f"({self.text})"


@dataclass(frozen=True)
class Variable:
    name: str
    type: str
    writable: bool = True


@dataclass(frozen=True)
class Method:
    name: str
    result: str
    parameters: tuple[str, ...]
    cost: int  # about how many statements a call runs


def binary(left: Code, operator: str, right: Code) -> Code:
    level = PRECEDENCE[operator]
    return Code(f"{left.at(level)} {operator} {right.at(level + 1)}", level)


def cast(type: str, value: Code) -> Code:
    return Code(f"({type}) {value.at(UNARY)}", UNARY)


class Expressions:
    """Arrays are never empty or null, and divisors are seldom zero, so that most programs get to their end."""

    MOST_COST = 3000

    def __init__(self, dice: Dice, super_karel: bool) -> None:
        self.dice = dice
        self.super_karel = super_karel
        self.variables: list[Variable] = []  # in scope
        self.methods: list[Method] = []  # that may be called
        self.turns = 1  # how often the place being written runs, for each call of its method
        self.cost = 0  # of the method so far
        self.pure = False  # no commands or methods may be called here

    def any_type(self) -> str:
        common = "int int int int int int boolean boolean double double String long char float byte short"
        return self.dice.word(common + " int[] int[] boolean[] double[] String[] int[][] Color")

    def named(self, type: str, writable: bool = False) -> list[Variable]:
        return [each for each in self.variables if each.type == type and (each.writable or not writable)]

    def affordable(self, result: str) -> list[Method]:
        fits = [each for each in self.methods if self.cost + each.cost * self.turns < self.MOST_COST]
        return [each for each in fits if each.result == result and not self.pure]

    def value(self, type: str, depth: int = 3) -> Code:
        """An expression of exactly this type."""
        if depth <= 0:
            return self.leaf(type)
        depth -= 1
        code = self.dice.one_of(
            (3, lambda: self.leaf(type)),
            (6, lambda: self.operation(type, depth)),
            (0.6, lambda: self.conditional(type, depth)),
            (2 * bool(self.affordable(type)), lambda: self.call(self.dice.choice(self.affordable(type)), depth)),
            (1.5 * bool(self.named(type + "[]")), lambda: self.item(type, depth)),
            (0.8 * bool(self.named(type, True)), lambda: self.change(type, depth)),
            (1.2 * (type in LIBRARY), lambda: self.library(type, depth)),
        )
        return Code(f"({code.text})") if self.dice.chance(0.05) else code

    def fitting(self, type: str, depth: int = 3) -> Code:
        """An expression that can be assigned to this type."""
        if type in NUMBERS[3:] and self.dice.chance(0.25):
            type = self.dice.choice(NUMBERS[: NUMBERS.index(type)])
        code = self.value(type, depth)
        return Code(f"clip({code.text})") if type == "String" and code.text[-1] != '"' else code

    def number(self, depth: int, types: tuple[str, ...] = NUMBERS) -> Code:
        return self.value("int" if self.dice.chance(0.5) else self.dice.choice(types), depth)

    def leaf(self, type: str) -> Code:
        if self.named(type) and self.dice.chance(0.65):
            return Code(self.dice.choice(self.named(type)).name)
        if type == "boolean" and not self.pure and self.dice.chance(0.85):
            return Code(self.dice.word("this. " + "_ " * 9).strip("_") + self.dice.word(CONDITIONS) + "()")
        return self.literal(type)

    def literal(self, type: str) -> Code:
        if type.endswith("[]"):
            return self.array(type, 0)
        if type == "Color":
            prefix = "" if self.super_karel and self.dice.chance(0.7) else "Color."
            return Code(prefix + self.dice.choice(COLORS).upper())
        text = str(self.dice.randint(-3, 12)) if type == "int" and self.dice.chance(0.8) else ""
        text = text or self.dice.word(LITERALS[type])
        return Code(text, UNARY if text[0] in "(-" else PRIMARY)

    def items(self, type: str, depth: int) -> str:
        items = [self.fitting(type[:-2], depth).text for _ in range(self.dice.randint(1, 4))]
        return "{" + ", ".join(items) + self.dice.choice(["}", "}", ",}"])

    def array(self, type: str, depth: int) -> Code:
        if type == "String[]" or self.dice.chance(0.6):
            return Code(f"new {type} {self.items(type, min(depth, 1))}", UNARY)
        sizes = "".join(f"[{self.dice.randint(1, 5)}]" for _ in range(type.count("[")))
        return Code(f"new {type.rstrip('[]')}{sizes}", UNARY)

    def item(self, type: str, depth: int) -> Code:
        array = self.dice.choice(self.named(type + "[]")).name
        index = self.dice.one_of(
            (1, lambda: "0"),
            (1, lambda: f"{array}.length - 1"),
            (3, lambda: f"Math.floorMod({self.value('int', depth).text}, {array}.length)"),
            (0.03, lambda: self.value("int", 0).text),
        )
        return Code(f"{array}[{index}]")

    def call(self, method: Method, depth: int) -> Code:
        self.cost += method.cost * self.turns
        return Code(f"{method.name}({', '.join(self.fitting(type, depth).text for type in method.parameters)})")

    def library(self, type: str, depth: int) -> Code:
        """A capital letter stands for an argument that needs brackets."""
        first, *parts = self.dice.word(LIBRARY[type]).split("{")
        for part in parts:
            first += self.value(ARGUMENTS[part[0].lower()], depth).at(PRIMARY if part[0].isupper() else 0) + part[2:]
        return Code(first)

    def conditional(self, type: str, depth: int) -> Code:
        other = "int" if type in ("long", "double") and self.dice.chance(0.4) else type
        test, a, b = self.value("boolean", depth), self.value(type, depth), self.value(other, depth)
        return Code(f"{test.at(CONDITIONAL + 1)} ? {a.text} : {b.at(CONDITIONAL)}", CONDITIONAL)

    def operand(self, operator: str, code: Code) -> Code:
        """Makes a whole number fit to stand after the operator."""
        return binary(code, "|", Code("1")) if operator in "/%" and self.dice.chance(0.99) else code

    def change(self, type: str, depth: int) -> Code:
        """An assignment, `++` or `--`."""
        if self.named(type + "[]") and (self.dice.chance(0.3) or not self.named(type, True)):
            target = self.item(type, depth).text
        else:
            target = self.dice.choice(self.named(type, True)).name
        if type in NUMBERS and self.dice.chance(0.35):
            sign = self.dice.word("++ ++ --")
            return Code(target + sign, UNARY) if self.dice.chance(0.6) else Code(sign + target, UNARY)
        operator, value = "", self.fitting(type, depth)
        if type in WHOLE and self.dice.chance(0.5):
            operator = self.dice.word("+ + - * / % & | ^ << >> >>>")
            value = self.operand(operator, self.number(depth, NUMBERS if operator in "+-*" else WHOLE))
        elif type in NUMBERS and self.dice.chance(0.5):
            operator, value = self.dice.word("+ - *"), self.number(depth)
        elif type == "boolean" and self.dice.chance(0.3):
            operator = self.dice.word("& | ^")
        elif type == "String" and self.dice.chance(0.5):
            operator, value = "+", self.printable(0, "int boolean char long")
        return Code(f"{target} {operator}= {value.text}", ASSIGNMENT)

    def printable(self, depth: int, types: str = "int int int boolean String long char double short") -> Code:
        return self.shown(type := self.dice.word(types), self.value(type, depth))

    def shown(self, type: str, code: Code) -> Code:
        """Keeps clear of lone surrogates, and of the reals to which JDKs before 19 give needless digits."""
        if type == "char":
            return cast("char", binary(binary(code, "%", Code("90")), "+", Code("33")))
        if type in ("float", "double"):
            return Code(f"real({code.text})")
        return code

    def operation(self, type: str, depth: int) -> Code:
        if type == "boolean":
            return self.condition(depth)
        if type == "String":
            parts = [self.value("String", depth), self.printable(depth)]
            self.dice.shuffle(parts)
            return binary(parts[0], "+", parts[1])
        if type.endswith("[]"):
            return self.array(type, depth)
        if type == "Color":
            return self.leaf(type)
        if type in WHOLE[:3] or self.dice.chance(0.15):
            return cast(type, self.number(depth))
        return self.arithmetic(type, depth)

    def arithmetic(self, type: str, depth: int) -> Code:
        whole = type in WHOLE
        if self.dice.chance(0.1):
            sign, operand = self.dice.word("- - + ~" if whole else "- +"), self.value(type, depth).at(UNARY)
            return Code(sign + " " * (operand[0] in "+-") + operand, UNARY)
        operator = self.dice.word("+ + + - - * * / / % %" + " & | ^ << >> >>>" * whole)
        left = self.fitting(type, depth) if type == "int" else self.value(type, depth)
        right = self.number(depth, WHOLE) if operator[0] in "<>" else self.fitting(type, depth)
        if operator[0] not in "<>" and self.dice.chance(0.5):
            left, right = right, left
        return binary(left, operator, self.operand(operator, right) if whole else right)

    def condition(self, depth: int) -> Code:
        def truth() -> Code:
            return self.value("boolean", depth)

        def color() -> Code:
            return Code("null") if self.dice.chance(0.3) else self.value("Color", depth)

        return self.dice.one_of(
            (5, lambda: binary(self.number(depth), self.dice.word("< > <= >= == !="), self.number(depth))),
            (4, lambda: binary(truth(), self.dice.word("&& && && || || || & | ^ == !="), truth())),
            (1.5, lambda: Code("!" + truth().at(UNARY), UNARY)),
            (0.2, lambda: binary(color(), self.dice.word("== !="), color())),
            (0.7 * (self.super_karel and not self.pure), lambda: Code(f"cornerColorIs({color().text})")),
            (0.2 * (self.super_karel and not self.pure), lambda: Code(f"random({self.dice.word('0 1 1.0 0.0')})")),
        )
