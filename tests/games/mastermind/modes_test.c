/* The window beyond the default game: options, comfort, coach, review and the other modes. */
#include "base/os.h"
#include "engine/keymap.h"
#include "games/mastermind/game.h"
#include "games/mastermind/moves.h"
#include "games/mastermind/scene/actions.h"
#include "games/mastermind/scene/layout.h"
#include "games/mastermind/scene/scene.h"
#include "support/player.h"
#include "ui/state.h"

static MastermindScene *scene_of(Player *player) {
    return (MastermindScene *)player_scene(player);
}
static const Round *round_in(Player *player) {
    return &scene_of(player)->play.state.round;
}

static void assert_current(Player *player, const char *word) {
    assert_string_equal(mastermind_current_word(round_in(player)).text, word);
}

/* "rroo!" is R, R, O, O, Enter. */
static void type(Player *player, const char *moves) {
    for (; *moves; moves++)
        player_press(player,
                     *moves == '!' ? "Enter" : (char[]){*moves & (*moves > '9' ? ~32 : ~0), 0});
}

static Vec frame_at(Player *player, int row, int frame) {
    const MastermindLayout layout =
        mastermind_layout(player_scene(player)->host->ui, (Rect){0, 44, 1280, 644},
                          round_clues(round_in(player)).variant);
    return rect_center(mastermind_frame_rect(&layout, mastermind_row_rect(&layout, row), frame));
}

static void right_click(Player *player, Vec at) {
    player_send(player,
                (Event){EVENT_POINTER_DOWN, .position = at, .button = POINTER_RIGHT, .clicks = 1});
    player_send(player,
                (Event){EVENT_POINTER_UP, .position = at, .button = POINTER_RIGHT, .clicks = 1});
}

static void assert_survives_a_restart(Player *player) {
    const char *before = player_state(player);
    player_restart(player);
    player_press(player, "Ctrl+3");
    assert_string_equal(player_state(player), before);
}

static void the_options_explain_an_impossible_choice_and_are_remembered(void **state) {
    Player *player = player_start("mastermind", "--secret", "royg");
    player_press(player, "R, F2, Tab, 5, Tab, 4, Enter");
    assert_sees(player, "5 different pegs cannot be chosen from 4");
    assert_current(player, "r");
    player_click_text(player, "The secret may repeat colors");
    assert_sees(player, "1,024 possible codes");
    player_press(player, "Enter");
    assert_sees(player, "5 pegs, 4 colors, repeats allowed");
    player_press(player, "Ctrl+Z");
    assert_current(player, "r");
    player_menu(player, "Options/Difficulty/Hard");
    player_restart(player);
    player_press(player, "Ctrl+3");
    assert_true(variant_equal(round_in(player)->variant, (Variant){5, 8, 12, true}));
    player_quit(player);
}

static void pegs_are_dragged_into_along_and_out_of_the_row(void **state) {
    Player *player = player_start("mastermind", "--secret", "royg");
    const Vec blue = player_find_text(player, "B");
    type(player, "vvog!");
    player_drag(player, blue, frame_at(player, 1, 2));
    assert_current(player, "..b");
    player_drag(player, frame_at(player, 0, 3), frame_at(player, 1, 0));
    assert_current(player, "g.b");
    player_drag(player, frame_at(player, 1, 0), frame_at(player, 1, 2));
    assert_current(player, "b.g");
    player_drag(player, blue, frame_at(player, 6, 1));
    assert_current(player, "b.g");
    player_drag(player, frame_at(player, 1, 0), frame_at(player, 6, 0));
    assert_current(player, "..g");
    player_quit(player);
}

static void any_frame_of_a_full_row_can_be_changed(void **state) {
    Player *player = player_start("mastermind", "--secret", "royg");
    type(player, "vvvv");
    player_click(player, frame_at(player, 0, 1));
    type(player, "ob");
    assert_current(player, "vovv");
    player_press(player, "Shift+Left, Shift+Left, Y, Shift+Right, Backspace");
    assert_current(player, ".oyv");
    player_quit(player);
}

static void earlier_rows_are_copied_by_key_and_by_click(void **state) {
    Player *player = player_start("mastermind", "--secret", "royg");
    type(player, "rroo!bbvv!d");
    assert_current(player, "bbvv");
    type(player, "d");
    assert_current(player, "rroo");
    player_click(player, frame_at(player, 1, 0));
    assert_current(player, "bbvv");
    player_quit(player);
}

static void held_pegs_and_crosses_stay_for_the_next_row(void **state) {
    Player *player = player_start("mastermind", "--secret", "royg");
    const Vec violet = player_find_text(player, "V");
    type(player, "rlbbg");
    right_click(player, frame_at(player, 0, 3));
    right_click(player, violet);
    player_press(player, "Enter, Down, X");
    assert_current(player, "r..g");
    assert_int_equal(round_in(player)->crossed, 1 << 5 | 1 << 1);
    assert_survives_a_restart(player);
    player_press(player, "O, V, Backspace, Y, Enter");
    assert_sees(player, "You Win");
    player_quit(player);
}

static void the_coach_is_silent_until_asked_then_counts_warns_and_suggests(void **state) {
    Player *player = player_start("mastermind", "--secret", "gvro");
    type(player, "rroo!rygg!gvyy");
    assert_false(player_sees(player, "still possible") || player_sees(player, "contradicts"));
    player_press(player, "Shift+H");
    assert_sees(player, "16\nstill possible");
    assert_sees(player, "contradicts row 1");
    type(player, "t");
    player_wait_for_text(player, "Optimal: 2.38");
    assert_current(player, "gvyy");
    type(player, "t");
    assert_current(player, "ybro");
    type(player, "a");
    assert_sees(player, "16 codes fit");
    player_press(player, "Right, Enter");
    assert_current(player, "oryv");
    player_wait(player, 3000);
    assert_true(player_is_at_rest(player));
    player_quit(player);
}

static void the_largest_game_says_that_it_samples(void **state) {
    Player *player =
        player_start("mastermind", "--pegs", "6", "--colors", "10", "--secret", "kwrkpb");
    type(player, "rrookw!ygbvcp!t");
    player_wait_for_text(player, "sample");
    type(player, "rrrrrr!tn"); /* a new game while the worker is busy */
    assert_sees(player, "1,000,000");
    player_quit(player);
}

static void a_coached_win_is_reviewed_and_counted_but_not_ranked(void **state) {
    Player *player = player_start("mastermind", "--seed", "7");
    type(player, "rroo!");
    player_press(player, "Shift+H, Shift+H");
    player_save(player, "midway");
    type(player, "rroo!yrgo!");
    player_wait_for_text(player, "3.99 guesses");
    player_wait(player, 5000);
    assert_sees(player, "Not ranked: you had help.");
    type(player, "e");
    assert_sees(player, "360 → 48");
    assert_sees(player, "contradicts row 1\n48 → 48");
    assert_sees(player, "−1.00\n0.00");
    player_press(player, "Esc");
    player_load(player, "midway");
    type(player, "yrgo!s");
    player_wait_for_text(player, "Perfect play: 3.99");
    assert_sees(player, "PLAYED\n1\nWINS\n1\nSTREAK\n1\nBEST STREAK\n1\nCOACHED\n1");
    assert_sees(player, "You: 3.00");
    player_press(player, "Esc, N");
    player_menu(player, "Game/Give up");
    type(player, "s");
    assert_sees(player, "PLAYED\n2\nWINS\n1\nSTREAK\n0\nBEST STREAK\n1");
    player_quit(player);
}

static void version_1_lifetime_figures_load_and_damaged_ones_are_set_aside(void **state) {
    scratch_file("good/mastermind/lifetime.json",
                 file_text(FIXTURES "/mastermind/lifetime-version-1.json"));
    Lifetime lifetime = lifetime_read(&(Profile){(char *)scratch_path("good")}, variant_default());
    assert_true(lifetime.played == 3 && lifetime_wins(&lifetime) == 2 &&
                lifetime_average(&lifetime) == 4.5);
    scratch_file("bad/profile/mastermind/lifetime.json", "{\"mastermind-4x6-10\":");
    Player *player = player_start_in(scratch_path("bad"),
                                     (const char *const[]){"mastermind", "--seed", "7", NULL});
    player_menu(player, "Game/Give up");
    assert_int_equal(lifetime_read(player_scene(player)->host->profile, variant_default()).played,
                     1);
    player_quit(player);
}

/* Gives the true hints for the computer's next guess, with `extra` more greys. */
static void give_hints(Player *player, const char *secret, int extra) {
    Code guess;
    while (!round_row_code(round_in(player), &guess)) {
        os_sleep(1);
        player_send(player, (Event){EVENT_REFRESH});
    }
    const Hints hints = code_score(code_of(secret), guess);
    type(player, format_label("%d%d!", hints.black, hints.grey + extra).text);
}

static void the_computer_finds_an_honest_code_in_five(void **state) {
    Player *player = player_start("mastermind", "--mode", "maker");
    player_wait_for_text(player, "Optimal: 3.99");
    type(player, "31!");
    assert_sees(player, "Look again");
    while (round_stage(round_in(player)) == STAGE_HINTING)
        give_hints(player, "vbgy", 0);
    assert_sees(player, "Code found");
    assert_in_range(round_in(player)->guess_count, 1, 5);
    assert_string_equal(player_show(player, "answer"), "\"vbgy\"");
    player_quit(player);
}

static void a_wrong_hint_is_found_out_and_can_be_taken_back(void **state) {
    Player *player = player_start("mastermind", "--mode", "maker");
    give_hints(player, "vbgy", 0);
    give_hints(player, "vbgy", -1);
    while (round_stage(round_in(player)) == STAGE_HINTING)
        give_hints(player, "vbgy", 0);
    assert_sees(player, "cannot all be true");
    type(player, "vb");
    assert_survives_a_restart(player);
    type(player, "gy!");
    assert_sees(player, "Row 2 is wrong");
    assert_sees(player, "Row 2 earns");
    assert_false(player_sees(player, "Row 1 earns") || player_sees(player, "Row 3 earns"));
    while (round_in(player)->guess_count > 1)
        type(player, "u");
    while (round_stage(round_in(player)) == STAGE_HINTING)
        give_hints(player, "vbgy", 0);
    assert_sees(player, "Code found");
    player_quit(player);
}

static void the_maker_wins_only_with_an_allowed_code(void **state) {
    const char *const cases[][2] = {{"vbgy", "You Win"}, {"vvgy", "Your code has repeats"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Player *player = player_start("mastermind", "--mode", "maker", "--guesses", "1");
        give_hints(player, cases[i][0], 0);
        type(player, format_label("%s!", cases[i][0]).text);
        assert_sees(player, cases[i][1]);
        player_quit(player);
    }
}

static void two_players_take_turns_and_keep_score(void **state) {
    Player *player = player_start("mastermind");
    player_menu(player, "Game/Mode/Two players");
    type(player, "vbgg!");
    assert_sees(player, "repeats no color");
    player_press(player, "Backspace, Y, Enter");
    assert_sees(player, "?\n?\n?\n?");
    assert_current(player, "");
    type(player, "rroo!vbgy!");
    assert_sees(player, "Player 2, in 2 guesses");
    assert_survives_a_restart(player);
    type(player, "n");
    assert_sees(player, "Player 2, set a code");
    type(player, "royg!");
    player_menu(player, "Game/Give up");
    assert_sees(player, "2\nPlayer 1, guesser\n11\nPlayer 2, setter");
    player_quit(player);
}

static void a_puzzle_has_one_guess_and_can_be_shared(void **state) {
    Player *player = player_start("mastermind", "--mode", "puzzle", "--seed", "3");
    Scene *scene = player_scene(player);
    const char *before = player_show(player, "guesses");
    const Share share = scene->vtable->share(scene);
    assert_string_equal(player_show(player, "guesses.0"),
                        "{\"code\":\"ogrv\",\"black\":2,\"grey\":1}");
    type(player, "royg!");
    assert_sees(player, "Sorry! Answer was:");
    assert_sees(player, "row 1");
    player_menu(player, "Game/Mode/Break the code");
    assert_true(scene->vtable->start_shared(scene, &share, NULL));
    assert_string_equal(player_show(player, "guesses"), before);
    type(player, "rgyv!");
    assert_sees(player, "You Win");
    player_quit(player);
}

static void a_controller_alone_plays_both_sides(void **state) {
    Player *player = player_start("mastermind", "--secret", "royg");
    player_press(player, "Pad Right, Pad Right, Pad Right, Pad Left, Pad Down, Pad Down, Pad "
                         "Right, Pad Down, Pad Right");
    player_press(player, "Pad R, Pad R, Pad Up, Pad Up, Pad X, Pad Right");
    assert_int_equal(round_in(player)->crossed, 2);
    player_press(player, "Pad A");
    assert_sees(player, "You Win");
    player_menu(player, "Game/Mode/You make the code");
    player_wait_for_text(player, "Optimal");
    player_press(player, "Pad Down, Pad Right, Pad Down, Pad Down, Pad A");
    assert_true(hints_equal(round_in(player)->guesses[0].hints, (Hints){1, 2}));
    player_quit(player);
}

static void reduced_motion_leaves_nothing_moving(void **state) {
    Player *player = player_start("mastermind", "--secret", "royg");
    player_press(player, "Ctrl+Comma");
    player_click_text(player, "Reduced motion");
    player_press(player, "Esc");
    Ui *ui = player_scene(player)->host->ui;
    assert_true(ui->reduced_motion);
    for (const char *move = "r!roo!royg!"; *move; move++) {
        type(player, (char[]){*move, 0});
        assert_true(ui_wake_time(ui) > ui->now + MOTION_SLOW_MS);
    }
    player_quit(player);
}

static void version_1_saves_of_the_other_modes_load(void **state) {
    const char *const cases[][2] = {
        {FIXTURES "/mastermind/maker-version-1.quadrille", "No code fits"},
        {FIXTURES "/mastermind/two-players-version-1.quadrille", "left for player 1"},
        {FIXTURES "/mastermind/puzzle-version-1.quadrille", "Exactly one code"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Player *player = player_start(cases[i][0]);
        assert_sees(player, cases[i][1]);
        player_quit(player);
    }
}

static void a_newcomer_is_told_how_to_play_until_the_first_guess(void **state) {
    Player *player = player_start("mastermind", "--secret", "royg");
    type(player, "rroo");
    assert_sees(player, "Find the hidden code");
    type(player, "!n");
    assert_false(player_sees(player, "Find the hidden code"));
    player_press(player, "Shift+H");
    assert_sees(player, "Switch the coach off");
    player_quit(player);
}

static void the_hints_are_explained_in_every_mode_in_the_smallest_window(void **state) {
    for (int mode = 0; mode < ROUND_MODE_COUNT; mode++) {
        Player *player =
            player_start("mastermind", "--mode", ROUND_MODE_NAMES[mode], "--seed", "3");
        player_resize(player, 960, 600);
        if (mode == ROUND_DUEL)
            type(player, "royg!");
        if (mode == ROUND_MAKER)
            player_wait_for_text(player, "Optimal");
        assert_sees(player, "wrong place");
        player_quit(player);
    }
}

static void the_hints_are_explained_beside_the_coach_and_under_the_pointer(void **state) {
    Player *player = player_start("mastermind", "--secret", "gvro");
    type(player, "rroo!rygg!gbyo!");
    player_press(player, "Shift+H");
    assert_sees(player, "1\nstill possible");
    assert_sees(player, "wrong place");
    const Vec last = frame_at(player, 2, 3);
    const Vec black = {last.x + 60, last.y};
    player_send(player, (Event){EVENT_POINTER_MOVE, .position = black});
    player_wait(player, 2000);
    assert_sees(player, "2 pegs of the right color in the right place");
    player_click(player, black);
    assert_current(player, "gbyo");
    player_quit(player);
}

static void a_finished_game_offers_its_review_and_no_moves(void **state) {
    Player *player = player_start("mastermind", "--mode", "two-players");
    player_resize(player, 960, 600);
    type(player, "royg!rroo!royg!");
    assert_sees(player, "Review");
    assert_false(player_sees(player, "Copy row"));
    player_click_text(player, "Each guess…");
    player_wait_for_text(player, "360 → 48");
    player_quit(player);
}

static void several_wrong_hints_are_counted(void **state) {
    Player *player = player_start("mastermind", "--mode", "maker", "--guesses", "2");
    give_hints(player, "vbgy", 0);
    give_hints(player, "vbgy", 0);
    type(player, "rrrr!");
    assert_sees(player, "2 rows are wrong");
    player_quit(player);
}

static void remapping_reports_only_clashes_that_can_happen(void **state) {
    const struct {
        const char *key;
        int action;
        int clash;
    } cases[] = {{"1", MASTERMIND_PICK, -1},
                 {"U", MASTERMIND_PICK + 1, MASTERMIND_TAKE_BACK},
                 {"K", MASTERMIND_PICK, MASTERMIND_PICK + 9},
                 {"D", MASTERMIND_PICK + 9, MASTERMIND_COPY},
                 {"R", MASTERMIND_NUMBER, -1},
                 {"6", MASTERMIND_NUMBER, MASTERMIND_NUMBER + 6}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Player *player = player_start("mastermind");
        Keymap map;
        keymap_init(&map, "mastermind", MASTERMIND_ACTIONS, MASTERMIND_ACTION_COUNT,
                    player_scene(player)->host->settings);
        keymap_assign(&map, cases[i].action, key_parse(cases[i].key, 1));
        assert_int_equal(keymap_clash(&map, cases[i].action, MASTERMIND_GAME.modes),
                         cases[i].clash);
        keymap_free(&map);
        player_quit(player);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_options_explain_an_impossible_choice_and_are_remembered),
        cmocka_unit_test(pegs_are_dragged_into_along_and_out_of_the_row),
        cmocka_unit_test(any_frame_of_a_full_row_can_be_changed),
        cmocka_unit_test(earlier_rows_are_copied_by_key_and_by_click),
        cmocka_unit_test(held_pegs_and_crosses_stay_for_the_next_row),
        cmocka_unit_test(the_coach_is_silent_until_asked_then_counts_warns_and_suggests),
        cmocka_unit_test(the_largest_game_says_that_it_samples),
        cmocka_unit_test(a_coached_win_is_reviewed_and_counted_but_not_ranked),
        cmocka_unit_test(version_1_lifetime_figures_load_and_damaged_ones_are_set_aside),
        cmocka_unit_test(the_computer_finds_an_honest_code_in_five),
        cmocka_unit_test(a_wrong_hint_is_found_out_and_can_be_taken_back),
        cmocka_unit_test(the_maker_wins_only_with_an_allowed_code),
        cmocka_unit_test(two_players_take_turns_and_keep_score),
        cmocka_unit_test(a_puzzle_has_one_guess_and_can_be_shared),
        cmocka_unit_test(a_controller_alone_plays_both_sides),
        cmocka_unit_test(reduced_motion_leaves_nothing_moving),
        cmocka_unit_test(version_1_saves_of_the_other_modes_load),
        cmocka_unit_test(a_newcomer_is_told_how_to_play_until_the_first_guess),
        cmocka_unit_test(the_hints_are_explained_in_every_mode_in_the_smallest_window),
        cmocka_unit_test(the_hints_are_explained_beside_the_coach_and_under_the_pointer),
        cmocka_unit_test(a_finished_game_offers_its_review_and_no_moves),
        cmocka_unit_test(several_wrong_hints_are_counted),
        cmocka_unit_test(remapping_reports_only_clashes_that_can_happen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
