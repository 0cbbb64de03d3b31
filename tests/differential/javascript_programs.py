"""Random JavaScript programs: statements, functions and closures, laid out as students lay them out.

Every loop is bounded, and a function calls only those written before it. `tick` bounds the work that is left.
"""

import re

from dice import Dice
from javascript_expressions import Expressions, Function, Variable

Lines = list[str]

TOKEN = re.compile(r'"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])*\'|[\w.]+|[=!<>+\-&|]+|\S')
SUPPORT = """var fuel = 400;
function tick() { return fuel-- > 0; }
function note(value) {
console.log(value);
if (String(value).length % 2) turnLeft(); else if (frontIsClear()) move();
}
function clip(value) { return typeof value == "string" || Array.isArray(value) ? value.slice(0, 30) : value; }
function tame(value) { return JSON.stringify([value]).length > 400 ? 7 : value; }""".split("\n")
ACTIONS = (
    *("turnLeft();", "turnRight();", "turnAround();", "if (frontIsClear()) move();", "paint(Color.red);"),
    *("if (ballsPresent()) takeBall();", "if (beepersInBag()) putBall();", "if (beepersPresent()) pickBeeper();"),
    *("if (colorIs(Color.red)) paintCorner(BLUE);", ";[turnLeft, turnRight].forEach(turn => turn());"),
)
# Neither adds a container to one, so that no data grows without bound.
CHANGES = {
    "n": "@ = <n>|@ += <n>|@ -= <v>|@ *= <n>|@ /= <n>|@ %= <n>|@ <<= <i>|@ >>>= 0|@++|--@|@ &&= <n>|[@] = [<n>]",
    "s": "@ = clip(<s>)|@ += <n>|@ = clip(@ + <v>)",
    "b": "@ = <b>|@ = !@",
    "a": "@.push(<n>)|@.pop()|@.shift()|@.unshift(<n>, <b>)|@[2] = <n>|@[1]++|@[0] += <n>|@.splice(<i>, 1, <n>)"
    "|@.reverse()|@.sort()|@.length = 2|delete @[1]|[@[0], @[1]] = [@[1], @[0]]|@[6] = clip(<s>)",
    "o": '@.x = <n>|@.count++|@[<i>] = <b>|@["y"] += <n>|delete @.x|@.name ??= clip(<s>)|delete @[<i>]',
    "v": "@ = tame(<v>)|@ ??= <n>",
}
SET_PIECES = (
    "{ const made = []; for (let k = 0; k < 3; k++) made.push(() => k++ + <n>); note(made.map(f => f() + f())); }",
    "{ const made = []; for (var q = 0; q < 3; q++) made.push(() => q); note(made.map(f => f())); }",
    "{ const [p = <v>, , ...r] = <a>; const { x = <v>, y: w, ...others } = <o>; note([p, r, x, w, others]); }",
    "{ const box = { n: <n>, add(by = 1) { this.n += by; return this; } }; note(box.add().add(<n>).n); }",
    "{ const seen = new Map(); for (const k of <a>) seen.set(k, (seen.get(k) ?? 0) + 1); seen.delete(1); note(seen); }",
    "{ function Pair(p, q) { this.p = p; this.q = q; } note(new Pair(<v>)); }",
    "try { late; let late = 1; } catch (e) { note(e.name); }",
    "try { const fixed = <n>; fixed++; } catch (e) { note(e instanceof TypeError); }",
    "try { note(<v>.x.y); } catch (e) { note(e.name); }",
    "{ const money = { valueOf() { return 5; }, toString: () => 'five' }; note([money + <v>, `${money}`, money > 4]); }",
    "console.log('%s and %d%%, %j', <v>, <v>, <a>, <v>);",
    "console.log(<n>, <v>, [<o>, [<o>, [<o>]]]);",
)


class Statements(Expressions):
    def __init__(self, dice: Dice) -> None:
        super().__init__(dice)
        self.names = 0
        self.exits: list[str] = []  # the jumps that may be written here

    def fresh(self, stem: str) -> str:
        self.names += 1
        return f"{stem}{self.names}"

    def block(self, head: str, depth: int, variables: list[Variable] | None = None, exits: Lines | None = None) -> Lines:
        saved = self.variables, self.functions, self.exits
        self.variables, self.functions = self.variables + (variables or []), self.functions[:]
        self.exits = self.exits + (exits or [])
        lines = [f"{head} {{", *self.statements(depth - 1, self.dice.randint(1, 3)), "}"]
        self.variables, self.functions, self.exits = saved
        return lines

    def declaration(self) -> Lines:
        word, kind = self.dice.word("var let let const"), self.dice.word("n n n s b a o v")
        name = self.fresh("x")
        value = {"a": "[...<a>].slice(0, 12).map(tame)", "s": "clip(<s>)", "v": "tame(<v>)"}.get(kind, f"<{kind}>")
        line = f"{word} {name} = {self.fill(value, 2)};"
        self.variables.append(Variable(name, kind, word == "const"))
        return [line]

    def assignment(self) -> Lines:
        targets = [each for each in self.variables if not each.constant or each.kind in "ao"]
        if not targets:
            return self.declaration()
        target = self.dice.choice(targets)
        line = self.fill(self.dice.choice(CHANGES[target.kind].split("|")).replace("@", target.name), 2)
        return [";" * line.startswith("[") + line + ";"]

    def loop(self, depth: int) -> Lines:
        dice, name, label = self.dice, self.fresh("i"), self.fresh("outer")
        word = dice.choice(["var ", "let ", "let ", ""])
        exits = ["break;", "continue;"] + [f"break {label};", f"continue {label};"] * dice.chance(0.4)
        form, kind = dice.choice(
            [
                (f"for ({word}{name} = 0; {name} < 3 && tick(); {name}++)", "n"),
                (f"for ({word}{name} = 4; tick() && {name} > 0; {name} -= 1.5)", "n"),
                (f"for (const {name} of <a>.slice(0, 4))", "v"),
                (f"for ({word}{name} of <s>.slice(0, 3))", "s"),
                (f"for ({word}{name} in <o>)", "s"),
                ("while (tick() && fuel % 5 && <b>)", ""),
                ("do", ""),
            ]
        )
        head = f"{label}: " * (len(exits) > 2) + self.fill(form, 1)
        lines = self.block(head, depth, [Variable(name, kind, True)] * bool(kind), exits)
        return lines + [self.fill("while (tick() && fuel % 3 && <b>);", 1)] * (form == "do")

    def branch(self, depth: int) -> Lines:
        lines = self.block(self.fill(f"if (<{self.dice.word('b b v')}>)", 2), depth)
        while self.dice.chance(0.25):
            lines += self.block(self.fill("else if (<b>)", 2), depth)
        return lines + (self.block("else", depth) if self.dice.chance(0.4) else [])

    def switch(self, depth: int) -> Lines:
        heads = [self.fill(f"case <{self.dice.word('i i v')}>:", 0) for _ in range(3)] + ["default:"]
        self.dice.shuffle(heads)
        lines = [self.fill(f"switch (<{self.dice.word('i v')}>) {{", 1)]
        for head in heads[: self.dice.randint(1, 4)]:
            lines += self.block(head, depth, exits=["break;"]) + ["break;"] * self.dice.chance(0.6)
        return [*lines, "}"]

    def attempt(self, depth: int) -> Lines:
        catches = self.dice.chance(0.8)
        throws = [self.fill("throw <v>;", 1), "throw new RangeError('far');", "move();"] * catches
        lines = self.block("try", depth, exits=throws)
        if catches:
            head, *rest = self.block("catch (e)", depth)
            lines += [head, "note(e instanceof Error ? e.name : e);", *rest]
        return lines + (self.block("finally", depth) if not catches or self.dice.chance(0.4) else [])

    def function(self, depth: int) -> Lines:
        dice, name = self.dice, self.fresh("f")
        parameters = [Variable(self.fresh("p"), "v") for _ in range(dice.randint(0, 3))]
        texts = [each.name + f" = {self.value('v', 1)}" * dice.chance(0.2) for each in parameters]
        if parameters and dice.chance(0.15):
            texts[-1], parameters[-1].kind = f"...{parameters[-1].name}", "a"
        form = dice.choice(["function {}({})", "function {}({})", "const {} = ({}) =>", "var {} = function ({})"])
        exits, self.exits = self.exits, []
        head, *body, _ = self.block(form.format(name, ", ".join(texts)), depth + 1, parameters, ["return;", "return <v>;"])
        self.exits = exits
        self.functions.append(Function(name, len(parameters)))
        result = f"return tame({parameters[0].name if parameters else self.value('n', 1)});"
        return [head, "if (!tick()) return 0;", *body, result, "}" if form.startswith("function") else "};"]

    def statements(self, depth: int, count: int) -> Lines:
        dice, nests = self.dice, depth > 0
        lines = []
        for _ in range(count):
            lines += dice.one_of(
                (3, self.declaration),
                (4, self.assignment),
                (4, lambda: [f"note({self.value('v', 3)});"]),
                (1, lambda: [f"note({self.unbracketed()});"]),
                (2 * bool(self.functions), lambda: [f"note({self.call(1)});"]),
                (2, lambda: [dice.choice(ACTIONS)]),
                (0.03, lambda: [dice.word("move(); takeBall(); putBeeper(); missing();")]),
                (0.8, lambda: [self.fill(dice.choice(SET_PIECES), 1)]),
                (2 * bool(self.exits), lambda: [self.fill(f"if (<b>) {dice.choice(self.exits)}", 1)]),
                (2 * nests, lambda: self.branch(depth)),
                (2 * nests, lambda: self.loop(depth)),
                (0.6 * nests, lambda: self.switch(depth)),
                (1 * nests, lambda: self.attempt(depth)),
                (1 * (depth > 1), lambda: self.function(depth - 2)),
            )
        return lines


def lay_out(lines: Lines, dice: Dice) -> str:
    """Some students leave out semicolons, wherever that then leads."""
    unit, forgetful, depth, out = dice.choice(["    ", "\t", "  ", ""]), dice.choice([0, 0, 0.2, 1]), 0, []
    for line in lines:
        depth -= line.startswith("}")
        if dice.chance(forgetful):
            line = line.removesuffix(";")
        if dice.chance(0.05):
            line += dice.choice([" // it's \"here\" {", " /* a\n b */", " /**/", "\n"])
        out.append(unit * depth + line)
        depth += line.split(" /")[0].rstrip().endswith("{")
    return "\n".join(out) + dice.choice(["\n", ""])


def generate(dice: Dice) -> dict[str, str]:
    writer = Statements(dice)
    lines = SUPPORT + [line for _ in range(dice.randint(0, 3)) for line in writer.declaration()]
    for _ in range(dice.randint(0, 3)):
        lines += writer.function(2)
    body = writer.statements(3, dice.randint(4, 9)) + [f"note({each.name});" for each in writer.variables]
    lines += dice.choice([body, ["function start() {", *body, "}"], ["function main() {", *body, "}", "main();"]])
    return {"student.js": lay_out(lines, dice)}


def add_typo(text: str, dice: Dice) -> str:
    """Drops, doubles or replaces one token after the supporting functions."""
    tokens = list(TOKEN.finditer(text, text.index("\n", text.index("function tame"))))
    tokens = [each for each in tokens if each[0] not in ("main", "start")]
    token = dice.choice(tokens)
    alike = [each[0] for each in tokens if each[0][0].isalnum() == token[0][0].isalnum()]
    new = dice.choice(["", "\n" + token[0], f"{token[0]} {token[0]}", *dice.choices(alike, k=3)])
    return f"{text[: token.start()]}{new}{text[token.end() :]}"
