/* What Java programs do. The expected output is the JDK's. */
#include "games/karel/lang/programs.h"

#define P(expression) "System.out.print((" expression ") + \" \");"

static const char *with_members(const char *body, const char *members) {
    return output_of("T.java", java_class(body, members), NULL);
}

static void whole_numbers_wrap_and_truncate(void **state) {
    assert_java("int big = Integer.MAX_VALUE, low = -2147483648, m = -1, seven = -7;" P("big + 1")
                    P("big * big") P("low / m") P("low % m") P("seven / 2") P("seven % 2") P("-low")
                        P("big + 1L"),
                "-2147483648 1 -2147483648 0 -3 -1 -2147483648 2147483648 ");
    assert_java("int n = -16, s = 33; long w = -16;" P("n >> 2") P("n >>> 28") P("1 << s")
                    P("1L << s") P("w >>> 60") P("~n") P("n & 0xFF") P("010 ^ 0b11"),
                "-4 15 2 8589934592 15 15 240 11 ");
    assert_java("int zero = 0;\nint x = 1 / zero;",
                "!runtime 3: a whole number cannot be divided by zero");
}

static void casts_and_compound_assignments_narrow(void **state) {
    assert_java("double d = -3.99, big = 1e20; int i = 5; i *= 1.5; byte b = 127; b++; char c = "
                "'a'; c += 2;" P("(int) d") P("(int) big") P("(long) big") P("(int) (0.0 / 0)")
                    P("i") P("b") P("c") P("c + 1") P("(char) (c + 1)") P("(short) 70000")
                        P("true ? 1 : 2.0") P("true ? 'a' : 0"),
                "-3 2147483647 9223372036854775807 0 7 -128 c 100 d 4464 1.0 a ");
}

static void reals_print_as_in_java(void **state) {
    assert_java(P("0.1 + 0.2") P("1e7") P("9999999.0") P("0.001") P("0.0001") P("100.0") P("1 / 3f")
                    P("-0.0") P("1 / 0.0") P("7.5 % 2") P("0.0 / 0 < 1") P("!(0.0 / 0 >= 1)"),
                "0.30000000000000004 1.0E7 9999999.0 0.001 1.0E-4 100.0 0.33333334 -0.0 Infinity "
                "1.5 false true ");
    assert_java("System.out.printf(\"%5d|%-4s|%.2f|%05d|%,d|%x|%b%n\", 42, \"ab\", 0.125, -42, "
                "1234567, -1, true);",
                "   42|ab  |0.13|-0042|1,234,567|ffffffff|true\n");
}

static void operands_are_read_from_left_to_right(void **state) {
    assert_java("int i = 1; int a = i + (i = 5) + i++ + ++i; i = i++; int[] v = {0, 0, 0}; int k = "
                "0; v[k++] = k; v[k] "
                "+= k = 2; k += k += 3;" P("a") P("i") P("java.util.Arrays.toString(v)") P("k"),
                "18 7 [1, 2, 0] 7 ");
    assert_string_equal(
        with_members(
            "boolean b = say(1, false) && say(2, true) || say(3, true) | say(4, false);" P("b"),
            "boolean say(int n, boolean b) { System.out.print(n); return b; }"),
        "134true ");
}

static void loops_break_and_continue(void **state) {
    assert_java(
        "outer: for (int i = 0, j = 9; i < j; i++, j--) { int k = 0; do { if (++k == 2) continue; "
        "if (k > i + "
        "1) continue outer;"
        "if (i == 3) break outer; System.out.print(i + \"\" + k + \" \"); } while (true); }",
        "01 11 21 23 ");
    assert_java("for (double d : new int[] {1, 2}) " P(
                    "d") "for (;;) break; block: { if (frontIsClear()) break block;" P("0") "}",
                "1.0 2.0 ");
}

static void switches_fall_through_unless_they_have_arrows(void **state) {
    assert_java("for (int i = 0; i < 4; i++) switch (i) { case 0: " P("'a'") "default: " P(
                    "'d'") "break; case 2: continue; case 3: " P("'c'") "}",
                "a d d c ");
    assert_java("String s = \"b\"; s += 1; switch (s) { case \"a\", \"b1\" -> " P(
                    "1") "default -> {" P("2") "} }",
                "1 ");
}

static void arrays_have_defaults_and_bounds(void **state) {
    assert_java("int[][] g = new int[2][3]; g[1][2]++; String[] s = new String[1]; boolean b[] = "
                "new boolean[1]; "
                "int[][] r = new int[2][];" P("g[1][2] + g[0][2]") P("g[0].length") P("s[0]")
                    P("b[0]") P("r[0] == null"),
                "1 3 null false true ");
    assert_java("int[] a = {1};\na[1] = 2;",
                "!runtime 3: index 1 is outside this array, whose indexes go from 0 to 0");
    assert_java("int[] a = new int[-1];", "!runtime 2: an array cannot have a size of -1");
    assert_contains(with_members("int n = s.length();", "String s;"),
                    "!runtime 2: a value here is `null`");
}

static void strings_and_math_have_their_methods(void **state) {
    assert_java("String s = \" Karel\\t\".trim();" P("s.length()") P("s.charAt(1)")
                    P("s.substring(1, 3)") P("s.indexOf('r')") P("s.toUpperCase()")
                        P("s.equals(\"Karel\")") P("s == \"Karel\"") P("\"a\" + 1 == \"a1\"")
                            P("\"abab\".lastIndexOf(\"ab\")") P("s.replace(\"el\", \"\")")
                                P("1 + 2 + s + 1 + 2") P("\"é😀\".length()"),
                "5 a ar 2 KAREL true false true 2 Kar 3Karel12 3 ");
    assert_java(P("Math.round(-2.5)") P("Math.max(1, 2.0)") P("Math.abs(-3)")
                    P("Math.floorMod(-7, 3)") P("Math.pow(2, 10)") P("(int) Math.ceil(7 / 2.0)")
                        P("Integer.parseInt(\"-12\")") P("new java.util.Random(42).nextInt(100)")
                            P("new java.util.Random(42).nextInt()"),
                "-2 2.0 3 2 1024.0 4 -12 30 -1170105035 ");
}

static void overloads_take_the_narrowest_fit(void **state) {
    assert_string_equal(
        with_members("f('a'); f(1L); f(1f); f(null);",
                     "void f(double x) {" P("\"d\"") "} void f(int x) {" P(
                         "x") "} void f(long x) {" P("\"l\"") "} void f(String s) {" P("s") "}"),
        "97 l d null ");
}

static void fields_start_in_order(void **state) {
    assert_string_equal(
        with_members(
            "int a = 9;" P("a + this.a + b + N"),
            "int a = next(); static final int N = 2 * 50; int count; int b = next() * 10; T() "
            "{ a += 4; } int next() { return ++count; }"),
        "134 ");
}

static void an_early_return_leaves_the_callers_loop_alone(void **state) {
    assert_string_equal(
        ending_of(
            "T.java",
            java_class(
                "for (int i = 0; i < 3; i++) step();",
                "void step() { for (int i = 0; i < 5; i++) { move(); if (i == 1) return; } }"),
            NULL),
        "7,1 east, 6 actions");
}

static void the_students_own_definition_wins(void **state) {
    assert_string_equal(ending_of("T.java",
                                  java_class("turnRight(); move(3);",
                                             "public void turnRight() { turnLeft(); } public void "
                                             "move() { super.move(); super.move(); }"
                                             "void move(int n) { while (n-- > 0) move(); }"),
                                  NULL),
                        "1,7 north, 7 actions");
    assert_string_equal(
        ending_of("T.java", java_class("turnRight(); turnAround(); pause(500);", ""), NULL),
        "1,1 north, 2 actions");
}

static void a_class_may_extend_one_beside_it(void **state) {
    const char *const base =
        "public abstract class Base extends Karel implements Sizes { protected int n = 1; "
        "public void run() { go(); hide(); turnLeft(); }"
        "abstract void go(); private void hide() { putBeeper(); } }";
    const char *const files[] = {
        "Base.java",  base,
        "Sizes.java", "interface Sizes { int FAR = 2; }",
        "Util.java",  "class Util { static int twice(int n) { return 2 * n; } }",
        NULL};
    assert_string_equal(
        ending_of(
            "Walk.java",
            "package a.b; import stanford.karel.*; public class Walk extends Base {"
            "@Override void go() { for (int i = 0; i < Util.twice(FAR) + n; i++) move(); } void "
            "hide() { move(); } public void turnLeft() {}"
            "public static void main(String... args) { new Walk().start(x -> 1); } }",
            files),
        "6,1 east, 6 actions");
}

static void corners_take_colors(void **state) {
    assert_java(
        P("cornerColorIs(null)") "paintCorner(DARK_GRAY);" P(
            "cornerColorIs(Color.darkGray)") "Color c = new "
                                             "java.awt.Color("
                                             "255, 0, 0); "
                                             "paintCorner(c)"
                                             ";" P("cornerColo"
                                                   "rIs(RED)") "paintCorner(null);" P("cornerColorI"
                                                                                      "s(RED)")
                                                 P("random(1)") P("random"
                                                                  "(0)"),
        "true true true false true false ");
}

static void the_first_beeper_goes_on_a_bare_corner(void **state) {
    assert_java("putBeeper();" P("beepersPresent()") "pickBeeper();\npickBeeper();",
                "true !no-beeper 3: there is no beeper to pick up at (1, 1)");
}

static void long_chains_are_not_nesting(void **state) {
    assert_java(nested("if (frontIsBlocked()) move(); else ", P("1"), "", 3000), "1 ");
    assert_java(nested("{", P("2"), "}", 190), "2 ");
}

static void what_eclipse_leaves_behind_does_no_harm(void **state) {
    assert_string_equal(ending_of("T.java",
                                  java_class("super.run(); move();",
                                             "public void main(String args[]) { new T().run(); }"),
                                  NULL),
                        "2,1 east, 1 actions");
    assert_string_equal(with_members("main(2);", "static void main(int n) {" P("n") "}"), "2 ");
}

static void unusual_syntax_is_accepted(void **state) {
    assert_java("String\ns; Color\nc; String[]\na; int[] none = {,}; s = \"s\";" P(
                    "s + none.length") P("0_10"),
                "s0 8 ");
    assert_java("int x = (x = 2) * x, Color = 7;" P("x") P("(Color) - x")
                    P("T.this.frontIsClear()"),
                "4 3 true ");
    assert_string_equal(
        with_members("For();", "void For() {" P("old()[0]") "} int old()[] { return new int[1]; }"),
        "0 ");
}

static void a_conditional_may_mix_types_to_be_printed(void **state) {
    assert_java("int n = 0;" P("n > 0 ? n : \"none\"") P("n == 0 ? 'c' : \"s\"")
                    P("n == 0 ? true : 1"),
                "none c true ");
}

static void a_color_does_not_make_a_loop_endless(void **state) {
    assert_java("final Color c = RED; while (c != null) { if (frontIsClear()) return; } move();",
                "");
}

static void static_imports_and_nested_classes_are_found(void **state) {
    const char *const siblings[] = {"Sizes.java", "class Sizes { static final int N = 7; }", NULL};
    assert_string_equal(output_of("T.java",
                                  "import static java.lang.System.out; import static "
                                  "java.lang.Math.max; import static a.Sizes.*;"
                                  "class T extends Karel { static class In { static int m = 9; } "
                                  "void run() { out.print(max(N, 1) + "
                                  "T.In.m); } }",
                                  siblings),
                        "16");
}

static void the_students_class_may_have_a_library_name(void **state) {
    assert_string_equal(ending_of("T.java",
                                  "class SuperKarel extends Karel { void hop() { move(); } }"
                                  "public class T extends SuperKarel { void run() { hop(); } }",
                                  NULL),
                        "2,1 east, 1 actions");
    assert_string_equal(
        output_of("Karel.java",
                  "public class Karel extends stanford.karel.Karel { static int n = 2;"
                  "void run() {" P("Karel.n") "} }",
                  NULL),
        "2 ");
}

static void an_unchanged_string_is_the_same_object(void **state) {
    assert_java("String a = \"east\";" P("a == a.trim()") P("a == a.toLowerCase()")
                    P("a == a.replace('x', 'y')") P("a == String.valueOf(a)")
                        P("a == new String(a)") P("a == a + \"\""),
                "true true true true false false ");
}

static void nulls_and_negative_sizes_fail(void **state) {
    static const char *const bodies[] = {
        "String s = null; switch (s) { default: }", "String s = null; s.concat(\"a\");",
        "String s = null; \"a\".concat(s);", "int[][] a = new int[0][-1];",
        "Math.multiplyExact(65536, 65536);"};
    for (int i = 0; i < COUNT_OF(bodies); i++)
        assert_contains(with_members(bodies[i], ""), "!runtime 2");
}

static void library_results_are_the_jdks(void **state) {
    assert_java(P("Math.cbrt(27)") P("Double.parseDouble(\" 1.5 \")") P("new Color(0.5f, 0f, 1f)")
                    P("String.format(\"%o\", 8)"),
                "3.0 1.5 java.awt.Color[r=128,g=0,b=255] 10 ");
    assert_java(
        "Random r = new Random(1); for (int i = 0; i < 8; i++) System.out.print(r.nextInt(1, 4));",
        "12213232");
    assert_java("RandomGenerator r = RandomGenerator.getInstance(); int top = 0;"
                "for (int i = 0; i < 99; i++) top = Math.max(top, r.nextInt(1, 4));" P("top")
                    P("r.nextInt(1)"),
                "4 0 ");
}

static void a_program_may_fill_the_bag(void **state) {
    assert_contains(with_members(P("getBeepersInBag()") "setBeepersInBag(1); putBeeper();" P(
                                     "getBeepersInBag()") "putBeeper();",
                                 ""),
                    "99999999 0 !empty-bag 2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_numbers_wrap_and_truncate),
        cmocka_unit_test(casts_and_compound_assignments_narrow),
        cmocka_unit_test(reals_print_as_in_java),
        cmocka_unit_test(operands_are_read_from_left_to_right),
        cmocka_unit_test(loops_break_and_continue),
        cmocka_unit_test(switches_fall_through_unless_they_have_arrows),
        cmocka_unit_test(arrays_have_defaults_and_bounds),
        cmocka_unit_test(strings_and_math_have_their_methods),
        cmocka_unit_test(overloads_take_the_narrowest_fit),
        cmocka_unit_test(fields_start_in_order),
        cmocka_unit_test(an_early_return_leaves_the_callers_loop_alone),
        cmocka_unit_test(the_students_own_definition_wins),
        cmocka_unit_test(a_class_may_extend_one_beside_it),
        cmocka_unit_test(corners_take_colors),
        cmocka_unit_test(the_first_beeper_goes_on_a_bare_corner),
        cmocka_unit_test(long_chains_are_not_nesting),
        cmocka_unit_test(what_eclipse_leaves_behind_does_no_harm),
        cmocka_unit_test(unusual_syntax_is_accepted),
        cmocka_unit_test(a_conditional_may_mix_types_to_be_printed),
        cmocka_unit_test(a_color_does_not_make_a_loop_endless),
        cmocka_unit_test(static_imports_and_nested_classes_are_found),
        cmocka_unit_test(the_students_class_may_have_a_library_name),
        cmocka_unit_test(an_unchanged_string_is_the_same_object),
        cmocka_unit_test(nulls_and_negative_sizes_fail),
        cmocka_unit_test(library_results_are_the_jdks),
        cmocka_unit_test(a_program_may_fill_the_bag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
