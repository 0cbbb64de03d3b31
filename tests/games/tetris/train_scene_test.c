#include "base/str.h"
#include "games/tetris/scene/actions.h"
#include "games/tetris/scene_helpers.h"

static Training *training_in(Player *player) {
    return scene_in(player)->trainer.training;
}

static Ui *ui_of(Player *player) {
    return player_scene(player)->host->ui;
}

static Player *start_drill(const char *key) {
    Player *player = player_start("tetris", "--seed", "1");
    player_click_text(player, "Train");
    player_press(player, key);
    return player;
}

/* Presses the keys that the screen shows for the next brick. */
static void follow(Player *player) {
    static const char *const KEYS[TETRIS_KEY_COUNT] = {
        [TETRIS_LEFT] = "Left",   [TETRIS_RIGHT] = "Right",  [TETRIS_DOWN] = "Down",
        [TETRIS_TURN] = "Up",     [TETRIS_SONIC_DROP] = "D", [TETRIS_TURN_BACK] = "Z",
        [TETRIS_TURN_HALF] = "A", [TETRIS_HOLD] = "C"};
    const Training *training = training_in(player);
    const FinesseWay way = training->presses;
    for (int i = 0; i < way.count; i++) {
        const FinessePress press = way.presses[i];
        do {
            player_hold(player, KEYS[press.key]);
            player_wait(player, press.held ? 500 : 0);
            player_release(player, KEYS[press.key]);
        } while (press.key == TETRIS_DOWN &&
                 bit_place_of(&training->board.game.falling, TRAIN_ROWS).y > press.line);
    }
    drop(player);
}

static void a_new_player_gets_classic_and_a_game_waits_behind_training(void **state) {
    Player *player = player_start("tetris");
    assert_shows(player, "mode", "\"classic\"");
    assert_shows(player, "training", "");
    drop(player);
    player_click_text(player, "Train");
    assert_sees(player, "FINESSE");
    player_wait(player, 5000);
    assert_true(player_is_at_rest(player));
    player_click_text(player, "Classic");
    assert_sees(player, "Paused");
    assert_int_equal(game_in(player)->bricks_frozen, 1);
    player_quit(player);
}

static void finesse_tells_of_a_wasted_key_before_the_brick_lands(void **state) {
    Player *player = start_drill("1");
    follow(player);
    assert_sees(player, "1 of 1");
    player_press(player, "Left, Right, Left, Right");
    assert_sees(player, "wasted key");
    follow(player);
    assert_sees(player, "4 wasted keys");
    assert_sees(player, "1 of 2");
    assert_sees(player, "50%");
    player_quit(player);
}

static void drills_use_the_players_handling_and_keys(void **state) {
    Player *player = start_drill("5");
    Host *host = player_scene(player)->host;
    settings_set_int(host->settings, "tetris.repeat_delay_ms", 50);
    settings_set_int(host->settings, "tetris.repeat_interval_ms", 0);
    settings_set_bool(host->settings, "tetris.space_drops", true);
    keymap_assign(&host->keys, TETRIS_DO_LEFT, 'j');
    const TetrisBrick *falling = &training_in(player)->board.game.falling;
    player_hold(player, "J");
    player_wait(player, 60);
    assert_int_equal(tetris_brick_bounds(falling).left, 0);
    player_press(player, "Space");
    assert_sees(player, "1 brick");
    assert_int_equal(tetris_brick_bounds(falling).left, 0);
    player_quit(player);
}

static void a_solved_drill_is_followed_by_the_next(void **state) {
    static const char *const KEYS[] = {"2", "3"};
    for (int i = 0; i < 2; i++) {
        Player *player = start_drill(KEYS[i]);
        player_wait_for_text(player, "Still possible");
        for (int left = training_in(player)->way.count; left > 0; left--)
            follow(player);
        assert_sees(player, "Solved");
        assert_sees(player, "1 of 1");
        player_wait_for_text(player, "Still possible");
        player_press(player, "H");
        assert_sees(player, "1 of 2");
        player_quit(player);
    }
}

static void a_lost_clear_offers_to_take_a_brick_back(void **state) {
    Player *player = start_drill("2");
    player_wait_for_text(player, "3 bricks to go");
    drop(player);
    drop(player);
    drop(player);
    player_wait_for_text(player, "Take a brick back");
    assert_sees(player, "No longer possible");
    player_click_text(player, "Undo a brick");
    assert_int_equal(training_drill(training_in(player))->at, 2);
    player_press(player, "R");
    player_wait_for_text(player, "3 bricks to go");
    player_quit(player);
}

static void the_sandbox_is_painted_by_keys_and_by_pointer(void **state) {
    Player *player = start_drill("5");
    player_press(player, "E, Space, Right, C, Space, Q");
    player_type(player, "[o]tq");
    assert_sees(player, "is not a brick");
    player_press(player, "Backspace, Enter, E");
    assert_shows(player, "training.well", "[\"XI........\"]");
    assert_shows(player, "training.bricks", "\"T\"");
    assert_shows(player, "training.hold", "\"O\"");

    const Vec floor = {ui_of(player)->screen.w / 2, player_find_text(player, "Edit the well").y};
    player_drag(player, (Vec){floor.x + 5, floor.y}, (Vec){floor.x + 400, floor.y});
    assert_shows(player, "training.well", "[\"XI...IIIII\"]");
    player_press(player, "Ctrl+Z");
    assert_shows(player, "training.well", "[\"XI........\"]");
    player_click_text(player, "Redo");
    player_click_text(player, "Play from here");
    assert_shows(player, "training.well", "[\"XI...IIIII\"]");
    player_quit(player);
}

static void a_position_goes_out_and_comes_back_as_a_fumen(void **state) {
    Player *player = player_start("tetris", "--mode", "sprint", "--bricks", "IOTSZLJ");
    drop(player);
    player_press(player, "C, Ctrl+C");
    assert_contains(ui_clipboard(ui_of(player)), "v115@");
    player_press(player, "Ctrl+V");
    assert_shows(player, "training.drill", "\"sandbox\"");
    assert_shows(player, "training.well", "[\"...IIII...\"]");
    assert_shows(player, "training.hold", "\"O\"");
    assert_contains(player_show(player, "training.bricks"), "\"TSZLJ");
    player_quit(player);
}

static void what_is_no_fumen_changes_nothing(void **state) {
    Player *player = player_start("tetris", "--cols", "8");
    player_press(player, "Ctrl+C");
    assert_sees(player, "only a well of ten columns");
    ui_set_clipboard(ui_of(player), "hello");
    player_press(player, "Ctrl+V");
    assert_sees(player, "There is no fumen to paste");
    ui_set_clipboard(ui_of(player), "v115@vhBVQ");
    player_press(player, "Ctrl+V");
    assert_sees(player, "The fumen cannot be opened");
    assert_shows(player, "training", "");
    player_quit(player);
}

static void a_file_with_a_fumen_opens_as_an_opener(void **state) {
    Player *player = player_start(scratch_file("opener.txt", "\xEF\xBB\xBFv115@vhBVQJZkB\r\n"));
    assert_sees(player, "Page 1 of 2");
    follow(player);
    drop(player);
    assert_sees(player, "Not there");
    follow(player);
    assert_sees(player, "Opener complete");
    player_quit(player);
}

static void training_resumes_where_it_was_left(void **state) {
    Player *player = start_drill("2");
    player_wait_for_text(player, "Still possible");
    follow(player);
    const char *before = keep_until_exit(string_copy(player_show(player, "training")));
    player_restart(player);
    player_press(player, "Ctrl+2");
    assert_shows(player, "training", before);
    player_wait_for_text(player, "2 bricks to go");
    player_quit(player);
}

static void training_is_kept_while_another_mode_is_in_front(void **state) {
    Player *player = player_start(FIXTURES "/tetris/training.quadrille");
    player_click_text(player, "Dig");
    player_restart(player);
    player_press(player, "Ctrl+2");
    assert_shows(player, "mode", "\"dig\"");
    assert_false(player_sees(player, "Page 2 of 10"));
    player_press(player, "Ctrl+T");
    assert_sees(player, "Page 2 of 10");
    player_quit(player);
}

static void the_stored_training_opens_whole(void **state) {
    Player *player = player_start(FIXTURES "/tetris/training.quadrille");
    assert_sees(player, "Page 2 of 10");
    player_press(player, "5");
    assert_shows(player, "training.well", "[\"XXXX......\"]");
    assert_shows(player, "training.bricks", "\"IOT\"");
    player_press(player, "2");
    player_wait_for_text(player, "10 bricks to go");
    player_quit(player);
}

static void the_signal_is_optional_and_leaves_a_game_ranked(void **state) {
    static const char *const MODES[] = {"classic", "sprint", "versus"};
    for (int i = 0; i < 3; i++) {
        Player *player = player_start("tetris", "--mode", MODES[i], "--seed", "1");
        player_press(player, "Left, Right");
        drop(player);
        assert_false(player_sees(player, "wasted"));
        player_press(player, "F, Left, Right");
        drop(player);
        assert_sees(player, "2 wasted keys");
        assert_shows(player, "practice", "false");
        drop(player);
        assert_false(player_sees(player, "wasted"));
        player_quit(player);
    }
}

static void any_run_of_keys_leaves_a_save_that_loads(void **state) {
    static const char *const KEYS[] = {"Left",  "Right",  "Up", "A",      "D",     "C", "Enter",
                                       "Enter", "Enter",  "U",  "Y",      "R",     "N", "H",
                                       "E",     "+",      "-",  "1",      "2",     "3", "4",
                                       "5",     "Ctrl+C", "F6", "Ctrl+V", "Delete"};
    Player *player = start_drill("2");
    Random random = random_seeded(1);
    for (int i = 0; i < 400; i++) {
        player_press(player, KEYS[random_below(&random, COUNT_OF(KEYS))]);
        task_wait_for_all();
        player_stall(player, 50);
        if (i % 20 == 0)
            assert_contains(player_show(player, "training"), "drill");
    }
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_player_gets_classic_and_a_game_waits_behind_training),
        cmocka_unit_test(finesse_tells_of_a_wasted_key_before_the_brick_lands),
        cmocka_unit_test(drills_use_the_players_handling_and_keys),
        cmocka_unit_test(a_solved_drill_is_followed_by_the_next),
        cmocka_unit_test(a_lost_clear_offers_to_take_a_brick_back),
        cmocka_unit_test(the_sandbox_is_painted_by_keys_and_by_pointer),
        cmocka_unit_test(a_position_goes_out_and_comes_back_as_a_fumen),
        cmocka_unit_test(what_is_no_fumen_changes_nothing),
        cmocka_unit_test(a_file_with_a_fumen_opens_as_an_opener),
        cmocka_unit_test(training_resumes_where_it_was_left),
        cmocka_unit_test(training_is_kept_while_another_mode_is_in_front),
        cmocka_unit_test(the_stored_training_opens_whole),
        cmocka_unit_test(the_signal_is_optional_and_leaves_a_game_ranked),
        cmocka_unit_test(any_run_of_keys_leaves_a_save_that_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
