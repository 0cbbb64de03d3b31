#include "base/str.h"
#include "games/karel/samples.h"
#include "games/karel/studio/program_folder.h"

static const char *make_course(void) {
    karel_sample_file("course/Week10.java", "move();");
    karel_sample_file("course/Week2.java", "turnLeft();");
    karel_sample_file("course/src/Zigzag.java", "mvoe();");
    scratch_file("course/alone.py", "from karel.stanfordkarel import *\ndef main():\n    move()\n");
    scratch_file("course/notes.txt", "Hand in by Friday.");
    scratch_file("course/worlds/Week10.w", "Dimension: (10, 1)");
    scratch_file("course/worlds/Zigzag.w", "Dimension: (7, 7)");
    scratch_file("course/Week2.w", "Dimension: (2, 1)");
    return scratch_path("course");
}

static void a_folder_lists_its_programs_with_their_worlds(void **state) {
    Player *player = player_start(make_course());
    assert_sees(player, "alone.py\nNone\n");
    assert_sees(player, "Week2.java\nWeek2.w\nWeek10.java\nWeek10.w\n");
    assert_sees(player, "src/Zigzag.java\nZigzag.w\n");
    assert_false(player_sees(player, "notes.txt"));
    player_click_text(player, "Week10.java");
    player_click_text(player, "Open");
    assert_shows(player, "program_name", "\"Week10.java\"");
    assert_shows(player, "world.avenues", "10");

    player_restart(player);
    player_press(player, "Ctrl+4, Ctrl+P, Down, Enter");
    assert_shows(player, "world.avenues", "7");
    assert_sees(player, "Error on line 4");
    player_quit(player);
}

static void a_folder_opens_by_drop_and_by_dialog(void **state) {
    Player *player = player_start(NULL);
    player_drop(player, make_course());
    assert_sees(player, "Week2.java\nWeek2.w\n");
    player_quit(player);

    player = player_start("karel");
    player_menu(player, "Game/Program/Open a folder");
    player_type(player, make_course());
    player_press(player, "Enter");
    assert_sees(player, "Week2.java\nWeek2.w\n");
    player_quit(player);
}

static void choosing_a_program_asks_about_edits_and_listing_does_not(void **state) {
    Player *player = karel_start_in_yard("move();");
    player_press(player, "E");
    player_type(player, "// mine\n");
    player_drop(player, make_course());
    assert_false(player_sees(player, "Save your changes?"));
    player_click_text(player, "Week2.java");
    player_press(player, "Enter");
    assert_sees(player, "changes to Try.java");
    player_press(player, "Enter");
    assert_contains(file_text(scratch_path("Try.java")), "// mine\n");
    assert_shows(player, "program_name", "\"Week2.java\"");
    assert_shows(player, "world.avenues", "2");
    player_quit(player);
}

static void a_folder_with_no_programs_or_too_many_is_explained(void **state) {
    Player *player = player_start("karel");
    scratch_file("bare/notes.txt", "");
    player_drop(player, scratch_path("bare"));
    assert_sees(player, "no Karel programs");
    player_press(player, "Enter");
    for (int i = 0; i <= FOLDER_MAX_PROGRAMS; i++)
        scratch_file(format_label("crowd/p%d.py", i).text, "");
    player_drop(player, scratch_path("crowd"));
    assert_sees(player, "at most 500");
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_folder_lists_its_programs_with_their_worlds),
        cmocka_unit_test(a_folder_opens_by_drop_and_by_dialog),
        cmocka_unit_test(choosing_a_program_asks_about_edits_and_listing_does_not),
        cmocka_unit_test(a_folder_with_no_programs_or_too_many_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
