"""Random Python programs on objects, exceptions, calls, generators and the library's optional arguments.

Each part is a few definitions and then expressions that `show` prints, or whose exception it names.
"""

from dice import Dice

SUPPORT = """def show(thunk):
    try:
        value = thunk()
        print(repr(value))
    except Exception as error:
        value = type(error).__name__
        print(value)
    for _ in range(len(str(value)) % 4):
        turn_left()
    if front_is_clear():
        move()
def log(value):
    print("log", value)
    return value
"""
ERRORS = "ValueError KeyError IndexError LookupError ZeroDivisionError ArithmeticError Exception Own Deeper"


def shown(*expressions: str) -> str:
    return "".join(f"show(lambda: {each})\n" for each in expressions)


def numbers(dice: Dice, most: int = 7, high: int = 9) -> list[int]:
    return [dice.randint(-3, high) for _ in range(dice.randint(0, most))]


def bound(dice: Dice) -> str:
    return dice.choice(["None", *map(str, range(-6, 8))])


def classes(dice: Dice) -> str:
    members = {
        "__eq__": "(self, other): return self.v == other.v if isinstance(other, A) else NotImplemented",
        "__hash__": "(self): return hash(self.v % 3)",
        "__lt__": "(self, other): return self.v < other.v",
        "__ge__": "(self, other): return log(self.v) >= other.v",
        "__str__": "(self): return 'str' + str(self.v)",
        "__bool__": "(self): return self.v > 2",
        "__len__": "(self): return abs(self.v)",
        "__add__": "(self, other): return type(self)(self.v + getattr(other, 'v', other))",
        "__radd__": "(self, other): return self.v * 10 + other",
        "__iadd__": "(self, other): self.v += 100; return self",
        "__neg__": "(self): return A(-self.v)",
        "__call__": "(self, *a, **k): return self.v, a, k",
        "__getitem__": "(self, i): return [self.v, 1, 2][i]",
        "__contains__": "(self, x): return x % 2",
        "__iter__": "(self): yield self.v; yield from range(2)",
        "__getattr__": "(self, name): return name * 2 if name == 'gone' else A.nothing",
        "__int__": "(self): return self.v + 1",
        "__format__": "(self, spec): return spec + '!'",
    }
    text = """class A:
    made = 0
    def __init__(self, v=1):
        self.v = self.__own = v
        A.made += 1
    def __repr__(self): return f"{type(self).__name__}({self.v})"
    def who(self): return "A" + str(self.__own)
    @property
    def twice(self): return self.v * 2
    @twice.setter
    def twice(self, new): self.v = new // 2
    @classmethod
    def make(cls, v): return cls(v + 1)
    @staticmethod
    def plain(x, y=2): return x - y
"""
    for name, bases in (("A", ""), ("B", "A"), ("C", "A"), ("D", dice.choice(["B, C", "C, B", "B"]))):
        if bases:
            text += f"class {name}({bases}):\n    def who(self): return '{name}' + super().who()\n"
        chosen = [each for each in members if dice.chance(0.15 if bases else 0.5)]
        text += "".join(f"    def {each}{members[each]}\n" for each in chosen)
    text += "".join(f"{name} = {dice.choice('ABCD')}({dice.randint(0, 4)})\n" for name in "abcd")
    text += "def change(x, y):\n    x.twice = 9\n    x += y\n    return x, vars(y)\n"
    uses = """x == y|x != y|x < y|x > y|x <= y|sorted([x, y, c, d])|max(x, y, c)|x in [y, c, d]|[y, c, x].index(x)|str(x)
    |f"{x} {y!r}"|format(x, "^5")|"%s %r" % (x, y)|1 if x else 2|x and y|len(x)|x + y|3 + x|sum([x, y])|-x|x(1, k=2)|x[1:]
    |list(x)|5 in x|x.gone|x.absent|int(x)|x.who()|x.twice|x.make(2)|B.plain(y=1, x=5)|A.made|change(x, y)|len({x, y, c, d})
    |{x: 1, y: 2}.get(c)|isinstance(x, (B, int))|[k.__name__ for k in type(x).__mro__]|hasattr(x, "gone")|[x, (y,)] == [y, (x,)]"""
    for use in dice.sample(uses.split("|"), 14):
        text += f"x, y = {dice.choice('abcd')}, {dice.choice('abcd')}\n" + shown(use.strip())
    return text


def guarded(dice: Dice, depth: int) -> list[str]:
    """Statements for a loop over `i` in a function."""

    def block(head: str) -> list[str]:
        return [head, *("    " + line for line in guarded(dice, depth - 1))]

    def attempt() -> list[str]:
        lines = block("try:")
        handlers = dice.randint(0, 2)
        for _ in range(handlers):
            kinds = dice.choice([dice.word(ERRORS), f"({dice.word(ERRORS)}, {dice.word(ERRORS)})"])
            head, *body = block(f"except {kinds} as e{depth}:")
            lines += [head, f"    print(repr(e{depth}), e{depth})", *body, *["    raise"] * dice.chance(0.2)]
        lines += block("else:") if handlers and dice.chance(0.4) else []
        return lines + (block("finally:") if not handlers or dice.chance(0.4) else [])

    def leave() -> list[str]:
        ways = ["break", "continue", "return i", f"raise {dice.word(ERRORS)}(i)", f"raise {dice.word(ERRORS)}"]
        ways += ["1 // 0", "[][i]", "{}[i]", "int('x')", "assert i > 5, 'low'", "None.x", "'a' + i", "a, b = [i]"]
        return [f"if i == {dice.randint(0, 3)}: {dice.choice(ways)}"]

    lines = []
    for _ in range(dice.randint(1, 2)):
        lines += [f"print({dice.randint(0, 99)}, i)"] + dice.one_of(
            (3, leave), (3 * bool(depth), attempt), (bool(depth), lambda: block(f"with Guard({dice.chance(0.4)}) as g:"))
        )
    return lines


def exceptions(dice: Dice) -> str:
    body = "".join(f"        {line}\n" for line in guarded(dice, 3))
    return f"""class Own(ValueError):
    def __init__(self, code=7):
        super().__init__(f"code {{code}}")
class Deeper(Own, KeyError):
    def __str__(self): return "deeper " + self.args[0]
class Guard:
    def __init__(self, swallows): self.swallows = swallows
    def __enter__(self): return log("enter")
    def __exit__(self, kind, error, trace): return log(kind and kind.__name__) and self.swallows
def risky(first):
    for i in range(first, 4):
{body}    return "end"
""" + shown(*(f"risky({first})" for first in range(4)))


def calls(dice: Dice) -> str:
    parameters = ["a", dice.word("b b=2"), "c=3"][: dice.randint(0, 3)]
    if parameters and dice.chance(0.3):
        parameters.insert(dice.randint(1, len(parameters)), "/")
    parameters += dice.choice([[], ["*rest"], ["*", "k"], ["*rest", "k=5"], ["*", "k=5", "m"]])
    parameters += ["**named"] * dice.chance(0.5)
    names = [name for each in parameters if (name := each.split("=")[0].strip("*/"))]
    text = f"def f({', '.join(parameters)}): return [{', '.join(names)}]\n"
    for _ in range(8):
        given = dice.choices(["1", "log(2)", "*[3, 4]", "*()", "*(x for x in 'p')"], k=dice.randint(0, 3))
        given += dice.sample(["b=6", "k=7", "m=8", "z=9"], dice.randint(0, 2))
        given += dice.sample(["**{'c': 10}", "**{}", "**dict(k=11)"], dice.randint(0, 1))
        text += shown(f"f({', '.join(given)})")
    targets = dice.choice(["p, *q", "*p, q", "p, *_, q", "(p, _), q", "p, q"])
    source = dice.choice([numbers(dice, 3), "iter('abc')", "[(1, 2), 3]", "{1: 2, 3: 4}"])
    return text + f"def split():\n    {targets} = {source}\n    return p, q\n" + shown("split()")


def iterators(dice: Dice) -> str:
    stages = """map(log, I)|filter(None, I)|(log(x) for x in I if x != 2)|(n + x for n, x in enumerate(I, 2))
    |(a - b for a, b in zip(I, data))|doubled(I)|map(max, range(5), I)|iter(sorted(I, key=abs, reverse=True))"""
    chain = dice.word("iter(data) reversed(data) Countdown(4) iter(table.values()) iter(table)")
    for stage in dice.sample(stages.split("|"), 3):
        chain = stage.strip().replace("I", chain)
    uses = """next(it)|next(it,0)|any(it)|3 in it|sum(it,2)|list(it)|min(it,key=abs,default=None)|data.append(5)|table.pop(1,0)
    |data.__class__|data.reverse()|list(zip(it,'ab'))|table.update({9:9})|view|len(view)|[*it,*'a']|tuple(it)|set(it)"""
    return f"""class Countdown:
    def __init__(self, n): self.n = n
    def __iter__(self): return self
    def __next__(self):
        if self.n == 0: raise StopIteration
        self.n -= 1
        return self.n
def doubled(items):
    for item in items:
        try:
            yield item
        except KeyError:
            pass
        yield from [item * 2]
data = {numbers(dice)}
table = dict(enumerate(data))
view = table.{dice.word("keys values items")}()
it = {chain}
""" + shown(*(use.strip() for use in dice.choices(uses.split("|"), k=8) if "table." not in use or "table" not in chain))


def containers(dice: Dice) -> str:
    text = f"s, t, items = set({numbers(dice, 12, 70)}), {{*{numbers(dice, 9, 70)}}}, {numbers(dice)}\n"
    for _ in range(3):
        span = f"{bound(dice)}:{bound(dice)}:{dice.word('None None 1 2 -1 -2')}"
        change = dice.choice([f"items[{span}] = {numbers(dice, 3)}", f"del items[{span}]"])
        text += f"def change():\n    {change}\n    return items\n" + shown("change()")
    n = dice.randint(-3, 9)
    uses = f"""s | t;s & t;s - t;s ^ t;s <= t;s.union(items, t);s.intersection(items);s.difference(items);s.pop();s.add({n})
    ;s.discard({n});s.update(t);s.difference_update(t);s.symmetric_difference_update(t);s.isdisjoint(items);frozenset(s) | t
    ;{{(x, {n}) for x in t}};{{x / 4 for x in s}};items.index({n}, {dice.randint(-4, 4)});dict.fromkeys(items, 0) | {{1: 2}}
    ;dict(zip(items, t)).popitem();pow({n}, {dice.randint(-2, 40)}, {dice.randint(-9, 30)});round({n * 1.25}, ndigits={bound(dice)})"""
    return text + shown(*(use.strip() for use in dice.sample(uses.split(";"), 9)), "(s, t)")


def strings(dice: Dice) -> str:
    def word(most: int) -> str:
        return repr("".join(dice.choices("aab  ,\n", k=dice.randint(0, most))))

    def use() -> str:
        search = dice.word("find rfind index rindex count startswith endswith")
        return dice.choice(
            [
                f"{search}({word(2)}, {bound(dice)}, {bound(dice)})",
                f"{dice.word('split rsplit')}({dice.choice([word(2), 'None'])}, {dice.word('maxsplit= +')}{dice.randint(-1, 3)})",
                f"replace({word(2)}, '-', {dice.randint(-1, 3)})",
                f"{dice.word('partition rpartition removeprefix removesuffix strip')}({word(2)})",
                f"splitlines({dice.word('True keepends=False')})",
            ]
        )

    digits = dice.word("0x1f 1_0 z 0b11 017 -12 _1 0o7 9")
    layout = dice.word("{}{} {1}{0} {0!r:>{1}} {k[0]}{{}} {}{0} {2} {k.x} {:{}} }")
    return shown(
        *(f"{word(9)}.{use()}" for _ in range(10)),
        f"int('{digits}', {dice.word('0 2 8 16 36')})",
        f"'{layout}'.format('a', 4, k=[5])",
    )


def generate(dice: Dice) -> dict[str, str]:
    parts = dice.sample([classes, exceptions, calls, iterators, containers, strings], 3)
    return {"student.py": SUPPORT + "".join(part(dice) for part in parts)}
