#include "games/karel/samples.h"
#include "support/command.h"

static const char *yard(void) {
    return scratch_file("yard.w", YARD);
}
static const char *program(const char *body) {
    return karel_sample_file("Try.java", body);
}

#define assert_json(outcome, path, value) \
    assert_string_equal(json_text_at((outcome).out, (path)), (value))

static void a_finished_run_gives_the_final_world(void **state) {
    const Outcome run = quadrille(
        "karel", "run", program("move(); pickBeeper(); turnRight(); paintCorner(DARK_GRAY);"),
        yard(), "--json");
    assert_int_equal(run.status, 0);
    assert_string_equal(run.err, "");
    assert_json(run, "status", "\"finished\"");
    assert_json(run, "actions", "4");
    assert_json(run, "goal_met", "null");
    assert_json(run, "error", "null");
    assert_json(
        run, "world",
        "{\"avenues\":3,\"streets\":2,\"karel\":[2,1,\"south\"],\"bag\":2,\"beepers\":[[2,1,1]],"
        "\"walls\":[[3,1,\"west\"]],\"colors\":[[2,1,\"dark_gray\"]]}");
}

static void without_json_it_prints_the_output_and_a_picture(void **state) {
    const Outcome run =
        quadrille("karel", "run", program("System.out.print(\"hi\"); turnLeft(); move();"), yard());
    assert_string_equal(run.out, "hi\n"
                                 "   +---+---+---+\n"
                                 " 2 | ^   .   . |\n"
                                 "   +   +   +   +\n"
                                 " 1 | .   2 | . |\n"
                                 "   +---+---+---+\n"
                                 "     1   2   3\n"
                                 "Karel is at (1, 2), facing north, with 1 beeper in the bag.\n"
                                 "Finished after 2 actions.\n");
}

static void each_crash_has_its_kind_and_place(void **state) {
    const char *const cases[][3] = {{"move();\n  move();", "\"blocked\"", "1"},
                                    {"\n  pickBeeper();", "\"no-beeper\"", "0"},
                                    {"putBeeper();\n  putBeeper();", "\"empty-bag\"", "1"},
                                    {"\n  run();", "\"stack\"", "0"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Outcome run = quadrille("karel", "run", program(cases[i][0]), yard(), "--json");
        assert_int_equal(run.status, 1);
        assert_json(run, "status", "\"crashed\"");
        assert_json(run, "error.kind", cases[i][1]);
        assert_json(run, "actions", cases[i][2]);
        assert_json(run, "error.line", "5");
        assert_json(run, "error.column", "3");
        assert_contains(run.err, "Try.java:5:3: ");
    }
}

static void the_step_limit_is_no_crash_and_names_its_flag(void **state) {
    const Outcome run = quadrille("karel", "run", program("while (true) {}"), yard(), "--json",
                                  "--max-steps", "1000");
    assert_int_equal(run.status, 1);
    assert_json(run, "status", "\"limit\"");
    assert_json(run, "error.kind", "\"limit\"");
    assert_json(run, "error.line", "4");
    assert_contains(json_text_at(run.out, "error.message"), "--max-steps");
    assert_int_equal(
        quadrille("karel", "run", program("move();"), yard(), "--max-steps", "0").status, 0);
}

static void a_refused_file_is_invalid_and_exits_with_two(void **state) {
    Outcome run = quadrille("karel", "run", program("mvoe();"), yard(), "--json");
    assert_int_equal(run.status, 2);
    assert_json(run, "status", "\"invalid\"");
    assert_json(run, "error.kind", "\"compile\"");
    assert_json(run, "error.line", "4");
    assert_contains(run.err, "Try.java:4:1: ");

    run = quadrille("karel", "run", program("move();"),
                    scratch_file("bad.w", "Dimension: (2, 2)\nKarel: (3, 1) east"), "--json");
    assert_int_equal(run.status, 2);
    assert_json(run, "error.kind", "\"world\"");
    assert_json(run, "world", "null");
    assert_contains(run.err, "bad.w:2:8: ");

    assert_int_equal(quadrille("karel", "run", scratch_path("None.java")).status, 2);
    assert_int_equal(quadrille("karel", "run", program(""), scratch_path("none.w")).status, 2);
    assert_int_equal(
        quadrille("karel", "run", program(""), yard(), "--expect", scratch_path("none.w")).status,
        2);
    assert_contains(quadrille("karel", "run", yard(), program("")).err, "name the program first");
}

static void a_missed_goal_is_described_corner_by_corner(void **state) {
    const char *goal = scratch_file(
        "goal.w",
        "Dimension: (3, 2)\nBeeper: (1, 2) 1\nColor: (3, 1) LIGHT_GRAY\nKarel: (1, 2) west\n");
    const Outcome run = quadrille("karel", "run", program(""), yard(), "--expect", goal);
    assert_int_equal(run.status, 1);
    assert_contains(run.out, "The goal is not met.\n"
                             "Karel is at (1, 1) facing east, but should be at (1, 2) facing west\n"
                             "(2, 1) has 2 beepers, but should have no beepers\n"
                             "(3, 1) is blank, but should be light gray\n"
                             "(1, 2) has no beepers, but should have 1 beeper\n");
    const char *wider = scratch_file("wider.w", "Dimension: (4, 2)");
    assert_contains(quadrille("karel", "run", program(""), yard(), "--expect", wider).out,
                    "its goal is 4 x 2");
}

static void karels_place_counts_only_if_the_goal_has_one(void **state) {
    const char *anywhere = scratch_file("anywhere.w", "Dimension: (3, 2)\nBeeper: (2, 1) 2\n");
    assert_json(
        quadrille("karel", "run", program("move();"), yard(), "--expect", anywhere, "--json"),
        "goal_met", "true");
    assert_json(
        quadrille("karel", "run", program("turnLeft();"), yard(), "--expect", yard(), "--json"),
        "goal_met", "false");
    assert_int_equal(
        quadrille("karel", "run", program("move();"), yard(), "--expect", yard(), "--end-anywhere")
            .status,
        0);
    assert_json(
        quadrille("karel", "run", program("pickBeeper();"), yard(), "--expect", yard(), "--json"),
        "goal_met", "false");
}

static void the_final_world_can_be_written_and_piped(void **state) {
    const char *end = scratch_path("end.w");
    assert_int_equal(
        quadrille("karel", "run", program("move(); putBeeper();"), yard(), "-o", end).status, 0);
    assert_string_equal(file_text(end), "Dimension: (3, 2)\nBeeper: (2, 1) 3\nWall: (3, 1) "
                                        "west\nKarel: (2, 1) east\nBeeperBag: 0\n");
    const Outcome piped = quadrille_with_input("Dimension: (2, 1)\r", "karel", "run",
                                               program("System.out.println(1); move();"), "-", "-o",
                                               "-", "--dialect", "python");
    assert_string_equal(piped.out, "Dimension: (2, 1)\nKarel: (2, 1); east\nBeeperBag: 0\n");
    assert_json(quadrille_with_input(karel_sample_text("Piped", "move();"), "karel", "run", "-",
                                     yard(), "--json"),
                "actions", "1");
    assert_int_equal(quadrille("karel", "run", "-", "-").status, 2);
    assert_int_equal(quadrille("karel", "run", program(""), "-o", "-", "--json").status, 2);
    assert_int_equal(
        quadrille("karel", "run", program(""), "-o", scratch_path("no/folder/end.w")).status, 2);
}

static void the_seed_decides_what_is_random(void **state) {
    const char *coins = program("for (int i = 0; i < 40; i++) System.out.print(random() ? 1 : 0);");
    const char *first = quadrille("karel", "run", coins, "--json", "--seed", "1").out;
    assert_string_equal(first, quadrille("karel", "run", coins, "--json", "--seed", "1").out);
    assert_string_not_equal(first, quadrille("karel", "run", coins, "--json", "--seed", "2").out);
}

static void a_program_finds_its_world(void **state) {
    const char *path = karel_sample_file("course/Walk.java", "");
    const Outcome empty = quadrille("karel", "run", path, "--json");
    assert_json(empty, "world.avenues", "10");
    assert_json(empty, "world.bag", "\"infinite\"");
    const char *const ever_better[][3] = {
        {"course/worlds/DefaultWorld.w", "Dimension: (2, 1)", "2"},
        {"course/worlds/walk.w", "Dimension: (3, 1)", "3"},
        {"course/Walk.w", "Dimension: (4, 1)", "4"}};
    for (int i = 0; i < COUNT_OF(ever_better); i++) {
        scratch_file(ever_better[i][0], ever_better[i][1]);
        assert_json(quadrille("karel", "run", path, "--json"), "world.avenues", ever_better[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finished_run_gives_the_final_world),
        cmocka_unit_test(without_json_it_prints_the_output_and_a_picture),
        cmocka_unit_test(each_crash_has_its_kind_and_place),
        cmocka_unit_test(the_step_limit_is_no_crash_and_names_its_flag),
        cmocka_unit_test(a_refused_file_is_invalid_and_exits_with_two),
        cmocka_unit_test(a_missed_goal_is_described_corner_by_corner),
        cmocka_unit_test(karels_place_counts_only_if_the_goal_has_one),
        cmocka_unit_test(the_final_world_can_be_written_and_piped),
        cmocka_unit_test(the_seed_decides_what_is_random),
        cmocka_unit_test(a_program_finds_its_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
