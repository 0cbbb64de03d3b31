/* Other courses' worlds in the window. */
#include "base/str.h"
#include "games/karel/samples.h"

static const char *kept(Player *player, const char *path) {
    return keep_until_exit(string_copy(player_show(player, path)));
}

static void a_random_world_keeps_its_draw_through_reset_time_travel_and_a_save(void **state) {
    scratch_file("garden/pick.json",
                 "{\"rows\": 2, \"cols\": 9, \"robots\": [{\"x\": 1, \"y\": 1}], \"objects\": "
                 "{\"2,1\": {\"apple\": \"5-9000\"}}, \"goal\": {\"objects\": {}}}");
    Player *player = player_start(scratch_file("garden/pick.py", "move()\ntake()\nbuild_wall()\n"));
    const char *start = kept(player, "world");
    player_press(player, "F5, End");
    player_wait_for_text(player, "Goal missed");
    const char *end = kept(player, "world");
    assert_shows(player, "world.carried", "{\"apple\":1}");
    assert_shows(player, "world.walls", "[[3,1,\"west\"]]");
    player_save(player, "garden");
    player_press(player, "Shift+F10, Shift+F10, Shift+F10");
    player_wait(player, 100);
    assert_shows(player, "world", start);

    player_press(player, "N");
    assert_shows(player, "world", start);
    player_click_text(player, "New draw");
    assert_string_not_equal(player_show(player, "world"), start);
    player_load(player, "garden");
    assert_shows(player, "world", end);

    player_press(player, "Up");
    const char *driven = kept(player, "world");
    player_restart(player);
    player_press(player, "Ctrl+4");
    assert_shows(player, "world", driven);
    player_quit(player);
}

static void an_open_world_grows_and_is_saved_grown(void **state) {
    scratch_file("open/worlds/far.kwld", "2-2-east-0\nstreets 2\n");
    Player *player = player_start(scratch_file("open/far.py", "move()\nmove()\n"));
    assert_sees(player, "open to the north and east");
    player_press(player, "F10, F10, F10");
    player_wait(player, 500);
    player_save(player, "far");
    player_press(player, "N");
    assert_shows(player, "world.avenues", "2");
    player_load(player, "far");
    assert_shows(player, "world.karel", "[4,2,\"east\"]");
    player_quit(player);
}

static void one_click_fills_a_bag_that_the_file_left_out(void **state) {
    scratch_file("bag/put.w", "Dimension: (2, 1)\n");
    scratch_file("bag/put_end.w", "Dimension: (2, 1)\nBeeper: (1, 1); 1\n");
    Player *player = player_start(scratch_file("bag/put.py", "put_beeper()\n"));
    player_press(player, "F5");
    player_wait_for_text(player, "Fill the bag");
    player_click_text(player, "Fill the bag");
    player_press(player, "F5");
    player_wait_for_text(player, "Goal met");
    player_quit(player);
}

static void only_check_solves_a_random_lesson(void **state) {
    Player *player = player_start("karel", "--seed", "1");
    player_press(player, "L");
    player_click_text(player, "Reeborg");
    player_click_text(player, "Tall hurdles");
    player_click_text(player, "Open");
    player_press(player, "Enter");
    assert_sees(player, "Lesson 9 of 10");
    player_press(player, "F6");
    player_wait_for_text(player, "0 of 1 world passed");
    player_press(player, "Shift+H, F5, End");
    player_wait_for_text(player, "Check tries 200");
    player_press(player, "F6");
    player_wait_for_text(player, "works in every world");
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_random_world_keeps_its_draw_through_reset_time_travel_and_a_save),
        cmocka_unit_test(an_open_world_grows_and_is_saved_grown),
        cmocka_unit_test(one_click_fills_a_bag_that_the_file_left_out),
        cmocka_unit_test(only_check_solves_a_random_lesson),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
