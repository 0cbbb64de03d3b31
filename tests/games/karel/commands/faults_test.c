/* Faults that other Karel tools have, as a teacher would meet them on the command line. */
#include "base/str.h"
#include "games/karel/samples.h"
#include "support/command.h"

#define assert_json(outcome, path, value) \
    assert_string_equal(json_text_at((outcome).out, (path)), (value))
#define BARE "Dimension: (3, 1)\nKarel: (1, 1); east\nBeeperBag: INFINITY\n"

static const char *script(const char *path, const char *body, const char *world) {
    return scratch_file(path, keep_until_exit(string_printf(
                                  "from karel.stanfordkarel import *\ndef main():\n    %s\n"
                                  "if __name__ == '__main__':\n    run_karel_program(%s)\n",
                                  body, world)));
}

static Outcome run_bare(const char *program) {
    return quadrille("karel", "run", program, scratch_file("bare.w", BARE), "--json");
}

static void the_first_beeper_on_a_bare_corner_is_put(void **state) {
    assert_json(run_bare(karel_sample_file("Put.java", "putBeeper();")), "world.beepers",
                "[[1,1,1]]");
    assert_json(run_bare(script("put.py", "put_beeper(); pick_beeper(); put_beeper()", "")),
                "world.beepers", "[[1,1,1]]");
}

static void blank_and_named_colors_paint(void **state) {
    const char *body = "paint_corner('red'); move(); paint_corner(BLUE); paint_corner(BLANK); "
                       "move(); paint_corner('Dark Gray')";
    const Outcome run = run_bare(script("paint.py", body, ""));
    assert_int_equal(run.status, 0);
    assert_json(run, "world.colors", "[[1,1,\"red\"],[3,1,\"dark_gray\"]]");
}

static void the_world_that_a_script_names_is_found_in_worlds(void **state) {
    scratch_file("course/Worlds/P.w", "Dimension: (7, 1)");
    scratch_file("course/Worlds/walk.w", "Dimension: (2, 1)");
    const char *const names[] = {"'P.w'", "'P'", "\"worlds/P.w\"", "'worlds\\\\p.w'"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_json(
            quadrille("karel", "run", script("course/walk.py", "move()", names[i]), "--json"),
            "world.avenues", "7");
    }
    assert_json(quadrille("karel", "run", script("course/walk.py", "move()", "'Q.w'"), "--json"),
                "world.avenues", "2");
    const Outcome lost =
        quadrille("karel", "run", script("course/lost.py", "move()", "'Q.w'"), "--json");
    assert_json(lost, "world.avenues", "10");
    assert_contains(lost.err, "warning: the world \"Q.w\"");
}

static void the_step_limit_does_not_look_like_a_crash(void **state) {
    const char *endless = script("endless.py", "while front_is_clear(): pass", "");
    scratch_file("exam/a.w", BARE);
    scratch_file("exam/a_end.w", BARE);
    const Outcome run =
        quadrille("karel", "run", endless, scratch_path("exam/a.w"), "--max-steps", "500");
    assert_contains(run.out, "Stopped at the step limit");
    assert_contains(run.err, "`while` loop on line 3");
    assert_contains(run.err, "--max-steps");
    const Outcome graded = quadrille("karel", "grade", scratch_path("exam"), endless);
    assert_contains(graded.out, "limit");
    assert_false(string_contains_folded(run.out, "crash") ||
                 string_contains_folded(graded.out, "crash"));
}

static void one_class_may_mix_languages_that_read_a_world_differently(void **state) {
    scratch_file("twice/a.w",
                 "Dimension: (1, 1)\nBeeper: (1, 1) 2\nBeeper: (1, 1) 3\nKarel: (1, 1) east\n");
    const char *java = karel_sample_file("One.java", "pickBeeper();");
    const char *python = script("one.py", "pick_beeper()", "");
    assert_json(quadrille("karel", "run", java, scratch_path("twice/a.w"), "--json"),
                "world.beepers", "[[1,1,2]]");
    assert_json(quadrille("karel", "run", python, scratch_path("twice/a.w"), "--json"),
                "world.beepers", "[[1,1,4]]");
    assert_int_equal(
        quadrille("karel", "grade", scratch_path("twice"), java, python, "--solution", java).status,
        0);
}

static void a_script_that_eats_memory_fails_alone(void **state) {
    scratch_file("meal/a.w", BARE);
    const char *good = script("good.py", "move()", "");
    const char *hungry = script("hungry.py", "all = [0] * 10**10", "");
    const Outcome run = quadrille("karel", "grade", scratch_path("meal"), hungry, good,
                                  "--solution", good, "--json");
    assert_json(run, "submissions.0.worlds.0.outcome", "\"crashed\"");
    assert_json(run, "submissions.1.passed", "1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_beeper_on_a_bare_corner_is_put),
        cmocka_unit_test(blank_and_named_colors_paint),
        cmocka_unit_test(the_world_that_a_script_names_is_found_in_worlds),
        cmocka_unit_test(the_step_limit_does_not_look_like_a_crash),
        cmocka_unit_test(one_class_may_mix_languages_that_read_a_world_differently),
        cmocka_unit_test(a_script_that_eats_memory_fails_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
