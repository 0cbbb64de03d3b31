/* Java's library, of which a program compiles only the part that it reaches. */
#include "games/karel/lang/programs.h"

#include "games/karel/lang/java/java.h"

static void the_whole_library_compiles(void **state) {
    LanguageInfo whole = java_language;
    whole.compile = java_compile_with_whole_library;
    Diagnostics diagnostics = {0};
    Program *program = karel_compile(
        &whole, &(CompileRequest){.name = "T.java", .text = java_class("", "")}, &diagnostics);
    for (size_t i = 0; i < diagnostics.count; i++)
        print_error("%s\n", diagnostics.items[i].message);
    assert_int_equal(diagnostics.count, 0);
    assert_non_null(program);
    program_free(program);
}

/* From here on, what is expected is the JDK's. */
static void boxes_are_objects(void **state) {
    assert_string_equal(
        output_of("T.java",
                  java_class("Integer a = 127, b = 127, c = 128, d = 128; System.out.print(best + "
                             "\" \" + (a == b) + (c == d)"
                             "+ (new Color(255, 0, 0) == Color.RED));\nint n = best;",
                             "Integer best;"),
                  NULL),
        "null truefalsefalse!runtime 3: a value here is `null`, so there is nothing to work on");
}

static void hashed_collections_have_javas_order(void **state) {
    assert_java(
        "Set<String> s = new HashSet<>(Arrays.asList(\"north\", \"east\", \"south\", \"west\"));"
        "Map<Integer, Integer> m = new HashMap<>(); m.put(1, 0); m.put(17, 0); m.merge(33, 0, "
        "Integer::sum);"
        "System.out.print(s + \"\" + m.keySet());",
        "[east, south, north, west][33, 1, 17]");
}

static void collections_call_the_students_methods(void **state) {
    assert_string_equal(
        output_of(
            "T.java",
            java_class(
                "List<P> l = new ArrayList<>(List.of(new P(2, 'a'), new P(1, 'b'), new P(2, "
                "'c'))); Collections.sort(l);"
                "System.out.print(l + \"\" + l.indexOf(new P(2, 'z')) + new HashSet<>(l).size());",
                "class P implements Comparable<P> { int n; char c; P(int n, char c) { this.n = n; "
                "this.c = c; }"
                "public int compareTo(P o) { return n - o.n; } public int hashCode() { return n; }"
                "public boolean equals(Object o) { return o instanceof P p && p.n == n; }"
                "public String toString() { return \"\" + c; } }"),
            NULL),
        "[b, a, c]12");
}

static void a_crash_can_be_caught_and_finally_runs(void **state) {
    assert_java("for (int i = 0; i < 2; i++) try { if (i == 0) continue; pickBeeper(); }"
                "catch (acm.util.ErrorException e) { System.out.print('c'); } finally { "
                "System.out.print(i); }"
                "\nthrow new IllegalStateException(\"too small\");",
                "0c1!runtime 3: nothing catches this `IllegalStateException`: too small");
}

static void an_unset_character_does_not_hide_later_output(void **state) {
    assert_java("System.out.print(new char[] {'a', 0, 'b'}); System.out.print('c');", "abc");
}

static void other_courses_shapes_run(void **state) {
    assert_string_equal(
        ending_of("Lab.java", "move();\nputBall();\nhop();\nprivate void hop() { turnRight(); }",
                  NULL),
        "2,1 south, 3 actions");
    assert_string_equal(output_of("T.java",
                                  "import com.shpp.karel.KarelTheRobot;"
                                  "public class T extends KarelTheRobot { public void run() throws "
                                  "Exception { pause(); say(\"hi\"); } }",
                                  NULL),
                        "hi\n");
    assert_java("paintCorner(255, 0, 0); println(cornerColorIs(RED) && cornerColorIs(0xFF0000));",
                "true\n");
}

static void a_file_beside_the_program_hides_the_librarys_class(void **state) {
    const char *const files[] = {
        "SuperKarel.java", "class SuperKarel extends Karel { public void turnRight() { move(); } }",
        NULL};
    assert_string_equal(ending_of("T.java", java_class("turnRight();", ""), files),
                        "2,1 east, 1 actions");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_whole_library_compiles),
        cmocka_unit_test(boxes_are_objects),
        cmocka_unit_test(hashed_collections_have_javas_order),
        cmocka_unit_test(collections_call_the_students_methods),
        cmocka_unit_test(a_crash_can_be_caught_and_finally_runs),
        cmocka_unit_test(an_unset_character_does_not_hide_later_output),
        cmocka_unit_test(other_courses_shapes_run),
        cmocka_unit_test(a_file_beside_the_program_hides_the_librarys_class),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
