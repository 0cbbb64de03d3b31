/* What JavaScript programs do. The printed values are those that Node prints. */
#include "games/karel/lang/commands.h"
#include "games/karel/lang/programs.h"
#include "games/karel/languages/table.h"

#define assert_js(text, printed) assert_string_equal(output_of("t.js", text, NULL), printed)
#define assert_logs(values, printed) assert_js("console.log(" values ")", printed "\n")
#define assert_fails(text, message) assert_contains(output_of("t.js", text, NULL), message)
#define assert_ends(name, text, ending) assert_string_equal(ending_of(name, text, NULL), ending)

static void programs_start_as_their_courses_start_them(void **state) {
    const char *const two = "3,1 east, 2 actions";
    assert_ends("t.js", "move()\nmove()", two);
    assert_ends("t.js", "function start() { move(); }\nmove();", two);
    assert_ends("t.js", "function start() { move(); move(); }\nstart();", two);
    assert_ends("t.js", "const start = () => { move(); move(); };", two);
    assert_ends("t.js", "function main() { move(); move(); }\nmain();", two);
    assert_ends("t.js", "function main() { move(); move(); }", two);
    assert_ends("t.k", "function go() { move(); }\nfunction walk() { repeat (2) { go(); } }", two);
    assert_ends("Walk.k", "function spare() {}\nfunction walk() { move(); move(); }", two);
    assert_ends("t.js", "import \"turns\";\nfunction walk() { turnRight(); }",
                "1,1 south, 1 actions");
    assert_ends("t.js", "turn_left(); if (front_is_clear()) move();", "1,2 north, 2 actions");
}

static void javascript_is_recognised_under_other_names(void **state) {
    const char *const scripts[] = {"// class notes\nfunction start() { move(); }",
                                   "putBall()\nmove()\n", "for (i = 0; i < 2; i++) move();",
                                   "let n = 2; move();"};
    for (int i = 0; i < COUNT_OF(scripts); i++) {
        assert_int_equal(language_detect("Hw.java", scripts[i]), LANGUAGE_JAVASCRIPT);
        assert_int_equal(language_detect("hw.txt", scripts[i]), LANGUAGE_JAVASCRIPT);
        assert_int_equal(language_detect("hw.py", scripts[i]), LANGUAGE_PYTHON);
    }
    assert_contains(messages_of("Hw.java", scripts[0]), "warning: this is JavaScript");
    assert_string_equal(messages_of("1.4 Pancakes", scripts[0]), "");
    assert_int_equal(
        language_detect("A.java", "class A extends Karel { void run() { var n = 1; move(); } }"),
        LANGUAGE_JAVA);
    assert_int_equal(language_detect("A.java", "putBall();\nmove();\n"), LANGUAGE_JAVA);
    assert_int_equal(language_detect("a.txt", "# a function that\ndef main():\n    move()\n"),
                     LANGUAGE_PYTHON);
    assert_false(language_recognize("function add(a, b) { return a + b; }"));
}

static void numbers_print_and_convert(void **state) {
    assert_logs("0.1 + 0.2, 1e21, 1e-7, -0, 7 / 2, -7 % 7, 2 ** 53 + 1, 1 / 0, -1 >>> 28",
                "0.30000000000000004 1e+21 1e-7 -0 3.5 -0 9007199254740992 Infinity 15");
    assert_logs("2.5.toFixed(), 1.005.toFixed(2), 255..toString(16), 99.99.toPrecision(2), "
                "Math.round(-2.5)",
                "3 1.00 ff 1.0e+2 -2");
    assert_logs("'3' + 4, '3' * '4', [] + {}, null + 1, '' == 0, null == 0, [2] == 2, '10' < '9'",
                "34 12 [object Object] 1 true false true true");
    assert_logs("017.toFixed(), 09.5, 1_0.5.toFixed()", "15 9.5 11");
    assert_logs("parseInt('12px'), Number('12px'), +' 0x1f ', typeof null, typeof nothing",
                "12 NaN 31 object undefined");
}

static void variables_have_their_scopes(void **state) {
    assert_js("function f() { for (i = 0; i < 5; i++); }\nfor (i = 0; i < 3; i++) { f(); "
              "console.log(i); }",
              "5\n");
    assert_js("const a = [], b = [];\nfor (let i = 0; i < 2; i++) a.push(() => i);\n"
              "for (var k = 0; k < 2; k++) b.push(() => k);\nconsole.log(a.map(f => f()), b.map(f "
              "=> f()))",
              "[ 0, 1 ] [ 2, 2 ]\n");
    assert_js("console.log(typeof f, v); { function f() {} var v = 1; } console.log(typeof f)",
              "undefined undefined\nfunction\n");
    assert_js("let x = 1; const f = (a, b = a + 1, ...r) => [a, b, r]; console.log(f(x++ + x), "
              "f(1, null, 3))",
              "[ 3, 4, [] ] [ 1, null, [ 3 ] ]\n");
    assert_fails("f();\nlet n = 1;\nfunction f() { return n; }",
                 "!runtime 3: `n` has no value yet");
    assert_fails("'use strict'; n = 1;", "strict code must declare it");
}

static void semicolons_are_inserted_by_the_rules(void **state) {
    assert_js("let a = 1, b = 1\na\n++\nb\nfunction f() { return\n5 }\nconsole.log(a, b, f())",
              "1 2 undefined\n");
    assert_fails("let a = 1\n(2)", "`1` is not a function");
}

static void containers_print_as_in_node(void **state) {
    assert_logs("{ b: 1, 2: 'x', a: [1, , 3], 1: { c: { d: {} , e: [1] } } }",
                "{\n  '1': { c: { d: {}, e: [Array] } },\n  '2': 'x',\n  b: 1,\n  a: [ 1, <1 empty "
                "item>, 3 ]\n}");
    assert_logs("[1, 2, 3, 4, 5, 6, 70]", "[\n  1, 2,  3, 4,\n  5, 6, 70\n]");
    assert_logs("new Map([[1, new Set('aab')]]), move, \"it's\", [\"it's\"]",
                "Map(1) { 1 => Set(2) { 'a', 'b' } } [Function: move] it's [ \"it's\" ]");
    assert_js("const o = {}; o.o = o; console.log('%d%% of', '5', o)",
              "5% of <ref *1> { o: [Circular *1] }\n");
    assert_logs("JSON.stringify(JSON.parse('{\"b\":[1,null],\"1\":\"\\\\n\"}'))",
                "{\"1\":\"\\n\",\"b\":[1,null]}");
}

static void methods_call_the_program_back(void **state) {
    assert_logs(
        "[3, 10, 2].sort().join(), [3, 10, 2].sort((a, b) => a - b).join(), ['1', 'x'].map(Number)",
        "10,2,3 2,3,10 [ 1, NaN ]");
    assert_logs("Array.from({ length: 300 }, (_, i) => i * 7 % 300).sort((a, b) => b - "
                "a).every((n, i) => n == 299 - i)",
                "true");
    assert_logs(
        "'a-b'.split('-').reduce((s, c, i) => s + c.repeat(i + 1), `${{ toString: () => 1 }}`)",
        "1abb");
    assert_js("println('a\\0b'); println('abab'.lastIndexOf('ab', 'x'))", "a\xEF\xBF\xBD"
                                                                          "b\n2\n");
    assert_ends("t.js", "[move, turnLeft, move].forEach(f => f())", "2,2 north, 3 actions");
    assert_fails("\n[1].forEach(takeBall)", "!no-beeper 2:");
}

static void exceptions_unwind_through_finally(void **state) {
    assert_js("function f() { for (;;) try { try { break; } finally { println('a'); } } finally { "
              "return 'b'; } }\n"
              "try { [1].map(() => null.x); } catch (e) { println(e.name + f()); }",
              "a\nTypeErrorb\n");
    assert_ends("t.js", "try { for (;;) move(); } catch { turnLeft(); }", "10,1 north, 10 actions");
    assert_fails("try {\ntakeBall(); } finally { move(); }", "!no-beeper 2:");
    assert_fails("throw new RangeError('too far')",
                 "!runtime 1: nothing caught RangeError: too far");
    assert_fails("try { 'a'.match('a'); } catch (e) {}", "uses of `match` are not supported");
}

static void codehs_has_its_colours_and_randomizer(void **state) {
    for (const char *const *name = codehs_color_names; *name; name++)
        assert_js(format_label("paint(Color.%s); println(colorIs('%s'))", *name, *name).text,
                  "true\n");
    assert_js("const seen = new Set();\nfor (let i = 0; i < 99; i++) "
              "seen.add(Randomizer.nextInt(2, 4));\n"
              "paint(Randomizer.nextColor()); println([...seen].sort())",
              "2,3,4\n");
}

static void work_in_the_library_still_meets_the_limit(void **state) {
    const char *const uses[] = {"a.indexOf(s + 'b')", "a.sort()", "new Set(a)", "Math.max(...a)",
                                "f = (n, ...r) => n-- && f(n) + f(n); f(99)"};
    for (int i = 0; i < COUNT_OF(uses); i++) {
        const Label text =
            format_label("s = ' '.repeat(1e5); a = Array(1e5).fill(s + 'a'); %s", uses[i]);
        Program *program = must_compile("t.js", text.text, NULL);
        Machine *machine = start_in_empty_world(program, 200000);
        machine_run(machine, (MachineUntil){0});
        assert_int_equal(machine_status(machine), MACHINE_LIMIT);
        machine_free(machine);
        program_free(program);
    }
}

static void the_debugger_shows_and_opens_values(void **state) {
    Program *program = must_compile(
        "t.js",
        "function start() { const o = { b: [1, 'x'], 0: null }; (() => { o; takeBall(); })(); }",
        NULL);
    Machine *machine = start_in_empty_world(program, 0);
    MachineVariables variables = {0};
    machine_run(machine, (MachineUntil){0});
    assert_string_equal(machine_call(machine, 1).function, "(anonymous)");
    machine_variables(machine, 1, &variables);
    assert_int_equal(variables.count, 1);
    assert_string_equal(variables.items[0].text, "{ '0': null, b: [ 1, 'x' ] }");
    machine_parts(machine, variables.items[0].value, &variables);
    assert_int_equal(variables.count, 2);
    assert_string_equal(variables.items[1].text, "[ 1, 'x' ]");
    assert_string_equal(variables.items[1].name, "b");
    assert_true(variables.items[1].opens);
    ARRAY_FREE(&variables);
    machine_free(machine);
    program_free(program);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(programs_start_as_their_courses_start_them),
        cmocka_unit_test(javascript_is_recognised_under_other_names),
        cmocka_unit_test(numbers_print_and_convert),
        cmocka_unit_test(variables_have_their_scopes),
        cmocka_unit_test(semicolons_are_inserted_by_the_rules),
        cmocka_unit_test(containers_print_as_in_node),
        cmocka_unit_test(methods_call_the_program_back),
        cmocka_unit_test(exceptions_unwind_through_finally),
        cmocka_unit_test(codehs_has_its_colours_and_randomizer),
        cmocka_unit_test(work_in_the_library_still_meets_the_limit),
        cmocka_unit_test(the_debugger_shows_and_opens_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
