#include "app/app.h"
#include "base/file.h"
#include "base/str.h"
#include "games/karel/samples.h"

static const char QUESTION[] = "Save your changes?";

#define assert_title(player, text_) \
    assert_string_equal(app_window_state(player_app(player)).title.text, (text_))

static void type_in_editor(Player *player, const char *text) {
    player_press(player, "E");
    player_type(player, text);
    player_press(player, "Esc");
}

/* Replaces whatever the dialog suggests. */
static void answer_with_path(Player *player, const char *name) {
    player_press(player, "Ctrl+A");
    player_type(player, scratch_path(name));
    player_press(player, "Enter");
}

static void ctrl_s_writes_the_programs_file_and_says_so(void **state) {
    const char *path = karel_sample_file("week1/Checkerboard.java", "");
    Player *player = player_start(path);
    assert_title(player, "Checkerboard.java - Karel - Quadrille");
    player_press(player, "E");
    player_type(player, "// mine\n");
    assert_title(player, "*Checkerboard.java - Karel - Quadrille");
    assert_sees(player, "•");
    assert_sees(player, "Ctrl+S\nSave file\n");
    player_press(player, "Ctrl+S");
    assert_true(string_starts_with(file_text(path), "// mine\nimport"));
    assert_sees(player, "Saved as “Checkerboard.java” in ");
    assert_sees(player, "week1");
    assert_sees(player, "Show in folder");
    assert_false(player_sees(player, "•"));
    assert_title(player, "Checkerboard.java - Karel - Quadrille");
    player_press(player, "Ctrl+Q");
    assert_true(app_has_quit(player_app(player)));
    player_quit(player);
}

static void a_typed_extension_decides_the_kind_of_file(void **state) {
    Player *player = player_start("karel");
    type_in_editor(player, "// lesson\n");
    assert_sees(player, "Ctrl+S\nSave game\n");
    player_press(player, "Ctrl+S");
    answer_with_path(player, "Typed.java");
    assert_contains(file_text(scratch_path("Typed.java")), "// lesson\n");
    assert_false(file_exists(scratch_path("Typed.java.quadrille")));
    assert_title(player, "Typed.java - Karel - Quadrille");

    player_press(player, "F12");
    answer_with_path(player, "typed.W");
    assert_contains(file_text(scratch_path("typed.W")), "Dimension: (");
    player_press(player, "Ctrl+Shift+E");
    answer_with_path(player, "Again.java");
    assert_contains(file_text(scratch_path("Again.java")), "// lesson\n");
    player_press(player, "F12");
    answer_with_path(player, "game.quadrille");
    assert_string_equal(json_text_at(file_text(scratch_path("game.quadrille")), "game"),
                        "\"karel\"");

    player_press(player, "F12");
    answer_with_path(player, "wrong.py");
    assert_sees(player, "should end in .java");
    assert_false(file_exists(scratch_path("wrong.py")));
    player_press(player, "Esc, Ctrl+L, Ctrl+S");
    answer_with_path(player, "right.py");
    assert_contains(file_text(scratch_path("right.py")), "def main():");
    player_quit(player);
}

static void saving_a_program_suggests_its_class_even_if_it_has_an_error(void **state) {
    const char *const programs[] = {
        "// class Wrong\nclass Helper {}\npublic class Stairs extends Karel { public void run() {} "
        "}",
        "// class Wrong\npublic class Stairs extends Karel { public void run() { mvoe( } }",
    };
    for (int i = 0; i < COUNT_OF(programs); i++) {
        const char *folder = i == 0 ? "sound" : "broken";
        Player *player =
            player_start(karel_sample_file(format_label("%s/Old.java", folder).text, ""));
        player_press(player, "E, Ctrl+A");
        ui_set_clipboard(player_scene(player)->host->ui, programs[i]);
        player_press(player, "Ctrl+V");
        player_wait(player, 600);
        player_press(player, "F12, Enter");
        assert_string_equal(file_text(scratch_path(format_label("%s/Stairs.java", folder).text)),
                            programs[i]);
        player_quit(player);
    }
}

static void ctrl_s_in_the_world_editor_writes_the_world_in_its_own_form(void **state) {
    const char *world = scratch_file(
        "own/Try.w", "# Week 1\r\nDimension: (3, 2)\r\nKarel: (1, 1); east\r\nSpeed: 0.50\r\n");
    const char *program = karel_sample_file("own/Try.java", "");
    Player *player = player_start(program);
    player_press(player, "Ctrl+E, P, Esc, Ctrl+S");
    assert_null(strstr(file_text(world), "Beeper:"));
    player_press(player, "Ctrl+E");
    assert_title(player, "*Try.w - Karel - Quadrille");
    player_press(player, "Ctrl+S");
    assert_sees(player, "Saved as “Try.w” in ");
    assert_title(player, "Try.w - Karel - Quadrille");
    assert_true(string_starts_with(file_text(world), "# Week 1\r\n"));
    assert_contains(file_text(world), "Beeper: (1, 1); 1\r\n");
    assert_contains(file_text(world), "Speed: 0.50\r\n");

    player_press(player, "P");
    scratch_file("own/Try.w", "Dimension: (9, 9)\n");
    player_wait(player, 500);
    player_press(player, "Ctrl+S");
    assert_sees(player, "Another program has written");
    assert_string_equal(file_text(world), "Dimension: (9, 9)\n");
    player_click_text(player, "Replace");
    assert_contains(file_text(world), "Beeper: (1, 1) 2\n");
    player_quit(player);
}

static void another_programs_change_is_never_written_over_unasked(void **state) {
    const int delays[] = {0, 500};
    for (int i = 0; i < COUNT_OF(delays); i++) {
        Player *player = karel_start_in_yard("move();");
        type_in_editor(player, "// mine\n");
        const char *path = karel_sample_file("Try.java", "turnLeft(); // theirs");
        if (delays[i] > 0)
            player_wait(player, delays[i]);
        player_press(player, "Ctrl+S");
        assert_sees(player, "nother program has");
        player_press(player, "Esc, Ctrl+S");
        assert_contains(file_text(path), "theirs");
        player_click_text(player, "Replace");
        assert_contains(file_text(path), "// mine\n");
        player_quit(player);
    }
}

static void edits_and_their_files_outlast_a_restart(void **state) {
    Player *player = karel_start_in_yard("move();");
    type_in_editor(player, "// mine\n");
    player_press(player, "Ctrl+E, P, Esc");
    player_restart(player);
    player_press(player, "Ctrl+4");
    assert_title(player, "*Try.java - Karel - Quadrille");
    player_press(player, "Ctrl+Q");
    assert_sees(player, "changes to Try.java");
    player_press(player, "Enter");
    assert_sees(player, "changes to yard.w");
    player_press(player, "Enter");
    assert_true(app_has_quit(player_app(player)));
    assert_contains(file_text(scratch_path("Try.java")), "// mine\n");
    assert_contains(file_text(scratch_path("yard.w")), "Beeper: (1, 1) 1\n");
    player_quit(player);
}

static void a_file_that_only_someone_elses_save_names_is_shown_before_it_is_written(void **state) {
    Player *player = karel_start_in_yard("move();");
    type_in_editor(player, "// theirs\n");
    player_menu(player, "Game/Save game");
    answer_with_path(player, "sent.quadrille");
    player_quit(player);

    player = player_start(scratch_path("sent.quadrille"));
    player_press(player, "Ctrl+S");
    assert_sees(player, "A saved game named this file");
    assert_null(strstr(file_text(scratch_path("Try.java")), "theirs"));
    player_click_text(player, "Replace");
    type_in_editor(player, "// more\n");
    player_press(player, "Ctrl+S");
    assert_contains(file_text(scratch_path("Try.java")), "// theirs\n// more\n");
    player_quit(player);
}

typedef struct {
    const char *keys;
    const char *menu;
    const char *dropped;
    bool takes_program;
    bool takes_world;
} Change;

static void make_change(Player *player, const Change *change) {
    if (change->keys)
        player_press(player, change->keys);
    if (change->menu)
        player_menu(player, change->menu);
    if (change->dropped)
        player_drop(player, scratch_path(change->dropped));
}

static void every_change_asks_about_edits_or_keeps_them(void **state) {
    const Change changes[] = {
        {.keys = "N"},
        {.keys = "Ctrl+L, Ctrl+L, Ctrl+L"},
        {.keys = "Ctrl+1, Ctrl+4"},
        {.keys = "Ctrl+Shift+N", .takes_program = true},
        {.keys = "W", .takes_world = true},
        {.keys = "L, Enter", .takes_program = true, .takes_world = true},
        {.menu = "Game/Examples/Clean-up", .takes_program = true, .takes_world = true},
        {.dropped = "spare/Other.java", .takes_program = true},
        {.dropped = "other.w", .takes_world = true},
        {.dropped = "other.quadrille", .takes_program = true, .takes_world = true},
    };
    karel_sample_file("spare/Other.java", "");
    scratch_file("spare/Other.w", "Dimension: (5, 5)");
    Player *player = player_start(scratch_file("other.w", "Dimension: (6, 6)"));
    player_press(player, "Ctrl+S");
    answer_with_path(player, "other.quadrille");
    player_quit(player);

    for (int i = 0; i < 2 * COUNT_OF(changes); i++) {
        const Change *change = &changes[i / 2];
        const bool in_world = i % 2;
        player = karel_start_in_yard("move();");
        if (in_world)
            player_press(player, "Ctrl+E, P, Esc");
        else
            type_in_editor(player, "// mine\n");
        make_change(player, change);
        const bool asks = in_world ? change->takes_world : change->takes_program;
        if (player_sees(player, QUESTION) != asks)
            fail_msg("change %d, %s: %s", i / 2, in_world ? "world" : "program",
                     player_screen(player));
        if (asks)
            player_press(player, "Esc");
        if (in_world)
            assert_shows(player, "world.beepers", "[[1,1,1],[2,1,2]]");
        else
            assert_contains(player_show(player, "program"), "// mine");
        player_quit(player);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ctrl_s_writes_the_programs_file_and_says_so),
        cmocka_unit_test(a_typed_extension_decides_the_kind_of_file),
        cmocka_unit_test(saving_a_program_suggests_its_class_even_if_it_has_an_error),
        cmocka_unit_test(ctrl_s_in_the_world_editor_writes_the_world_in_its_own_form),
        cmocka_unit_test(another_programs_change_is_never_written_over_unasked),
        cmocka_unit_test(edits_and_their_files_outlast_a_restart),
        cmocka_unit_test(a_file_that_only_someone_elses_save_names_is_shown_before_it_is_written),
        cmocka_unit_test(every_change_asks_about_edits_or_keeps_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
