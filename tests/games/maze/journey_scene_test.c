#include "base/str.h"
#include "engine/journal.h"
#include "games/maze/journey/standing.h"
#include "games/maze/scene/sounds.h"
#include "scenes.h"

#define RELEASE FIXTURES "/release-1-levels"

static const char *const ARROWS[] = {"Right", "Down", "Left", "Up"};

static MazeWalk *walk_in(Player *player) {
    return &session_of(player)->play.walk;
}

static Standing standing_of(Player *player) {
    return maze_standing(session_of(player)->host);
}

static MazeDirection onward(Player *player) {
    MazeWalk *walk = walk_in(player);
    assert_true(maze_guide_prepare(&walk->guide, &walk->maze, NULL));
    return maze_guide_onward(&walk->guide, &walk->maze, maze_walk_spot(walk));
}

static void click_onward(Player *player) {
    const MazeWalk *walk = walk_in(player);
    player_click(player,
                 place_of(player, maze_neighbor(&walk->maze, walk->player, onward(player))));
}

static void click_to_finish(Player *player) {
    for (int clicks = 0; !maze_walk_is_won(walk_in(player)); clicks++) {
        assert_true(clicks < 400);
        click_onward(player);
    }
}

static Player *start_with_file(const char *folder, const char *name, const char *text) {
    scratch_file(keep_until_exit(string_printf("%s/profile/%s", folder, name)), text);
    return player_start_in(scratch_path(folder), (const char *const[]){"maze", NULL});
}

static void a_newcomer_finds_the_map_and_each_win_opens_a_level(void **state) {
    Player *player = player_start("maze");
    player_click_text(player, "Level 1 of 60");
    assert_sees(player, "0 of 180");
    player_click_text(player, "2");
    assert_sees(player, "Solve level 1 to open this one.");
    player_press(player, "Enter");
    assert_int_equal(walk_in(player)->origin.journey, 0);
    player_press(player, "Left, Enter");
    assert_sees(player, "LEVEL 1 OF 60");
    assert_sees(player, "Up to 8 steps, no undo\nUp to 13 steps, no hint\nReach F");
    walk_to_finish(player, 100);
    assert_sees(player, "Level 1 solved");
    const JournalPage *page = journal_page(session_of(player)->host->journal, "maze");
    assert_string_equal(page->recent.items[0].text.text, "Level 1: 0:00, three stars");

    player_press(player, "Enter, H");
    walk_to_finish(player, 0);
    assert_sees(player, "4 of 180");
    player_press(player, "R");
    walk_to_finish(player, 0);
    assert_sees(player, "6 of 180");
    player_press(player, "R, V");
    walk_to_finish(player, 0);
    assert_sees(player, "6 of 180");

    player_restart(player);
    assert_sees(player, "Level 3 of 60 · 6 stars");
    player_press(player, "Ctrl+1");
    player_menu(player, "Game/Continue the journey");
    assert_sees(player, "LEVEL 3 OF 60");
    player_press(player, "J");
    player_click_text(player, "1");
    assert_sees(player, "LEVEL 1 OF 60");
    player_quit(player);
}

static void the_map_follows_the_arrows_and_stops_the_clock(void **state) {
    static const struct {
        const char *key;
        int level;
    } MOVES[] = {{"Up", 1},    {"Left", 1},  {"Down", 20}, {"Right", 19}, {"Left", 20},
                 {"Left", 21}, {"Down", 40}, {"Down", 41}, {"Down", 60},  {"Left", 60}};
    Player *player = player_start("maze", "--level", "1");
    player_press(player, "Right, J");
    player_wait(player, 5000);
    for (int i = 0; i < COUNT_OF(MOVES); i++) {
        player_press(player, MOVES[i].key);
        assert_int_equal(session_of(player)->map.picked, MOVES[i].level);
    }
    player_press(player, "Esc");
    assert_sees(player, "LEVEL 1 OF 60\n0:00");
    player_press(player, "J, Enter");
    assert_string_equal(player_show(player, "steps"), "1");
    player_quit(player);
}

static void a_door_bars_arrows_runs_and_the_mouse_until_its_key_is_fetched(void **state) {
    Player *player = player_start("maze", "--level", "16");
    const MazeWalk *walk = walk_in(player);
    const Square door = walk->origin.locks.items[0].door;
    assert_sees(player, "New: A key\nFetch the key");
    int *distances = distances_along(&walk->maze, walk->maze.open, door);
    MazeDirection way = MAZE_EAST;
    for (int left = distances[walk->player]; left > 0; left--) {
        for (way = MAZE_EAST; !maze_is_open(&walk->maze, walk->player, way) ||
                              distances[maze_neighbor(&walk->maze, walk->player, way)] >= left;)
            way++;
        player_press(player, ARROWS[way]);
    }
    assert_ptr_equal(player_last_sound(player), &MAZE_SOUND_DOOR_SHUT);
    player_press(player, format_label("Shift+%s", ARROWS[way]).text);
    player_click(player, place_of(player, door));
    player_hold(player, ARROWS[way]);
    player_wait(player, 500);
    player_release(player, ARROWS[way]);
    assert_int_equal(distances[walk->player], 1);
    assert_sees(player, "This door needs the round key.");
    free(distances);

    while (walk->keys == 0)
        player_press(player, ARROWS[onward(player)]);
    assert_ptr_equal(player_last_sound(player), &MAZE_SOUND_KEY);
    player_press(player, "U");
    assert_int_equal(walk->keys, 0);
    click_onward(player);
    player_restart(player);
    player_press(player, "Ctrl+1, Space");
    walk = walk_in(player);
    assert_int_equal(walk->keys, 1);
    while (walk->player != door)
        click_onward(player);
    assert_ptr_equal(player_last_sound(player), &MAZE_SOUND_DOOR_OPEN);
    click_to_finish(player);
    player_press(player, "R");
    assert_int_equal(ARRAY_LAST(&session_of(player)->play.ghost.squares), walk->maze.finish);
    player_quit(player);
}

static void the_last_level_leads_to_the_map_and_leaves_the_options_alone(void **state) {
    Player *player = player_start("maze", "--level", "59");
    player_press(player, "F");
    assert_non_null(walk_in(player)->seen);
    click_to_finish(player);
    player_press(player, "Enter");
    assert_null(walk_in(player)->seen);
    click_to_finish(player);
    assert_sees(player, "Last level solved");
    player_press(player, "Enter");
    assert_sees(player, "6 of 180");
    player_press(player, "Enter");
    player_click_text(player, "Leave the journey");
    const MazeWalk *walk = walk_in(player);
    assert_true(maze_is_rectangle(&walk->maze) && !walk->seen && walk->origin.recipe.loops == 0);
    player_quit(player);
}

static void watch_edit_and_exports_leave_keys_and_doors_out_and_say_so(void **state) {
    Player *player = player_start("maze", "--level", "18");
    player_press(player, "Ctrl+E");
    player_type(player, scratch_path("level.svg"));
    player_press(player, "Enter");
    assert_sees(player, "without its keys and doors");
    player_press(player, "2");
    assert_sees(player, "Keys and doors are for Play only");
    player_press(player, "End, 3, 1");
    assert_int_equal(walk_in(player)->origin.locks.count, 1);
    assert_int_equal(walk_in(player)->aid, AID_STUDIED);
    player_press(player, "3, C, 1");
    assert_int_equal(walk_in(player)->origin.locks.count, 0);
    assert_int_equal(walk_in(player)->origin.journey, 0);
    player_quit(player);
}

static void version_1_stars_load_and_damaged_ones_are_set_aside(void **state) {
    Player *player =
        start_with_file("kept", "maze/journey.json", file_text(FIXTURES "/maze/journey.json"));
    const Standing standing = standing_of(player);
    assert_string_equal(standing.line.text, "Level 23 of 60 · 52 stars");
    assert_string_equal(standing.next.text, "Level 23");
    assert_true(standing.done == 22 && standing.total == 60);
    player_quit(player);

    player = start_with_file(
        "damaged", "maze/journey.json",
        "{\"format\": \"quadrille-profile\", \"version\": 1, \"data\": {\"stars\": [4]}}");
    assert_string_equal(standing_of(player).next.text, "Level 1");
    assert_contains(file_text(scratch_path("damaged/profile/maze/journey.json.damaged")), "[4]");
    player_quit(player);
}

/* The first release wrote these after three levels had been won, at the start of the fourth. */
static void the_first_releases_levels_carry_over_and_still_go_on(void **state) {
    Player *player = start_with_file("older", "settings.json", file_text(RELEASE "/settings.json"));
    assert_sees(player, "Level 4 of 60 · 3 stars");
    player_press(player, "Ctrl+Shift+K");
    player_type(player, "ME-XMMV-MWQ2-J1B0-004V-X");
    player_press(player, "Enter");
    assert_sees(player, "EVER LARGER, LEVEL 4");
    assert_string_equal(json_text_at(player_state(player), "openings"),
                        json_text_at(file_text(RELEASE "/level-4.quadrille"), "state.openings"));

    player_drop(player, RELEASE "/level-4.quadrille");
    player_press(player, "Space");
    walk_to_finish(player, 0);
    assert_sees(player, "Stars so far: 12 of 12");
    assert_string_equal(standing_of(player).line.text, "Level 5 of 60 · 4 stars");
    player_press(player, "Enter");
    assert_string_equal(player_show(player, "cols"), "23");
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_newcomer_finds_the_map_and_each_win_opens_a_level),
        cmocka_unit_test(the_map_follows_the_arrows_and_stops_the_clock),
        cmocka_unit_test(a_door_bars_arrows_runs_and_the_mouse_until_its_key_is_fetched),
        cmocka_unit_test(the_last_level_leads_to_the_map_and_leaves_the_options_alone),
        cmocka_unit_test(watch_edit_and_exports_leave_keys_and_doors_out_and_say_so),
        cmocka_unit_test(version_1_stars_load_and_damaged_ones_are_set_aside),
        cmocka_unit_test(the_first_releases_levels_carry_over_and_still_go_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
