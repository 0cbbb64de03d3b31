#include "base/file.h"
#include "base/str.h"
#include "games/karel/samples.h"
#include "games/karel/scene/state.h"

static const char *code(Player *player) {
    const KarelStudio *studio = &((KarelScene *)player_scene(player))->studio;
    return karel_studio_code(studio, studio->language);
}

#define assert_body(player, body) \
    assert_string_equal(code(player), karel_sample_text("Try", (body)))

/* With the caret at the end of the body's first line. */
static Player *start_editing(const char *body) {
    Player *player = karel_start_in_yard(body);
    player_press(player, "E, Down, Down, Down, End");
    return player;
}

static void typing_indents_completes_and_runs(void **state) {
    Player *player = start_editing("    ");
    player_type(player, "while (front_is_c\t) {\nmo");
    assert_sees(player, "move()");
    player_type(player, "\n\n}");
    assert_body(player, "    while (frontIsClear()) {\n        move();\n    }");
    assert_shows(player, "actions", "0");
    player_press(player, "F5");
    player_wait(player, 1000);
    assert_shows(player, "world.karel", "[2,1,\"east\"]");
    assert_true(player_is_at_rest(player));
    player_quit(player);
}

static void completion_knows_own_functions_and_leaves_variables_alone(void **state) {
    Player *player = start_editing("int mo = 1; } void leap(int n) {");
    player_type(player, " lea\t2");
    player_press(player, "End");
    player_type(player, "; n = mo\n");
    assert_contains(code(player), "{ leap(2); n = mo\n");
    player_type(player, "// tu");
    assert_false(player_sees(player, "turnLeft"));
    player_quit(player);
}

static void javascript_is_one_click_away_and_completes_its_own_words(void **state) {
    Player *player = karel_start_in_yard("move();");
    player_click_text(player, "JavaScript");
    player_press(player, "E");
    player_type(player, "takeB\t\nputB\t\nho");
    assert_false(player_sees(player, "hop"));
    player_type(player, "p();\npaint(Color.ye\t);\n}\nfunction hop() {\nlet fr\nho\t");
    assert_contains(code(player),
                    "function start() {\n    takeBall();\n    putBall();\n    hop();\n"
                    "    paint(Color.yellow);\n}\nfunction hop() {\n    let fr\n    hop();\n}");
    player_quit(player);
}

static void javascript_named_java_is_saved_to_its_own_file(void **state) {
    const char *path = scratch_file("misnamed/Hw.java", "function start() { move(); }");
    Player *player = player_start(path);
    player_press(player, "E");
    player_type(player, "// a\n");
    player_press(player, "Ctrl+S");
    assert_string_equal(file_text(path), "// a\nfunction start() { move(); }");
    player_quit(player);
}

static void the_pointer_selects_and_the_clipboard_and_undo_work(void **state) {
    Player *player = karel_start_in_yard("putBeeper(); // żółw 亀\nturnLeft();");
    const Vec word = player_find_text(player, "putBeeper");
    player_send(player, (Event){EVENT_POINTER_DOWN, .position = word, .clicks = 2});
    player_send(player, (Event){EVENT_POINTER_UP, .position = word, .clicks = 2});
    player_press(player, "Ctrl+C, End, Backspace, Left, Backspace, End, Ctrl+V");
    assert_body(player, "putBeeper(); // żół putBeeper\nturnLeft();");
    player_press(player, "Ctrl+Z, Ctrl+Z, Ctrl+Z, Ctrl+Y");
    assert_body(player, "putBeeper(); // żółw \nturnLeft();");
    player_drag(player, (Vec){word.x - 36, word.y}, (Vec){word.x + 300, word.y + 21});
    player_type(player, "é");
    assert_body(player, "é");
    player_press(player, "Esc, Ctrl+Z");
    assert_body(player, "putBeeper(); // żółw \nturnLeft();");
    player_quit(player);
}

static void find_goes_round_and_replace_is_one_step(void **state) {
    Player *player = karel_start_in_yard("turnLeft();\nturnLeft(); // TURNLEFT Ärger");
    player_press(player, "Ctrl+F");
    player_type(player, "turnleft");
    assert_sees(player, "1 of 3");
    player_press(player, "Shift+Enter");
    assert_sees(player, "3 of 3");
    player_press(player, "Ctrl+A");
    player_type(player, "ärg");
    assert_sees(player, "1 of 1");
    player_press(player, "Ctrl+H");
    player_type(player, "Left\tAround");
    player_click_text(player, "All");
    assert_body(player, "turnAround();\nturnAround(); // TURNLEFT Ärger");
    assert_sees(player, "Not found");
    player_press(player, "Esc");
    assert_false(player_sees(player, "Not found"));
    player_press(player, "Ctrl+Z");
    assert_body(player, "turnLeft();\nturnLeft(); // TURNLEFT Ärger");
    player_press(player, "Ctrl+Home, Ctrl+H, Enter");
    player_click_text(player, "Replace");
    player_press(player, "Esc");
    assert_body(player, "turnAround();\nturnLeft(); // TURNLEFT Ärger");
    assert_false(player_sees(player, "Replace"));
    player_quit(player);
}

static void errors_show_after_a_pause_and_run_goes_to_them(void **state) {
    Player *player = start_editing("move();");
    player_type(player, " mvoe();");
    assert_false(player_sees(player, "Error"));
    player_wait(player, 600);
    assert_sees(player, "Error on line 4");
    assert_true(player_is_at_rest(player));
    player_press(player, "Ctrl+End, Esc, Space, Shift+End");
    player_type(player, "putBeeper();");
    assert_body(player, "move(); putBeeper();");
    player_wait(player, 600);
    assert_false(player_sees(player, "Error"));
    player_quit(player);
}

static void unsaved_text_survives_a_restart_even_if_it_does_not_compile(void **state) {
    Player *player = start_editing("move();");
    player_press(player, "F9, F10");
    player_type(player, " oops();");
    player_press(player, "Ctrl+L");
    player_type(player, "# é");
    player_press(player, "Ctrl+L, Ctrl+L");
    const char *before = keep_until_exit(string_copy(player_state(player)));
    player_restart(player);
    player_press(player, "Ctrl+4");
    assert_string_equal(player_state(player), before);
    assert_sees(player, "Error on line 4");
    player_press(player, "Ctrl+L");
    assert_contains(code(player), "def main():\n    # é\n");
    player_quit(player);
}

static void saving_keeps_the_encoding_and_line_ends(void **state) {
    const char *const files[][2] = {{"class A extends Karel {\r\n} // \xE9\r\n",
                                     "\r\nclass A extends Karel {\r\n} // \xE9\r\n"},
                                    {"\xEF\xBB\xBF"
                                     "class A extends Karel {\r}",
                                     "\xEF\xBB\xBF\rclass A extends Karel {\r}"}};
    for (int i = 0; i < COUNT_OF(files); i++) {
        const char *path = scratch_file("A.java", files[i][0]);
        Player *player = player_start(path);
        player_press(player, "E, Enter");
        assert_sees(player, "•");
        player_press(player, "Ctrl+Shift+S");
        assert_string_equal(file_text(path), files[i][1]);
        assert_false(player_sees(player, "•"));
        player_quit(player);
    }
}

static void another_editors_change_is_reloaded_unless_that_loses_edits(void **state) {
    Player *player = start_editing("move();");
    player_send(player, (Event){EVENT_FOCUS_LOST});
    const char *path = karel_sample_file("Try.java", "turnLeft();");
    player_wait(player, 1500);
    assert_body(player, "turnLeft();");
    player_send(player, (Event){EVENT_FOCUS_GAINED});
    player_type(player, "/**/");
    karel_sample_file("Try.java", "putBeeper();");
    player_wait(player, 500);
    assert_body(player, "/**/turnLeft();");
    assert_sees(player, "The file has changed.");
    player_press(player, "Ctrl+Shift+S, Esc");
    assert_contains(file_text(path), "putBeeper");
    player_click_text(player, "Reload");
    assert_body(player, "putBeeper();");
    player_press(player, "Ctrl+Z, Ctrl+Shift+S");
    assert_contains(file_text(path), "/**/turnLeft();");
    player_quit(player);
}

static void own_edits_are_kept_over_another_editors_once_saved(void **state) {
    Player *player = start_editing("move();");
    player_type(player, "/**/");
    const char *path = karel_sample_file("Try.java", "putBeeper();");
    player_wait(player, 1500);
    player_click_text(player, "Keep mine");
    player_wait(player, 1500);
    assert_false(player_sees(player, "The file has changed."));
    assert_contains(file_text(path), "putBeeper");
    player_type(player, "n");
    player_press(player, "Ctrl+S");
    assert_contains(file_text(path), "move();/**/n");
    player_quit(player);
}

static void news_of_a_save_leaves_the_run_button_free(void **state) {
    Player *player = start_editing("move();");
    const float button_top = player_find_text(player, "Run").y - CONTROL_HEIGHT / 2.0F;
    player_type(player, "/**/");
    player_press(player, "Ctrl+S");
    player_wait(player, 500);
    assert_true(player_find_text(player, "Show in folder").y + ROW_HEIGHT < button_top);
    player_quit(player);
}

static void a_save_keeps_its_own_text_when_the_file_has_moved_on(void **state) {
    Player *player = karel_start_in_yard("move();");
    player_save(player, "old");
    karel_sample_file("Try.java", "turnLeft();");
    player_wait(player, 500);
    player_load(player, "old");
    player_wait(player, 500);
    assert_body(player, "move();");
    assert_sees(player, "The file has changed.");
    player_quit(player);
}

static void unsaved_work_is_not_dropped_without_asking(void **state) {
    const char *other = karel_sample_file("Other.java", "");
    Player *player = start_editing("move();");
    player_save(player, "before");
    player_type(player, " // mine");
    player_drop(player, other);
    assert_sees(player, "changes to Try.java");
    player_press(player, "Esc");
    player_load(player, "before");
    assert_sees(player, "changes to Try.java");
    player_press(player, "Esc");
    assert_body(player, "move(); // mine");
    player_drop(player, other);
    player_press(player, "Enter");
    assert_contains(file_text(scratch_path("Try.java")), "// mine");
    assert_contains(code(player), "class Other");

    player_press(player, "Ctrl+Shift+N");
    player_type(player, "// new\n");
    player_drop(player, other);
    player_press(player, "Enter");
    player_press(player, "Ctrl+A");
    player_type(player, format_label("%s\n", scratch_path("Fresh")).text);
    assert_contains(file_text(scratch_path("Fresh.java")), "run() {\n        // new\n");
    assert_contains(code(player), "class Other");
    player_quit(player);
}

static void a_broken_program_opens_at_its_error_if_the_player_agrees(void **state) {
    Player *player =
        player_start(karel_sample_file("Try.java", "mvoe();"), scratch_file("yard.w", YARD));
    assert_sees(player, "line 4");
    player_press(player, "Enter, Shift+End");
    player_type(player, "move();");
    assert_body(player, "move();");
    assert_shows(player, "world.avenues", "3");
    player_quit(player);
}

static void a_long_program_scrolls_to_the_caret_and_the_limit_holds(void **state) {
    Buffer body = {0};
    for (int i = 0; i < 5000; i++)
        buffer_printf(&body, "turnLeft(); // a comment that makes line %d long\n", i + 4);
    Player *player = start_editing(body.chars);
    assert_false(player_sees(player, "line 5003"));
    player_press(player, "Ctrl+End");
    assert_sees(player, "\n5003\n");
    player_press(player, "Ctrl+A, Ctrl+C, Ctrl+V, Ctrl+V, Ctrl+V, Ctrl+V, Ctrl+V");
    assert_sees(player, "at most 1 MB");
    assert_true(strlen(code(player)) <= MIB);
    buffer_free(&body);
    player_quit(player);
}

static void the_command_starts_afresh_and_loses_no_unsaved_work(void **state) {
    const char *const arguments[] = {"karel", NULL};
    Player *player = start_editing("move();");
    player_type(player, " oops();");
    player_press(player, "Ctrl+E, P, Esc");
    const char *saves = keep_until_exit(string_copy(player_saves_folder(player)));
    const char *aside = keep_until_exit(string_printf("%s/Recovered", saves));
    player_quit(player);

    player = player_start_in(saves, arguments);
    assert_sees(player, "Lesson 1 of 24");
    FileNames copies = {0};
    assert_true(file_list(aside, &copies, NULL));
    assert_int_equal(copies.count, 1);
    const char *copy = file_text(keep_until_exit(string_printf("%s/%s", aside, copies.items[0])));
    assert_contains(json_text_at(copy, "state.editor.java.text"), "move(); oops();");
    assert_contains(json_text_at(copy, "state.world.edited"), "Beeper: (1, 1) 1");
    file_names_free(&copies);
    player_press(player, "Ctrl+Z");
    assert_body(player, "move(); oops();");
    player_quit(player);

    scratch_file("full/Recovered", "a file in the folder's place");
    player = player_start_in(scratch_path("full"), arguments);
    player_press(player, "Ctrl+Shift+N");
    player_type(player, "// mine");
    player_quit(player);
    player = player_start_in(scratch_path("full"), arguments);
    assert_contains(code(player), "// mine");
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(typing_indents_completes_and_runs),
        cmocka_unit_test(javascript_is_one_click_away_and_completes_its_own_words),
        cmocka_unit_test(javascript_named_java_is_saved_to_its_own_file),
        cmocka_unit_test(completion_knows_own_functions_and_leaves_variables_alone),
        cmocka_unit_test(the_pointer_selects_and_the_clipboard_and_undo_work),
        cmocka_unit_test(find_goes_round_and_replace_is_one_step),
        cmocka_unit_test(errors_show_after_a_pause_and_run_goes_to_them),
        cmocka_unit_test(unsaved_text_survives_a_restart_even_if_it_does_not_compile),
        cmocka_unit_test(saving_keeps_the_encoding_and_line_ends),
        cmocka_unit_test(another_editors_change_is_reloaded_unless_that_loses_edits),
        cmocka_unit_test(own_edits_are_kept_over_another_editors_once_saved),
        cmocka_unit_test(news_of_a_save_leaves_the_run_button_free),
        cmocka_unit_test(a_save_keeps_its_own_text_when_the_file_has_moved_on),
        cmocka_unit_test(unsaved_work_is_not_dropped_without_asking),
        cmocka_unit_test(a_broken_program_opens_at_its_error_if_the_player_agrees),
        cmocka_unit_test(a_long_program_scrolls_to_the_caret_and_the_limit_holds),
        cmocka_unit_test(the_command_starts_afresh_and_loses_no_unsaved_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
