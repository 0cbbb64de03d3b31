/* Python's classes, exceptions, calls and iterators. The expected output is CPython's. */
#include "games/karel/lang/programs.h"

#include "base/assets.h"
#include "base/path.h"
#include "base/str.h"

#define assert_stops(text, message) assert_contains(output_of("t.py", text, NULL), message)

static const char POINT[] = "class P:\n"
                            " def __init__(self, x): self.x = x; self.seen = {x: [x]}\n"
                            " def __repr__(self): return f'P{self.x}'\n"
                            " def __lt__(self, other): turn_left(); return self.x < other.x\n";

static void classes_inherit(void **state) {
    assert_python(
        "class A:\n n = 1\n def who(self): return 'A'\n @property\n def p(self): return self.n\n"
        "class B(A):\n def who(self): return 'B' + super().who()\n"
        "class C(A):\n def who(self): return 'C' + super().who()\n"
        "class D(B, C):\n @classmethod\n def make(cls): return cls()\n"
        "print(D.make().who(), D().p, isinstance(D(), C))",
        "BCA 1 True\n");
    assert_stops("class A:\n def go(): pass\nA().go()", "its first parameter must be `self`");
    assert_stops("class A:\n def walk(self): pass\nA().wlak()", "did you mean `walk`?");
}

static void a_new_attribute_meets_any_descriptor(void **state) {
    assert_python("class A: pass\nclass B(A): pass\nold, late = B(), B()\nold.x = 1\n"
                  "A.x = property(lambda s: 7, lambda s, v: print('set', v))\nlate.x = 2\n"
                  "setattr(A, 'y', A.x)\nlate.y = 3\nprint(vars(old), vars(late), late.x)",
                  "set 2\nset 3\n{'x': 1} {} 7\n");
    assert_python("class A: pass\no = A()\no.a = 1; o.b = 2; o.c = 3; o.d = 4; del o.b; o.e = 5\n"
                  "print(vars(o))",
                  "{'a': 1, 'c': 3, 'd': 4, 'e': 5}\n");
    assert_stops("class A: pass\nA().__class__ = A", "changing `__class__` is not supported");
    assert_stops("class A: pass\nA().__dict__ = {}", "changing `__dict__` is not supported");
}

static void objects_are_keys(void **state) {
    assert_python("class K:\n def __init__(s, v): s.v = v\n def __eq__(s, o): return s.v == o.v\n"
                  " def __hash__(s): return s.v % 2\nd = {K(i % 5): i for i in range(20)}\n"
                  "print(len(d), d[K(3)], K(7) in d, len({K(1), K(1)}))",
                  "5 18 False 1\n");
}

static void finally_runs_on_every_way_out(void **state) {
    assert_python(
        "def f():\n for i in range(3):\n  try:\n   if i == 0: continue\n   if i == 1: 1 / 0\n"
        "   return i\n  except ArithmeticError as e: print(e)\n  finally: print('f', "
        "i)\nprint(f())",
        "f 0\ndivision by zero\nf 1\nf 2\n2\n");
    assert_python("try: exit()\nfinally: print(1)\nprint(2)", "1\n");
    assert_stops("try:\n pick_beeper()\nfinally: print(1)", "1\n!no-beeper 2");
}

static void our_own_limits_cannot_be_caught(void **state) {
    assert_stops("try: 2 ** 64\nexcept: pass", "within 64 bits");
    assert_stops("try: 'a'.encode()\nexcept: pass", "`.encode` is not supported");
    assert_stops("import builtins\nbuiltins._list([])", "`builtins._list` is not supported");
    assert_stops("class L(list): pass", "classes based on `list` are not supported");
}

static void arguments_spread_and_gather(void **state) {
    assert_python(
        "def f(a, *b, c=3, **d): print(a, b, c, d)\nx, *y = 'abc'\nf(*y, x, **{'c': 1}, e=2)",
        "b ('c', 'a') 1 {'e': 2}\n");
    assert_python("print('a b c'.split(' ', 1), 'aaa'.replace('a', 'b', 1), [1, 2, 1].index(1, 1), "
                  "pow(2, 10, 7))",
                  "['a', 'b c'] baa 2 2\n");
}

static void iterators_are_lazy(void **state) {
    assert_python(
        "a = [1, 1, 1, 1]\nfor i, x in enumerate(a):\n if i < 3: a[i + 1] += x\nprint(a)\n"
        "for x in reversed(a):\n a[0] = 9\nprint(x, sum(range(200000)))",
        "[1, 2, 3, 4]\n9 19999900000\n");
    assert_python("d = {}\nk = d.keys()\nd[1] = 2\nm = map(print, 'ab')\nnext(m)\nprint(k)",
                  "a\ndict_keys([1])\n");
}

static void sets_and_seeds_follow_cpython(void **state) {
    assert_python("import random\nrandom.seed(42)\nprint(random.random(), {3, 1, 2})",
                  "0.6394267984578837 {1, 2, 3}\n");
}

static void every_library_module_compiles_without_a_warning(void **state) {
    for (const Asset *asset = NULL; (asset = asset_next("karel/python/", asset));) {
        const char *name = keep_until_exit(path_stem(asset->name));
        const char *text = keep_until_exit(string_printf("import %s\nprint(1)", name));
        assert_string_equal(messages_of("t.py", text), "");
        assert_python(text, "1\n");
    }
}

static void a_copy_from_any_statement_has_the_same_future(void **state) {
    const char *text = keep_until_exit(string_printf(
        "%sdef g():\n for x in 3, 1, 2:\n  try: yield P(x)\n  finally: move()\nprint(sorted(g()))",
        POINT));
    Program *program = must_compile("t.py", text, NULL);
    Machine *machine = start_in_empty_world(program, 0);
    while (machine_run(machine, (MachineUntil){.statements = true}) == STOP_STATEMENT) {
        Machine *copy = machine_clone(machine);
        machine_run(copy, (MachineUntil){0});
        assert_string_equal(machine_output(copy), "[P1, P2, P3]\n");
        assert_int_equal(machine_actions(copy), 7);
        machine_free(copy);
    }
    assert_int_equal(machine_status(machine), MACHINE_FINISHED);
    machine_free(machine);
    program_free(program);
}

static void objects_open_in_the_debugger(void **state) {
    Program *program =
        must_compile("t.py", keep_until_exit(string_printf("%sp = P(4)", POINT)), NULL);
    Machine *machine = start_in_empty_world(program, 0);
    MachineVariables shown = {0};
    machine_run(machine, (MachineUntil){0});
    machine_variables(machine, 0, &shown);
    assert_int_equal(shown.count, 1);
    assert_string_equal(shown.items[0].text, "P(x=4, seen={4: [4]})");
    machine_parts(machine, shown.items[0].value, &shown);
    assert_string_equal(shown.items[1].name, "seen");
    machine_parts(machine, shown.items[1].value, &shown);
    assert_string_equal(shown.items[0].name, "4");
    assert_string_equal(shown.items[0].text, "[4]");
    ARRAY_FREE(&shown);
    machine_free(machine);
    program_free(program);
}

static void repeat_takes_a_number(void **state) {
    assert_string_equal(ending_of("t.py", "range = repeat = 0\nrepeat 3:\n move()", NULL),
                        "4,1 east, 3 actions");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(classes_inherit),
        cmocka_unit_test(a_new_attribute_meets_any_descriptor),
        cmocka_unit_test(objects_are_keys),
        cmocka_unit_test(finally_runs_on_every_way_out),
        cmocka_unit_test(our_own_limits_cannot_be_caught),
        cmocka_unit_test(arguments_spread_and_gather),
        cmocka_unit_test(iterators_are_lazy),
        cmocka_unit_test(sets_and_seeds_follow_cpython),
        cmocka_unit_test(every_library_module_compiles_without_a_warning),
        cmocka_unit_test(a_copy_from_any_statement_has_the_same_future),
        cmocka_unit_test(objects_open_in_the_debugger),
        cmocka_unit_test(repeat_takes_a_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
