"""Random Java statements. Every loop ends, and every variable is printed before it goes out of scope."""

from collections.abc import Iterator
from contextlib import contextmanager

from dice import Dice
from java_expressions import PRECEDENCE, Code, Expressions, Variable

NAMES = "count n x steps row width _tmp $v größe value record isDone move length"


class Statements(Expressions):
    def __init__(self, dice: Dice, super_karel: bool) -> None:
        super().__init__(dice, super_karel)
        self.result = "void"  # of the method being written
        self.jumps: list[str] = []  # the breaks and continues that are allowed here
        self.names_used = 0

    def new_name(self, stems: str = NAMES) -> str:
        self.names_used += 1
        return f"{self.dice.word(stems)}{self.names_used}"

    @contextmanager
    def scope(self, *variables: Variable, turns: int = 1, jumps: tuple[str, ...] = ()) -> Iterator[None]:
        before = self.variables, self.turns, self.jumps
        self.variables = [*self.variables, *variables]
        self.turns *= turns
        self.jumps = [*self.jumps, *jumps]
        yield
        self.variables, self.turns, self.jumps = before

    def report(self, variable: Variable) -> str:
        if variable.type == "int[][]":
            row = self.new_name("row")
            return f"for (int[] {row} : {variable.name}) {self.report(Variable(row, 'int[]'))}"
        if variable.type == "double[]":
            return self.report(Variable(variable.name + "[0]", "double"))
        if variable.type.endswith("[]"):
            return f"System.out.println(java.util.Arrays.toString({variable.name}));"
        return f"note({variable.name});"

    def statements(self, depth: int, count: int) -> str:
        known = len(self.variables)
        lines = [self.declaration() if self.dice.chance(0.25) else self.statement(depth) for _ in range(count)]
        return "\n".join(lines + [self.report(each) for each in self.variables[known:]])

    def block(self, depth: int, first: str = "") -> str:
        with self.scope():
            return "{\n" + first + self.statements(depth - 1, self.dice.randint(1, 3)) + "\n}"

    def body(self, depth: int) -> str:
        """Without braces, an inner `if` may capture the `else` that follows."""
        return self.statement(depth - 1) if self.dice.chance(0.3) else self.block(depth)

    def statement(self, depth: int) -> str:
        self.cost += self.turns
        nests = depth > 0
        loops = nests and self.turns < 30
        return self.dice.one_of(
            (5, self.command),
            (4, self.assignment),
            (2, self.printing),
            (
                3 * bool(self.affordable("void")),
                lambda: self.call(self.dice.choice(self.affordable("void")), 2).text + ";",
            ),
            (5 * bool(self.jumps), self.jump),
            (0.4 * (self.turns > 1), lambda: f"if ({self.test()}) {self.leave()}"),
            (0.1, lambda: ";"),
            (0.2 * nests, lambda: self.block(depth)),
            (3 * nests, lambda: self.choice(depth)),
            (0.8 * nests, lambda: self.switch(depth)),
            (3 * loops, lambda: self.loop(depth)),
        )

    def test(self) -> str:
        return self.value("boolean", self.dice.randint(0, 3)).text

    def jump(self) -> str:
        """Taken on some turns only, with something to show whether it was."""
        test = self.test() if self.dice.chance(0.3) else f"++ticks % {self.dice.randint(2, 3)} == 0"
        return f"if ({test}) {self.dice.choice(self.jumps)}; else note(ticks);"

    def leave(self) -> str:
        return "return;" if self.result == "void" else f"return {self.fitting(self.result).text};"

    def command(self) -> str:
        def guarded(test: str, command: str) -> str:
            return f"{command}();" if self.dice.chance(0.01) else f"if ({test}) {command}();"

        return self.dice.one_of(
            (4, lambda: guarded(self.dice.word("frontIsClear() !frontIsBlocked()"), "move")),
            (2, lambda: guarded("beepersInBag()", "putBeeper")),
            (1, lambda: guarded("beepersPresent()", "pickBeeper")),
            (3, lambda: self.dice.word("turnLeft turnRight turnAround this.turnLeft super.turnLeft") + "();"),
            (0.5, lambda: "while (frontIsClear()) move();"),
            (1 * self.super_karel, lambda: f"paintCorner({self.value('Color', 1).text});"),
            (0.3 * self.super_karel, lambda: self.dice.word("paintCorner(null); pause(10); pause(0.5);")),
        )

    def assignment(self) -> str:
        writable = [each for each in self.variables if each.writable]
        if not writable:
            return self.command()
        type = self.dice.choice(writable).type
        return self.change(type[:-2] if type.endswith("[]") and self.dice.chance(0.8) else type, 2).text + ";"

    def printing(self) -> str:
        def part() -> str:
            return self.printable(2).at(PRECEDENCE["+"] + 1)

        return self.dice.one_of(
            (3, lambda: f"note({self.value(self.dice.word('int int long double float char byte boolean')).text});"),
            (2, lambda: f'System.out.println({part()} + " " + {part()} + {part()});'),
            (1, lambda: f"System.out.{self.dice.word('print println')}({self.printable(3).text});"),
            (0.3, lambda: f'System.out.printf("%d %5s%n", {self.value("int").text}, {self.value("String", 1).text});'),
        )

    def declaration(self, modifiers: str = "") -> str:
        type, name = self.any_type(), self.new_name()
        value = self.items(type, 1) if type.endswith("[]") and self.dice.chance(0.4) else self.fitting(type).text
        final = "final" in modifiers or self.dice.chance(0.1)
        start = modifiers or "final " * final
        if not modifiers and not final and value[0] != "{" and self.dice.chance(0.15):
            text = f"{type} {name};\nif ({self.test()}) {name} = {value};\nelse {name} = {self.fitting(type).text};"
        elif type.endswith("[]") and self.dice.chance(0.2):
            text = f"{start}{type[:-2]} {name}[] = {value};"
        else:
            text = f"{start}{type} {name} = {value};"
        self.variables.append(Variable(name, type, not final))
        if type == "int" and "\n" not in text and self.dice.chance(0.2):
            second = Variable(self.new_name(), type, not final)
            text = f"{text[:-1]}, {second.name} = {self.fitting(type, 1).text};"
            self.variables.append(second)
        return text

    def choice(self, depth: int) -> str:
        arms = [f"if ({self.test()}) {self.body(depth)}" for _ in range(self.dice.choice([1, 1, 1, 2, 3]))]
        if self.dice.chance(0.5):
            arms.append(self.body(depth))
        return "\nelse ".join(arms)

    def switch(self, depth: int) -> str:
        number = self.value("int", 2).at(PRECEDENCE["%"])
        chooser, labels = self.dice.choice(
            [
                (f"{number} % 4", ["0", "1", "-1", "1 + 1", "3", "-2"]),
                (f"(char) ('b' + {number} % 2)", ["'a'", "'b'", "99"]),
                (f'"k" + {number} % 2', ['"k0"', '"k" + 1', '"k-1"', '""']),
            ]
        )
        cases = [f"case {label}" for label in labels] + ["default"]
        arrows, lines = self.dice.chance(0.2), []
        with self.scope(jumps=("break",)):
            for case in self.dice.sample(cases, self.dice.randint(1, 4)):
                if arrows:
                    lines.append(f"{case} -> {self.block(depth)}")
                else:
                    lines.append(f"{case}:\n{self.body(depth)}" + "\nbreak;" * self.dice.chance(0.6))
        return f"switch ({chooser}) {{\n" + "\n".join(lines) + "\n}"

    def loop(self, depth: int) -> str:
        label = self.new_name("outer search") if self.dice.chance(0.2) else ""
        jumps = ("break", "continue") + (f"break {label}", f"continue {label}") * bool(label)
        i, turns = self.new_name("i j k"), self.dice.randint(1, 5)
        arrays = [each for each in self.variables if each.type.endswith("[]")]
        start = f"{label}: " if label else ""
        with self.scope(turns=turns, jumps=jumps):
            if arrays and self.dice.chance(0.25):
                array = self.dice.choice(arrays)
                self.variables.append(Variable(i, array.type[:-2]))
                return f"{start}for ({array.type[:-2]} {i} : {array.name}) {self.body(depth)}"
            self.variables.append(Variable(i, "int", False))
            return self.dice.one_of(
                (4, lambda: f"{start}for ({self.for_header(i, turns)}) {self.body(depth)}"),
                (1, lambda: f"{{\nint {i} = 0;\n{start}while ({self.also(f'{i}++ < {turns}')}) {self.body(depth)}\n}}"),
                (
                    1,
                    lambda: (
                        f"{{\nint {i} = {turns};\n{start}do {self.body(depth)} while ({self.also(f'--{i} > 0')});\n}}"
                    ),
                ),
                (1, lambda: f"{{\nint {i} = 0;\n{start}{self.endless(i, turns, depth)}\n}}"),
            )

    def also(self, test: str) -> str:
        return test if self.dice.chance(0.6) else f"{test} && {Code(self.test(), 0).at(1)}"

    def endless(self, i: str, turns: int, depth: int) -> str:
        header = self.dice.choice(["while (true)", "for (;;)"])
        return header + " " + self.block(depth, f"if (++{i} > {turns}) break;\n")

    def for_header(self, i: str, turns: int) -> str:
        return self.dice.one_of(
            (4, lambda: f"int {i} = 0; {self.also(f'{i} < {turns}')}; {i}++"),
            (1, lambda: f"int {i} = {turns}; {i} >= 1; --{i}"),
            (1, lambda: f"int {i} = 1; {i} <= {2**turns}; {i} *= 2"),
            (1, lambda: f"int {i} = 0, {i}b = {2 * turns}; {i} < {i}b; {i} += 1, {i}b--"),
            (1, lambda: f"int {i} = 0; {i} < {self.value('int', 1).at(PRECEDENCE['%'])} % {turns + 1}; {i} = {i} + 1"),
        )
