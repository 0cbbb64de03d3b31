/* What the JavaScript compiler and its runtime say to a beginner. */
#include "games/karel/lang/programs.h"

#define assert_says(text, message) assert_contains(messages_of("t.js", text), message)
#define assert_fails(text, message) assert_contains(output_of("t.js", text, NULL), message)

static void braces_are_blamed_by_their_indentation(void **state) {
    assert_says("function start() {\n    if (frontIsClear()) {\n        move();\n}\n",
                "2:25: this `{` is never closed");
    assert_says("function start() {\n    move();\n    }\n}\n",
                "3:5: this `}` seems to be one too many");
    assert_says("move();\n}", "2:1: this `}` has no `{` to close");
    assert_says("function a() {\nfunction b() {}\n}\nb();",
                "the one on line 2 is inside another function");
}

static void punctuation_is_missed_where_it_belongs(void **state) {
    assert_says("move() move()", "1:7: a `;` is missing");
    assert_says("move(;", "1:6: a `)` is missing");
    assert_says("move());", "1:7: this `)` has no `(` to close");
    assert_says("move():", "a statement ends with `;`, not with `:`");
    assert_says("if frontIsClear() {}", "the condition goes in brackets");
    assert_says("if (frontIsClear() {}", "1:19: a `)` is missing after the condition");
    assert_says("if (frontIsClear()) && (facingEast()) {}", "the whole condition goes in one pair");
    assert_says("for (var i = 0, i < 3, i++) {}", "a `for` loop has three parts");
    assert_says("if (facingEast()) {};\nelse {}", "the `;` after the `}` before it");
    assert_says("if (facingEast()) {} else (facingWest()) {}", "`else` takes no condition");
    assert_says("let a = [1 2];", "a `,` is missing");
    assert_says("let a = { x = 1 };", "written with `:`, not with `=`");
    assert_says("println(`a);", "this template string is never closed");
    assert_says("/* a", "this comment is never closed");
    assert_says("paint(“red”);", "“ is a curly quote");
}

static void function_headings_are_put_right(void **state) {
    assert_says("start() {}", "to define it, write `function start() {`");
    assert_says("function start {}", "a function needs `()` after its name");
    assert_says("function start( {\n move();\n}", "a `)` is missing after the parameters");
    assert_says("function turn right() {}", "a function's name is one word");
    assert_says("function start(); {}", "this `;` does not belong");
    assert_says("function move();", "to call it, leave out the word `function`");
    assert_says("fuction start() {}", "did you mean `function`?");
    assert_says("Function start() {}", "did you mean `function`?");
    assert_says("While (frontIsClear()) {}", "did you mean `while`?");
    assert_says("function Start() { move(); }", "should `Start` be `start`?");
    assert_says("function main() { move(); }", "other tools need `main();`");
}

static void other_languages_habits_are_translated(void **state) {
    assert_says("for (int i = 0; i < 3; i++) {}", "write `let` in place of `int`");
    assert_says("private void go() {}", "`private` is Java");
    assert_says("void go() {}", "`void` is Java");
    assert_says("function go(int n) {}", "remove `int`");
    assert_says("def go():\n  move()", "`def` is Python");
    assert_says("# note", "a comment starts with `//`");
    assert_says("if (facingEast() and frontIsClear()) {}", "writes this as `&&`");
    assert_says("if (facingEast()) {} elif (frontIsClear()) {}", "did you mean `else if`?");
    assert_says("repeat (4) { move(); }", "JavaScript has no `repeat`");
    assert_says("System.out.println(1);", "prints with `console.log(...)`");
}

static void legal_slips_draw_a_warning(void **state) {
    assert_says("turnleft();", "1:1: warning: `turnleft` is not defined; did you mean `turnLeft`?");
    assert_says("putBall(); turnLeft(); turn_left();", "did you mean `turnLeft`?");
    assert_says("move;", "without brackets, `move` does nothing");
    assert_says("while (frontIsClear) move();", "always counts as true");
    assert_says("if (move()) {}", "is a command, not a question");
    assert_says("move(3);", "to do it several times, use a `for` loop");
    assert_says("while (frontIsClear());", "this `;` is the whole body");
    assert_says("let n; if (n = 1) {}", "to compare two values, write `===`");
    assert_says("if (facingEast() = true) {}", "warning: a call cannot be given a value");
    assert_says("function go() {}\nfunction go() {}",
                "2:10: warning: `go` is also defined on line 1");
    assert_says("const n = 1; n++;", "`n` is a constant");
    assert_says("paint(Color.gren);", "`Color` has no `gren`; did you mean `green`?");
    assert_string_equal(messages_of("t.js", "function start() { for (i = 0; i < 2; i++) move() }"),
                        "");
}

static void misplaced_statements_are_refused(void **state) {
    assert_says("let n;\nlet n;", "2:5: `n` has already been declared, on line 1");
    assert_says("function f() { break; }", "`return` leaves a function");
    assert_says("return;", "`return` belongs inside a function");
    assert_says("a: { continue a; }", "`continue` belongs inside a loop");
    assert_says("try {}", "needs a `catch` or a `finally`");
}

static void what_is_left_out_is_named(void **state) {
    assert_says("class A {}", "classes are not supported");
    assert_says("'a'.split(/\\s/)", "regular expressions are not supported");
    assert_says("function* f() {}", "generators are not supported");
    assert_says("async function f() {}", "`async` functions are not supported");
    assert_says("let o = { get x() {} };", "getters and setters are not supported");
    assert_says("import { a } from 'b';", "modules");
    assert_says("println(1n);", "BigInt numbers are not supported");
    assert_fails("new Date();", "`Date` is not supported");
    assert_fails("function F() {} F.prototype.go = 1;", "uses of `prototype` are not supported");
    assert_fails("[][-1] = 1;", "such as `-1`, are not supported");
}

static void failures_name_the_code(void **state) {
    assert_fails("let o = {};\no.a.b;",
                 "!runtime 2: cannot read the property `b` of `undefined`, in `o.a.b`");
    assert_fails("let a = []; a.psh(1);",
                 "`a.psh` is not a function: it is `undefined`; did you mean `push`?");
    assert_fails("let a = []; a.length();", "leave out the brackets");
    assert_fails("for (const k of {}) {}", "`for (const key in object)` goes through keys");
    assert_fails("function f() { f(); } f();", "does `f` keep calling itself");
}

static void deep_and_long_code_is_refused(void **state) {
    assert_says(nested("(", "1", ")", 5000), "nested more than 200 deep");
    assert_says(nested("{", "", "}", 5000), "nested more than 200 deep");
    assert_says(nested("x => ", "1", "", 5000), "nested more than 200 deep");
    assert_says(nested("new ", "x", "", 5000), "nested more than 200 deep");
    assert_says(nested("", "x", ".x", 50000), "chains more than 1000");
    assert_says(nested("if (1) {} else ", "{}", "", 5000), "chains more than 1000");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(braces_are_blamed_by_their_indentation),
        cmocka_unit_test(punctuation_is_missed_where_it_belongs),
        cmocka_unit_test(function_headings_are_put_right),
        cmocka_unit_test(other_languages_habits_are_translated),
        cmocka_unit_test(legal_slips_draw_a_warning),
        cmocka_unit_test(misplaced_statements_are_refused),
        cmocka_unit_test(what_is_left_out_is_named),
        cmocka_unit_test(failures_name_the_code),
        cmocka_unit_test(deep_and_long_code_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
