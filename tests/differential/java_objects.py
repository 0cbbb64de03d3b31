"""Random Java that uses objects: class hierarchies, collections, exceptions, boxes, lambdas and switch expressions.

Each scene is a method that prints all that it works out. Nothing printed depends on an object's address.
"""

from collections.abc import Callable
from dataclasses import dataclass

from dice import Dice

IMPORTS = "import java.awt.Point;\nimport java.util.*;\nimport java.util.function.*;\nimport java.util.stream.*;\n"

SUPPORT = """
static void show(Object o) { System.out.println(o); }
enum Way { NORTH, EAST, SOUTH, WEST }
record Cell(int x, int y) implements Comparable<Cell> {
public int compareTo(Cell o) { return x != o.x ? x - o.x : y - o.y; }
}
static class Trouble extends RuntimeException { Trouble(String s) { super(s); } }
static class Worse extends Trouble { Worse(int n) { super("worse " + n); } }
"""
# A poor hash crowds the buckets, which Java then turns into trees.
SPOT = """
static class Spot implements Comparable<Spot> {{
final int x, y;
Spot(int x, int y) {{ this.x = x; this.y = y; }}
@Override public boolean equals(Object o) {{ return o instanceof Spot s && s.x == x && s.y == y; }}
@Override public int hashCode() {{ return {}; }}
public int compareTo(Spot o) {{ return y != o.y ? Integer.compare(y, o.y) : Integer.compare(x, o.x); }}
public String toString() {{ return x + ":" + y; }}
}}
"""
HASHES = ["x + y", "31 * x + y", "Objects.hash(x, y)", "(x * 7 + y) << 6", "x % 2", "x * y * 64", "x << 16 | y"]


@dataclass(frozen=True)
class Item:
    """A type that collections hold, and how to make one from an int."""

    type: str
    pattern: str
    ordered: bool = True
    hashed: bool = True

    def of(self, number: str | int) -> str:
        return self.pattern.replace("#", f"({number})")


ITEMS = [
    Item("Integer", "Integer.valueOf(# * 37 - 200)"),
    Item("Integer", "Integer.valueOf(# * 64)"),
    Item("Long", "Long.valueOf(# * 3000000000L)"),
    Item("Double", "Double.valueOf(# / 4.0)"),
    Item("Character", "Character.valueOf((char) ('A' + # % 26))"),
    Item("String", '("k" + # * 13)'),
    Item("Cell", "new Cell(# % 5, # / 3)"),
    Item("Spot", "new Spot(# % 9, # / 9)"),
    Item("Spot", "new Spot(# / 4, # % 4)"),
    Item("Point", "new Point(# % 8, # / 8)", ordered=False),
    Item("List<Integer>", "Arrays.asList(# % 4, # / 4)", ordered=False),
    Item("Way", "Way.values()[# % 4]", hashed=False),
]
# In these, @ is an item, % an index that may be out of range, and c the collection.
COLLECTION = """c.add(@)|c.add(@)|c.remove(@)|c.contains(@)|c.size()|c.isEmpty()|c.addAll(List.of(@, @))
|c.removeAll(List.of(@, @))|c.containsAll(List.of(@))|c.removeIf(e -> e.toString().hashCode() mod 3 == 0)|new ArrayList<>(c)
|Collections.frequency(c, @)|Arrays.toString(c.toArray())|c.stream().map(e -> e + "!").limit(3).collect(Collectors.toList())"""
LIST = """c.get(%)|c.set(%, @)|c.remove(%)|c.indexOf(@)|c.lastIndexOf(@)|c.subList(1, 3)|c.equals(new ArrayList<>(c))
|c.add(%, @);|Collections.reverse(c);|Collections.swap(c, %, 0);|Collections.shuffle(c, new Random(%));|Collections.rotate(c, %);
|c.sort(Comparator.comparing(e -> e.toString()));|c.sort((a, b) -> a.toString().length() - b.toString().length());"""
QUEUE = "c.offer(@)|c.poll()|c.peek()|c.element()|c.remove()"
DEQUE = "c.pollLast()|c.peekLast()|c.pop()|c.removeLast()|c.getFirst()|c.offerFirst(@)|c.push(@);|c.descendingIterator().next()"
SORTED = """c.first()|c.last()|c.floor(@)|c.ceiling(@)|c.higher(@)|c.lower(@)|c.pollFirst()|c.headSet(@)|c.tailSet(@, false)
|c.descendingSet()|c.descendingSet().headSet(@)|c.tailSet(@).size()"""
MAP = """c.put(@, %)|c.put(@, %)|c.get(@)|c.remove(@)|c.containsKey(@)|c.containsValue(%)|c.getOrDefault(@, -1)|c.putIfAbsent(@, %)
|c.merge(@, %, Integer::sum)|c.computeIfAbsent(@, k -> %)|c.compute(@, (k, v) -> v == null ? 1 : null)|c.keySet()|c.values()
|c.computeIfPresent(@, (k, v) -> v + 1)|c.entrySet().removeIf(e -> e.getValue() mod 4 == 1)|c.replace(@, %)|c.keySet().remove(@)
|c.equals(new LinkedHashMap<>(c))|c.replaceAll((k, v) -> v * 2);|for (var e : c.entrySet()) e.setValue(e.getValue() + 1);"""
SORTED_MAP = "c.firstKey()|c.lastEntry()|c.floorKey(@)|c.higherEntry(@)|c.headMap(@, true)|c.descendingMap()|c.pollLastEntry()"
BUILDER = """c.append(%)|c.append('x').append(1.5)|c.insert(%, "ab")|c.reverse()|c.deleteCharAt(%)|c.delete(1, %)|c.indexOf("1")
|c.replace(%, 6, "-")|c.charAt(%)|c.length()|c.setLength(c.length() / 2);|Arrays.toString(c.toString().split("[1x]"))"""
RISKS = [
    'throw new Trouble("t" + n);',
    "throw new Worse(n);",
    "throw new IllegalStateException();",
    "n = 7 / (n - n);",
    "n = new int[1][n + 1][0].length + new int[0][0][n].length;",
    'n = Integer.parseInt("x");',
    'n = (Integer) (Object) "s";',
    "n = ((Integer) null) + 1;",
    "new ArrayList<String>().get(n);",
    "while (true) super.move();",
    "super.pickBeeper();",
]
CAUGHT = ["Worse", "Trouble", "ArithmeticException | ClassCastException", "IndexOutOfBoundsException", "RuntimeException"]


class Scenes:
    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.members: list[str] = []
        self.names_used = 0

    def new_name(self, stem: str) -> str:
        self.names_used += 1
        return f"{stem}{self.names_used}"

    def operations(self, choices: str, item: Item, most: int) -> str:
        """Each is tried by itself, so that one that throws does not end the scene."""
        lines = []
        for text in self.dice.choices(choices.replace("\n", "").split("|"), k=self.dice.randint(5, 14)):
            while "%" in text:
                text = text.replace("%", str(self.dice.randint(0, 9)), 1)
            while "@" in text:
                text = text.replace("@", item.of(self.dice.randint(0, most + 3)), 1)
            text = text.replace(" mod ", " % ")
            statement = text if text.endswith(";") else f"show({text});"
            lines.append(f"try {{ {statement} }} catch (RuntimeException x) {{ show(x.getClass().getName()); }}")
        return "\n".join(lines)

    def filled(self, declaration: str, add: str, choices: str, item: Item) -> str:
        count = self.dice.choice([0, 3, 7, 12, 13, 25, 60, 140])
        number = f"i * {self.dice.choice([1, 7, 11])} % {count + 1}"
        fill = f"for (int i = 0; i < {count}; i++) {add.replace('@', item.of(number))};"
        return "\n".join([declaration, fill, "show(c);", self.operations(choices, item, count), "show(c);"])

    def collection(self) -> str:
        item = self.dice.choice(ITEMS)
        kinds = {
            "ArrayList": [LIST],
            "LinkedList": [LIST, QUEUE, DEQUE],
            "ArrayDeque": [QUEUE, DEQUE],
            "Stack": [LIST, "c.push(@)|c.pop()|c.peek()|c.search(@)"],
            "LinkedHashSet": [],
        }
        if item.hashed:
            kinds["HashSet"] = ["new HashSet<>(c)|c.hashCode()|c.retainAll(List.of(@, @, @))"]
        if item.ordered:
            kinds |= {"TreeSet": [SORTED], "PriorityQueue": [QUEUE, "new PriorityQueue<>(new ArrayList<>(c))"]}
            kinds["ArrayList"] += ["Collections.sort(c);|Collections.max(c)|Collections.binarySearch(c, @)"]
        kind = self.dice.choice([*kinds, *["HashSet"] * item.hashed])
        order = "Comparator.reverseOrder()" * (kind in ("TreeSet", "PriorityQueue") and self.dice.chance(0.3))
        scene = self.filled(
            f"{kind}<{item.type}> c = new {kind}<>({order});", "c.add(@)", "|".join([COLLECTION, *kinds[kind]]), item
        )
        every = self.dice.randint(2, 4)
        return f"""{scene}
int turn = 0;
for (Iterator<{item.type}> it = c.iterator(); it.hasNext();) {{ it.next(); if (++turn % {every} != 0) it.remove(); }}
for ({item.type} each : c) System.out.print(each + " ");
note(c.size());"""

    def map(self) -> str:
        item = self.dice.choice(ITEMS)
        kind = self.dice.choice(["LinkedHashMap", *["HashMap", "HashMap", "HashMap", "Hashtable"] * item.hashed, *["TreeMap"] * item.ordered])
        size = self.dice.choice(["", "", "1", "5", "100"]) * (kind == "HashMap")
        add = self.dice.choice(["c.put(@, i)", "c.merge(@, 1, (a, b) -> a + b)", "c.computeIfAbsent(@, k -> 3)"])
        choices = MAP + ("|" + SORTED_MAP) * (kind == "TreeMap") + "|new HashMap<>(c)|c.hashCode()" * item.hashed
        scene = self.filled(f"{kind}<{item.type}, Integer> c = new {kind}<>({size});", add, choices, item)
        return f"""{scene}
for (int i = 0; i < {self.dice.randint(0, 120)}; i += {self.dice.randint(1, 3)}) c.remove({item.of("i")});
for (int i = 0; i < {self.dice.randint(0, 30)}; i++) c.put({item.of("i * 5")}, i);
c.forEach((k, v) -> System.out.print(k + "=" + v + " "));
note(c.size());"""

    def builder(self) -> str:
        return self.filled("StringBuilder c = new StringBuilder();", "c.append(i % 12)", BUILDER, ITEMS[0])

    def guarded(self, depth: int, exits: list[str]) -> str:
        """A statement that can always complete, as far as the compiler knows."""
        dice = self.dice
        mark = f'System.out.print("{self.new_name("m")} ");'
        if depth == 0 or dice.chance(0.2):
            return f"{mark}\nif (++n % {dice.randint(1, 4)} == 0) {{ {dice.choice(RISKS + exits * 3)} }}"
        if dice.chance(0.3):
            label, turn = self.new_name("loop"), self.new_name("turn")
            body = self.guarded(depth - 1, [*exits, f"break {label};", f"continue {label};"])
            return f"{label}: for (int {turn} = 0; {turn} < 3; {turn}++) {{\n{body}\n{mark}\n}}"
        text = f"try {{\n{self.guarded(depth - 1, exits)}\n{self.guarded(depth - 1, exits)}\n}}"
        clauses = [each for each in CAUGHT if dice.chance(0.35)]
        for caught in clauses:
            name = self.new_name("e")
            then = dice.choice(["", "", f"throw {name};", self.guarded(depth - 1, exits)])
            then = f"if (n % 2 == 0) {{ {then} }}"
            text += f" catch ({caught} {name}) {{\nshow((Object) {name} instanceof Trouble ? {name}.getMessage() : null);\n{then}\n}}"
        if not clauses or dice.chance(0.5):
            text += f" finally {{\n{self.guarded(0, exits) if dice.chance(0.3) else mark}\n}}"
        return text

    def exceptions(self) -> str:
        name = self.new_name("risk")
        self.members.append(f"int {name}(int n) {{\n{self.guarded(3, ['return n++;'])}\nreturn -n;\n}}")
        last = f"note({name}(9));" * self.dice.chance(0.1)
        return f'for (int i = 0; i < 4; i++) try {{ note({name}(i)); }} catch (RuntimeException e) {{ show("out"); }}\n{last}'

    def subclass(self, name: str, parent: str, interface: str, static: bool) -> str:
        dice = self.dice
        n = dice.randint(1, 9)
        members = [
            f'int size = trace("{name} field", {n});',
            f'{{ trace("{name} block", size); }}',
            f'static int made = trace("{name} static", {n});',
            f'String kind() {{ return "{name}" + super.kind(); }}',
            f"public int weight(int by) {{ return super.weight(by + {n}) * 2 + size; }}",
            f"int weight(long by) {{ return -{n}; }}",
            'public String greet() { return "hello " + size + super.greet(); }',
            f"{name} self() {{ return this; }}",
            f"void act() {{ {'' if static else 'turnLeft(); steps++;'} super.act(); }}",
        ]
        first = dice.choice(["", "super();", f"super(n + {n});"])
        constructors = f'{name}() {{ this({n}); }}\n{name}(int n) {{ {first} trace("{name} " + kind(), n); }}'
        implements = f" implements {interface}" * dice.chance(0.2)
        body = "\n".join(each for each in members if dice.chance(0.5))
        return f"{'static ' * static}class {name} extends {parent}{implements} {{\n{body}\n{constructors}\n}}"

    def hierarchy(self) -> str:
        dice = self.dice
        interface, root = self.new_name("Greeter"), self.new_name("Thing")
        self.members.append(f"""interface {interface} {{ int weight(int by); default String greet() {{ return "hi " + weight(1); }} }}
abstract static class {root} implements {interface} {{
int size = 1;
{root}() {{ trace(kind(), size); }}
{root}(int size) {{ this.size = size; }}
static int trace(String s, int n) {{ System.out.print(s + " " + n + ", "); return n; }}
String kind() {{ return "thing"; }}
public int weight(int by) {{ return size + by; }}
{root} self() {{ return null; }}
void act() {{ size++; }}
}}""")
        static = {root: True}
        for _ in range(dice.randint(2, 4)):
            name, parent = self.new_name("Kind"), dice.choice(list(static))
            static[name] = static[parent] and dice.chance(0.6)
            self.members.append(self.subclass(name, parent, interface, static[name]))
        kinds = list(static)[1:]
        made = [f"new {dice.choice(kinds)}({dice.choice(['', '3', 'local'])})" for _ in range(3)]
        made.append(f"new {dice.choice(list(static))}(2) {{ int own = local + size; String kind() {{ return super.kind() + own + local; }} }}")
        tested = dice.choice(kinds)
        return f"""int local = {dice.randint(0, 9)};
show(List.of({", ".join(f"{kind}.class" for kind in kinds)}));
{root}[] all = {{{", ".join(made)}}};
for ({root} each : all) {{
each.act();
show(each.kind() + each.size + each.greet() + (each.self() == each) + each.getClass().getSimpleName());
if (each instanceof {tested} found) note(found.weight(2) + found.size);
try {{ note((({dice.choice(kinds)}) each).size); }} catch (ClassCastException e) {{ show("not one"); }}
}}
{interface} lambda = by -> by * local + steps;
show(lambda.greet());"""

    def boxes(self) -> str:
        dice = self.dice
        numbers = {"Integer": "{}", "Long": "{}L", "Double": "{}.5", "Character": "(char) {}", "Short": "(short) {}"}
        lines, names = [], []
        for _ in range(4):
            box, name = dice.choice(list(numbers)), self.new_name("box")
            value = numbers[box].format(dice.choice([100, 126, 127, 128, 1000]))
            lines += [f"{box} {name} = {value}, {name}b = {value};", f"show({name} == {name}b);"]
            lines += [dice.choice([f"{name}++;", f"--{name};", f"show({name}++ == {name}b);", f"{name}b = {name};"])]
            lines += [f"show(({name} == {name}b) + \" \" + {name}.equals({name}b) + {name}.compareTo({name}b) + {name}.hashCode());"]
            names.append(name)
        for _ in range(4):
            a, b = dice.choices(names, k=2)
            lines.append(dice.choice([
                f"show({a} {dice.word('+ - * / % < >=')} {b});",
                f"show(ticks % 2 == 0 ? {a} : {b});",
                f"show(ticks >= 0 ? {a} : {dice.word('0 1.5 null 99999')});",
                f"show({a}.equals({b}));",
                f"show((double) {a} + -{b});",
            ]))
        return "\n".join(lines)

    def switches(self) -> str:
        dice = self.dice
        ways = dice.sample(["NORTH", "EAST", "SOUTH", "WEST"], 4)
        values = ["way.ordinal()", "'c'", "2.5", "steps++", "way.name().length()", "7L"]
        last = dice.choice([f"case {ways[3]}", "default"])
        return f"""for (Way way : Way.values()) {{
show(switch (way) {{
case {ways[0]}, {ways[1]} -> {dice.choice(values)};
case {ways[2]} -> {{ if (way.compareTo(Way.EAST) > 0) yield {dice.choice(values)}; yield {dice.choice(values)}; }}
{last} -> {dice.choice(values)};
}});
switch (way) {{ case {ways[1]}: note(1); case {ways[3]}: note(2); {dice.word("break; continue; ;")} default: note(3); }}
note(switch (way.toString().toLowerCase()) {{ case "{ways[0].lower()}": steps++; case "{ways[1].lower()}": yield steps; default: yield -1; }});
}}"""

    def lambdas(self) -> str:
        dice = self.dice
        keys = ["Cell::x", "Cell::y", "(Cell c) -> c.x() * c.y() % k", "Cell::toString"]
        order = f"Comparator.comparing({dice.choice(keys)})" + "".join(
            dice.choice([".reversed()", f".thenComparing({dice.choice(keys)})", ".thenComparingInt(c -> -c.y())"])
            for _ in range(dice.randint(0, 3))
        )
        stages = [".filter(c -> c.x() != k)", ".map(c -> new Cell(c.y(), c.x()))", ".distinct()", ".sorted()", ".skip(2)"]
        ends = [
            ".collect(Collectors.groupingBy(Cell::x))",
            ".collect(Collectors.toSet())",
            ".mapToInt(Cell::y).sum()",
            ".max(order)",
            '.map(Cell::toString).collect(Collectors.joining("/"))',
            ".anyMatch(c -> c.y() > k)",
        ]
        return f"""int k = {dice.randint(1, 5)};
List<Cell> cells = new ArrayList<>();
for (int i = 0; i < {dice.choice([5, 20, 50])}; i++) cells.add(new Cell(i * 7 % 6, i * i % 5));
Comparator<Cell> order = {order};
cells.sort(order);
show(cells);
show(cells.stream(){"".join(dice.choices(stages, k=2))}{dice.choice(ends)});
Function<Integer, Function<Integer, Integer>> curried = a -> b -> a * b + k + steps++;
note(curried.apply(3).andThen(n -> n - k).apply(4).intValue());
List<Runnable> commands = List.of(super::turnLeft, () -> note(cells.size()));
commands.forEach(Runnable::run);"""


def generate(dice: Dice) -> tuple[list[str], list[str]]:
    """The members of a class that has java_programs.SUPPORT, and the statements that play its scenes."""
    scenes = Scenes(dice)
    kinds: list[Callable[[], str]] = [scenes.collection, scenes.map, scenes.exceptions, scenes.hierarchy] * 2
    kinds += [scenes.builder, scenes.boxes, scenes.switches, scenes.lambdas]
    calls = []
    for kind in dice.sample(kinds, 4):
        name = scenes.new_name("scene")
        scenes.members.append(f"void {name}() {{\n{kind()}\n}}")
        calls.append(f"{name}();")
    return ["int steps;", SUPPORT, SPOT.format(dice.choice(HASHES)), *scenes.members], calls
