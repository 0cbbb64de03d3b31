/* What the Java compiler says to a beginner. */
#include "games/karel/lang/programs.h"

#include "base/str.h"

#define assert_says(body, message) \
    assert_contains(messages_of("T.java", java_class(body, "")), message)
#define assert_member_says(members, message) \
    assert_contains(messages_of("T.java", java_class("", members)), message)

static void punctuation_is_missed_where_it_belongs(void **state) {
    assert_says("move()\nmove();", "2:7: a `;` is missing at the end of this statement");
    assert_says("if (frontIsClear() {}", "2:19: a `)` is missing");
    assert_says("move(;", "2:6: a `)` is missing");
    assert_says("while frontIsClear() {}", "2:7: what follows `while` goes in round brackets");
    assert_says("for (int i = 0, i < 4, i++) {}", "write `for (int i = 0; i < 4; i++)`");
    assert_says("/* note", "2:1: this comment is never closed");
    assert_says("String s = \"abc;", "2:12: this string is never closed");
    assert_member_says("void f(); {}", "4:9: remove this `;`");
    assert_member_says("void f {}", "write `f()`");
    assert_member_says("private f() {}", "write `void f()`");
}

static void a_missing_brace_is_found_by_the_indentation(void **state) {
    assert_string_equal(
        messages_of("T.java",
                    "class T extends Karel {\n  void run() {\n    while (frontIsClear()) {\n "
                    "     move();\n  }\n  void f() {}\n}\n"),
        "3:28: this `{` is never closed: a `}` is missing before line 6\n");
    assert_contains(messages_of("T.java", "class T extends Karel {\n  void run() {\n  }\n"),
                    "1:23: this `{` is never closed: a `}` is missing before the end of the file");
    assert_contains(
        messages_of("T.java",
                    "class T extends Karel {\n  void run() {\n    if (frontIsClear())\n      "
                    "move();\n    }\n    move();\n  }\n}\n"),
        "6:5: this statement is outside any method; the `}` on line 5");
    assert_contains(messages_of("T.java", "class T extends Karel {\n}\n}"),
                    "3:1: this `}` has no `{` to close");
}

static void pasted_characters_are_named(void **state) {
    assert_says("System.out.println(“hi”);", "2:20: “ is a curly quote");
    assert_says("int é = 2 – 1;", "2:11: – is a long dash");
    assert_string_equal(messages_of("T.java", java_class("\xC2\xA0move(); // “fine”", "")),
                        "2:1: warning: there is an invisible character here (U+00A0), which real "
                        "Java rejects; delete it or type an ordinary space\n");
}

static void unknown_names_get_a_suggestion(void **state) {
    assert_says("if (frontisclear()) move();",
                "2:5: there is no method `frontisclear`; did you mean `frontIsClear`?");
    assert_says("turn_left();", "did you mean `turnLeft`?");
    assert_says("int count = 0; cuont++;",
                "there is no variable `cuont` here; did you mean `count`?");
    assert_says("While (frontIsClear()) { }", "did you mean `while`?");
    assert_says("string s;", "did you mean `String`?");
    assert_says("system.out.println(1);", "did you mean `System`?");
    assert_says("if (frontIsClear() and beepersPresent()) {}", "Java writes `and` as `&&`");
    assert_contains(messages_of("T.java", "class T extends karel {}"), "did you mean `Karel`?");
}

static void plain_karel_is_told_how_to_turn_right(void **state) {
    assert_contains(messages_of("T.java", "class T extends Karel { void run() { turnRight(); } }"),
                    "private void turnRight() { turnLeft(); turnLeft(); turnLeft(); }");
    assert_contains(
        messages_of("T.java", "class T extends Karel { void run() { paintCorner(RED); } }"),
        "extends SuperKarel");
}

static void a_command_needs_its_brackets(void **state) {
    assert_says("move;", "2:1: `move` is a method, so it needs brackets: write `move()`");
    assert_says("move\nturnLeft();", "write `move();`");
    assert_says("if (frontIsClear) move();", "write `frontIsClear()`");
    assert_says("move(3);", "`move` takes no arguments");
}

static void legal_slips_are_warnings(void **state) {
    assert_says("while (frontIsClear());",
                "2:23: warning: this `;` is the whole body of the `while`");
    assert_says("frontIsClear();", "warning: `frontIsClear` only answers a question");
    assert_contains(messages_of("T.java", "class T extends Karel { void Run() { move(); } }"),
                    "warning: this class has no `public void run()`");
    assert_string_equal(ending_of("T.java", "class T extends Karel {}", NULL),
                        "1,1 east, 0 actions");
}

static void types_are_checked(void **state) {
    assert_says("int x = 1.5;", "`x` holds an `int`, but this is a `double`");
    assert_says("int x = 0; if (x = 1) {}", "to compare, write `==`");
    assert_says("class Unused { int x; int y; void f() { x = x * y = y; } }", "can only change");
    assert_says("if (move()) {}", "gives no result");
    assert_says("boolean b = 1 && true;", "`&&` joins two conditions");
    assert_says("final int n = 1; n++;", "`n` is `final`");
    assert_says("int i; for (int i = 0;;) {}", "there is already a variable `i`");
    assert_says("int x = 2147483648;", "too large");
    assert_says("switch (1) { case 1: case 1: }", "already has this case");
    assert_says("break;", "only works inside a loop");
    assert_member_says("void f() {} void f() {}", "there is already a method `f`");
}

static void the_flow_is_checked(void **state) {
    assert_says("int x; if (frontIsClear()) x = 1; x++;", "2:35: `x` may have no value yet");
    assert_says("switch (1) { case 0: int x = 1; case 1: x++; }", "`x` may have no value yet");
    assert_says("while (true) move();\nmove();", "3:1: this can never be reached");
    assert_member_says("int f() { if (frontIsClear()) return 1; }", "`f` must return an `int`");
    assert_string_equal(
        messages_of("T.java", java_class("int x; if (frontIsClear() && (x = 1) > 0) x++; while "
                                         "(true) { x = 2; break; } x++;",
                                         "int f() { while (true) {} }")),
        "");
}

static void each_wrong_statement_is_reported(void **state) {
    assert_string_equal(messages_of("T.java", java_class("a();\nb();", "")),
                        "2:1: there is no method `a`\n3:1: there is no method `b`\n");
}

static void constructs_outside_the_subset_are_named(void **state) {
    assert_says("Scanner in = new Scanner(System.in);",
                "2:1: the class `Scanner` is not supported");
    assert_says("new Thread().start();", "`Thread` cannot be made with `new`");
    assert_says("java.io.File f;", "the class `File` is not supported");
    assert_says("\"\".getBytes();", "`String.getBytes()` is not supported");
    assert_says("synchronized (this) {}", "threads are not supported");
    assert_says("Object o = 1; switch (o) { case Integer n -> move(); }", "patterns after `case`");
    assert_says("\\u006dove();", "escapes outside quotes are not supported");
}

static void mistakes_with_objects_are_named(void **state) {
    assert_says("ArrayList<int> list;",
                "2:11: only a class can stand between `<` and `>`: write `Integer`");
    assert_says("List<String> l = new List<>();", "did you mean `ArrayList`?");
    assert_says("Arraylist<String> l;", "did you mean `ArrayList`?");
    assert_says("List<String> l = new ArrayList<Integer>();",
                "`l` holds a `List<String>`, but this is an `ArrayList<Integer>`");
    assert_says("List<Integer> l = null; l.add(\"1\");", "`add` needs an `Integer` here");
    assert_says("List<Integer> l = null; l.length();", "did you mean `size`?");
    assert_says("int n = 0; Runnable r = () -> n++;", "`n` cannot be changed");
    assert_says("try { move(); }", "needs a `catch` or a `finally`");
    assert_says("int n = switch (1) { case 1 -> 2; };", "add a `default`");
    assert_member_says("class A { A(int n) {} } A a = new A();",
                       "the constructor of `A` takes 1 argument");
    assert_member_says("class A implements Runnable {} A a;", "`run` is abstract in `Runnable`");
    assert_member_says("class A extends B {} class B extends A {} A a;", "extends itself");
}

static void what_only_javac_rejects_gets_a_warning(void **state) {
    assert_string_equal(
        messages_of("Lab1.java",
                    "import stanford.karel.*;\npublic class T extends SuperKarel {\n"
                    "public void run() { Thread.sleep(1); }\nprivate void turnRight() {}\n}"),
        "2:14: warning: javac would reject this: the public class `T` must be in a file named "
        "`T.java`\n"
        "3:21: warning: javac would reject this: an `InterruptedException` must be caught, or "
        "declared with `throws`\n"
        "4:14: warning: javac would reject this: `turnRight` replaces a method of `SuperKarel`, so "
        "it must be `public`\n");
    assert_string_equal(
        messages_of("Lab1.java", "public class T extends Karel { public void run() {} }"), "");
}

static void limits_are_refused(void **state) {
    assert_string_equal(
        ending_of("T.java", java_class(nested("if (frontIsClear()) {", "move();", "}", 200), ""),
                  NULL),
        "2,1 east, 1 actions");
    assert_string_equal(ending_of("T.java", "class T extends Karel {}\x1A\n", NULL),
                        "1,1 east, 0 actions");
    assert_says(nested("{", "", "}", 201), "nested more than 200 deep");
    assert_says(nested("if (true) ", "move();", "", 20000), "nested more than 200 deep");
    assert_says(nested("do ", ";", "while (true);", 20000), "nested more than 200 deep");
    assert_says(nested("(", "1", ")", 20000), "nested more than 200 deep");
    assert_says(nested("!", "true", "", 20000), "nested more than 200 deep");
    assert_says(nested("", "int x = 1", " + 1", 20000), "`;` is missing");
    assert_says(keep_until_exit(string_printf("%s;", nested("", "int x = 1", " + 1", 20000))),
                "chains more than 1000");
    assert_says(nested(" ", "", "", MIB), "up to 1 MB");
}

static void a_message_is_printed_with_a_caret(void **state) {
    Diagnostics diagnostics = {0};
    assert_null(try_compile("T.java", java_class("\tmvoe();", ""), NULL, &diagnostics));
    Buffer out = {0};
    diagnostic_print(&diagnostics.items[0], &out);
    assert_string_equal(buffer_text(&out), "T.java:2:2: there is no method `mvoe`; did you mean "
                                           "`move`?\n        mvoe();\n        ^^^^\n");
    buffer_free(&out);
    diagnostics_free(&diagnostics);
}

static void habits_from_elsewhere_are_named(void **state) {
    assert_says("turn left();", "2:1: a method's name is one word; did you mean `turnLeft`?");
    assert_says("If (frontIsClear()) move();", "did you mean `if`?");
    assert_says("repeat (3) { move(); }", "Java has no `repeat`");
    assert_says("if (frontIsClear()) then move();", "has no `then`");
    assert_says("if (1 =< 2) move();", "2:7: Java writes this as `<=`");
    assert_says("if (frontIsClear()) && (true) {}", "one pair of brackets");
    assert_says("if (frontIsNotClear()) {}", "did you mean `frontIsBlocked`?");
    assert_says("karel.move();", "write just `move();`");
    assert_says("int a[3];", "gets its size from `new`");
    assert_says("int[] a = {1}; a.length();", "`.length`, without brackets");
    assert_member_says("void f() {\n  void move();\n}",
                       "5:3: to call a method, write only its name");
}

static void stray_signs_are_named(void **state) {
    assert_says("move():", "ends with `;`, not with `:`");
    assert_says("move());", "2:7: this `)` has no `(` to close");
    assert_says("if (frontIsClear();) {}", "2:19: this `;` does not belong before the `)`");
    assert_says("if (true) {}; else {}", "the `;` after the `}`");
    assert_says("move(); */", "ends no comment");
    assert_says("/ note", "a comment starts with `//`");
}

static void indentation_that_misleads_gets_a_warning(void **state) {
    assert_says("while (frontIsClear())\n  move();\n  putBeeper();",
                "4:3: warning: this is indented like part of the `while`");
    assert_string_equal(
        messages_of("T.java", java_class("if (frontIsClear())\n  move();\nelse\n  "
                                         "move();\nmove();\nif (true)\nmove();\nmove();",
                                         "")),
        "");
}

static void what_javac_refuses_is_refused(void **state) {
    assert_member_says("int a = b + 1; int b = 2;", "4:9: `b` has no value yet");
    assert_member_says("final int n; void f() { n = 1; }", "`n` is `final`");
    assert_member_says("void f(int a, long b) {} void f(long a, int b) { f(1, 1); }",
                       "more than one method `f` fits");
    assert_member_says("{ return; }", "only works inside a method");
    assert_says("switch (1) { case 1 -> move(); case 2: }", "must all have `:`");
    assert_says("int n = 1 - 2147483648;", "too large");
    assert_says("float f = 1e-50f;", "too small");
    assert_says("int n = 09;", "is octal");
    assert_says("(move());", "cannot stand in round brackets");
    assert_says("a: for (;;) { a: for (;;) {} }", "already a label `a`");
    assert_says("return;;", "2:8: this `;` can never be reached");
    assert_says("java.utl.Arrays.sort(new int[1]);", "the class `Arrays` is not supported");
    assert_says("var a = 1, b = 2;", "one variable at a time");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(punctuation_is_missed_where_it_belongs),
        cmocka_unit_test(a_missing_brace_is_found_by_the_indentation),
        cmocka_unit_test(pasted_characters_are_named),
        cmocka_unit_test(unknown_names_get_a_suggestion),
        cmocka_unit_test(plain_karel_is_told_how_to_turn_right),
        cmocka_unit_test(a_command_needs_its_brackets),
        cmocka_unit_test(legal_slips_are_warnings),
        cmocka_unit_test(types_are_checked),
        cmocka_unit_test(the_flow_is_checked),
        cmocka_unit_test(each_wrong_statement_is_reported),
        cmocka_unit_test(constructs_outside_the_subset_are_named),
        cmocka_unit_test(mistakes_with_objects_are_named),
        cmocka_unit_test(what_only_javac_rejects_gets_a_warning),
        cmocka_unit_test(limits_are_refused),
        cmocka_unit_test(a_message_is_printed_with_a_caret),
        cmocka_unit_test(habits_from_elsewhere_are_named),
        cmocka_unit_test(stray_signs_are_named),
        cmocka_unit_test(indentation_that_misleads_gets_a_warning),
        cmocka_unit_test(what_javac_refuses_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
