#include "base/file.h"
#include "base/str.h"
#include "games/karel/samples.h"
#include "games/karel/scene/state.h"
#include "support/player.h"

static KarelStudio *studio_of(Player *player) {
    return &((KarelScene *)player_scene(player))->studio;
}
static const char *code_of(Player *player) {
    return karel_studio_code(studio_of(player), studio_of(player)->language);
}

static void write_code(Player *player, const char *body) {
    karel_studio_set_code(studio_of(player), karel_sample_text("Work", body));
    player_wait(player, 1);
}

static void check(Player *player) {
    player_press(player, "F6");
    for (int i = 0; i < 1000 && player_sees(player, "Stop\n"); i++)
        player_wait(player, 20);
    player_wait(player, 100);
}

/* A lesson that has not been begun opens with its sheet. */
static void open_lesson(Player *player, int number) {
    player_press(player, "L, Home");
    for (int i = 1; i < number; i++)
        player_press(player, "Down");
    player_press(player, "Enter");
    if (player_sees(player, "YOUR TASK"))
        player_press(player, "Enter");
}

static void assert_lesson(Player *player, const char *id) {
    assert_string_equal(studio_of(player)->lesson->id, id);
}

static FileNames other_versions(const Player *player) {
    FileNames names = {0};
    const char *folder = keep_until_exit(
        string_printf("%s/profile/" CODE_ASIDE_FOLDER, player_saves_folder(player)));
    file_list(folder, &names, NULL);
    for (size_t i = 0; i < names.count; i++) {
        char *name = keep_until_exit(names.items[i]);
        names.items[i] =
            string_copy(file_text(keep_until_exit(string_printf("%s/%s", folder, name))));
    }
    return names;
}

#define FIRST_STEPS "move(); move(); pickBeeper(); move(); move(); putBeeper();"

static void the_first_screen_has_something_to_run(void **state) {
    Player *player = player_start("karel");
    assert_sees(player, "Lesson 1 of 24");
    player_press(player, "Space");
    player_wait(player, 3000);
    assert_string_equal(player_show(player, "world.karel"), "[4,1,\"east\"]");
    assert_string_equal(player_show(player, "world.bag"), "1");
    player_quit(player);
}

static void a_solved_lesson_is_kept_and_leads_to_the_next(void **state) {
    Player *player = player_start("karel");
    write_code(player, FIRST_STEPS);
    check(player);
    assert_sees(player, "That makes 1 of 24");
    player_click_text(player, "Next");
    assert_sees(player, "THE IDEA");
    assert_sees(player, "BEFORE");
    assert_false(player_sees(player, "HINT"));
    player_click_text(player, "Show a hint");
    assert_sees(player, "Two moves, a left turn");
    player_press(player, "Esc");
    assert_lesson(player, "round-the-block");
    player_restart(player);
    assert_sees(player, "1 of 24 lessons solved");
    player_press(player, "Ctrl+4");
    assert_lesson(player, "round-the-block");
    player_press(player, "L, Up");
    assert_sees(player, "Solved in Java");
    player_press(player, "Enter");
    assert_contains(code_of(player), FIRST_STEPS);
    player_quit(player);
}

static void check_opens_the_first_failure(void **state) {
    Player *player = player_start("karel");
    open_lesson(player, 11);
    write_code(player, "for (int i = 0; i < 8; i++) { putBeeper(); if (frontIsClear()) move(); }");
    check(player);
    assert_string_equal(player_show(player, "world_name"), "\"2-one-wide\"");
    assert_string_equal(player_show(player, "goal_met"), "false");
    assert_sees(player, "(1, 1) has 8 beepers, but should have 1 beeper");
    assert_sees(player, "1 of 4 worlds passed");
    write_code(player, "mvoe();");
    check(player);
    assert_sees(player, "mvoe");
    player_press(player, "Esc");
    assert_false(player_sees(player, "solved"));
    player_quit(player);
}

static void an_endless_check_can_be_stopped_and_ends_with_an_edit(void **state) {
    Player *player = player_start("karel");
    write_code(player, "while (true) System.out.println(1);");
    player_press(player, "F6");
    player_click_text(player, "Stop");
    assert_sees(player, "Check\n");
    player_press(player, "F6");
    write_code(player, "move();");
    player_wait(player, 2000);
    assert_sees(player, "Check\n");
    assert_true(player_is_at_rest(player));
    player_quit(player);
}

static void each_lesson_keeps_its_code_in_each_language(void **state) {
    Player *player = player_start("karel");
    write_code(player, "// one");
    player_click_text(player, "Python");
    assert_contains(code_of(player), "pick_beeper()");
    karel_studio_set_code(studio_of(player), "# eins\n");
    open_lesson(player, 3);
    assert_sees(player, "turn_right(),");
    player_drop(player, scratch_file("yard.w", YARD));
    open_lesson(player, 1);
    assert_string_equal(code_of(player), "# eins\n");
    assert_contains(karel_studio_code(studio_of(player), LANGUAGE_JAVA), "// one");
    player_menu(player, "Game/Lesson/Start over…");
    player_press(player, "Enter");
    assert_contains(code_of(player), "pick_beeper()");
    player_quit(player);
}

static void two_copies_on_one_lesson_lose_nothing(void **state) {
    const char *const arguments[] = {"karel", NULL};
    Player *one = player_start_in(scratch_path("both"), arguments);
    Player *two = player_start_in(scratch_path("both"), arguments);
    write_code(one, "// from one");
    player_wait(one, 1000);
    write_code(two, "// from two");
    player_wait(two, 1000);
    assert_sees(two, "other code too");
    FileNames kept = other_versions(two);
    assert_int_equal(kept.count, 1);
    assert_contains(kept.items[0], "// from one");
    file_names_free(&kept);
    open_lesson(one, 1);
    assert_contains(code_of(one), "// from two");
    player_quit(one);
    player_quit(two);
}

static void looking_at_an_old_save_leaves_later_work_in_place(void **state) {
    Player *player = player_start("karel");
    write_code(player, "// old");
    player_save(player, "old");
    write_code(player, "// new");
    player_load(player, "old");
    assert_contains(code_of(player), "// old");
    open_lesson(player, 1);
    assert_contains(code_of(player), "// new");
    player_quit(player);
}

static void code_that_cannot_be_stored_is_asked_about(void **state) {
    scratch_file("blocked/profile/karel", "a file in the folder's place");
    Player *player = player_start_in(scratch_path("blocked"), (const char *const[]){"karel", NULL});
    write_code(player, "// mine");
    player_wait(player, 1000);
    assert_true(karel_studio_is_unsaved(studio_of(player), LANGUAGE_JAVA));
    player_quit(player);
}

static void the_classic_examples_run_at_once_and_solve_nothing(void **state) {
    const char *const titles[] = {"Steeple chase", "Beeper line", "Clean-up", "Double the pile"};
    Player *player = player_start("karel");
    for (int i = 0; i < COUNT_OF(titles); i++) {
        player_menu(player, format_label("Game/Examples/%s", titles[i]).text);
        assert_sees(player, format_label("Solution: %s", titles[i]).text);
        check(player);
        assert_string_equal(player_show(player, "goal_met"), "true");
    }
    player_click_text(player, "My code");
    assert_contains(code_of(player), "// Double the pile here.");
    player_press(player, "Esc, L");
    assert_sees(player, "0 of 24 solved");
    player_quit(player);
}

static void a_teachers_folder_opens_and_is_remembered(void **state) {
    const char *description =
        scratch_file("week/1-walk/lesson.txt", "Title: Walk %s\nTask: Go east.\n");
    scratch_file("week/1-walk/worlds/a.w", "Dimension: (2, 1)\n");
    Player *player = player_start("karel");
    player_menu(player, "Game/Lesson/Open a folder of lessons…");
    player_type(player, scratch_path("week"));
    player_press(player, "Enter");
    assert_sees(player, "a_end.w");
    scratch_file("week/1-walk/worlds/a_end.w", "Dimension: (2, 1)\nKarel: (2, 1) east\n");
    player_press(player, "Enter");
    assert_sees(player, "Lesson 1 of 1");
    write_code(player, "move();");
    check(player);
    assert_sees(player, "Lesson solved.");
    player_restart(player);
    player_press(player, "Ctrl+4");
    assert_lesson(player, "walk/Walk %s");
    player_press(player, "L");
    assert_sees(player, "1 of 1 solved");
    player_click_text(player, "First course");
    assert_sees(player, "0 of 24 solved");
    player_press(player, "Enter, Esc");
    player_drop(player, description);
    assert_contains(code_of(player), "move();\n    }");
    assert_lesson(player, "walk/Walk %s");
    file_remove(description);
    player_restart(player);
    player_press(player, "Ctrl+4");
    assert_sees(player, "The lesson folder was closed");
    assert_contains(code_of(player), "move();\n    }");
    player_quit(player);
}

static void a_python_only_lesson_opens_and_is_checked_in_python(void **state) {
    scratch_file("snake/starter/walk.py", "pass\n");
    scratch_file("snake/solution/walk.py", "move()\n");
    scratch_file("snake/worlds/a.w", "Dimension: (2, 1)\n");
    Player *player = player_start(scratch_file("snake/lesson.txt", "Title: Walk\nTask: Go east."));
    assert_string_equal(code_of(player), "pass\n");
    check(player);
    assert_string_equal(player_show(player, "goal_met"), "false");
    karel_studio_set_code(studio_of(player), "move()\n");
    player_press(player, "Space");
    player_wait(player, 2000);
    player_press(player, "L");
    assert_sees(player, "Solved in Python");
    player_quit(player);
}

static void a_failed_check_reads_well_in_the_smallest_window(void **state) {
    Player *player = player_start("karel");
    player_resize(player, 960, 600);
    check(player);
    assert_sees(player, "0 of 3 worlds passed. In “along the street”:");
    assert_sees(player, "(5, 1) facing east");
    player_press(player, "W");
    assert_false(player_sees(player, "along the street"));
    player_press(player, "Shift+W, Ctrl+E");
    assert_sees(player, "World editor");
    player_quit(player);
}

static void the_first_screen_offers_only_what_can_be_used(void **state) {
    static const char *const LATER[] = {"\nBack\n", "\nPut\n", "Edit world", "Timeline", "Hand in"};
    Player *player = player_start("karel");
    for (int i = 0; i < COUNT_OF(LATER); i++)
        assert_false(player_sees(player, LATER[i]));
    player_press(player, "Right, Right");
    player_click_text(player, "Pick");
    assert_shows(player, "world.bag", "1");
    player_press(player, "N, F10, F10");
    player_wait(player, 500);
    assert_sees(player, "Run\nStep\nBack\nReset\nAction 1");
    assert_false(player_sees(player, "\nPut\n"));
    player_press(player, "Ctrl+E, Right, P, Esc");
    assert_sees(player, "Edit world");
    player_quit(player);
}

static void typing_begins_where_the_starter_has_its_gap(void **state) {
    Player *player = player_start("karel");
    player_press(player, "E, Enter");
    player_type(player, "move(); putBeeper();");
    assert_contains(code_of(player), "each line.\n        move(); putBeeper();\n    }\n");
    player_press(player, "Esc, Ctrl+L");
    open_lesson(player, 3);
    player_press(player, "E");
    player_type(player, "turn_left()");
    assert_contains(code_of(player), "replace \"pass\".\n    turn_left()\n\n");
    player_quit(player);
}

/* A teacher who takes such a lesson and adds a world must not get a goal that fixes Karel's end. */
static void lessons_that_may_end_anywhere_say_so(void **state) {
    Course course = {0};
    int anywhere = 0;
    assert_true(karel_course_load(&course, NULL));
    for (size_t i = 0; i < course.count; i++) {
        const Lesson *lesson = &course.items[i];
        assert_int_equal(lesson->ends_anywhere, !strstr(lesson->worlds[0].goal, "Karel:"));
        anywhere += lesson->ends_anywhere;
    }
    assert_int_equal(anywhere, 5);
    karel_course_free(&course);
}

static void a_starter_opens_at_its_margin(void **state) {
    Player *player = player_start("karel");
    const CodeEditor *editor = &((KarelScene *)player_scene(player))->code.editors[LANGUAGE_JAVA];
    player_press(player, "L");
    player_click_text(player, "Reeborg");
    player_click_text(player, "Around the orchard");
    player_press(player, "Enter, Esc");
    assert_true(editor->sideways == 0);
    player_press(player, "E"); /* the caret is at the end of a long comment */
    assert_true(editor->sideways > 0);
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_screen_has_something_to_run),
        cmocka_unit_test(a_solved_lesson_is_kept_and_leads_to_the_next),
        cmocka_unit_test(check_opens_the_first_failure),
        cmocka_unit_test(an_endless_check_can_be_stopped_and_ends_with_an_edit),
        cmocka_unit_test(each_lesson_keeps_its_code_in_each_language),
        cmocka_unit_test(two_copies_on_one_lesson_lose_nothing),
        cmocka_unit_test(looking_at_an_old_save_leaves_later_work_in_place),
        cmocka_unit_test(code_that_cannot_be_stored_is_asked_about),
        cmocka_unit_test(the_classic_examples_run_at_once_and_solve_nothing),
        cmocka_unit_test(a_python_only_lesson_opens_and_is_checked_in_python),
        cmocka_unit_test(a_teachers_folder_opens_and_is_remembered),
        cmocka_unit_test(a_failed_check_reads_well_in_the_smallest_window),
        cmocka_unit_test(the_first_screen_offers_only_what_can_be_used),
        cmocka_unit_test(typing_begins_where_the_starter_has_its_gap),
        cmocka_unit_test(lessons_that_may_end_anywhere_say_so),
        cmocka_unit_test(a_starter_opens_at_its_margin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
