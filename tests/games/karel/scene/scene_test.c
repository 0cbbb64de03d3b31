#include "base/str.h"
#include "games/karel/samples.h"
#include "support/player.h"

static Player *start_hurdles(void) {
    scratch_file("hurdles/Hurdles.w",
                 "Dimension: (4, 3)\nWall: (3, 1) west\nWall: (3, 2) west\nKarel: (1, 1) east");
    scratch_file("hurdles/Hurdles_end.w", "Dimension: (4, 3)\nKarel: (4, 1) east");
    return player_start(karel_sample_file(
        "hurdles/Hurdles.java", "move(); turnLeft(); while (rightIsBlocked()) move();\n"
                                "turnRight(); move(); turnRight(); while (frontIsClear()) move();\n"
                                "turnLeft(); move();"));
}

static void a_program_runs_to_its_goal_and_comes_to_rest(void **state) {
    Player *player = start_hurdles();
    assert_sees(player, "Hurdles.java");
    player_press(player, "Space");
    assert_sees(player, "Action 1 of 11");
    player_wait(player, 8000);
    assert_shows(player, "world.karel", "[4,1,\"east\"]");
    assert_shows(player, "actions", "11");
    assert_sees(player, "Goal met");
    assert_true(player_is_at_rest(player));
    player_quit(player);
}

static void a_run_keeps_its_pace_and_pauses(void **state) {
    Player *player = karel_start_in_yard("for (int i = 0; i < 99; i++) turnLeft();");
    player_click_text(player, "Step");
    player_press(player, "Space");
    player_wait(player, 1100);
    assert_shows(player, "actions", "6");
    player_press(player, "F5");
    player_wait(player, 1000);
    assert_shows(player, "actions", "6");
    assert_sees(player, "Paused");
    assert_true(player_is_at_rest(player));
    player_press(player, "[, [, [, [, Space");
    player_wait(player, 1500);
    assert_shows(player, "actions", "8");
    player_quit(player);
}

static void step_takes_one_statement_and_reset_can_be_undone(void **state) {
    Player *player = karel_start_in_yard("move(); int n = 1;\npickBeeper();\npaintCorner(RED);");
    const char *const actions[] = {"0", "1", "1", "2", "3"};
    for (int i = 0; i < COUNT_OF(actions); i++) {
        player_press(player, "F10");
        assert_shows(player, "actions", actions[i]);
    }
    assert_shows(player, "status", "\"finished\"");
    player_press(player, "N");
    assert_shows(player, "world.beepers", "[[2,1,2]]");
    assert_shows(player, "world.colors", "[]");
    player_press(player, "Ctrl+Z");
    assert_shows(player, "world.colors", "[[2,1,\"red\"]]");
    player_quit(player);
}

static void an_endless_loop_at_full_speed_can_be_paused(void **state) {
    Player *player = karel_start_in_yard("while (true) {}");
    player_press(player, INSTANT ", Space");
    assert_sees(player, "Running");
    player_press(player, "Space");
    assert_sees(player, "Paused");
    player_quit(player);
}

static void a_crash_says_what_and_where_and_output_shows(void **state) {
    Player *player = karel_start_in_yard("System.out.println(\"100% <b>\");\nmove();\nmove();");
    player_press(player, "Space");
    player_wait(player, 2000);
    assert_sees(player, "Crashed on line 6");
    assert_sees(player, "(2, 1)");
    assert_sees(player, "OUTPUT\n100% <b>");
    assert_true(player_is_at_rest(player));
    player_quit(player);
}

static void a_goal_beside_the_world_is_judged(void **state) {
    scratch_file("graded/a_end.w", "Dimension: (3, 2)\nBeeper: (2, 1) 3\n");
    Player *player =
        player_start(scratch_file("graded/a.w", YARD), karel_sample_file("Idle.java", "move();"));
    player_press(player, "Space");
    player_wait(player, 1000);
    assert_sees(player, "Goal missed");
    assert_sees(player, "(2, 1) has 2 beepers");
    player_press(player, "P");
    assert_sees(player, "Goal met by hand");
    player_quit(player);
}

static void karel_is_driven_by_hand_and_a_run_starts_from_there(void **state) {
    Player *player = karel_start_in_yard("putBeeper();");
    player_press(player, "Right, Right, K, K, K");
    assert_shows(player, "world.karel", "[2,1,\"east\"]");
    assert_shows(player, "world.bag", "3");
    assert_sees(player, "no beeper on this corner");
    player_press(player, "Up, Right, P, T");
    assert_shows(player, "world.karel", "[3,2,\"north\"]");
    assert_true(player_sounds(player) >= 8);
    player_press(player, "F10, Left");
    assert_shows(player, "world.karel", "[3,2,\"north\"]");
    player_press(player, "F10");
    assert_shows(player, "world.beepers", "[[3,2,2]]");
    player_quit(player);
}

static void a_world_and_a_program_open_in_either_order(void **state) {
    const char *program = karel_sample_file("order/Own.java", "move();");
    const char *world = scratch_file("order/other.w", YARD);
    scratch_file("order/Own.w", "Dimension: (7, 7)");
    Player *player = player_start(NULL);
    player_drop(player, program);
    assert_shows(player, "world.avenues", "7");
    player_drop(player, world);
    assert_shows(player, "world.avenues", "3");
    assert_shows(player, "program_name", "\"Own.java\"");
    player_quit(player);

    player = player_start(world, program);
    assert_shows(player, "world.avenues", "3");
    player_drop(player, program);
    assert_shows(player, "world.avenues", "3");
    player_quit(player);

    player = player_start(karel_sample_file("alone/Lone.java", ""));
    assert_shows(player, "world.avenues", "10");
    assert_sees(player, "using an empty one");
    player_quit(player);
}

static void a_chosen_lesson_keeps_its_worlds_for_ones_own_program(void **state) {
    Player *player = player_start("karel");
    player_press(player, "L, Down, Enter, Enter");
    const char *world = keep_until_exit(string_copy(player_show(player, "world")));
    player_drop(player, karel_sample_file("Mine.java", ""));
    assert_sees(player, "Lesson 2 of");
    assert_sees(player, "Mine.java");
    assert_shows(player, "world", world);
    player_quit(player);
}

static void a_bad_file_is_explained_and_changes_nothing(void **state) {
    Player *player = karel_start_in_yard("move();");
    player_press(player, "Up");
    const char *before = keep_until_exit(string_copy(player_state(player)));
    player_drop(player, karel_sample_file("Typo.java", "mvoe();"));
    assert_sees(player, "line 4");
    assert_sees(player, "mvoe");
    assert_string_equal(player_state(player), before);
    player_press(player, "Esc");
    player_drop(player, scratch_file("bad.w", "Dimension: (2, 2)\nWall: (1, 1) up"));
    assert_sees(player, "line 2");
    player_press(player, "Enter");
    assert_string_equal(player_state(player), before);
    player_quit(player);
}

static void a_run_saved_midway_loads_paused_at_the_same_place(void **state) {
    Player *player = start_hurdles();
    player_press(player, "Space");
    player_wait(player, 1100);
    player_save(player, "midway");
    const char *before = keep_until_exit(string_copy(player_state(player)));
    player_restart(player);
    player_load(player, "midway");
    player_wait(player, 1000);
    assert_string_equal(player_state(player), before);
    assert_sees(player, "Action 6 of 11");
    player_press(player, "Space");
    player_wait(player, 12000);
    assert_shows(player, "goal_met", "true");
    player_quit(player);
}

static void the_largest_world_opens_and_zooms(void **state) {
    Player *player = player_start(
        scratch_file("huge.w", "Dimension: (500, 500)\nKarel: (437, 250) east\nBeeper: (9, 9) 3"));
    assert_sees(player, "500 avenues by 500 streets");
    assert_false(player_sees(player, "\n438\n"));
    for (int i = 0; i < 10; i++)
        player_press(player, "=");
    player_press(player, "Up");
    player_wait(player, 500);
    assert_sees(player, "\n438\n");
    player_quit(player);
}

static void the_other_worlds_of_an_assignment_are_at_hand(void **state) {
    scratch_file("week/Worlds/10-wide.w", "Dimension: (10, 1)");
    scratch_file("week/Worlds/3-broken.w", "Dimension: (3, 1)\nWal: (1, 1) west");
    scratch_file("week/Worlds/2-wide.w", "Dimension: (2, 1)");
    scratch_file("week/Worlds/2-wide_end.w", "Dimension: (2, 1)\nKarel: (2, 1) east");
    scratch_file("week/Worlds/Walk.w", "Dimension: (7, 1)");
    karel_sample_file("week/Spin.java", "turnLeft();");
    Player *player = player_start(karel_sample_file("week/Walk.java", "move();"));
    player_press(player, "W, End");
    assert_shows(player, "world.avenues", "2");
    assert_shows(player, "goal_met", "true");
    player_press(player, "W");
    assert_shows(player, "world.avenues", "10");
    assert_sees(player, "A world was passed over");
    player_restart(player);
    player_press(player, "Ctrl+4, W");
    assert_shows(player, "world.avenues", "7");
    player_press(player, "Shift+W");
    assert_shows(player, "world.avenues", "10");
    player_press(player, "Ctrl+Z");
    assert_shows(player, "world.avenues", "7");
    player_click_text(player, "Worlds…");
    player_type(player, "2-wide.w\n");
    assert_shows(player, "world.avenues", "2");
    player_press(player, "Ctrl+Shift+O");
    player_type(player, "Spin.java\n");
    assert_shows(player, "program_name", "\"Spin.java\"");
    player_press(player, "Ctrl+E, P, Esc, W");
    assert_sees(player, "Save your changes?");
    player_quit(player);

    player = player_start(karel_sample_file("alone/Walk.java", ""));
    player_press(player, "W");
    assert_sees(player, "There is no other world");
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_program_runs_to_its_goal_and_comes_to_rest),
        cmocka_unit_test(a_run_keeps_its_pace_and_pauses),
        cmocka_unit_test(step_takes_one_statement_and_reset_can_be_undone),
        cmocka_unit_test(an_endless_loop_at_full_speed_can_be_paused),
        cmocka_unit_test(a_crash_says_what_and_where_and_output_shows),
        cmocka_unit_test(a_goal_beside_the_world_is_judged),
        cmocka_unit_test(karel_is_driven_by_hand_and_a_run_starts_from_there),
        cmocka_unit_test(a_world_and_a_program_open_in_either_order),
        cmocka_unit_test(a_chosen_lesson_keeps_its_worlds_for_ones_own_program),
        cmocka_unit_test(a_bad_file_is_explained_and_changes_nothing),
        cmocka_unit_test(a_run_saved_midway_loads_paused_at_the_same_place),
        cmocka_unit_test(the_largest_world_opens_and_zooms),
        cmocka_unit_test(the_other_worlds_of_an_assignment_are_at_hand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
