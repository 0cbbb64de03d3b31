#include "games/tetris/scene_helpers.h"

/* In a well four wide a flat I is a whole row, and this seed deals one first. */
static Player *start_a_ranked_game_with_a_score(void) {
    Player *player = player_start("tetris", "--rows", "6", "--cols", "4", "--seed", "3");
    drop(player);
    assert_shows(player, "score", "100");
    return player;
}

static void the_arrows_move_and_turn_the_brick_at_once(void **state) {
    Player *player = player_start("tetris", "--bricks", "T");
    player_press(player, "Left, Left, Right, Down, Up");
    assert_falling(player, "3,1 3,2 4,2 3,3");
    player_press(player, "Pad Right, Pad A");
    assert_falling(player, "3,2 4,2 5,2 4,3");
    player_quit(player);
}

static void the_drops_and_faster_work_by_key_and_by_button(void **state) {
    Player *player = player_start("tetris", "--bricks", "OOO");
    player_menu(player, "View/Buttons for drops and speed");
    player_press(player, "Shift+Down, +, =");
    assert_falling(player, "4,18 5,18 4,19 5,19");
    drop(player);
    player_click_text(player, "Sonic drop");
    assert_falling(player, "4,16 5,16 4,17 5,17");
    player_wait(player, 100);
    player_click_text(player, "Hard drop");
    assert_shows(player, "well.16", "\"....OO....\"");
    const Vec below = player_find_text(player, "Hard drop"); /* the hint bar says "Faster" too */
    player_click(player, (Vec){below.x - CONTROL_HEIGHT, below.y - CONTROL_HEIGHT - SPACE});
    assert_sees(player, "(× 4)");
    player_quit(player);
}

static void a_held_drop_key_drops_one_brick(void **state) {
    Player *player = player_start("tetris", "--seed", "1");
    player_hold(player, "Enter");
    for (int i = 0; i < 20; i++) {
        player_wait(player, 60);
        player_send(player, (Event){.kind = EVENT_KEY_DOWN, .key = KEY_ENTER, .repeat = true});
    }
    assert_int_equal(game_in(player)->bricks_frozen, 1);
    player_quit(player);
}

static void a_paused_game_stands_still_and_asks_for_no_frames(void **state) {
    Player *player = player_start("tetris", "--bricks", "O");
    player_hold(player, "Left");
    player_press(player, "Space, Right, Enter");
    player_wait(player, 5000);
    assert_sees(player, "Press Space to go on");
    assert_true(player_is_at_rest(player));
    player_press(player, "Ctrl+1, Ctrl+2");
    player_wait(player, 1000);
    assert_falling(player, "3,0 4,0 3,1 4,1");
    player_press(player, "Space");
    player_wait(player, 700);
    assert_falling(player, "3,1 4,1 3,2 4,2");
    player_quit(player);
}

static void losing_the_focus_pauses_and_leaves_no_key_stuck(void **state) {
    Player *player = player_start("tetris", "--bricks", "O");
    player_hold(player, "Right");
    player_send(player, (Event){.kind = EVENT_FOCUS_LOST});
    player_wait(player, 5000);
    assert_sees(player, "Paused");
    player_send(player, (Event){.kind = EVENT_FOCUS_GAINED});
    player_wait(player, 700);
    assert_falling(player, "5,1 6,1 5,2 6,2");
    player_quit(player);
}

static void n_starts_anew_unpaused_and_ctrl_z_takes_it_back(void **state) {
    Player *player = start_a_ranked_game_with_a_score();
    player_press(player, "Space, N");
    assert_shows(player, "score", "0");
    assert_shows(player, "cols", "4");
    assert_false(player_sees(player, "Paused"));
    player_press(player, "Ctrl+Z");
    assert_shows(player, "score", "100");
    player_quit(player);
}

static void each_action_and_each_size_of_clear_has_its_own_sound(void **state) {
    static const char *const KEYS[] = {"Left",       "Up",    "Down",  "+",
                                       "Shift+Down", "Space", "Space", "Enter"};
    static const char ROWS[] = "XXXX.XXXXX\nXXXX.XXXXX\nXXXX.XXXXX\nXXXX.XXXXX\n";
    const Sound *heard[16];
    int count = 0;
    Player *player = player_start("tetris", "--bricks", "TT");
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        player_press(player, KEYS[i]);
        heard[count++] = player_last_sound(player);
    }
    player_press(player, "Shift+Down");
    player_wait(player, 700);
    heard[count++] = player_last_sound(player);
    play_to_the_end(player);
    heard[count++] = player_last_sound(player);
    player_quit(player);
    for (int rows = 0; rows < 4; rows++) {
        player = player_start("tetris", "--bricks", "I", "--well",
                              scratch_file("rows.txt", ROWS + 11 * rows));
        player_press(player, "Up, Enter");
        heard[count++] = player_last_sound(player);
        player_quit(player);
    }
    for (int i = 0; i < count; i++) {
        assert_non_null(heard[i]);
        for (int j = 0; j < i; j++)
            assert_ptr_not_equal(heard[i], heard[j]);
    }
}

static void one_row_raises_dust_and_several_throw_confetti(void **state) {
    const char *well = scratch_file("three.txt", "XXXX..XXXX\nXXXX..XXXX\nXXX....XXX\n");
    Player *player = player_start("tetris", "--bricks", "OI", "--well", well);
    const Particles *particles = &scene_in(player)->play.effects[0].dust;
    drop(player);
    assert_int_equal(particles->made, 1);
    assert_int_equal(particles->bursts[0].kind, BURST_DUST);
    player_quit(player);

    player = player_start("tetris", "--bricks", "O", "--well",
                          scratch_file("two.txt", "XXXX..XXXX\nXXXX..XXXX\n"));
    particles = &scene_in(player)->play.effects[0].confetti;
    drop(player);
    assert_int_equal(particles->made, 2);
    assert_int_equal(particles->bursts[0].kind, BURST_ROUND_CONFETTI);
    player_quit(player);
}

static void a_finished_game_is_ranked_once(void **state) {
    Player *player = start_a_ranked_game_with_a_score();
    assert_sees(player, "This game");
    play_to_the_end(player);
    player_type(player, "Zoë");
    player_press(player, "Enter");
    assert_sees(player, "Game over");
    assert_sees(player, "Zoë");
    assert_false(player_sees(player, "This game"));

    player_save(player, "done");
    player_load(player, "done");
    player_wait(player, 8000);
    assert_true(player_is_at_rest(player));
    player_press(player, "N");
    assert_shows(player, "over", "false");
    player_quit(player);
}

static void a_practice_game_is_not_ranked_and_can_be_tried_again(void **state) {
    Player *player = player_start("tetris", "--rows", "6", "--cols", "4", "--bricks", "IO");
    assert_false(player_sees(player, "This game"));
    play_to_the_end(player);
    assert_true(game_in(player)->score > 0);
    player_press(player, "R");
    assert_falling(player, "0,0 1,0 2,0 3,0");
    player_press(player, "N");
    assert_shows(player, "practice", "false");
    player_quit(player);
}

static void a_save_opens_paused_in_the_same_state_after_a_restart(void **state) {
    Player *player = start_a_ranked_game_with_a_score();
    player_press(player, "Down, +");
    player_wait(player, 300);
    player_save(player, "friday night");
    const char *saved = player_state(player);
    player_press(player, "N");
    player_restart(player);
    player_load(player, "friday night");
    player_wait(player, 2000);
    assert_sees(player, "Paused");
    assert_string_equal(player_state(player), saved);
    player_quit(player);
}

static void the_chosen_well_and_difficulty_are_remembered(void **state) {
    Player *player = player_start("tetris");
    player_press(player, "O");
    player_click_text(player, "Wide");
    player_press(player, "Escape");
    assert_shows(player, "rows", "20");
    player_press(player, "O");
    player_click_text(player, "Wide");
    player_click_text(player, "Start");
    assert_shows(player, "rows", "10");
    player_menu(player, "Options/Difficulty/Hard");
    player_restart(player);
    player_press(player, "Ctrl+2, N");
    assert_shows(player, "cols", "20");
    assert_shows(player, "speed", "6");
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_arrows_move_and_turn_the_brick_at_once),
        cmocka_unit_test(the_drops_and_faster_work_by_key_and_by_button),
        cmocka_unit_test(a_held_drop_key_drops_one_brick),
        cmocka_unit_test(a_paused_game_stands_still_and_asks_for_no_frames),
        cmocka_unit_test(losing_the_focus_pauses_and_leaves_no_key_stuck),
        cmocka_unit_test(n_starts_anew_unpaused_and_ctrl_z_takes_it_back),
        cmocka_unit_test(each_action_and_each_size_of_clear_has_its_own_sound),
        cmocka_unit_test(one_row_raises_dust_and_several_throw_confetti),
        cmocka_unit_test(a_finished_game_is_ranked_once),
        cmocka_unit_test(a_practice_game_is_not_ranked_and_can_be_tried_again),
        cmocka_unit_test(a_save_opens_paused_in_the_same_state_after_a_restart),
        cmocka_unit_test(the_chosen_well_and_difficulty_are_remembered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
