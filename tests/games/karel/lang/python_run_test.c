/* What Python programs do. The expected output is CPython's. */
#include "games/karel/lang/programs.h"

#define assert_ends(text, ending) assert_string_equal(ending_of("t.py", text, NULL), ending)
#define assert_stops(text, message) assert_contains(output_of("t.py", text, NULL), message)

#define MAIN "def main():\n    move()\n"

static void main_is_called_once_however_the_program_asks(void **state) {
    const char *const programs[] = {
        MAIN,
        "from karel.stanfordkarel import *\n" MAIN "if __name__ == '__main__':\n    main()\n",
        "from stanfordkarel import *\n" MAIN
        "if __name__ == \"__main__\":\n    run_karel_program()\n",
        MAIN "execute_karel_task(main)",
        "def task(): move()\ndef main(): turn_left()\nexecute_karel_task(task)",
        "import stanfordkarel as k\ndef main(): k.move()\nk.run_karel_program('x')",
        "def main(): step()\nrun_karel_program()\ndef step(): move()",
        MAIN "    run_karel_program()\n",
        "def main(): turn_left()\n" MAIN,
        "move()",
    };
    for (int i = 0; i < COUNT_OF(programs); i++)
        assert_ends(programs[i], "2,1 east, 1 actions");
}

static void the_program_names_its_world(void **state) {
    Program *program =
        must_compile("work/Pillars.py", "WORLD = 'P.w'\n" MAIN "run_karel_program(WORLD)", NULL);
    assert_string_equal(program_world_name(program), "P.w");
    assert_string_equal(program_name(program), "Pillars");
    program_free(program);
}

static void any_consistent_layout_works(void **state) {
    assert_ends("def main():\n\t'''Goes.\n  \"Twice\".'''\n\tfor i in range(2): move(); pass;\n  # "
                "note\n\n\tif "
                "(front_is_clear() and\n not on_beeper()):\n\t turn_left(\n)\n\tx = 1 + \\\n2",
                "3,1 north, 3 actions");
}

static void division_rounds_down(void **state) {
    assert_python("print(-7 // 2, -7 % 3, 7 % -3, 7 / 2, 6 / 3, -7.5 // 2, -7.5 % 2, 2 ** -1, -2 "
                  "** 2, 2 ** 3 ** 2, "
                  "True + True, int(-3.9), round(2.5), round(2.675, 2))",
                  "-4 2 -2 3.5 2.0 -4.0 0.5 0.5 -4 512 2 -3 2 2.67\n");
    assert_stops("x = 0\nprint(1 % x)", "!runtime 2: a number cannot be divided by zero");
}

static void an_integer_past_64_bits_is_an_error(void **state) {
    assert_python("big = 2 ** 62 - 1 + 2 ** 62\nprint(big, -big - 1, big > 9223372036854775806.0)",
                  "9223372036854775807 -9223372036854775808 False\n");
    const char *const programs[] = {"2 ** 63",
                                    "x = 2 ** 62\nx += x",
                                    "1 << 63",
                                    "3037000500 * 3037000500",
                                    "abs(-2 ** 62 * 2)",
                                    "-2 ** 62 * 2 // -1",
                                    "int(1e19)",
                                    "int('9223372036854775808')",
                                    "sum([2 ** 62] * 2)",
                                    "import math\nmath.factorial(21)"};
    for (int i = 0; i < COUNT_OF(programs); i++)
        assert_stops(programs[i], "too large");
}

static void conditions_give_their_operands(void **state) {
    assert_python("def f(n):\n print(n, end='')\n return n\nprint('', 0 or [] or 'x', 1 and None, "
                  "not '', f(1) < f(3) "
                  "< f(2) < f(4), 1 if [] else 2, 2 not in (1, 3), None is None, 1 == 1.0 == True)",
                  "132 x None True False 2 True True True\n");
}

static void loops_have_break_continue_and_else(void **state) {
    assert_python("for i in range(9, 0, -3):\n  if i == 6: continue\n  i *= 2\n  print(i)\nelse: "
                  "print('done', i)\nwhile True:\n "
                  " for c in 'ab':\n    if c == 'b': break\n  else: continue\n  break\nelse: "
                  "print('no')\nprint(c)",
                  "18\n6\ndone 6\nb\n");
}

static void an_early_return_leaves_the_callers_loop_alone(void **state) {
    assert_ends("def step():\n for i in range(5):\n  move()\n  if i == 1: return\ndef main():\n "
                "for i in range(3): step()",
                "7,1 east, 6 actions");
}

static void arguments_have_defaults_and_names(void **state) {
    assert_python(
        "n = 1\ndef f(a, b: int = 2, c=n, seen=[]) -> list:\n seen.append(a)\n return a + b * c, "
        "len(seen)\nn = 5\nprint(f(1), f(1, c=10), f(b=0, a=4))",
        "(3, 1) (21, 2) (4, 3)\n");
    assert_stops("def f(a): pass\nf()", "!runtime 2: `f` takes 1 argument, but here it is given 0");
    assert_stops("def f(a): pass\nf(1, a=2)", "two values for `a`");
}

static void names_follow_pythons_scopes(void **state) {
    assert_python("n = 0\ndef up():\n global n\n n += 1\ndef counter():\n k = 0\n def inner():\n  "
                  "nonlocal k\n  k += "
                  "2\n  return k\n return inner\nup(); c = counter(); c()\ni = 7\nprint(n, c(), "
                  "counter()(), [i * i "
                  "for i in range(4) if i], i)",
                  "1 4 2 [1, 4, 9] 7\n");
    assert_python("sum = sum([1, 2])\nprint(sum)", "3\n");
    assert_stops("n = 0\ndef main():\n n += 1", "!runtime 3: `n` has no value yet");
    assert_stops("f()\ndef f(): pass", "!runtime 1: `f` has no value yet");
    assert_stops("def main():\n for i in range(0): pass\n print(i)",
                 "!runtime 3: `i` has no value yet");
}

static void commands_are_values(void **state) {
    assert_ends("def repeat(n, action):\n for _ in range(n): action()\ndef main():\n repeat(2, "
                "move)\n for step in "
                "[turn_left, lambda: move()]: step()\n paint = paint_corner\n paint(RED)\n move",
                "3,2 north, 5 actions");
}

static void the_students_own_definition_wins(void **state) {
    assert_ends("def turn_left():\n move()\nfrom stanfordkarel import *\ndef main(): turn_left()",
                "2,1 east, 1 actions");
}

static void colors_have_many_spellings(void **state) {
    assert_python("for c in [RED, 'red', 'Dark Gray', 'purple', BLANK, None, 'transparent']:\n "
                  "paint_corner(c)\n "
                  "print(corner_color_is('RED') + 2 * corner_color_is(DARK_GRAY) + 4 * "
                  "corner_color_is(BLANK), end='')",
                  "1120444");
    assert_stops("paint_corner('redish')", "'redish' is not a color");
}

static void lists_are_shared_and_sliced(void **state) {
    assert_python("a = [3, 1, 2]; b = a; b += [9]; c = a + [0]\na.append(a.pop(0)); a[-1] *= 2; "
                  "del c[1]\nx, (y, z) = 1, "
                  "'ab'\nprint(b, c, a[::-2], a[1:-1], 9 in a, sorted(c, reverse=True), max(a), x, "
                  "z, [0] * 2 < [0, 1])",
                  "[1, 2, 9, 6] [3, 2, 9, 0] [6, 2] [2, 9] True [9, 3, 2, 0] 9 1 b True\n");
    assert_stops("[1, 2][-3]", "index -3 is outside this list, which has 2 items");
    assert_stops("a = []; a.append(a); b = []; b.append(b); print(a); a == b",
                 "[[...]]\n!runtime 1: this data is too deeply nested");
}

static void dicts_and_sets_find_their_keys(void **state) {
    assert_python("d = {(i, 'k'): i for i in range(500)}\nfor i in range(498): del d[i, 'k']\ns = "
                  "{1, 1.0, 2}; s.add(True); "
                  "s.discard(2)\nprint(d, d.get(3, 0), (499, 'k') in d, s, set(), "
                  "list(zip(d.values(), 'ab')))",
                  "{(498, 'k'): 498, (499, 'k'): 499} 0 True {1} set() [(498, 'a'), (499, 'b')]\n");
}

static void text_is_formatted(void **state) {
    assert_python("n, s = 42, 'é\\n'\nprint(f'{n:>5}|{n / 8:.1f}|{s!r}|{n=}|{{{n + 1:0{2 * "
                  "2}d}}}', '%3d%% %s' % (n, "
                  "[s]), '{1}{0:.0%}'.format(.5, 'a'), 1e16, 1e-5, 0.1 + 0.2, (1,), len(s), r'\\n' "
                  "'x', sep='~')",
                  "   42|5.2|'é\\n'|n=42|{0043}~ 42% "
                  "['é\\n']~a50%~1e+16~1e-05~0.30000000000000004~(1,)~2~\\nx\n");
    assert_python(
        "print('-'.join(' a  b '.split()), 'a,,b'.split(','), 'Karel'[::-1].title(), 'ab' * 2, "
        "'aXa'.strip('a').lower(), int(' -12 '), str(7).zfill(3))",
        "a-b ['a', '', 'b'] Lerak abab x -12 007\n");
}

static void both_kinds_of_random_work(void **state) {
    assert_python("import random\nseen = {random.randint(1, 3) for _ in "
                  "range(200)}\nprint(sorted(seen), 0 <= "
                  "random.random() < 1, random.choice([7]), random(1), random(0))",
                  "[1, 2, 3] True 7 True False\n");
    assert_python("from random import *\nprint(type(random()), randrange(5, 6))",
                  "<class 'float'> 5\n");
}

static void siblings_are_imported_once_with_their_own_globals(void **state) {
    const char *const files[] = {
        "Turns.py",
        "from karel.stanfordkarel import *\nimport t\nN = 3\nprint('loaded')\ndef turn_right():\n "
        "for i in range(N): "
        "turn_left()\ndef main(): move()\nif __name__ == '__main__': main()",
        NULL};
    assert_string_equal(
        output_of(
            "t.py",
            "from Turns import turn_right as r\nimport Turns, numpy\nfrom Absent import x\nN = "
            "1\ndef main():\n r()\n print(facing_south(), Turns.N)",
            files),
        "loaded\nTrue 3\n");
    assert_string_equal(ending_of("t.py", "from Turns import *\ndef main(): turn_right()", files),
                        "1,1 south, 3 actions");
}

static void a_typo_matters_only_when_it_is_reached(void **state) {
    assert_ends("def main():\n if front_is_blocked(): mvoe()\n move()", "2,1 east, 1 actions");
    assert_stops("def main():\n mvoe()", "!runtime 2: `mvoe` is not defined; did you mean `move`?");
}

static void programs_reach_nothing_outside(void **state) {
    assert_stops("open('x', 'w')", "`open` is not supported");
    assert_stops("import os\nos.getcwd()", "!runtime 2: the module `os` is not supported");
}

static void runs_are_limited(void **state) {
    assert_stops("while True: pass", "!limit 1: the `while` loop on line 1");
    assert_stops("for i in range(10 ** 15): pass", "!limit 1: the `for` loop on line 1");
    assert_stops("def f(n=[]): f()\nf()", "!stack 1: the calls are 100,000 deep: does `f` keep");
    assert_stops("x = [0] * 10 ** 12", "out of memory");
    assert_stops("x = 'a' * 10 ** 18", "out of memory");
    assert_python("kept = [[str(i)] for i in range(50)]\nfor i in range(30): junk = [kept] * "
                  "100000\nprint(kept[49])",
                  "['49']\n");
}

static void shared_data_cannot_hang_a_run(void **state) {
    assert_stops("a = b = (1,)\nfor i in range(99): a, b = (a, a), (b, b)\na == b",
                 "too large to go through");
    assert_stops("a = (1,)\nfor i in range(30): a = (a, a)\nprint(a)", "too large to write out");
}

static void odd_formats_and_arguments_follow_python(void **state) {
    assert_python("print('aB\\r\\n\\nc\\n'.swapcase().splitlines())", "['Ab', '', 'C']\n");
    assert_python("print(f'{1234:08,} {-1.5:08,.1f}', 'ab'.endswith(('x', 'b')))",
                  "0,001,234 -0,001.5 True\n");
    assert_stops("import math\nmath.sin(math.inf)", "has no result for inf");
}

static void a_main_from_elsewhere_runs_once(void **state) {
    const char *const files[] = {"First.py", MAIN, NULL};
    const char *const programs[] = {"from First import main\nrun_karel_program()",
                                    "from First import *\nmain()", "from First import main",
                                    "def solve(): move()\nmain = solve\nrun_karel_program()"};
    for (int i = 0; i < COUNT_OF(programs); i++)
        assert_string_equal(ending_of("t.py", programs[i], files), "2,1 east, 1 actions");
}

static void a_broken_sibling_matters_only_if_it_is_used(void **state) {
    const char *const files[] = {"Notes.py", "\nasync def Idea(): pass", NULL};
    assert_string_equal(
        ending_of("t.py", "import Notes\nfrom Notes import Idea\nfrom Notes import *\n" MAIN,
                  files),
        "2,1 east, 1 actions");
    const char *const users[] = {"import Notes\nNotes.f()", "from Notes import Idea\nIdea()",
                                 "from Notes import *\n" MAIN "Idea()", "from Notes import *"};
    for (int i = 0; i < COUNT_OF(users); i++) {
        Diagnostics diagnostics = {0};
        assert_null(try_compile("t.py", users[i], files, &diagnostics));
        assert_string_equal(diagnostics_first_error(&diagnostics)->file, "Notes.py");
        assert_int_equal(diagnostics_first_error(&diagnostics)->place.line, 2);
        diagnostics_free(&diagnostics);
    }
}

static void a_wrong_call_fails_after_its_arguments(void **state) {
    assert_contains(ending_of("t.py", "move(turn_left())", NULL), "1,1 north, 1 actions!runtime 1");
    assert_contains(ending_of("t.py", "print(move(), colour=1)", NULL),
                    "2,1 east, 1 actions!runtime 1");
}

static void any_and_all_stop_their_generator(void **state) {
    assert_ends(
        "def step():\n move()\n return front_is_clear()\nif not all(step() for _ in range(99)): "
        "any(turn_left() or 1for _ in 'abc')",
        "10,1 north, 10 actions");
}

static void format_and_dict_take_names(void **state) {
    assert_python("print('{0}{n:>3}'.format(1, n=2), dict([(1, 2)], a=3), dict(b=4))",
                  "1  2 {1: 2, 'a': 3} {'b': 4}\n");
}

static void a_siblings_variable_can_be_changed(void **state) {
    const char *const files[] = {"tally.py", "n = 1\ndef get(): return n", NULL};
    assert_string_equal(output_of("t.py", "import tally\ntally.n += 2\nprint(tally.get())", files),
                        "3\n");
    assert_stops("x = 1\nx.y = 2", "!runtime 2: an int cannot be given an attribute `y`");
}

static void a_sequence_repeats_any_number_of_times(void **state) {
    assert_python("a = [1, 2, 3]; a *= 3\nprint(a, (7, 8) * 5, [4] * 1, [4] * 0, [4] * -2, [] * 9)",
                  "[1, 2, 3, 1, 2, 3, 1, 2, 3] (7, 8, 7, 8, 7, 8, 7, 8, 7, 8) [4] [] [] []\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sequence_repeats_any_number_of_times),
        cmocka_unit_test(main_is_called_once_however_the_program_asks),
        cmocka_unit_test(the_program_names_its_world),
        cmocka_unit_test(any_consistent_layout_works),
        cmocka_unit_test(division_rounds_down),
        cmocka_unit_test(an_integer_past_64_bits_is_an_error),
        cmocka_unit_test(conditions_give_their_operands),
        cmocka_unit_test(loops_have_break_continue_and_else),
        cmocka_unit_test(an_early_return_leaves_the_callers_loop_alone),
        cmocka_unit_test(arguments_have_defaults_and_names),
        cmocka_unit_test(names_follow_pythons_scopes),
        cmocka_unit_test(commands_are_values),
        cmocka_unit_test(the_students_own_definition_wins),
        cmocka_unit_test(colors_have_many_spellings),
        cmocka_unit_test(lists_are_shared_and_sliced),
        cmocka_unit_test(dicts_and_sets_find_their_keys),
        cmocka_unit_test(text_is_formatted),
        cmocka_unit_test(both_kinds_of_random_work),
        cmocka_unit_test(siblings_are_imported_once_with_their_own_globals),
        cmocka_unit_test(a_typo_matters_only_when_it_is_reached),
        cmocka_unit_test(programs_reach_nothing_outside),
        cmocka_unit_test(runs_are_limited),
        cmocka_unit_test(shared_data_cannot_hang_a_run),
        cmocka_unit_test(odd_formats_and_arguments_follow_python),
        cmocka_unit_test(a_main_from_elsewhere_runs_once),
        cmocka_unit_test(a_broken_sibling_matters_only_if_it_is_used),
        cmocka_unit_test(a_wrong_call_fails_after_its_arguments),
        cmocka_unit_test(any_and_all_stop_their_generator),
        cmocka_unit_test(format_and_dict_take_names),
        cmocka_unit_test(a_siblings_variable_can_be_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
