"""Random JavaScript expressions. Any value may meet any operator, since the conversions are what is being tested.

Left out is what the two sides may not agree on: random numbers, `**` and Math's functions where they are inexact, and
the text of errors and functions.
"""

from dataclasses import dataclass

from dice import Dice

NUMBERS = "0 1 1 2 2 3 4 5 7 10 12 100 255 0.5 0.1 2.5 1.005 .25 1e3 1e21 1e-7 0xff 0b101 0o17 017 1_000 2147483647"
ODD_NUMBERS = "NaN Infinity (-0) (-1) (-2.5) 4294967296 9007199254740991 123456789.125 5e-324 1.7976931348623157e308"
STRINGS = (
    *('""', '"a"', "'b'", '"abc"', '"Karel"', '"a,b,,c"', '" pad "', '"0"', '"1"', '"12"', '" 3.5 "', '"0x1f"'),
    *('"1e3"', '"12px"', '"it\'s"', "'say \"hi\"'", r'"tab\t"', r'"two\nlines"', r'"\u00e9\x41"', '"straße"'),
    *('"naïve café"', r'"\u{1F600}"', '"$&$$"', '"50%"', '"the quick brown fox jumps"'),
)
KEYS = "x y name count z_1"
ODD_KEYS = ("0", "1", "7", '"2"', '"a b"', "1.5", '"01"', '""')
CONDITIONS = (
    "frontIsClear frontIsBlocked leftIsClear rightIsBlocked beepersPresent noBeepersPresent ballsPresent "
    "noBallsPresent beepersInBag facingNorth facingEast notFacingSouth notFacingWest"
)
CALLBACKS = (
    *("v => v", "v => !v", "(v, i) => i % 2", "v => v > 2", "v => v + 1", "(v, i) => [i, v]", "Number", "String"),
    *("Boolean", "function (v, i, all) { return all.length - i }", "v => typeof v == 'number'", "(...r) => r.length"),
)
# Each takes its parts by their kind: n a number, i a small whole one, s a string, a an array, o an object, b a
# condition, v anything, f a callback.
FORMS = {
    "n": """<n> + <n>|<n> - <n>|<n> * <n>|<n> / <n>|<n> % <n>|<v> - <v>|<v> * <n>|-<v>|+<v>|~<n>|<n> & <n>|<n> ¦ <v>
        |<n> ^ <n>|<n> << <i>|<n> >> <i>|<n> >>> <n>|<i> ** 2|Math.floor(<n>)|Math.ceil(<n>)|Math.round(<n>)
        |Math.trunc(<v>)|Math.abs(<n>)|Math.sign(<n>)|Math.sqrt(<n>)|Math.max(<n>, <v>)|Math.min(...<a>)|<s>.length
        |<a>.length|Number(<v>)|parseInt(<v>)|parseInt(<s>, 16)|parseFloat(<s>)|<s>.indexOf(<s>)|<a>.indexOf(<v>)
        |<s>.lastIndexOf(<s>, <i>)|<a>.lastIndexOf(<v>, <i>)|<s>.charCodeAt(<i>)|<a>.findIndex(<f>)
        |<a>.findLastIndex(<f>)|<a>.reduce((p, q) => p - q, <n>)|new Set(<a>).size|Math.imul(<n>, <n>)""",
    "s": """<s> + <v>|<v> + <s>|`${<v>}`|`a ${<v>} b ${<n>}\\n`|String(<v>)|typeof <v>|<s>.toUpperCase()
        |<s>.toLowerCase()|<s>.trim()|<s>.trimEnd()|<s>.slice(<i>)|<s>.slice(<i>, <i>)|<s>.substring(<i>, <v>)
        |<s>.substr(<i>, <i>)|<s>.charAt(<i>)|<s>.repeat(2)|<s>.padStart(<i> * 2, <s>)|<s>.padEnd(9)
        |<s>.replace(<s>, <s>)|<s>.replaceAll("a", <s>)|<s>.replace("a", (m, at) => m + at)|<s>.concat(<v>, <v>)
        |<a>.join()|<a>.join(<s>)|<n>.toFixed(2)|<n>.toFixed()|<n>.toPrecision(3)|<n>.toString()|<i>.toString(2)
        |<n>.toString(16)|JSON.stringify(<a>)|JSON.stringify(<o>, null, 2)|String.fromCharCode(70 + <i>)""",
    "b": """<v> == <v>|<v> != <v>|<v> === <v>|<v> !== <v>|<n> < <n>|<n> >= <n>|<v> <= <v>|<v> > <v>|<s> < <s>|!<v>
        |<b> && <b>|<b> ¦¦ <b>|<s>.includes(<s>)|<s>.startsWith(<s>, <i>)|<s>.endsWith(<s>)|<a>.includes(<v>)
        |<a>.some(<f>)|<a>.every(<f>)|isNaN(<v>)|Number.isInteger(<v>)|Array.isArray(<v>)|"x" in <o>|<i> in <a>
        |<o>.hasOwnProperty(<i>)|<v> instanceof Array|Boolean(<v>)|Object.is(<n>, <n>)""",
    "a": """[<v>, <v>]|[<n>, <n>, <n>]|[...<a>, <v>, ...<a>]|[<v>, , <v>,]|[...<s>]|<a>.slice(<i>)|<a>.slice(<i>, <i>)
        |<a>.concat(<v>, <a>)|<a>.map(<f>)|<a>.filter(<f>)|<a>.flatMap(<f>)|<a>.flat()|<a>.toReversed()
        |<a>.slice().sort()|<a>.toSorted((p, q) => p - q)|<a>.toSorted((p, q) => p > q ? -1 : 1)|<s>.split(<s>)
        |<s>.split("", 3)|Object.keys(<o>)|Object.values(<o>)|Object.entries(<o>)|Array(3).fill(<v>, <i>)
        |Array.from({ length: <i> * 9 }, (_, k) => k * <i> * k)|Array.from(<a>, <f>)|[...new Set(<a>)]
        |[...<a>.entries()]|<a>.slice().splice(<i>, <i>)|[...new Map(Object.entries(<o>)).keys()]""",
    "o": """{ ...<o>, x: <v> }|{ [<i>]: <v>, ...<o> }|{ ...<a> }|Object.assign({}, <o>, <o>)
        |Object.fromEntries(<a>.map((v, k) => [k % 3 ? "k" + k : k, v]))|JSON.parse(JSON.stringify(<o>))""",
    "v": """<v> && <v>|<v> ¦¦ <v>|<v> ?? <v>|<v> + <v>|<a>[<i>]|<a>.at(<i>)|<s>[<i>]|<o>.x|<o>["y"]|<o>[<i>]|<v>?.length
        |<o>.name?.length|<a>.find(<f>)|<v>, <v>|void <v>|(p => p)(<v>)|((p, q = p) => [p, q])(<v>)
        |(function () { return <v> })()|<a>.reduceRight((p, q) => p + q, <v>)""",
}
# `|` divides the forms, so the operator is written `¦` there.
FORM_LISTS = {kind: [form.strip().replace("¦", "|") for form in text.split("|")] for kind, text in FORMS.items()}


@dataclass
class Variable:
    name: str
    kind: str
    constant: bool = False


@dataclass
class Function:
    name: str
    parameters: int


class Expressions:
    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.variables: list[Variable] = []
        self.functions: list[Function] = []

    def literal(self, kind: str, depth: int) -> str:
        dice = self.dice
        if kind == "n":
            return dice.word(NUMBERS if dice.chance(0.85) else ODD_NUMBERS)
        if kind == "s":
            return dice.choice(STRINGS)
        if kind == "b":
            return f"{dice.word(CONDITIONS)}()" if dice.chance(0.7) else dice.word("true false")
        if kind == "a":
            item = dice.word("n n s v" if depth > 0 else "n s")
            return f"[{', '.join(self.value(item, depth - 1) for _ in range(dice.choice([0, 1, 2, 3, 4, 8])))}]"
        if kind == "o":
            keys = [dice.word(KEYS) if dice.chance(0.7) else dice.choice(ODD_KEYS) for _ in range(dice.randint(0, 4))]
            return "({ " + ", ".join(f"{key}: {self.value('v' if depth > 0 else 'n', depth - 1)}" for key in keys) + " })"
        return dice.word("null undefined")

    def fill(self, form: str, depth: int) -> str:
        head, *parts = form.split("<")
        for part in parts:
            is_slot = len(part) > 1 and part[1] == ">" and part[0] in "nisaobvf"
            if not is_slot:
                head += "<" + part
                continue
            value = self.value(part[0], depth)
            head += (f"({value})" if part[2:3] == "." and value[-1].isalnum() and part[0] in "ni" else value) + part[2:]
        return head

    def change(self, depth: int) -> str:
        """An assignment inside an expression, which tests the order of evaluation."""
        targets = [each.name for each in self.variables if each.kind == "n" and not each.constant]
        if not targets:
            return self.literal("n", depth)
        name = self.dice.choice(targets)
        forms = [f"{name}++", f"--{name}", f"{name} = <n>", f"{name} += <n>", f"{name} + {name}++", f"{name} ||= <n>"]
        return f"({self.fill(self.dice.choice(forms), depth)})"

    def call(self, depth: int) -> str:
        function = self.dice.choice(self.functions)
        count = max(0, function.parameters + self.dice.choice([0, 0, 0, 0, -1, 1]))
        return f"{function.name}({', '.join(self.value('v', depth) for _ in range(count))})"

    def value(self, kind: str, depth: int = 2) -> str:
        """Safe as an operand: whatever has an operator comes in brackets."""
        dice = self.dice
        if kind == "f":
            return dice.choice(CALLBACKS)
        if kind == "i":
            return dice.word("0 0 1 1 2 3 5 (-1) (-2)")
        if kind == "v" and dice.chance(0.7):
            kind = dice.word("n n n s s b a o")
        known = [each.name for each in self.variables if kind in (each.kind, "v")]
        return dice.one_of(
            (2, lambda: self.literal(kind, depth)),
            (3 * bool(known), lambda: dice.choice(known)),
            (6 * (depth > 0), lambda: f"({self.fill(dice.choice(FORM_LISTS[kind]), depth - 1)})"),
            (0.5 * (depth > 0), lambda: f"({self.fill(f'<b> ? <{kind}> : <{kind}>', depth - 1)})"),
            (0.7 * (depth > 0 and kind == "n"), lambda: self.change(depth - 1)),
            (2 * (depth > 0 and kind == "v" and bool(self.functions)), lambda: self.call(depth - 1)),
        )

    def unbracketed(self) -> str:
        """A row of operators with no brackets, which tests their precedence."""
        operators = "+ - * / % + - * < >= == !== & | ^ << >> && ||"
        operands = [self.dice.choice(["", "", "", "-", "!", "typeof "]) + self.value("n", 0) for _ in range(4)]
        return operands[0] + "".join(f" {self.dice.word(operators)} {each}" for each in operands[1:])
