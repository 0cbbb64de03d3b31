#include "base/str.h"
#include "games/karel/samples.h"
#include "games/karel/scene/state.h"

/* From line 4. */
static const char DIVE[] = "dive(3);\n"
                           "putBeeper();\n"
                           "} void dive(int n) {\n"
                           "if (n == 0) return;\n"
                           "turnLeft(); turnLeft();\n"
                           "dive(n - 1);";

static const KarelRun *run_of(Player *player) {
    return &((KarelScene *)player_scene(player))->studio.run;
}

static int line_after(Player *player, const char *keys) {
    player_press(player, keys);
    return machine_place(run_of(player)->machine).line;
}

static void steps_go_into_over_out_and_back(void **state) {
    Player *player = karel_start_in_yard(DIVE);
    assert_int_equal(line_after(player, "F10"), 4);
    assert_int_equal(line_after(player, "F8"), 5);
    assert_shows(player, "actions", "6");
    assert_int_equal(line_after(player, "Shift+F10"), 7);
    assert_sees(player, "run\n›\ndive × 4\nn = 0");
    player_press(player, "Alt+Up, Alt+Up");
    assert_sees(player, "dive 2/4\nn = 2");
    assert_int_equal(line_after(player, "Home, F10, F10"), 7);
    assert_sees(player, "n = 3");
    assert_shows(player, "actions", "0");
    assert_int_equal(line_after(player, "Shift+F8"), 5);
    player_quit(player);
}

static void objects_open_and_stay_open_going_back(void **state) {
    Player *player = karel_start_in_yard("List<Point> path = new ArrayList<>();\n"
                                         "path.add(new Point(1, 2));\n"
                                         "path.get(0).x = 7;\n"
                                         "path.forEach(p ->\n"
                                         "move());");
    assert_int_equal(line_after(player, "F10, F10, F10, F10"), 7);
    player_click_text(player, "path = [Point(x=7, y=2)]");
    assert_sees(player, "[0] = Point(x=7, y=2)");
    player_press(player, "Alt+PageDown");
    assert_sees(player, "\nx = 7\ny = 2");
    assert_int_equal(line_after(player, "Shift+F10"), 6);
    assert_sees(player, "\nx = 1\ny = 2");
    assert_int_equal(line_after(player, "Alt+PageUp, F10, F10"), 8);
    assert_sees(player, "run\n›\nlambda\np = Point(x=7, y=2)");
    player_press(player, "Alt+Up");
    assert_sees(player, "lambda\npath = [");
    player_quit(player);
}

static void a_breakpoint_holds_once_a_visit_either_way(void **state) {
    Player *player = karel_start_in_yard(DIVE);
    player_click_text(player, "8");
    player_press(player, INSTANT);
    for (int n = 3; n > 0; n--) {
        assert_int_equal(line_after(player, "Space"), 8);
        assert_sees(player, format_label("n = %d", n).text);
    }
    player_press(player, "Space");
    assert_shows(player, "status", "\"finished\"");
    assert_int_equal(line_after(player, "Shift+F5, Shift+F5"), 8);
    assert_sees(player, "n = 2");
    player_press(player, "F9, Space");
    assert_shows(player, "status", "\"finished\"");
    player_quit(player);
}

static void the_timeline_is_dragged_and_a_crash_is_walked_back_from(void **state) {
    Player *player = karel_start_in_yard("move();\npickBeeper();\npickBeeper();\npickBeeper();");
    assert_int_equal(line_after(player, "End"), 7);
    assert_sees(player, "Crashed on line 7");
    player_press(player, "Left, Ctrl+Z");
    player_click_text(player, "Step back");
    assert_int_equal(line_after(player, "B"), 6);
    assert_shows(player, "world.beepers", "[[2,1,1]]");
    const Vec title = player_find_text(player, "Action 2 of 3");
    const Vec knob = {title.x, title.y + 22};
    player_drag(player, knob, (Vec){0, knob.y});
    assert_shows(player, "world.karel", "[1,1,\"east\"]");
    player_press(player, ".");
    assert_shows(player, "world.karel", "[2,1,\"east\"]");
    player_drag(player, knob, (Vec){1270, knob.y});
    assert_sees(player, "Crashed on line 7");
    player_press(player, "Comma");
    assert_sees(player, "Action 2 of 3");
    player_quit(player);
}

static void changing_the_speed_never_restarts_the_run(void **state) {
    Player *player = karel_start_in_yard("for (int i = 0; i < 40; i++) turnLeft();");
    player_press(player, "Space");
    player_wait(player, 900);
    for (int i = 0; i < 14; i++) {
        const int64_t before = karel_run_actions(run_of(player));
        player_press(player, i < 4 ? "[" : "]");
        assert_true(before >= 5 && karel_run_actions(run_of(player)) >= before);
    }
    player_wait(player, 50);
    assert_sees(player, "Action 40 of 40");
    player_quit(player);
}

static void an_edit_leaves_the_run_on_show_until_the_next_one(void **state) {
    Player *player = karel_start_in_yard("move();\nmove();");
    player_press(player, "End, E");
    player_type(player, "/**/");
    player_wait(player, 600);
    assert_sees(player, "Crashed on line 5, before your edit");
    player_restart(player);
    player_press(player, "Ctrl+4");
    assert_sees(player, "Crashed on line 5, before your edit");
    assert_shows(player, "world.karel", "[2,1,\"east\"]");
    assert_int_equal(line_after(player, "E, Ctrl+Backspace, Shift+F10"), 5);
    player_wait(player, 600);
    player_type(player, "\n");
    assert_int_equal(line_after(player, "F10"), 5);
    assert_shows(player, "actions", "0");
    player_quit(player);
}

static void a_long_run_is_resumed_without_holding_up_the_window(void **state) {
    Player *player =
        karel_start_in_yard("move(); for (int i = 0; i < 12000000; i++) {} turnLeft();");
    player_press(player, "End");
    player_wait_for_text(player, "Finished");
    const char *before = keep_until_exit(string_copy(player_state(player)));
    player_restart(player);
    player_press(player, "Ctrl+4");
    assert_sees(player, "Seeking");
    assert_string_equal(player_state(player), before);
    player_wait_for_text(player, "Finished");
    assert_string_equal(player_state(player), before);
    player_quit(player);
}

static void a_step_follows_the_run_into_a_file_beside_the_program(void **state) {
    scratch_file("kin/Base.java", "public class Base extends Karel {\nvoid hop() { move(); } }");
    Player *player = player_start(
        scratch_file("kin/Kid.java", "class Kid extends Base { public void run() { hop(); } }"));
    player_press(player, "F10, F10");
    assert_sees(player, "Base.java");
    player_click_text(player, "Your program");
    assert_sees(player, "Kid.java");
    scratch_file("kin/Base.java",
                 "public class Base extends Karel { void hop() { move(); move(); } }");
    player_press(player, "Esc, N, End");
    assert_shows(player, "actions", "2");
    player_quit(player);
}

static void a_new_world_does_not_double_the_call_stack(void **state) {
    Player *player = karel_start_in_yard(DIVE);
    player_press(player, "F10, F10");
    player_drop(player, scratch_file("other.w", "Dimension: (5, 5)"));
    assert_false(player_sees(player, "CALLS"));
    player_press(player, "F10, F10");
    assert_sees(player, "Out\nrun\n›\ndive\nn = 3");
    player_quit(player);
}

static void the_step_limit_does_not_look_like_a_crash(void **state) {
    Player *player = karel_start_in_yard("while (true) {}");
    player_press(player, "End");
    player_wait_for_text(player, "Stopped at line 4");
    assert_false(player_sees(player, "rash"));
    assert_shows(player, "status", "\"limit\"");
    player_quit(player);
}

static void the_first_beeper_on_a_bare_corner_is_put_and_taken_back(void **state) {
    Player *player = karel_start_in_yard("putBeeper();");
    player_press(player, "End");
    assert_shows(player, "world.beepers", "[[1,1,1],[2,1,2]]");
    player_press(player, "B");
    assert_shows(player, "world.beepers", "[[2,1,2]]");
    assert_shows(player, "world.bag", "1");
    player_quit(player);
}

static void a_python_program_gets_the_world_that_it_names_and_paints_it(void **state) {
    scratch_file("course/worlds/P.w", "Dimension: (2, 1)\nColor: (1, 1); Blue\n");
    Player *player =
        player_start(scratch_file("course/paint.py", "from karel.stanfordkarel import *\n"
                                                     "def main():\n"
                                                     "    paint_corner(BLANK)\n"
                                                     "    move()\n"
                                                     "    paint_corner(\"red\")\n"
                                                     "run_karel_program('P.w')\n"));
    player_press(player, "End");
    assert_shows(player, "world.colors", "[[2,1,\"red\"]]");
    player_press(player, "N");
    assert_shows(player, "world.colors", "[[1,1,\"blue\"]]");
    player_quit(player);
}

static void a_save_is_not_replayed_merely_to_ask_about_unsaved_work(void **state) {
    Player *player = karel_start_in_yard("for (int i = 0; i < 1000000; i++) {} turnLeft();");
    player_press(player, "End");
    player_wait_for_text(player, "Finished");
    player_save(player, "long");
    /* Only a replay to the end could tell that this count is wrong. */
    const char *path =
        keep_until_exit(string_printf("%s/long.quadrille", player_saves_folder(player)));
    cJSON *save = cJSON_Parse(file_text(path));
    cJSON *run = cJSON_GetObjectItem(cJSON_GetObjectItem(save, "state"), "run");
    json_put(cJSON_GetObjectItem(run, "position"), "actions", cJSON_CreateNumber(2));
    player_press(player, "E");
    player_type(player, "// mine");
    player_drop(player, scratch_file("miscounted.quadrille", keep_until_exit(cJSON_Print(save))));
    assert_sees(player, "changes to Try.java");
    player_press(player, "Esc");
    json_put(run, "seed", cJSON_CreateTrue());
    player_drop(player, scratch_file("seedless.quadrille", keep_until_exit(cJSON_Print(save))));
    assert_sees(player, "cannot be opened");
    cJSON_Delete(save);
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_go_into_over_out_and_back),
        cmocka_unit_test(objects_open_and_stay_open_going_back),
        cmocka_unit_test(a_breakpoint_holds_once_a_visit_either_way),
        cmocka_unit_test(the_timeline_is_dragged_and_a_crash_is_walked_back_from),
        cmocka_unit_test(changing_the_speed_never_restarts_the_run),
        cmocka_unit_test(an_edit_leaves_the_run_on_show_until_the_next_one),
        cmocka_unit_test(a_long_run_is_resumed_without_holding_up_the_window),
        cmocka_unit_test(a_step_follows_the_run_into_a_file_beside_the_program),
        cmocka_unit_test(a_new_world_does_not_double_the_call_stack),
        cmocka_unit_test(the_step_limit_does_not_look_like_a_crash),
        cmocka_unit_test(the_first_beeper_on_a_bare_corner_is_put_and_taken_back),
        cmocka_unit_test(a_python_program_gets_the_world_that_it_names_and_paints_it),
        cmocka_unit_test(a_save_is_not_replayed_merely_to_ask_about_unsaved_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
