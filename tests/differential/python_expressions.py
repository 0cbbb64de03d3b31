"""Random Python expressions of a wanted kind, with no more brackets than their meaning needs."""

from dataclasses import dataclass, replace

from dice import Dice
from worlds import COLORS

CONDITIONAL, OR, AND, NOT, COMPARISON, UNARY, POWER, PRIMARY = 0, 1, 2, 3, 4, 11, 12, 13
LEVELS = ["|", "^", "&", "<< >>", "+ -", "* / // %"]
PRECEDENCE = {"or": OR, "and": AND} | {sign: level for level, row in enumerate(LEVELS, 5) for sign in row.split()}

# Whole numbers must stay within 64 bits. Each expression has a bound, and variables hold no more than STORED.
STORED, LARGEST = 10**6, 10**18

CONDITIONS = """front_is_clear front_is_blocked left_is_clear left_is_blocked right_is_clear right_is_blocked on_beeper
    beepers_present no_beepers_present beepers_in_bag no_beepers_in_bag facing_north facing_east facing_south
    facing_west not_facing_north not_facing_east not_facing_south not_facing_west"""
LITERALS = {
    "int": "100 255 1_000 0x7F 0b101 0o17 999999 00",
    "bool": "True False",
    "float": "0.0 0.5 .25 2. 2.5 0.1 3.75 1e3 1e-5 1_0.5",
    "str": r"""'' "a" 'Karel' "beeper" '12' "a\tb" "it's" '"q"' '#no' "año" '\\' r'\d' '''x''' 'a'"b" '\x41\u00e9' """,
}
# Each letter in braces is an argument: see ARGUMENTS.
LIBRARY = {
    "int": """len({s}) len({l}) abs({i}) min({i},{i}) max({i},{i},{i}) int({b}) int({F}%999) round({F}%999)
        int(str({i})) sum({l})%999 max({l}) {L}.count({i}) {S}.find({s})
        {S}.count('a') ord(({S}+'?')[0]) len(range({I}%9,{I}%20,2))""",
    "float": "float({i}) abs({f}) round({f},2) max({f},{f}) float('2.5')",
    "bool": "bool({i}) bool({s}) {S}.startswith({s}) {S}.endswith({s}) {S}.isdigit()",
    "str": """str({i}) str({f}) str({b}) str({l}) {S}.upper() {S}.lower() {S}.strip() {S}.replace('a','o') {S}[1:]
        {S}[:{I}%5] {S}[::-1] ({S}+'z')[-1] '-'.join({S}.split('e')) chr(65+{I}%26) ('%d:%s'%({i},{s}))""",
    "list": "list(range({I}%4+1)) sorted({l}) {L}[:] {L}[::-1] {L}[-2:] list({l}) list(range(9,{I}%4,-2))",
}
ARGUMENTS = {"i": "int", "f": "float", "b": "bool", "s": "str", "l": "list"}
FORMATS = {
    "int": ("", "", ":3", ":03d", ":,", ":<4"),
    "float": ("", ":.2f", ":7.1f"),
    "bool": ("",),
    "str": ("", "!r", ":>6"),
}


@dataclass(frozen=True)
class Code:
    text: str
    precedence: int = PRIMARY
    bound: int = STORED

    def at(self, precedence: int) -> str:
        return self.text if self.precedence >= precedence else f"({self.text})"


@dataclass(frozen=True)
class Variable:
    name: str
    kind: str
    writable: bool = True


@dataclass(frozen=True)
class Function:
    name: str
    result: str
    parameters: tuple[Variable, ...]
    required: int  # the parameters after these have defaults
    cost: int  # about how many statements a call runs


def binary(left: Code, operator: str, right: Code, bound: int = STORED) -> Code:
    level = PRECEDENCE[operator]
    return Code(f"{left.at(level)} {operator} {right.at(level + 1)}", level, bound)


class Expressions:
    """Lists hold whole numbers and are never empty, and divisors are seldom zero, so most programs get to their end."""

    MOST_COST = 2000

    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.variables: list[Variable] = []  # that surely have a value
        self.functions: list[Function] = []  # that may be called
        self.turns = 1  # how often the place being written runs, for each call of its function
        self.cost = 0  # of the function so far

    def any_kind(self) -> str:
        return self.dice.word("int int int int bool bool float str list")

    def named(self, kind: str, writable: bool = False) -> list[Variable]:
        return [each for each in self.variables if each.kind == kind and (each.writable or not writable)]

    def affordable(self, result: str) -> list[Function]:
        return [f for f in self.functions if f.result == result and self.cost + f.cost * self.turns < self.MOST_COST]

    def value(self, kind: str, depth: int = 3) -> Code:
        if depth <= 0:
            return self.leaf(kind)
        depth -= 1
        operation = {
            "int": self.whole,
            "float": self.real,
            "bool": self.condition,
            "str": self.text,
            "list": self.items,
        }
        code = self.dice.one_of(
            (3, lambda: self.leaf(kind)),
            (6, lambda: operation[kind](depth)),
            (1, lambda: self.either(kind, depth)),
            (2 * bool(self.affordable(kind)), lambda: self.call(self.dice.choice(self.affordable(kind)), depth)),
            (1.5 * (kind == "int" and bool(self.named("list"))), lambda: self.item(depth)),
            (1.2, lambda: self.library(kind, depth)),
        )
        return replace(code, text=f"({code.text})", precedence=PRIMARY) if self.dice.chance(0.05) else code

    def stored(self, kind: str, depth: int = 3) -> Code:
        """A value that is small enough to keep."""
        code = self.value(kind, depth)
        if kind == "int" and code.bound > STORED:
            return binary(code, "%", Code(self.dice.word("1009 -1009 17 999983"), UNARY))
        return Code(f"clip({code.text})") if kind in ("str", "list") and code.precedence < PRIMARY else code

    def leaf(self, kind: str) -> Code:
        if self.named(kind) and self.dice.chance(0.65):
            return Code(self.dice.choice(self.named(kind)).name)
        if kind == "bool" and self.dice.chance(0.85):
            return Code(self.dice.word(CONDITIONS) + "()")
        if kind == "list":
            return Code(str([self.dice.randint(-3, 9) for _ in range(self.dice.randint(1, 4))]))
        if kind == "int" and self.dice.chance(0.8):
            number = self.dice.randint(-3, 12)
            return Code(str(number), UNARY, abs(number) + 1)
        return Code(self.dice.word(LITERALS[kind]), PRIMARY if kind == "str" else POWER + (kind == "bool"))

    def color(self) -> str:
        name = self.dice.choice(COLORS)
        return self.dice.choice([name.upper()] * 3 + [repr(name.replace("_", " ")), "BLANK", "None", "'transparent'"])

    def item(self, depth: int) -> Code:
        name = self.dice.choice(self.named("list")).name
        index = self.dice.one_of(
            (3, lambda: self.dice.word(f"0 -1 len({name})-1 -len({name})")),
            (3, lambda: binary(self.value("int", depth), "%", Code(f"len({name})")).text),
            (0.03, lambda: self.value("int", 0).text),
        )
        return Code(f"{name}[{index}]")

    def call(self, function: Function, depth: int) -> Code:
        self.cost += function.cost * self.turns
        given = function.parameters[: self.dice.randint(function.required, len(function.parameters))]
        positional = len(given) if self.dice.chance(0.8) else self.dice.randint(0, len(given))
        arguments = [self.stored(each.kind, depth).text for each in given[:positional]]
        by_name = self.dice.sample(given[positional:], len(given) - positional)
        arguments += [f"{each.name}={self.stored(each.kind, depth).text}" for each in by_name]
        return Code(f"{function.name}({', '.join(arguments)})")

    def library(self, kind: str, depth: int) -> Code:
        """A capital letter stands for an argument that needs brackets."""
        first, *parts = self.dice.word(LIBRARY[kind]).split("{")
        for part in parts:
            first += self.stored(ARGUMENTS[part[0].lower()], depth).at(PRIMARY if part[0].isupper() else 0) + part[2:]
        return Code(first, PRECEDENCE["%"] if first.endswith("%999") else PRIMARY)

    def either(self, kind: str, depth: int) -> Code:
        a, b = self.value(kind, depth), self.value(kind, depth)
        if self.dice.chance(0.4):
            return binary(a, self.dice.word("and or"), b, max(a.bound, b.bound))
        return Code(f"{a.at(OR)} if {self.test(depth).at(OR)} else {b.text}", CONDITIONAL, max(a.bound, b.bound))

    def test(self, depth: int) -> Code:
        """Anything can be a condition."""
        return self.value("bool" if self.dice.chance(0.85) else self.any_kind(), depth)

    def divisor(self, code: Code) -> Code:
        return binary(code, "or", Code("3"), code.bound + 3) if self.dice.chance(0.99) else code

    def whole(self, depth: int) -> Code:
        left, right = self.value("int", depth), self.value("int" if self.dice.chance(0.9) else "bool", depth)
        operator = self.dice.word("+ + + + - - - * * * // // % % % & | ^ << >> ** sign")
        if operator == "sign":
            return Code(self.dice.word("- - + ~") + left.at(UNARY), UNARY, left.bound + 1)
        if operator == "**" and left.bound <= STORED:
            return Code(f"{left.at(PRIMARY)} ** {self.dice.randint(0, 2)}", POWER, left.bound**2)
        if operator in ("<<", ">>") and left.bound * 32 < LARGEST:
            return binary(left, operator, Code(str(self.dice.randint(0, 5))), left.bound * 32)
        if operator == "*" and left.bound * right.bound < LARGEST:
            return binary(left, operator, right, left.bound * right.bound)
        if operator in "+ - & | ^".split() and left.bound + right.bound < LARGEST // 2:
            return binary(left, operator, right, 2 * (left.bound + right.bound))
        return binary(left, self.dice.word("// %"), self.divisor(right), max(left.bound, right.bound + 3))

    def real(self, depth: int) -> Code:
        operator = self.dice.word("+ - * / / / // %")
        sides = [self.value("int" if operator == "/" and self.dice.chance(0.6) else "float", depth), self.number(depth)]
        self.dice.shuffle(sides)
        return binary(sides[0], operator, sides[1] if operator in "+-*" else self.divisor(sides[1]))

    def number(self, depth: int) -> Code:
        return self.value(self.dice.word("int int int int float float bool"), depth)

    def text(self, depth: int) -> Code:
        return self.dice.one_of(
            (3, lambda: binary(self.value("str", depth), "+", self.value("str", depth))),
            (1, lambda: binary(self.value("str", depth), "*", Code(self.dice.word("0 2 -1"), UNARY))),
            (3, lambda: Code(f'f"{self.field(depth)} {{{{{self.field(depth)}}}}}"')),
        )

    def field(self, depth: int) -> str:
        kind = self.dice.choice(list(FORMATS))
        text = self.value(kind, depth).text
        return "x" if set(text) & set('"\\#') else f"{{{text}{self.dice.choice(FORMATS[kind])}}}"

    def items(self, depth: int) -> Code:
        return self.dice.one_of(
            (3, lambda: Code(f"[{self.stored('int', depth).text}, {self.stored('int', depth).text}]")),
            (1, lambda: binary(self.value("list", depth), "+", self.value("list", depth))),
            (1, lambda: binary(self.value("list", depth), "*", Code("2"))),
        )

    def comparison(self, operators: str, *operands: Code) -> Code:
        text = operands[0].at(COMPARISON + 1)
        for operand in operands[1:]:
            text += f" {self.dice.word(operators).replace('_', ' ')} {operand.at(COMPARISON + 1)}"
        return Code(text, COMPARISON)

    def condition(self, depth: int) -> Code:
        def compare(operators: str, *kinds: str) -> Code:
            return self.comparison(operators, *(self.value(kind, depth) for kind in kinds))

        order, alike = "< > <= >= == !=", self.dice.word("str list")
        return self.dice.one_of(
            (
                5,
                lambda: self.comparison(order, *(self.number(depth) for _ in range(self.dice.choice([2, 2, 2, 3, 4])))),
            ),
            (4, lambda: binary(self.value("bool", depth), self.dice.word("and or"), self.value("bool", depth))),
            (2, lambda: Code("not " + self.test(depth).at(NOT), NOT)),
            (1, lambda: compare(order, alike, alike)),
            (0.7, lambda: compare("== !=", self.any_kind(), self.any_kind())),
            (0.5, lambda: compare("is is_not ==", "bool", "bool")),
            (1, lambda: compare("in not_in", "int" if alike == "list" else "str", alike)),
            (0.7, lambda: Code(f"corner_color_is({self.color()})")),
        )
