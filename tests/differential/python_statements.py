"""Random Python statements, as lines indented by tabs. Every loop ends, and every variable is printed."""

from collections.abc import Iterator
from contextlib import contextmanager

from dice import Dice
from python_expressions import AND, PRIMARY, Expressions, Variable

Lines = list[str]

NAMES = "count n x steps row width _tmp größe value is_done move len"


class Statements(Expressions):
    def __init__(self, dice: Dice) -> None:
        super().__init__(dice)
        self.result = "None"  # of the function being written; "" outside any
        self.in_loop = False
        self.names_used = 0

    def new_name(self, stems: str = NAMES) -> str:
        self.names_used += 1
        return f"{self.dice.word(stems)}{self.names_used}"

    @contextmanager
    def scope(self, *variables: Variable, turns: int = 1, loop: bool = False) -> Iterator[None]:
        before = self.variables, self.turns, self.in_loop
        self.variables = [*self.variables, *variables]
        self.turns *= turns
        self.in_loop |= loop
        yield
        self.variables, self.turns, self.in_loop = before

    def statements(self, depth: int, count: int) -> Lines:
        known, lines = len(self.variables), []
        for _ in range(count):
            lines += self.definition() if self.dice.chance(0.25) else self.statement(depth)
        return lines + [f"note({each.name})" for each in self.variables[known:]]

    def suite(self, header: str, body: Lines) -> Lines:
        if not any(line.startswith(("if ", "while ", "for ")) for line in body) and self.dice.chance(0.15):
            return [f"{header}: {'; '.join(body)}"]
        return [header + ":", *("\t" + line for line in body)]

    def block(self, header: str, depth: int, *first: str) -> Lines:
        with self.scope():
            return self.suite(header, [*first, *self.statements(depth - 1, self.dice.randint(1, 3))])

    def statement(self, depth: int) -> Lines:
        self.cost += self.turns
        nests, procedures = depth > 0, self.affordable("None")
        return self.dice.one_of(
            (5, self.command),
            (4, self.assignment),
            (2, self.printing),
            (1.5 * bool(self.named("list")), self.list_change),
            (3 * bool(procedures), lambda: [self.call(self.dice.choice(procedures), 2).text]),
            (5 * self.in_loop, self.jump),
            (0.4 * (self.in_loop and bool(self.result)), lambda: self.suite(f"if {self.asked()}", [self.leave()])),
            (0.3, lambda: [self.dice.word("pass move '''note''' ... front_is_clear()")]),
            (0.1, lambda: self.suite("if False", ["trun_left(nothing)"])),
            (3 * nests, lambda: self.choice(depth)),
            (3 * (nests and self.turns < 30), lambda: self.loop(depth)),
        )

    def asked(self) -> str:
        return "front_is_clear" if self.dice.chance(0.01) else self.test(self.dice.randint(0, 3)).text

    def jump(self) -> Lines:
        """Taken on some turns only, with something to show whether it was."""
        test = self.asked() if self.dice.chance(0.3) else f"tick() % {self.dice.randint(2, 3)} == 0"
        return [*self.suite(f"if {test}", [self.dice.word("break continue")]), "note(tick())"]

    def leave(self) -> str:
        return "return" if self.result == "None" else f"return {self.stored(self.result).text}"

    def command(self) -> Lines:
        def guarded(test: str, command: str) -> Lines:
            return [f"{command}()"] if self.dice.chance(0.01) else self.suite(f"if {test}", [f"{command}()"])

        return self.dice.one_of(
            (4, lambda: guarded(self.dice.choice(["front_is_clear()", "not front_is_blocked()"]), "move")),
            (2, lambda: guarded("beepers_in_bag()", "put_beeper")),
            (1, lambda: guarded("(beepers_present())", "pick_beeper")),
            (3, lambda: [self.dice.word("turn_left() turn_right()")]),
            (0.5, lambda: self.suite("while front_is_clear()", ["move()"])),
            (1, lambda: [f"paint_corner({self.color()})"]),
        )

    def definition(self) -> Lines:
        new = [Variable(self.new_name(), self.any_kind())]
        if self.dice.chance(0.1):
            new.append(Variable(self.new_name(), new[0].kind))
        line = " = ".join([*(each.name for each in new), self.stored(new[0].kind).text])
        self.variables += new
        return [line]

    def assignment(self) -> Lines:
        writable = [each for each in self.variables if each.writable]
        if not writable:
            return self.command()
        target = self.dice.choice(writable)
        name, kind, other = target.name, target.kind, self.dice.choice(self.named(target.kind, True)).name
        if self.dice.chance(0.1):
            return [f"{name}, {other} = {other}, {self.stored(kind, 1).text}"]
        if kind == "bool" or self.dice.chance(0.5):
            return [f"{name} = {self.stored(kind).text}"]
        return self.update(name, kind)

    def update(self, target: str, kind: str) -> Lines:
        if kind in ("str", "list"):
            return self.suite(f"if len({target}) < 9", [f"{target} += {self.stored(kind, 1).text}"])
        operator, value = self.dice.word("+ + - * // % " + ("/" if kind == "float" else "&")), self.stored("int", 2)
        line = f"{target} {operator}= {(value if operator in '+-*&' else self.divisor(value)).text}"
        return [line, f"{target} %= 10007"] if kind == "int" else [line]

    def list_change(self) -> Lines:
        name, value = self.dice.choice(self.named("list")).name, self.stored("int", 2).text
        return self.dice.one_of(
            (3, lambda: self.suite(f"if len({name}) < 9", [f"{name}.append({value})"])),
            (1, lambda: self.suite(f"if len({name}) < 9", [f"{name}.insert({self.dice.randint(-3, 5)}, {value})"])),
            (2, lambda: self.suite(f"if len({name}) > 1", [f"note({name}.pop({self.dice.choice(['', '0', '-2'])}))"])),
            (2, lambda: [f"{self.item(1).text} = {value}"]),
            (2, lambda: self.update(f"{name}[0]", "int")),
            (0.5, lambda: [f"{name}.{self.dice.word('sort reverse')}()"]),
        )

    def printing(self) -> Lines:
        values = [self.value(self.any_kind()).text for _ in range(self.dice.randint(1, 3))]
        if self.dice.chance(0.5):
            return [f"note({values[0]})"]
        return [f"print({', '.join(values + self.dice.choice([[], [], [], ['end=str(0)'], ['sep=str()']]))})"]

    def choice(self, depth: int) -> Lines:
        lines = self.block(f"if {self.asked()}", depth)
        for _ in range(self.dice.choice([0, 0, 0, 1, 2])):
            lines += self.block(f"elif {self.asked()}", depth)
        return lines + self.block("else", depth) if self.dice.chance(0.5) else lines

    def loop(self, depth: int) -> Lines:
        i, turns = self.new_name("i j k"), self.dice.randint(1, 5)
        lines = self.counted(i, turns, depth) if self.dice.chance(0.7) else self.conditional_loop(i, turns, depth)
        return lines + self.block("else", depth) if self.dice.chance(0.1) else lines

    def counted(self, i: str, turns: int, depth: int) -> Lines:
        """Changing the loop's variable does not change its turns, and it keeps its last value afterwards."""
        kind, source = self.dice.one_of(
            (4, lambda: ("int", f"range({turns})")),
            (1, lambda: ("int", f"range({self.value('int', 1).at(PRIMARY)} % {turns + 1})")),
            (1, lambda: ("int", f"range({self.dice.randint(-2, 3)}, {turns})")),
            (1, lambda: ("int", f"range({turns}, -2, {self.dice.word('-1 -2 -3 2')})")),
            (1.5, lambda: ("int", self.stored("list", 1).at(PRIMARY) + "[:5]")),
            (0.5, lambda: ("str", self.stored("str", 1).at(PRIMARY) + "[:5]")),
        )
        kept = self.dice.chance(0.2)
        with self.scope(Variable(i, kind), turns=turns, loop=True):
            lines = self.block(f"for {i} in {source}", depth)
        if kept:
            self.variables.append(Variable(i, kind))
        return [f"{i} = {kind}()"] * kept + lines

    def conditional_loop(self, i: str, turns: int, depth: int) -> Lines:
        with self.scope(Variable(i, "int", False), turns=turns, loop=True):
            if self.dice.chance(0.3):
                return [f"{i} = 0", *self.block("while True", depth, f"{i} += 1", f"if {i} > {turns}: break")]
            also = f" and {self.test(2).at(AND)}" * self.dice.chance(0.4)
            return [f"{i} = {turns}", *self.block(f"while {i} > 0{also}", depth, f"{i} -= 1")]
