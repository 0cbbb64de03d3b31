#include "base/str.h"
#include "games/karel/samples.h"
#include "games/karel/scene/state.h"

static Player *start_building(const char *body) {
    Player *player = player_start(
        karel_sample_file("Try.java", body),
        scratch_file("plain.w", "Dimension: (4, 3)\nKarel: (1, 1) east\nBeeperBag: 2"));
    player_click_text(player, "Edit world");
    return player;
}

/* Corners lie at whole numbers, and walls half way between. */
static Vec at(Player *player, float avenue, float street) {
    const GridView *view = &((KarelScene *)player_scene(player))->world.view;
    return grid_view_to_screen(view, (Vec){avenue - 0.5F, (float)view->rows - street + 0.5F});
}

static void walls_are_dragged_clicked_and_undone(void **state) {
    Player *player = start_building("");
    player_drag(player, at(player, 2.55F, 0.6F), at(player, 2.4F, 2.5F));
    assert_shows(player, "world.walls", "[[3,1,\"west\"],[3,2,\"west\"]]");
    player_click(player, at(player, 4, 1.45F));
    player_click(player, at(player, 2.5F, 1));
    assert_shows(player, "world.walls", "[[3,2,\"west\"],[4,2,\"south\"]]");
    player_drag(player, at(player, 4.4F, 1.5F), at(player, 0.6F, 1.5F));
    assert_shows(player, "world.walls", "[[3,2,\"west\"]]");
    player_press(player, "Ctrl+Z, Ctrl+Z, Ctrl+Z, Ctrl+Z");
    assert_shows(player, "world.walls", "[]");
    assert_false(player_sees(player, "•"));
    player_press(player, "Ctrl+Y");
    assert_shows(player, "world.walls", "[[3,1,\"west\"],[3,2,\"west\"]]");
    player_quit(player);
}

static void the_other_tools_place_and_erase(void **state) {
    Player *player = start_building("");
    player_click_text(player, "Beeper");
    player_drag(player, at(player, 1, 3), at(player, 3, 3));
    player_click(player, at(player, 2, 3));
    player_send(player,
                (Event){EVENT_POINTER_DOWN, .position = at(player, 3, 3), .button = POINTER_RIGHT});
    player_send(player,
                (Event){EVENT_POINTER_UP, .position = at(player, 3, 3), .button = POINTER_RIGHT});
    assert_shows(player, "world.beepers", "[[1,3,1],[2,3,2]]");
    player_click_text(player, "Color");
    player_drag(player, at(player, 1, 2), at(player, 1, 3));
    player_click_text(player, "Erase");
    player_click(player, at(player, 1, 3));
    assert_shows(player, "world.colors", "[[1,2,\"blue\"]]");
    assert_shows(player, "world.beepers", "[[2,3,2]]");
    player_press(player, "Tab, Tab, Tab, Tab, Tab, Left");
    player_click(player, at(player, 4, 2));
    player_click(player, at(player, 4, 2));
    assert_shows(player, "world.karel", "[4,2,\"north\"]");
    player_quit(player);
}

static void the_keys_build_a_world_that_reset_restores_and_a_restart_keeps(void **state) {
    Player *player = start_building("pickBeeper(); paintCorner(RED); move();");
    player_press(player, "Right, Up, T, T, P, P, P, K, C, Shift+Right, Esc");
    const char *built = keep_until_exit(string_copy(player_show(player, "world")));
    assert_string_equal(
        built,
        "{\"avenues\":4,\"streets\":3,\"karel\":[2,2,\"north\"],\"bag\":2,\"beepers\":[[2,2,2]],"
        "\"walls\":[[3,2,\"west\"]],\"colors\":[[2,2,\"blue\"]]}");
    player_press(player, "End");
    assert_shows(player, "world.colors", "[[2,2,\"red\"]]");
    player_restart(player);
    player_press(player, "Ctrl+4, N");
    assert_shows(player, "world", built);
    player_press(player, "Ctrl+L");
    assert_shows(player, "world", built);
    player_quit(player);
}

static void typing_a_size_loses_nothing_on_the_way(void **state) {
    Player *player = start_building("");
    player_press(player, "Right, Right, Right, P");
    const Vec title = player_find_text(player, "Avenues");
    player_click(player, (Vec){title.x + 38, title.y + 28});
    player_type(player, "12");
    assert_shows(player, "world.avenues", "12");
    assert_shows(player, "world.beepers", "[[4,1,1]]");
    player_press(player, "Ctrl+Z");
    assert_shows(player, "world.avenues", "4");
    player_click_text(player, "∞");
    assert_shows(player, "world.bag", "\"infinite\"");
    player_quit(player);
}

static void a_world_is_saved_in_the_programs_dialect_and_not_dropped_unasked(void **state) {
    Player *player = start_building("");
    player_press(player, "P");
    player_drop(player, scratch_file("next.w", YARD));
    assert_sees(player, "changes to plain.w");
    player_press(player, "Esc, Esc, Ctrl+L, Ctrl+E, Ctrl+Shift+E");
    player_type(player, "snake\n");
    assert_contains(file_text(scratch_path("snake.w")), "Beeper: (1, 1); 1\n");
    assert_sees(player, "Editing snake\n");
    player_press(player, "P, Esc, Ctrl+L, Ctrl+E, Ctrl+Shift+E");
    player_type(player, "coffee\n");
    assert_contains(file_text(scratch_path("coffee.w")), "Beeper: (1, 1) 2\n");
    player_press(player, "P");
    player_drop(player, scratch_path("next.w"));
    player_press(player, "Enter");
    assert_contains(file_text(scratch_path("coffee.w")), "Beeper: (1, 1) 3\n");
    assert_shows(player, "world_name", "\"next\"");
    player_quit(player);
}

static void a_lessons_edited_world_is_saved_on_the_way_to_its_next(void **state) {
    Player *player = player_start("karel");
    player_menu(player, "Game/Examples/Steeple chase");
    player_press(player, "Ctrl+E, P, Esc, W, Enter");
    player_type(player, format_label("%s\n", scratch_path("kept.w")).text);
    assert_contains(file_text(scratch_path("kept.w")), "Beeper: (1, 1) 1\n");
    assert_sees(player, "Steeple chase");
    assert_shows(player, "world.walls", "[]");
    player_quit(player);
}

static void a_save_opens_while_a_random_world_is_shown_undrawn(void **state) {
    Player *player = player_start(
        karel_sample_file("Try.java", ""),
        scratch_file("chance.json", "{\"rows\": 3, \"cols\": 4, \"robots\": [{\"x\": 1, \"y\": 1, "
                                    "\"possible_initial_positions\": [[3, 2], [3, 2]]}]}"));
    player_press(player, "Ctrl+E, Up, P");
    assert_shows(player, "world.karel", "[3,2,\"east\"]");
    assert_shows(player, "world.beepers", "[[1,2,1]]");
    player_quit(player);
}

static void a_save_opens_while_karel_is_being_dragged(void **state) {
    Player *player = start_building("");
    player_press(player, "P");
    player_click_text(player, "Color");
    player_press(player, "Tab, Tab, Tab, Tab, Tab, Right");
    player_send(player, (Event){EVENT_POINTER_DOWN, .position = at(player, 3, 2), .clicks = 1});
    assert_shows(player, "world.karel", "[1,1,\"east\"]");
    assert_shows(player, "world.beepers", "[[1,1,1]]");
    player_send(player, (Event){EVENT_POINTER_UP, .position = at(player, 3, 2)});
    assert_shows(player, "world.karel", "[3,2,\"east\"]");
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_are_dragged_clicked_and_undone),
        cmocka_unit_test(the_other_tools_place_and_erase),
        cmocka_unit_test(the_keys_build_a_world_that_reset_restores_and_a_restart_keeps),
        cmocka_unit_test(typing_a_size_loses_nothing_on_the_way),
        cmocka_unit_test(a_world_is_saved_in_the_programs_dialect_and_not_dropped_unasked),
        cmocka_unit_test(a_lessons_edited_world_is_saved_on_the_way_to_its_next),
        cmocka_unit_test(a_save_opens_while_a_random_world_is_shown_undrawn),
        cmocka_unit_test(a_save_opens_while_karel_is_being_dragged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
