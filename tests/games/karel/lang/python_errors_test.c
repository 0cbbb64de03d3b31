/* What the Python compiler says to a beginner. */
#include "games/karel/lang/programs.h"

#define assert_says(text, message) assert_contains(messages_of("t.py", text), message)

static void punctuation_is_missed_where_it_belongs(void **state) {
    assert_says("def main()\n    move()", "1:11: a `:` is missing at the end of this `def` line");
    assert_says("while front_is_clear()\n    move()",
                "1:23: a `:` is missing at the end of this `while` line");
    assert_says("while (front_is_clear());\n    move()", "must end with `:`, not with `;`");
    assert_says("def main:\n    pass", "write `def main():`");
    assert_says("move(\nturn_left()", "1:5: this `(` is never closed");
    assert_says("move())", "1:7: this `)` has nothing to close");
    assert_says("'''note", "1:1: this string is never closed");
    assert_says("print(f'{1')", "1:9: this `{` is never closed");
    assert_says("main():\n    move()", "start the line with `def`");
    assert_says("if x = 1: pass", "to compare, write `==`");
}

static void uneven_indentation_is_explained(void **state) {
    assert_says("def main():\n    move()\n     move()",
                "3:6: the indentation is uneven: this line starts further right");
    assert_says("def main():\n    move()\n  move()",
                "3:3: the indentation is uneven: this line is indented by 2 "
                "spaces, but the lines that it could belong with have 0 or 4");
    assert_says("def main():\n\tmove()\n        move()",
                "3:9: the indentation of this line does not match");
    assert_says("def main():\nmove()", "2:1: the `def` on line 1 needs indented lines");
    assert_says("if True:\n    move()\n    else:\n    move()", "3:5: this `else` has no `if`");
    assert_says("for i in range(2): move()\nbreak", "`break` only works inside a loop");
}

static void pasted_characters_are_named(void **state) {
    assert_says("paint_corner(“red”)", "1:14: “ is a curly quote");
    assert_says(
        "def main():\n\xC2\xA0\xC2\xA0move()",
        "2:1: warning: there is an invisible character here (U+00A0), which real Python rejects");
    assert_says("move()\xE2\x80\x8B",
                "1:7: warning: there is an invisible character here (U+200B)");
    assert_says("print(\"hi”)", "a curly quote does not count");
}

static void java_habits_are_translated(void **state) {
    assert_says("// note", "a comment starts with `#`");
    assert_says("if front_is_clear() && on_beeper(): pass", "Python writes `&&` as `and`");
    assert_says("if !on_beeper(): pass", "Python writes `!` as `not`");
    assert_says("if True: pass\nelse if False: pass", "as `elif`");
    assert_says("while True {\n}", "not `{` and `}`");
    assert_says("i = 0\ni++", "write `+= 1`");
    assert_says("for (i = 0; i < 4; i++): pass", "`for i in range(4):`");
    assert_says("print 'x'", "`print` needs brackets");
    assert_says("While True:\n  pass", "did you mean `while`?");
}

static void unknown_names_are_warnings_in_pythons_spelling(void **state) {
    assert_says("if frontIsClear(): pass",
                "1:4: warning: `frontIsClear` is not defined; did you mean `front_is_clear`?");
    assert_says("x = true", "did you mean `True`?");
    assert_says("from stanfordkarel import *\nturn_right()", "write `def turn_right():`");
    assert_says("math.sqrt(2)", "write `import math`");
    assert_says("[].apend(1)", "did you mean `append`?");
}

static void legal_slips_are_warnings(void **state) {
    assert_says("move", "1:1: warning: without brackets `move` does nothing");
    assert_says("def go(): pass\nwhile not go: pass",
                "2:11: warning: without brackets `go` is always true");
    assert_says("if front_is_clear: pass", "write `front_is_clear()`");
    assert_says("move(3)", "warning: `move` takes no arguments");
    assert_says("n = 0\ndef main():\n  n += 1", "3:3: warning: this function changes `n`");
    assert_says("def Main(): move()", "should `Main` be `main`?");
    assert_string_equal(
        messages_of(
            "t.py",
            "import os\nn = 0\ndef main():\n  if on_beeper(): n = 1\n  else: n = 2\n  print(n)"),
        "");
}

static void rarer_slips_are_named(void **state) {
    assert_says("def f():\n print(n)\n global n", "3:9: `n` is used above");
    assert_says("'abc'[1:2 2]", "1:11: expected `:` or `]`");
    assert_says("cost$ = 1", "cannot have a `$`");
    assert_says("x = 1 + \\ \n 2", "with no blank after it");
    assert_says("move() // go on", "1:8: a comment starts with `#`");
    assert_says("if on_beeper(): // take it\n  pass", "1:17: a comment starts with `#`");
    assert_says("def turn-right(): pass", "join its parts with `_`");
    assert_says("move() move()", "1:8: put each command on a line of its own");
    assert_says("if beepers_present == True: pass", "write `beepers_present()`");
}

static void constructs_outside_the_subset_are_named(void **state) {
    assert_says("\nasync def f(): pass", "2:1: `async` and `await` are not supported");
    assert_says("class A(metaclass=B): pass", "metaclasses");
    assert_says("try: pass\nexcept* E: pass", "exception groups");
    assert_says("x = b'a'", "bytes are not supported");
    assert_says("match 1:\n  case {'a': 1}: pass", "dict patterns");
    assert_says("x = 9223372036854775808", "too large");
}

static void limits_are_refused(void **state) {
    assert_says(nested("(", "1", ")", 20000), "nested more than 200 deep");
    assert_says(nested("not ", "1", "", 20000), "nested more than 200 deep");
    assert_says(nested("lambda: ", "1", "", 20000), "nested more than 200 deep");
    assert_says(nested("2 ** ", "1", "", 20000), "nested more than 200 deep");
    assert_says(nested("", "x", ".y()", 20000), "chains more than 1000");
    assert_python(nested("", "if False: pass\n", "elif False: pass\n", 3000), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(punctuation_is_missed_where_it_belongs),
        cmocka_unit_test(uneven_indentation_is_explained),
        cmocka_unit_test(pasted_characters_are_named),
        cmocka_unit_test(java_habits_are_translated),
        cmocka_unit_test(unknown_names_are_warnings_in_pythons_spelling),
        cmocka_unit_test(legal_slips_are_warnings),
        cmocka_unit_test(rarer_slips_are_named),
        cmocka_unit_test(constructs_outside_the_subset_are_named),
        cmocka_unit_test(limits_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
