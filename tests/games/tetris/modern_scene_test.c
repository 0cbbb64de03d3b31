#include "base/str.h"
#include "engine/keymap.h"
#include "games/tetris/scene/actions.h"
#include "games/tetris/scene_helpers.h"
#include "support/command.h"
#include "ui/pass.h"

#define SPIN_WELL scratch_file("spin.txt", "XXXX......\nXXX...XXXX\nXXXX.XXXXX\n")

/* A CPU plays in the person's place. The scene learns of the end as time passes. */
static void finish_sprint(Player *player, int strength) {
    TetrisRecord *record = &scene_in(player)->play.record;
    while (!game_in(player)->over)
        tetris_test_autoplay(record, strength, 1000);
    player_wait(player, 3000);
}

static void z_a_and_c_turn_and_hold_and_so_does_a_controller(void **state) {
    Player *player = player_start("tetris", "--mode", "marathon", "--bricks", "TLIO");
    player_press(player, "Down, Z");
    assert_falling(player, "4,0 3,1 4,1 4,2");
    player_press(player, "A, Pad B, Pad R");
    assert_falling(player, "3,1 4,1 5,1 4,2");
    player_press(player, "C, Pad X, Pad L");
    assert_shows(player, "hold", "\"I\"");
    assert_shows(player, "well.19", "\"...LLL....\"");
    player_quit(player);
}

static void clears_are_announced_briefly(void **state) {
    Player *player =
        player_start("tetris", "--mode", "ultra", "--well", SPIN_WELL, "--bricks", "TIO");
    player_press(player, "Up, Shift+Down, Up, Enter");
    assert_sees(player, "T-spin double");
    assert_sees(player, "+1,200");
    player_wait(player, 1600);
    assert_false(player_sees(player, "T-spin"));
    player_quit(player);

    const char *rows = "XXXXX.XXXX\nXXXXX.XXXX\nXXXXX.XXXX\nXXXXX.XXXX\n"
                       "XXXXX.XXXX\nXXXXX.XXXX\nXXXXX.XXXX\nXXXXX.XXXX\n";
    player = player_start("tetris", "--mode", "ultra", "--well", scratch_file("eight.txt", rows),
                          "--bricks", "II");
    for (int i = 0; i < 2; i++) {
        player_press(player, "Up");
        drop(player);
    }
    assert_sees(player, "Perfect clear\nTetris, +4,450\nBack-to-back × 1\nCombo × 1");
    player_quit(player);
}

static void a_modern_game_counts_down_before_it_goes_on(void **state) {
    Player *player = player_start("tetris", "--mode", "sprint", "--bricks", "O");
    player_wait(player, 1800);
    player_press(player, "Space, Space");
    assert_sees(player, "3\nHOLD");
    player_wait(player, 1400);
    assert_int_equal(game_in(player)->time_ms, 300);
    player_wait(player, 300);
    assert_int_equal(game_in(player)->time_ms, 500);

    player_send(player, (Event){.kind = EVENT_FOCUS_LOST});
    player_send(player, (Event){.kind = EVENT_FOCUS_GAINED});
    player_wait(player, 1000);
    player_press(player, "Left");
    player_wait(player, 100);
    assert_int_equal(game_in(player)->time_ms, 600);
    assert_falling(player, "3,-1 4,-1 3,0 4,0");
    player_quit(player);
}

static void a_stall_of_several_seconds_does_not_fast_forward_the_game(void **state) {
    static const char *const MODES[] = {"classic", "marathon", "versus"};
    for (int i = 0; i < COUNT_OF(MODES); i++) {
        Player *player = player_start("tetris", "--mode", MODES[i], "--bricks", "O");
        const int row = game_in(player)->falling.center.row;
        player_stall(player, 8000);
        assert_in_range(game_in(player)->falling.center.row, row, row + 1);
        player_quit(player);
    }
}

static void a_key_released_without_the_focus_is_not_stuck(void **state) {
    Player *player = player_start("tetris", "--mode", "marathon", "--bricks", "O");
    player_hold(player, "Down");
    player_hold(player, "Left");
    player_send(player, (Event){.kind = EVENT_FOCUS_LOST});
    player_send(player, (Event){.kind = EVENT_FOCUS_GAINED});
    player_wait(player, 2400);
    assert_falling(player, "3,0 4,0 3,1 4,1");
    player_quit(player);
}

static void handling_and_the_key_preset_apply_at_once_and_are_remembered(void **state) {
    Player *player = player_start("tetris", "--mode", "marathon", "--bricks", "OO");
    player_press(player, "K, End, Tab, Tab, End");
    assert_sees(player, "ARR (repeat rate): instant");
    player_click_text(player, "Space drops, P pauses");
    player_click_text(player, "Close");
    player_hold(player, "Right");
    player_wait(player, 1);
    player_release(player, "Right");
    player_press(player, "Space, P");
    assert_shows(player, "well.19", "\"........OO\"");
    assert_sees(player, "Press P to go on");

    player_restart(player);
    player_press(player, "Ctrl+2, N, Space");
    assert_int_equal(game_in(player)->bricks_frozen, 1);
    assert_int_equal(game_in(player)->setup.handling.params[TETRIS_REPEAT_INTERVAL], 0);
    player_quit(player);
}

static void every_mode_is_in_the_menu_and_saves_and_loads_midway(void **state) {
    Player *player = player_start("tetris");
    for (int mode = 0; mode < TETRIS_MODE_COUNT; mode++) {
        player_menu(player, format_label("Game/Mode/%s", TETRIS_MODE_TITLES[mode]).text);
        assert_int_equal(game_in(player)->setup.options.mode, mode);
        player_press(player, "Left, Up, Enter, C");
        player_wait(player, 5000);
        player_press(player, "Space");
        player_save(player, TETRIS_MODE_IDS[mode]);
        const char *saved = player_state(player);
        player_press(player, "N");
        player_restart(player);
        player_load(player, TETRIS_MODE_IDS[mode]);
        player_wait(player, 2000);
        assert_string_equal(player_state(player), saved);
        assert_true(player_is_at_rest(player));
        assert_true(mode != TETRIS_VERSUS || game_in(player)[1].bricks_frozen > 0);
    }
    player_quit(player);
}

static void two_people_have_keys_of_their_own(void **state) {
    Player *player = player_start("tetris", "--bricks", "TI");
    player_press(player, "O");
    player_click_text(player, "Versus");
    player_click_text(player, "A friend");
    player_click_text(player, "Start");
    const TetrisGame *games = game_in(player);
    player_press(player, "A, A, W, Right, ., /");
    assert_int_equal(games[0].falling.facing, 1);
    assert_null(games[0].hold);
    assert_non_null(games[1].hold);
    while (!games[0].over) {
        player_wait(player, 130);
        player_press(player, "E");
    }
    assert_int_equal(games[1].bricks_frozen, 0);
    assert_sees(player, "Right wins");
    player_wait(player, 1000);
    assert_sees(player, "First place");
    player_press(player, "Enter, L");
    assert_sees(player, "Versus, two people");
    player_quit(player);
}

static void lose_round(Player *player, const char *drop_key) {
    for (int i = 0; i < 40 && !player_sees(player, "Rounds won"); i++) {
        player_wait(player, 130);
        player_press(player, drop_key);
    }
    player_wait(player, 1000);
    player_click_text(player, "Skip"); /* the leader board */
}

static void versus_counts_its_rounds_until_the_options_change(void **state) {
    Player *player = player_start("tetris", "--mode", "versus", "--opponent", "human");
    const char *const losers[] = {"E", "Enter", "E"};
    for (int i = 0; i < COUNT_OF(losers); i++) {
        player_press(player, "N");
        lose_round(player, losers[i]);
    }
    assert_sees(player, "Rounds won\n2\n1\n"); /* the right player's figure is drawn first */
    player_press(player, "N, A");
    player_restart(player);
    player_press(player, "Ctrl+2");
    assert_string_equal(json_text_at(player_state(player), "rounds_won"), "[1,2]");
    player_press(player, "Space");
    lose_round(player, "Enter");
    assert_sees(player, "Rounds won\n2\n2\n");
    player_click_text(player, "A friend…");
    player_click_text(player, "Novice");
    player_click_text(player, "Start");
    assert_string_equal(json_text_at(player_state(player), "rounds_won"), "");
    player_quit(player);
}

static void a_sprint_is_ranked_with_its_replay_and_gives_the_next_its_splits(void **state) {
    Player *player = player_start("tetris", "--mode", "sprint", "--seed", "1");
    finish_sprint(player, 2);
    const TetrisGame best = *game_in(player);
    player_type(player, "Ada");
    player_press(player, "Enter");
    assert_sees(player, "Finesse faults");

    player_press(player, "N");
    assert_sees(player, format_stopwatch(best.split_ms[1]).text);
    tetris_test_autoplay(&scene_in(player)->play.record, 4, 15000);
    player_wait(player, 100);
    assert_sees(
        player,
        format_label("−%.2f", (best.split_ms[0] - game_in(player)->split_ms[0]) / 1000.0).text);
    const char *in_progress = player_state(player);

    player_press(player, "L");
    player_click_text(player, "Ada");
    player_click_text(player, "Watch replay");
    player_press(player, "Up, Up, Up, Up");
    player_wait(player, best.time_ms / 16 + 2000);
    assert_int_equal(game_in(player)->score, best.score);
    assert_true(player_is_at_rest(player));

    player_restart(player);
    player_press(player, "Ctrl+2, Escape");
    assert_string_equal(player_state(player), in_progress);
    player_quit(player);
}

static void a_race_that_is_lost_is_not_ranked(void **state) {
    Player *player = player_start("tetris", "--mode", "dig", "--seed", "1");
    play_to_the_end(player);
    assert_sees(player, "rows to go");
    assert_false(player_sees(player, "Your name"));
    player_press(player, "Pad Start");
    assert_shows(player, "over", "false");
    player_quit(player);
}

static Player *watch_a_lost_game(void) {
    Player *player = player_start("tetris", "--mode", "sprint", "--seed", "1");
    tetris_test_autoplay(&scene_in(player)->play.record, 2, 20000);
    play_to_the_end(player);
    player_press(player, "V");
    return player;
}

static void a_replay_pauses_changes_speed_and_seeks_by_key_and_by_dragging(void **state) {
    Player *player = watch_a_lost_game();
    player_wait(player, 1000);
    player_press(player, "Down, Down");
    player_wait(player, 1000);
    player_press(player, "Space, Right");
    player_wait(player, 1000);
    assert_int_equal(game_in(player)->time_ms, 6250);
    assert_true(player_is_at_rest(player));
    const int bricks = game_in(player)->bricks_frozen;
    player_press(player, "., ., Comma");
    assert_int_equal(game_in(player)->bricks_frozen, bricks + 1);

    const Vec timeline = {640, player_find_text(player, "Play").y};
    player_drag(player, timeline, (Vec){1279, 0});
    assert_sees(player, "Game over");
    player_drag(player, timeline, (Vec){0, 0});
    assert_int_equal(game_in(player)->time_ms, 0);
    player_quit(player);
}

static void the_graph_jumps_into_the_replay(void **state) {
    Player *player = watch_a_lost_game();
    player_press(player, "Escape");
    const int32_t length = game_in(player)->time_ms;
    const Vec caption = player_find_text(player, "Stack height. Click to watch.");
    player_click(player, (Vec){caption.x, caption.y - 40});
    assert_true(scene_in(player)->viewer.open);
    assert_in_range(game_in(player)->time_ms, length * 48 / 100, length * 52 / 100);
    player_quit(player);
}

static void a_replay_is_saved_by_name_and_verifies(void **state) {
    Player *player = watch_a_lost_game();
    player_press(player, "Ctrl+Shift+S");
    player_type(player, "близко");
    player_press(player, "Enter, N");
    const char *path =
        keep_until_exit(string_printf("%s/близко.quadrille", player_saves_folder(player)));
    assert_contains(quadrille("tetris", "verify", path).out, "Verified. Game over");
    player_load(player, "близко");
    player_wait(player, 500);
    assert_sees(player, "Sprint replay");
    assert_int_equal(game_in(player)->time_ms, 500);
    player_quit(player);
}

static void a_game_taken_over_goes_on_from_that_moment_unranked(void **state) {
    Player *player = watch_a_lost_game();
    player_press(player, "Right, Right");
    const TetrisGame then = *game_in(player);
    player_press(player, "T");
    assert_memory_equal(&game_in(player)->well, &then.well, sizeof then.well);
    assert_shows(player, "time_ms", "10000");
    player_restart(player);
    player_press(player, "Ctrl+2, Space");
    assert_shows(player, "practice", "true");
    finish_sprint(player, 3);
    assert_sees(player, "Finished");
    assert_false(player_sees(player, "Your name"));
    player_quit(player);
}

static void the_coach_makes_a_game_practice_where_bricks_can_be_undone(void **state) {
    Player *player = player_start("tetris", "--seed", "1");
    drop(player);
    player_press(player, "U");
    assert_int_equal(game_in(player)->bricks_frozen, 1);
    player_press(player, "H");
    assert_shows(player, "practice", "true");
    drop(player);
    assert_ptr_equal(scene_in(player)->play.advice.vtable, game_in(player)->falling.vtable);
    play_to_the_end(player);
    const int bricks = game_in(player)->bricks_frozen;
    player_press(player, "U, Ctrl+Z");
    assert_int_equal(game_in(player)->bricks_frozen, bricks - 2);
    assert_shows(player, "over", "false");
    player_quit(player);
}

static void no_two_actions_that_exist_together_share_a_key(void **state) {
    Keymap keys;
    keymap_init(&keys, "tetris", TETRIS_ACTIONS, TETRIS_ACTION_COUNT, NULL);
    for (int bits = 0; bits < 256; bits++) {
        const uint32_t context = tetris_actions_context((TetrisSituation){
            .watching = bits & 1,
            .over = bits & 2,
            .two_people = bits & 4,
            .modern = bits & 8,
            .retro = (bits & 72) == 64,
            .shift_holds = bits & 128,
            .practice = bits & 16,
            .space_drops = bits & 32,
        });
        for (int action = 0; action < TETRIS_ACTION_COUNT; action++) {
            const Binding *binding = &keys.bindings[action];
            assert_int_equal(binding->count > 0, TETRIS_ACTIONS[action].keys != NULL);
            for (int i = 0; i < binding->count && action_exists(&TETRIS_ACTIONS[action], context);
                 i++)
                assert_int_equal(keymap_find(&keys, binding->keys[i], context), action);
        }
    }
    keymap_free(&keys);
}

static void the_smallest_window_still_has_the_buttons_and_splits(void **state) {
    Player *player = player_start("tetris", "--seed", "1");
    player_resize(player, 960, 600);
    player_menu(player, "View/Buttons for drops and speed");
    assert_sees(player, "Faster\nPause\nHard drop\nSonic drop\n");
    player_menu(player, "Game/Mode/Sprint");
    assert_sees(player, "Handling…\nPause\n");
    assert_sees(player, "SPLITS");
    play_to_the_end(player);
    assert_sees(player, "40 rows…");
    player_quit(player);
}

static void a_low_well_keeps_its_buttons(void **state) {
    Player *player = player_start("tetris", "--mode", "dig", "--rows", "10", "--cols", "20");
    assert_sees(player, "Handling…\nPause\n");
    player_quit(player);
}

static void a_race_shows_its_pace_as_it_goes(void **state) {
    Player *player = player_start("tetris", "--mode", "sprint", "--seed", "1");
    player_wait(player, 1500);
    for (int i = 0; i < 2; i++) {
        player_wait(player, 400);
        player_press(player, "Enter");
    }
    player_wait(player, 300);
    assert_sees(player, "2.50\nPPS");
    player_quit(player);
}

static void the_pointer_resumes_versus_and_leads_on_from_an_end(void **state) {
    Player *player = player_start("tetris", "--mode", "versus", "--seed", "1");
    player_press(player, "Space");
    player_click_text(player, "Resume");
    assert_false(scene_in(player)->play.paused);
    player_menu(player, "Game/Mode/Classic");
    play_to_the_end(player);
    assert_int_equal(game_in(player)->score, 0);
    assert_false(player_sees(player, "This game"));
    assert_sees(player, "Save the replay…");
    player_resize(player, 960, 600);
    player_click_text(player, "Easy…");
    assert_sees(player, "Mode and well");
    player_quit(player);
}

static void space_on_the_first_brick_offers_the_other_preset(void **state) {
    Player *player = player_start("tetris", "--mode", "sprint", "--seed", "1");
    player_press(player, "Space");
    assert_sees(player, "Make Space the hard drop");
    player_press(player, "Space, Enter, Space");
    assert_sees(player, "Press Space to go on\n");
    assert_false(player_sees(player, "Make Space"));

    player_press(player, "N, Space");
    player_click_text(player, "Make Space the hard drop");
    assert_sees(player, "Space drops now, and P pauses.");
    player_press(player, "Space");
    assert_int_equal(game_in(player)->bricks_frozen, 1);
    player_quit(player);
}

static void reduced_motion_leaves_nothing_to_animate(void **state) {
    Player *player =
        player_start("tetris", "--mode", "marathon", "--well", SPIN_WELL, "--bricks", "T");
    player_press(player, "Ctrl+Comma");
    player_click_text(player, "Reduced motion");
    player_press(player, "Escape, Up, Shift+Down, Up, Enter");
    assert_sees(player, "T-spin double");
    assert_true(ui_wake_time(player_scene(player)->host->ui) - player_scene(player)->host->ui->now >
                500);
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(z_a_and_c_turn_and_hold_and_so_does_a_controller),
        cmocka_unit_test(clears_are_announced_briefly),
        cmocka_unit_test(a_modern_game_counts_down_before_it_goes_on),
        cmocka_unit_test(a_stall_of_several_seconds_does_not_fast_forward_the_game),
        cmocka_unit_test(a_key_released_without_the_focus_is_not_stuck),
        cmocka_unit_test(handling_and_the_key_preset_apply_at_once_and_are_remembered),
        cmocka_unit_test(every_mode_is_in_the_menu_and_saves_and_loads_midway),
        cmocka_unit_test(two_people_have_keys_of_their_own),
        cmocka_unit_test(versus_counts_its_rounds_until_the_options_change),
        cmocka_unit_test(a_sprint_is_ranked_with_its_replay_and_gives_the_next_its_splits),
        cmocka_unit_test(a_race_that_is_lost_is_not_ranked),
        cmocka_unit_test(a_replay_pauses_changes_speed_and_seeks_by_key_and_by_dragging),
        cmocka_unit_test(the_graph_jumps_into_the_replay),
        cmocka_unit_test(a_replay_is_saved_by_name_and_verifies),
        cmocka_unit_test(a_game_taken_over_goes_on_from_that_moment_unranked),
        cmocka_unit_test(the_coach_makes_a_game_practice_where_bricks_can_be_undone),
        cmocka_unit_test(no_two_actions_that_exist_together_share_a_key),
        cmocka_unit_test(the_smallest_window_still_has_the_buttons_and_splits),
        cmocka_unit_test(a_low_well_keeps_its_buttons),
        cmocka_unit_test(a_race_shows_its_pace_as_it_goes),
        cmocka_unit_test(the_pointer_resumes_versus_and_leads_on_from_an_end),
        cmocka_unit_test(space_on_the_first_brick_offers_the_other_preset),
        cmocka_unit_test(reduced_motion_leaves_nothing_to_animate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
