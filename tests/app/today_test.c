/* Today's games in the window: the first try, the streak, the calendar and the clock. */
#include "app/shell.h"
#include "base/date.h"
#include "base/file.h"
#include "base/path.h"
#include "engine/share.h"
#include "games/mastermind/lifetime.h"
#include "games/mastermind/scene/scene.h"
#include "games/maze/scenes.h"
#include "games/tetris/scene_helpers.h"

/* 2026-12-28, with a maze of squares and a code of four different colors out of five. */
enum { MONDAY = 20815 };
static int today;

/* NOLINTNEXTLINE(bugprone-reserved-identifier): the linker's name */
int __wrap_clock_today(void) {
    return today;
}

static int on_monday(void **state) {
    today = MONDAY;
    return 0;
}

static void set_date(Player *player, int day) {
    today = day;
    player_wait(player, 11000);
    player_stall(player, 0);
}

static const char *profile_file(Player *player, const char *name) {
    return keep_until_exit(profile_path(&player_app(player)->profile, name, ""));
}

/* As the next start would read it. */
static FirstTry stored(Player *player, const char *game, int day) {
    DailyRecord *record = daily_record_create(&player_app(player)->profile);
    const FirstTry first = daily_record_get(record, game, day);
    daily_record_destroy(record);
    return first;
}

static void paste(Player *player, Label code) {
    player_press(player, "Ctrl+Shift+K");
    player_type(player, code.text);
    player_press(player, "Enter");
}

static Label code_in_front(Player *player) {
    return slot_share_code(player_app(player)->switcher.front);
}

static const Round *round_in_front(Player *player) {
    return &((MastermindScene *)player_scene(player))->play.state.round;
}

/* A wrong guess is all of one color. */
static void guess(Player *player, bool right) {
    const Code secret = round_in_front(player)->secret;
    for (int i = 0; i < secret.length; i++)
        player_press(player, format_label("%d", right ? secret.pegs[i] + 1 : 1).text);
    player_press(player, "Enter");
}

static void start_the_code(Player *player) {
    player_press(player, "Esc, Esc");
    player_click_text(player, "Crack the code");
}

static void crack_the_code(Player *player) {
    start_the_code(player);
    guess(player, true);
    player_press(player, "Esc, Esc");
}

/* From S, one of the two is open. */
static void take_a_step(Player *player) {
    const MazeWalk *walk = &session_of(player)->play.walk;
    player_press(player, maze_is_open(&walk->maze, walk->player, MAZE_EAST) ? "Right" : "Down");
}

static void a_first_start_is_calm_and_writes_nothing(void **state) {
    Player *player = player_start(NULL);
    assert_sees(player, "28 December");
    assert_sees(player, "Square maze");
    assert_false(player_sees(player, "in a row"));
    assert_true(player_is_at_rest(player));
    for (GameSlot *slot = player_app(player)->switcher.slots; slot->host.game->daily; slot++)
        assert_null(slot->host.scene);
    player_press(player, "D, Esc");
    assert_false(file_exists(profile_file(player, "daily.json")));
    player_quit(player);
}

static void one_key_leads_through_the_day_to_a_result_to_copy(void **state) {
    Player *player = player_start(NULL);
    player_press(player, "D");
    assert_sees(player, "Today: Square maze");
    assert_sees(player, "Your first try counts.");
    walk_to_finish(player, 0);
    player_click_text(player, "Next: Dig 10 rows");
    assert_sees(player, "Today: Dig 10 rows");
    for (int i = 0; i < 40 && !player_sees(player, "Next: Crack the code"); i++) {
        player_wait(player, 200);
        player_press(player, "Enter");
    }
    player_press(player, "Ctrl+D");
    guess(player, false);
    guess(player, true);
    player_click_text(player, "Copy result");
    const char *result = ui_clipboard(&player_app(player)->ui);
    assert_contains(result, "Quadrille, Monday 28 December 2026\nSquare maze: 0:00, three stars\n"
                            "Dig 10 rows: ");
    assert_contains(result, "\nCrack the code: 2 guesses\n");
    assert_contains(result, "\n●●●●\n");
    assert_int_equal(stored(player, "tetris", MONDAY).state, TRY_LOST);
    player_press(player, "Ctrl+D");
    assert_sees(player, "1 day played");
    player_press(player, "D");
    assert_sees(player, "December 2026");
    player_quit(player);
}

static void a_later_try_says_that_it_does_not_count(void **state) {
    Player *player = player_start(NULL);
    start_the_code(player);
    guess(player, false);
    guess(player, true);
    player_restart(player);
    player_click_text(player, "Try again");
    assert_sees(player, "This try does not count. Your first: 2 guesses");
    guess(player, true);
    assert_string_equal(stored(player, "mastermind", MONDAY).text.text, "2 guesses");
    player_quit(player);
}

static void the_band_is_true_over_a_replay_and_absent_over_the_map(void **state) {
    Player *player = player_start(NULL);
    crack_the_code(player);
    player_press(player, "Ctrl+3, Ctrl+N, Ctrl+J");
    player_click_text(player, "Replay");
    assert_sees(player, "Your first try: 1 guess");
    assert_false(player_sees(player, "does not count"));
    player_press(player, "Ctrl+D");
    take_a_step(player);
    player_press(player, "J");
    assert_false(player_sees(player, "Today: Square maze"));
    player_press(player, "Esc");
    assert_sees(player, "Your first try counts.");
    player_press(player, "J, Enter");
    assert_sees(player, "LEVEL 1 OF 60");
    player_press(player, "Ctrl+D");
    assert_int_equal(session_of(player)->play.walk.steps.count, 1);
    player_press(player, "J, Ctrl+D");
    assert_sees(player, "Your first try counts.");
    assert_int_equal(session_of(player)->play.walk.steps.count, 1);
    player_quit(player);
}

static void the_first_try_outlasts_every_way_of_leaving_it(void **state) {
    Player *player = player_start(NULL);
    start_the_code(player);
    const Label code = code_in_front(player);
    guess(player, false);
    player_press(player, "Ctrl+N, Ctrl+Z");
    assert_sees(player, "Your first try counts.");
    guess(player, false);
    player_restart(player);
    player_press(player, "Ctrl+3");
    assert_sees(player, "Your first try counts.");
    guess(player, false);
    paste(player, code);
    guess(player, false);
    player_save(player, "four");
    player_press(player, "Ctrl+N");
    player_load(player, "four");
    guess(player, false);
    player_press(player, "Ctrl+N");
    player_restart(player);
    start_the_code(player);
    assert_sees(player, "Your first try counts.");
    guess(player, true);
    assert_string_equal(stored(player, "mastermind", MONDAY).text.text, "6 guesses");
    assert_false(file_exists(profile_file(player, "daily/2026-12-28-mastermind.quadrille")));
    player_quit(player);
}

static void a_code_that_waits_is_not_lost(void **state) {
    static const char *const WAYS_OUT[] = {"Z, Enter", "Ctrl+N"};
    Player *player = player_start(NULL);
    const Profile *profile = &player_app(player)->profile;
    for (int i = 0; i < COUNT_OF(WAYS_OUT); i++) {
        start_the_code(player);
        guess(player, false);
        player_press(player, WAYS_OUT[i]);
        assert_sees(player, "Your first try at the daily game waits for you");
        assert_int_equal(lifetime_totals(profile).played, 0);
    }
    start_the_code(player);
    guess(player, true);
    assert_string_equal(stored(player, "mastermind", MONDAY).text.text, "3 guesses");
    assert_int_equal(lifetime_totals(profile).played, 1);
    assert_int_equal(lifetime_totals(profile).wins, 1);
    player_quit(player);
}

static void a_maze_that_waits_is_one_game_in_the_journal(void **state) {
    Player *player = player_start(NULL);
    player_press(player, "D");
    take_a_step(player);
    player_menu(player, "Game/Show the way");
    player_press(player, "N, Ctrl+J");
    assert_false(player_sees(player, "Gave up"));
    player_quit(player);
}

/* The CPU plays the game first, and its keys are then pressed in the window at the same times. */
static void a_dig_is_won_at_the_keys(void **state) {
    enum { EXPERT = 3 };
    static const char *const KEYS[TETRIS_KEY_COUNT] = {
        [TETRIS_LEFT] = "Left",   [TETRIS_RIGHT] = "Right",     [TETRIS_DOWN] = "Down",
        [TETRIS_TURN] = "Up",     [TETRIS_HARD_DROP] = "Enter", [TETRIS_SONIC_DROP] = "D",
        [TETRIS_TURN_BACK] = "Z", [TETRIS_TURN_HALF] = "A",     [TETRIS_HOLD] = "C",
    };
    today = MONDAY + 1;
    Player *player = player_start(NULL);
    player_click_text(player, "Dig 14 rows");
    TetrisRecord plan = {0};
    tetris_record_start(&plan, &game_in(player)->setup);
    tetris_cpu_advance(&(TetrisCpu){0}, &plan, 0, EXPERT, 600000);
    assert_true(plan.match.games[0].won);
    for (size_t i = 0; i < plan.inputs.count; i += 2) {
        const TetrisInput input = plan.inputs.items[i];
        while (game_in(player)->time_ms < input.time_ms)
            player_stall(player, MIN(input.time_ms - game_in(player)->time_ms, 50));
        player_press(player, KEYS[input.what]);
    }
    const FirstTry first = stored(player, "tetris", today);
    assert_int_equal(first.state, TRY_WON);
    assert_false(first.aided);
    assert_contains(first.text.text, format_stopwatch(plan.match.games[0].time_ms).text);
    assert_sees(player, "Next: Crack the code");
    player_restart(player);
    assert_sees(player, "1 day played");
    assert_sees(player, first.text.text);
    tetris_record_free(&plan);
    player_quit(player);
}

static void an_earlier_save_is_no_second_first_try(void **state) {
    Player *player = player_start(NULL);
    start_the_code(player);
    guess(player, false);
    player_save(player, "one");
    guess(player, false);
    player_load(player, "one");
    assert_sees(player, "A move here gives it up.");
    player_click_text(player, "Back to the first try");
    assert_int_equal(round_in_front(player)->guess_count, 2);
    assert_sees(player, "Your first try counts.");
    player_load(player, "one");
    guess(player, true);
    assert_string_equal(stored(player, "mastermind", MONDAY).text.text, "Not finished");
    player_quit(player);
}

static void a_restart_can_be_taken_back_until_its_first_move(void **state) {
    Player *player = player_start(NULL);
    player_press(player, "D");
    take_a_step(player);
    player_press(player, "R");
    assert_sees(player, "A move here gives it up.");
    player_press(player, "Ctrl+Z");
    assert_sees(player, "Your first try counts.");
    player_press(player, "Space, U");
    assert_int_equal(session_of(player)->play.walk.steps.count, 0);
    assert_sees(player, "Your first try counts.");
    player_press(player, "R");
    assert_false(session_of(player)->play.paused);
    walk_to_finish(player, 0);
    assert_sees(player, "This try does not count. Your first: Not finished");
    player_quit(player);
}

static void help_is_never_forgotten_and_fog_changes_nothing(void **state) {
    Player *player = player_start(NULL);
    player_press(player, "D, H");
    assert_sees(player, "Your first try counts, with help.");
    player_press(player, "R");
    player_restart(player);
    player_press(player, "D, Space, F");
    assert_false(session_of(player)->play.paused);
    assert_non_null(session_of(player)->play.walk.seen);
    assert_sees(player, "Your first try counts, with help.");
    walk_to_finish(player, 0);
    const FirstTry first = stored(player, "maze", MONDAY);
    assert_int_equal(first.state, TRY_WON);
    assert_true(first.aided);
    assert_contains(first.text.text, ", with help");
    player_quit(player);
}

static void giving_up_is_the_result(void **state) {
    Player *player = player_start(NULL);
    start_the_code(player);
    const Label code = code_in_front(player);
    player_menu(player, "Game/Give up");
    paste(player, code);
    guess(player, true);
    assert_string_equal(stored(player, "mastermind", MONDAY).text.text, "Gave up");
    player_quit(player);
}

static void a_dig_that_is_left_to_itself_is_no_win(void **state) {
    Player *player = player_start(NULL);
    player_click_text(player, "Dig 10 rows");
    for (int i = 0; i < 600 && !player_sees(player, "Next: Crack the code"); i++)
        player_stall(player, 1000);
    assert_int_equal(stored(player, "tetris", MONDAY).state, TRY_LOST);
    assert_sees(player, "Not finished");
    player_quit(player);
}

static void a_lost_save_of_the_first_try_counts_as_help(void **state) {
    Player *player = player_start(NULL);
    start_the_code(player);
    guess(player, false);
    player_press(player, "Ctrl+N");
    assert_true(
        file_write(profile_file(player, "daily/2026-12-28-mastermind.quadrille"), "{", 1, NULL));
    start_the_code(player);
    assert_sees(player, "Your first try counts, with help.");
    player_quit(player);
}

static void the_game_in_progress_waits_on_its_card(void **state) {
    Player *player = player_start("mastermind", "--seed", "5");
    guess(player, false);
    const Label own = code_in_front(player);
    start_the_code(player);
    assert_sees(player, "Your other game waits for you");
    assert_false(file_exists(profile_file(player, "mastermind/lifetime.json")));
    guess(player, false);
    guess(player, false);
    player_restart(player);
    assert_sees(player, "guess 2 of 10");
    player_click_text(player, "Crack the code");
    assert_int_equal(round_in_front(player)->guess_count, 2);
    player_press(player, "Esc, Up, Right, Enter, Ctrl+Z");
    assert_string_equal(code_in_front(player).text, own.text);
    assert_int_equal(round_in_front(player)->guess_count, 1);

    /* Brought back by Ctrl+Z, it is not offered a second time. */
    start_the_code(player);
    player_press(player, "Ctrl+Z");
    assert_string_equal(code_in_front(player).text, own.text);
    assert_false(file_exists(profile_file(player, "daily/own-mastermind.quadrille")));
    player_quit(player);
}

static void a_game_across_midnight_belongs_to_its_own_day(void **state) {
    Player *player = player_start(NULL);
    start_the_code(player);
    guess(player, false);
    set_date(player, MONDAY + 1);
    assert_sees(player, "28 December: Crack the code");
    guess(player, true);
    player_press(player, "Esc, Esc");
    assert_sees(player, "1 day played");
    assert_sees(player, "Hexagon maze");
    assert_false(player_sees(player, "Try again"));
    assert_int_equal(stored(player, "mastermind", MONDAY).state, TRY_WON);
    player_quit(player);
}

static void a_changed_clock_loses_nothing(void **state) {
    Player *player = player_start(NULL);
    crack_the_code(player);
    set_date(player, MONDAY + 1);
    crack_the_code(player);
    set_date(player, MONDAY);
    assert_sees(player, "2 days in a row");
    assert_sees(player, "Try again");
    static const int FAR_OFF[] = {0, DATE_LAST_DAY};
    for (int i = 0; i < COUNT_OF(FAR_OFF); i++) {
        set_date(player, FAR_OFF[i]);
        assert_false(player_sees(player, "in a row"));
        crack_the_code(player);
        player_press(player, "C, PageUp, PageDown, Left, Down, Esc");
    }
    set_date(player, MONDAY + 2);
    player_restart(player);
    assert_sees(player, "2 days in a row");
    player_quit(player);
}

static void a_missed_day_mends_the_streak_and_no_later_one_can_be_chosen(void **state) {
    Player *player = player_start(NULL);
    crack_the_code(player);
    set_date(player, MONDAY + 2);
    crack_the_code(player);
    assert_sees(player, "1 day played");
    player_press(player, "C, Right, Down, PageDown");
    player_click_text(player, "31");
    assert_sees(player, "Wednesday 30 December");
    player_click_text(player, "29");
    player_click_text(player, "Crack the code");
    assert_sees(player, "29 December: Crack the code");
    guess(player, true);
    assert_sees(player, "1 guess · 3 days in a row");
    assert_sees(player, "Next: Hexagon maze");
    player_quit(player);
}

static void focus(Player *left, Player *entered) {
    player_send(left, (Event){EVENT_FOCUS_LOST});
    player_send(entered, (Event){EVENT_FOCUS_GAINED});
}

static void two_copies_share_one_first_try(void **state) {
    Player *one = player_start(NULL);
    Player *two = player_start_in(player_saves_folder(one), (const char *const[]){NULL});
    focus(two, one);
    start_the_code(one);
    guess(one, false);
    focus(one, two);
    start_the_code(two);
    guess(two, false);
    player_press(two, "Esc");
    player_click_text(two, "Square maze");
    walk_to_finish(two, 0);
    focus(two, one);
    player_click_text(one, "Back to the first try");
    guess(one, true);
    player_quit(two);
    assert_contains(stored(one, "mastermind", MONDAY).text.text, "3 guesses");
    assert_int_equal(stored(one, "maze", MONDAY).state, TRY_WON);
    player_quit(one);
}

static void a_stale_copy_that_quits_takes_nothing_back(void **state) {
    Player *one = player_start(NULL);
    Player *two = player_start_in(player_saves_folder(one), (const char *const[]){NULL});
    start_the_code(one);
    guess(one, false);
    focus(one, two);
    start_the_code(two);
    guess(two, false);
    player_press(two, "Esc");
    player_quit(one);
    assert_int_equal(stored(two, "mastermind", MONDAY).moves, 2);
    player_quit(two);
}

static Player *start_with_record(const char *folder, const char *text) {
    scratch_file(format_label("%s/profile/daily.json", folder).text, text);
    return player_start_in(scratch_path(folder), (const char *const[]){NULL});
}

static void the_stored_record_opens_and_a_damaged_one_is_set_aside(void **state) {
    Player *player = start_with_record("kept", file_text(FIXTURES "/profile/daily-1.json"));
    assert_sees(player, "3 days in a row");
    assert_sees(player, "Continue");
    player_press(player, "C, Left");
    assert_sees(player, "Longest streak: 3 days.");
    player_click_text(player, "Copy result");
    assert_string_equal(ui_clipboard(&player_app(player)->ui),
                        "Quadrille, Sunday 27 December 2026\nWeave maze: 2:05, one star\n"
                        "Crack the code: 3 guesses\n●○···\n●●○○·\n●●●●●\n");
    player_quit(player);

    player = start_with_record("damaged", "{\"format\": \"quadrille-profile\", \"version\": 1, "
                                          "\"data\": {\"2026-02-30\": {}}}");
    assert_true(file_exists(profile_file(player, "daily.json.damaged")));
    assert_sees(player, "28 December");
    player_quit(player);
}

static void the_arrows_reach_every_stop_of_the_strip(void **state) {
    Player *player = player_start(NULL);
    player_press(player, "Down, Enter");
    assert_sees(player, "December 2026");
    player_press(player, "Esc, Right, Right, Enter");
    assert_sees(player, "Today: Dig 10 rows");
    player_press(player, "Esc, Right, Right, Right, Enter");
    assert_sees(player, "Finish one of the day's games first");
    player_press(player, "Up, Enter");
    assert_string_equal(player_scene(player)->host->game->id, "karel");
    player_quit(player);
}

static void a_card_says_where_one_stands_and_leads_on(void **state) {
    scratch_file("journey/profile/maze/journey.json", file_text(FIXTURES "/maze/journey.json"));
    Player *player = player_start_in(scratch_path("journey"), (const char *const[]){NULL});
    assert_sees(player, "Level 23 of 60 · 52 stars");
    assert_false(player_sees(player, "Lesson 1"));
    player_click_text(player, "Level 23");
    assert_sees(player, "LEVEL 23 OF 60");
    player_quit(player);
}

static void a_low_window_says_it_in_the_hint_bar(void **state) {
    Player *player = player_start(NULL);
    player_resize(player, 960, 600);
    start_the_code(player);
    assert_sees(player, "Today: your first try counts");
    guess(player, true);
    player_click_text(player, "Next: Square maze");
    assert_string_equal(player_scene(player)->host->game->id, "maze");
    player_quit(player);
}

#define TEST(name) cmocka_unit_test_setup(name, on_monday)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_first_start_is_calm_and_writes_nothing),
        TEST(one_key_leads_through_the_day_to_a_result_to_copy),
        TEST(a_later_try_says_that_it_does_not_count),
        TEST(the_band_is_true_over_a_replay_and_absent_over_the_map),
        TEST(the_first_try_outlasts_every_way_of_leaving_it),
        TEST(a_code_that_waits_is_not_lost),
        TEST(a_maze_that_waits_is_one_game_in_the_journal),
        TEST(a_dig_is_won_at_the_keys),
        TEST(an_earlier_save_is_no_second_first_try),
        TEST(a_restart_can_be_taken_back_until_its_first_move),
        TEST(help_is_never_forgotten_and_fog_changes_nothing),
        TEST(giving_up_is_the_result),
        TEST(a_dig_that_is_left_to_itself_is_no_win),
        TEST(a_lost_save_of_the_first_try_counts_as_help),
        TEST(the_game_in_progress_waits_on_its_card),
        TEST(a_game_across_midnight_belongs_to_its_own_day),
        TEST(a_changed_clock_loses_nothing),
        TEST(a_missed_day_mends_the_streak_and_no_later_one_can_be_chosen),
        TEST(two_copies_share_one_first_try),
        TEST(a_stale_copy_that_quits_takes_nothing_back),
        TEST(the_stored_record_opens_and_a_damaged_one_is_set_aside),
        TEST(the_arrows_reach_every_stop_of_the_strip),
        TEST(a_card_says_where_one_stands_and_leads_on),
        TEST(a_low_window_says_it_in_the_hint_bar),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
