#include "base/str.h"
#include "games/karel/samples.h"

static const char *make_project(const char *body) {
    scratch_file("project/worlds/a.w", "Dimension: (3, 1)");
    scratch_file("project/worlds/a_end.w", "Dimension: (3, 1)\nKarel: (2, 1) east");
    scratch_file("project/worlds/b.w", "Dimension: (1, 1)");
    scratch_file("project/worlds/c.w", "Dimension: (4, 4)");
    scratch_file("project/worlds/d.w", "Dimension: (5, 1)");
    scratch_file("project/worlds/d_end.w", "Dimension: (5, 1)\nKarel: (5, 1) east");
    scratch_file("project/worlds/e.w", "Dimension: (6, 1)");
    scratch_file("project/worlds/e_end.w", "Dimension: (6, 1)\nKarel: (6, 1) east");
    scratch_file("project/worlds/e_end2.w", "Dimension: (6, 1)\nKarel: (2, 1) east");
    scratch_file("project/worlds/f.w", "Dimension: (three, 1)");
    return karel_sample_file("project/src/Walk.java", body);
}

static void check_shows_each_world_of_the_folder_and_opens_its_run(void **state) {
    Player *player = player_start(make_project("move();"));
    player_click_text(player, "Check");
    player_wait_for_text(player, "6 worlds: 2 met the goal, 1 finished with no goal, 3 failed");
    assert_sees(player, "a\nGoal met\n");
    assert_sees(player, "b\nCrashed\nline 4");
    assert_sees(player, "c\nFinished\nafter 1 action\n");
    assert_sees(player, "d\nGoal missed\n");
    assert_sees(player, "f\nCannot be read\nline 1");
    player_click_text(player, "b");
    assert_shows(player, "world.avenues", "1");
    assert_sees(player, "Crashed on line 4");

    player_press(player, "F6");
    player_wait_for_text(player, "6 worlds");
    player_press(player, "Home, Down, Enter");
    assert_shows(player, "world.avenues", "6");
    assert_sees(player, "Goal met");
    player_quit(player);
}

static void check_can_be_closed_during_an_endless_loop(void **state) {
    Player *player = player_start(make_project("while (true) turnLeft();"));
    player_press(player, "F6");
    assert_sees(player, "Running world 1 of 6");
    player_press(player, "Esc");
    assert_false(player_sees(player, "Running"));
    player_quit(player);
}

static void check_asks_for_a_folder_where_there_is_none(void **state) {
    make_project("");
    scratch_file("lone/bare/notes.txt", "");
    Player *player = player_start(karel_sample_file("lone/Alone.java", "turnLeft();"));
    player_press(player, "F6");
    player_type(player, scratch_path("lone/bare"));
    player_press(player, "Enter");
    assert_sees(player, "no .w, .kwld or Reeborg");
    player_press(player, "Ctrl+A");
    player_type(player, scratch_path("project"));
    player_press(player, "Enter");
    player_wait_for_text(player, "6 worlds: 2 finished with no goal, 4 failed");
    player_quit(player);
}

static void help_lists_the_words_of_the_programs_course(void **state) {
    const char *const cases[][4] = {
        {"A.java", karel_sample_text("A", "move();"), "putBeeper()\nPuts down", "putBall"},
        {"b.py", "from karel.stanfordkarel import *\ndef main():\n    move()\n", "pick_beeper()",
         "turn_right"},
        {"c.py", "put_ball()\n", "turn_right()", "put_beeper"},
        {"d.js", "function start() { putBall(); }\n", "takeBall()", "pickBeeper"},
        {"e.py", "build_wall()\n", "wall_in_front()", "left_is_clear"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Player *player = player_start(scratch_file(cases[i][0], cases[i][1]));
        player_press(player, "F1");
        assert_sees(player, cases[i][2]);
        assert_false(player_sees(player, cases[i][3]));
        player_quit(player);
    }
}

static void a_new_world_opens_in_the_editor_and_f5_runs_in_it(void **state) {
    Player *player = karel_start_in_yard("move(); pickBeeper();");
    player_menu(player, "Game/World/New world");
    assert_sees(player, "Editing New world");
    player_press(player, "Right, P, F5");
    player_wait(player, 3000);
    assert_shows(player, "world.avenues", "10");
    assert_shows(player, "status", "\"finished\"");
    assert_shows(player, "actions", "2");
    player_press(player, "Shift+N");
    assert_sees(player, "Save your changes?");
    player_quit(player);
}

static void a_new_reeborg_world_can_be_given_a_goal(void **state) {
    scratch_file("ree/worlds/old.json", "{\"robots\": [{\"x\": 1, \"y\": 1}], \"walls\": {}}");
    Player *player = player_start(scratch_file("ree/go.py", "while not at_goal():\n    move()\n"));
    player_press(player, "Shift+N, Right, G, G, Right, G, Ctrl+S");
    player_type(player, "mine");
    player_press(player, "Enter, F5, End");
    assert_sees(player, "Goal met");
    assert_shows(player, "actions", "2");
    assert_contains(file_text(scratch_path("ree/worlds/mine.json")), "position");
    player_quit(player);
}

static void the_edit_menu_tidies_and_undoes_and_is_karels_alone(void **state) {
    Player *player = player_start(scratch_file("m.py", "if True:\n move()\n"));
    player_press(player, "Alt+E");
    assert_sees(player, "Select all");
    player_press(player, "Esc");
    player_menu(player, "Edit/Tidy the indentation");
    assert_shows(player, "program", "\"if True:\\n    move()\\n\"");
    player_menu(player, "Edit/Undo");
    assert_shows(player, "program", "\"if True:\\n move()\\n\"");
    player_menu(player, "Edit/Select all");
    player_menu(player, "Edit/Cut");
    assert_shows(player, "program", "\"\"");
    player_menu(player, "Edit/Paste");
    assert_shows(player, "program", "\"if True:\\n move()\\n\"");
    player_press(player, "Ctrl+2, Alt+E");
    assert_false(player_sees(player, "Edit\n"));
    player_quit(player);
}

static void what_a_real_compiler_rejects_is_shown_before_and_after_a_run(void **state) {
    Player *player =
        player_start(scratch_file("Wrong.java", karel_sample_text("Right", "move();")));
    assert_sees(player, "javac would reject");
    player_press(player, "F5, End");
    assert_sees(player, "javac would reject");
    player_press(player, "F12, Ctrl+A");
    player_type(player, scratch_path("Right.java"));
    player_press(player, "Enter");
    assert_false(player_sees(player, "javac would reject"));
    player_drop(player, scratch_file("gap.py", "if True:\n\xC2\xA0move()\n"));
    player_press(player, "F5, End");
    assert_sees(player, "1 warning");
    player_press(player, "Ctrl+Shift+I");
    player_wait(player, 600);
    assert_false(player_sees(player, "1 warning"));
    player_quit(player);

    player = player_start(scratch_file("typo.js", "function start() { putball(); }\n"));
    assert_sees(player, "Line 1");
    player_press(player, "F5, End");
    assert_sees(player, "Crashed on line 1");
    assert_false(player_sees(player, "Line 1"));
    player_quit(player);
}

/* The world is as the first release had it. */
static void a_save_in_a_retired_world_is_still_its_lessons(void **state) {
    Player *player = player_start("karel");
    player_menu(player, "Game/Examples/Double the pile");
    cJSON *save = cJSON_Parse(player_state(player));
    cJSON_ReplaceItemInObject(
        save, "world",
        cJSON_Parse("{\"name\": \"3-no-room\", \"text\": \"Dimension: (2, 1)\\nBeeper: (2, 1) 7\\n"
                    "Karel: (1, 1) east\\nBeeperBag: INFINITE\\n\", \"goal\": \"Dimension: (2, 1)"
                    "\\nBeeper: (2, 1) 14\\nKarel: (1, 1) east\\n\"}"));
    cJSON_ReplaceItemInObject(cJSON_GetObjectItem(save, "lesson"), "met",
                              cJSON_Parse("[\"1-five\", \"3-no-room\"]"));
    Scene *scene = player_scene(player);
    Error error;
    assert_ok(scene->vtable->load(scene, save, &error), &error);
    cJSON_Delete(save);
    assert_shows(player, "world.avenues", "2");
    assert_contains(player_state(player), "[\"1-five\",\"3-narrow\"]");
    player_press(player, "F5, End");
    assert_sees(player, "2 more worlds");
    player_quit(player);
}

static void a_run_may_meet_the_second_goal_also_after_a_load(void **state) {
    Player *player = player_start(make_project("move();"));
    player_drop(player, scratch_path("project/worlds/e.w"));
    player_press(player, "F5, End");
    assert_shows(player, "world.avenues", "6");
    assert_sees(player, "Goal met");
    Scene *scene = player_scene(player);
    cJSON *save = cJSON_CreateObject();
    scene->vtable->save(scene, save);
    Error error;
    assert_ok(scene->vtable->load(scene, save, &error), &error);
    cJSON_Delete(save);
    player_press(player, "F5, End");
    assert_sees(player, "Goal met");
    player_quit(player);
}

static void check_runs_the_open_world_with_its_unsaved_edits(void **state) {
    scratch_file("edits/Pick.w", "Dimension: (3, 1)");
    scratch_file("edits/other.w", "Dimension: (4, 1)");
    Player *player = player_start(karel_sample_file("edits/Pick.java", "move(); pickBeeper();"));
    player_press(player, "Ctrl+E, Right, P, F5, End, F6");
    player_wait_for_text(player, "2 worlds: 1 finished with no goal, 1 failed");
    player_click_text(player, "Finished");
    assert_false(player_sees(player, "Save your changes?"));
    assert_shows(player, "status", "\"finished\"");
    assert_string_equal(file_text(scratch_path("edits/Pick.w")), "Dimension: (3, 1)");
    player_quit(player);
}

static void check_runs_the_open_world_with_its_filled_bag(void **state) {
    scratch_file("bag/put.w", "Dimension: (3, 1)");
    scratch_file("bag/other.w", "Dimension: (4, 1)");
    Player *player = player_start(scratch_file("bag/put.py", "put_beeper()\n"));
    player_press(player, "F5, End");
    player_wait_for_text(player, "Fill the bag");
    player_click_text(player, "Fill the bag");
    player_press(player, "F6");
    player_wait_for_text(player, "2 worlds: 1 finished with no goal, 1 failed");
    player_quit(player);
}

static void a_new_world_is_offered_the_worlds_folder_beside_src(void **state) {
    scratch_file("new/worlds/Walk.w", "Dimension: (3, 1)");
    Player *player = player_start(karel_sample_file("new/src/Walk.java", "move();"));
    player_press(player, "Shift+N, Right, P, Ctrl+S");
    player_type(player, "mine");
    player_press(player, "Enter");
    assert_contains(file_text(scratch_path("new/worlds/mine.w")), "Beeper: (2, 1) 1");
    player_quit(player);
}

static void check_leaves_out_the_worlds_of_other_problems(void **state) {
    static const char *const WORLDS[] = {"8x8", "Walk", "Walk2", "WalkFar", "Wave", "Wave2"};
    for (int i = 0; i < COUNT_OF(WORLDS); i++)
        scratch_file(format_label("week/worlds/%s.w", WORLDS[i]).text, "Dimension: (3, 1)");
    karel_sample_file("week/Wave.java", "");
    karel_sample_file("week/WalkFar.java", "");
    Player *player = player_start(karel_sample_file("week/Walk.java", "move();"));
    player_press(player, "F6");
    player_wait_for_text(player, "3 worlds: 3 finished");
    assert_sees(player, "may be meant for other problems.\nWalk\nFinished");
    assert_sees(player, "8x8\nFinished");
    assert_sees(player, "Walk2\nFinished");
    player_press(player, "Esc, Shift+F6");
    player_type(player, scratch_path("week/worlds"));
    player_press(player, "Enter");
    player_wait_for_text(player, "6 worlds: 6 finished");
    player_quit(player);
}

static void a_long_name_stays_whole_beside_save(void **state) {
    Player *player = player_start(karel_sample_file("CollectNewspaper.java", ""));
    player_resize(player, 1280, 720);
    assert_sees(player, "JavaScript");
    player_press(player, "E, Enter");
    assert_sees(player, "JS\nSave\nCollectNewspaper.java\n");
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_shows_each_world_of_the_folder_and_opens_its_run),
        cmocka_unit_test(check_can_be_closed_during_an_endless_loop),
        cmocka_unit_test(check_asks_for_a_folder_where_there_is_none),
        cmocka_unit_test(help_lists_the_words_of_the_programs_course),
        cmocka_unit_test(a_new_world_opens_in_the_editor_and_f5_runs_in_it),
        cmocka_unit_test(a_new_reeborg_world_can_be_given_a_goal),
        cmocka_unit_test(the_edit_menu_tidies_and_undoes_and_is_karels_alone),
        cmocka_unit_test(what_a_real_compiler_rejects_is_shown_before_and_after_a_run),
        cmocka_unit_test(a_save_in_a_retired_world_is_still_its_lessons),
        cmocka_unit_test(a_run_may_meet_the_second_goal_also_after_a_load),
        cmocka_unit_test(check_runs_the_open_world_with_its_unsaved_edits),
        cmocka_unit_test(check_runs_the_open_world_with_its_filled_bag),
        cmocka_unit_test(a_new_world_is_offered_the_worlds_folder_beside_src),
        cmocka_unit_test(check_leaves_out_the_worlds_of_other_problems),
        cmocka_unit_test(a_long_name_stays_whole_beside_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
