/* A game whose answer the profile has seen is not ranked, and each deal counts once. */
#include "engine/journal.h"
#include "games/mastermind/options.h"
#include "games/mastermind/ranking.h"
#include "games/mastermind/scene/scene.h"
#include "support/player.h"

#define SEEN "Not ranked: you have seen this game."
#define MISS "R, R, R, R, Enter"

static const Round *round_in(Player *player) {
    return &((MastermindScene *)player_scene(player))->play.state.round;
}

static void win(Player *player) {
    const Code secret = round_in(player)->secret;
    for (int peg = 0; peg < secret.length; peg++)
        player_press(player, format_label("%d", (secret.pegs[peg] + 1) % 10).text);
    player_press(player, "Enter");
    assert_sees(player, "You Win");
}

static bool wins_a_place(Player *player) {
    win(player);
    return player_scene(player)->host->result.state != ENTRY_NONE;
}

static void paste(Player *player, Round round) {
    const Share share = mastermind_share(&round);
    Scene *scene = player_scene(player);
    host_keep_for_undo(scene->host);
    assert_true(scene->vtable->start_shared(scene, &share, NULL));
    player_wait(player, 100);
}

static void assert_figures(Player *player, int played, int wins, int streak) {
    const Lifetime lifetime = lifetime_read(player_scene(player)->host->profile, variant_default());
    assert_int_equal(lifetime.played, played);
    assert_int_equal(lifetime_wins(&lifetime), wins);
    assert_int_equal(lifetime.streak, streak);
}

static Player *start(void) {
    return player_start("mastermind", "--seed", "7");
}

static Player *second_copy(Player *first) {
    const char *const arguments[] = {"mastermind", "--seed", "7", NULL};
    return player_start_in(player_saves_folder(first), arguments);
}

static void a_pasted_code_is_ranked_only_while_nothing_is_known(void **state) {
    const char *const ways[] = {MISS, "Shift+H, " MISS, "Y, R, G, O, Enter"};
    for (int way = 0; way <= COUNT_OF(ways); way++) {
        Player *player = start();
        if (way < COUNT_OF(ways))
            player_press(player, ways[way]);
        else
            player_menu(player, "Game/Give up");
        paste(player, round_deal(variant_default(), 7));
        assert_sees(player, SEEN);
        assert_false(wins_a_place(player));
        assert_sees(player, SEEN);
        assert_figures(player, 1, way == 2, way == 2);
        player_quit(player);
    }
    Player *player = start();
    player_press(player, "R, O, N");
    paste(player, round_deal(variant_default(), 7));
    assert_true(wins_a_place(player));
    assert_figures(player, 1, 1, 1);
    player_quit(player);
}

static void other_options_and_a_puzzle_give_the_same_secret_away(void **state) {
    Variant longer = variant_default();
    longer.guesses = 12;
    const Round others[] = {round_deal(longer, 7), round_start(variant_default(), ROUND_PUZZLE, 7)};
    for (int i = 0; i < COUNT_OF(others); i++) {
        Player *player = start();
        paste(player, others[i]);
        if (others[i].mode == ROUND_SOLO)
            player_menu(player, "Game/Give up");
        paste(player, round_deal(variant_default(), 7));
        assert_false(wins_a_place(player));
        assert_figures(player, 0, 0, 0);
        player_quit(player);
    }
}

static void the_same_secret_from_another_seed_is_a_new_game(void **state) {
    const Round first = round_deal(variant_default(), 7);
    uint64_t seed = 8;
    while (!code_equal(round_deal(variant_default(), seed).secret, first.secret))
        seed++;
    Player *player = start();
    player_menu(player, "Game/Give up");
    paste(player, round_deal(variant_default(), seed));
    assert_true(wins_a_place(player));
    player_quit(player);
}

static void only_the_latest_save_goes_on_ranked(void **state) {
    const char *const since[] = {"R", MISS, "Shift+H"};
    for (int i = 0; i < COUNT_OF(since); i++) {
        Player *player = start();
        player_press(player, MISS);
        player_save(player, "one guess");
        player_press(player, since[i]);
        player_restart(player);
        player_load(player, "one guess");
        assert_int_equal(wins_a_place(player), i == 0);
        assert_figures(player, 1, i == 0, i == 0);
        player_quit(player);
    }
}

static void a_second_copy_spoils_the_game_for_both(void **state) {
    Player *player = start();
    player_press(player, MISS);
    Player *other = second_copy(player);
    assert_sees(other, SEEN);
    player_menu(other, "Game/Give up");
    assert_false(wins_a_place(player));
    assert_sees(player, SEEN);
    assert_figures(player, 1, 0, 0);
    player_quit(other);
    player_quit(player);
}

static void leaving_after_a_guess_loses_until_the_game_is_brought_back(void **state) {
    const char *const ways[] = {"Game/New game", "Options/Difficulty/Hard",
                                "Game/Mode/Two players"};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        Player *player = start();
        win(player);
        player_press(player, "N, R, N, " MISS);
        assert_figures(player, 1, 1, 1);
        for (int again = 0; again < 2; again++) {
            player_menu(player, ways[i]);
            assert_sees(player, "counts as lost");
            assert_figures(player, 2, 1, 0);
            player_press(player, "Ctrl+Z");
            assert_figures(player, 1, 1, 1);
        }
        assert_true(wins_a_place(player));
        assert_figures(player, 2, 2, 2);
        player_quit(player);
    }
}

static void a_loss_stands_once_another_game_has_counted(void **state) {
    Player *player = start();
    player_press(player, MISS);
    player_save(player, "left");
    for (int game = 0; game <= LIFETIME_RECENT; game++) {
        player_press(player, "N");
        win(player);
    }
    player_load(player, "left");
    win(player);
    assert_figures(player, LIFETIME_RECENT + 2, LIFETIME_RECENT + 1, LIFETIME_RECENT + 1);
    player_quit(player);
}

static void the_stored_marks_of_version_1_still_name_their_game(void **state) {
    const char *marks = file_text(FIXTURES "/profile/seen-1.json");
    scratch_file("stored/profile/mastermind/seen.json", marks);
    const char *const arguments[] = {"mastermind", "--seed", "7", NULL};
    Player *player = player_start_in(scratch_path("stored"), arguments);
    assert_sees(player, SEEN);
    player_quit(player);
}

static void each_ending_is_reported_once(void **state) {
    Player *player = start();
    player_press(player, MISS ", N, Ctrl+Z");
    win(player);
    player_press(player, "N, Ctrl+Z, N");
    player_menu(player, "Game/Give up");
    paste(player, round_deal(variant_default(), 7));
    for (int row = 0; row < 10; row++)
        player_press(player, MISS);
    const JournalPage *page = journal_page(player_scene(player)->host->journal, "mastermind");
    assert_int_equal(page->recent.count, 3);
    assert_string_equal(page->recent.items[0].text.text, "Not found in 10 guesses, seen before");
    assert_string_equal(page->recent.items[1].text.text, "Gave up");
    assert_string_equal(page->recent.items[2].text.text, "2 guesses");
    assert_false(page->recent.items[2].unranked);
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pasted_code_is_ranked_only_while_nothing_is_known),
        cmocka_unit_test(other_options_and_a_puzzle_give_the_same_secret_away),
        cmocka_unit_test(the_same_secret_from_another_seed_is_a_new_game),
        cmocka_unit_test(only_the_latest_save_goes_on_ranked),
        cmocka_unit_test(a_second_copy_spoils_the_game_for_both),
        cmocka_unit_test(leaving_after_a_guess_loses_until_the_game_is_brought_back),
        cmocka_unit_test(a_loss_stands_once_another_game_has_counted),
        cmocka_unit_test(the_stored_marks_of_version_1_still_name_their_game),
        cmocka_unit_test(each_ending_is_reported_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
