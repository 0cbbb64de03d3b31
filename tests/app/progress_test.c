#include "app/progress/summary.h"
#include "app/shell.h"
#include "base/file.h"
#include "base/str.h"
#include "games/games.h"
#include "support/player.h"

enum { MAZE, TETRIS, MASTERMIND, KAREL };

static const BoardKind SPRINT = {
    .id = {"tetris-sprint-20x10"}, .title = {"Sprint, 20 × 10"}, .score = SCORE_TIME};

static Host *host_of(Player *player, int game) {
    return &player_app(player)->switcher.slots[game].host;
}

static const JournalPage *page_of(Player *player, const char *game) {
    return journal_page(player_app(player)->journal, game);
}

static void sprint_in(Player *player, int64_t ms, int64_t when) {
    const GameOutcome outcome = {.mode = SPRINT, .score = ms, .time_ms = ms, .text = {"Raced"}};
    journal_add(player_app(player)->journal, "tetris", &outcome, when);
}

static void top_out(Player *player) {
    for (int i = 0; i < 60 && !player_sees(player, "Stack height"); i++) {
        player_press(player, "Enter");
        player_wait(player, 150);
    }
    assert_sees(player, "Stack height");
}

static void it_opens_by_key_and_menu_and_says_when_there_is_nothing(void **state) {
    Player *player = player_start(NULL);
    player_menu(player, "View/Progress");
    assert_sees(player, "Nothing here yet");
    player_press(player, "Left");
    assert_sees(player, "Karel's lessons\n0 of 24\nReeborg's lessons\n0 of 10\n");
    player_press(player, "Esc, Ctrl+2, Ctrl+J");
    assert_sees(player, "Nothing here yet");
    player_wait(player, 1000);
    assert_true(player_is_at_rest(player));
    player_quit(player);
}

static void what_the_first_release_stored_is_shown(void **state) {
    static const char *const FILES[] = {
        "boards/tetris-marathon-150-1-8x10.json", "boards/maze-file-c8241ec63f43a817.json",
        "boards/mastermind-3x3-10.json",          "mastermind/lifetime.json",
        "replays/851537ec5e6fa43b.quadrille",     "karel/solved.json"};
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        char *path = string_printf(FIXTURES "/release-1/saves/profile/%s", FILES[i]);
        scratch_file(format_label("old/profile/%s", FILES[i]).text, file_text(path));
        free(path);
    }
    Player *player = player_start_in(scratch_path("old"), (const char *const[]){"maze", NULL});
    player_press(player, "Ctrl+J");
    assert_sees(player, "A maze of your own");
    player_press(player, "Right, Right");
    assert_sees(player, "1 guess\n3 pegs, 3 colors\n");
    assert_sees(player, "1 of 1\nSolo games won\n1.00\nGuesses to win\n1\nBest streak\n");
    player_press(player, "Right");
    assert_sees(player, "Karel's lessons\n1 of 24\n");
    player_press(player, "Left, Left");
    assert_sees(player, "38\nMarathon, 8 × 10\n");
    player_click_text(player, "Replay the best");
    assert_sees(player, "Take over");
    player_quit(player);
}

static void every_kind_of_board_is_known_by_its_id(void **state) {
    static const struct {
        int game;
        const char *id;
        const char *title; /* NULL if it is none of that game's */
    } BOARDS[] = {
        {TETRIS, "tetris-classic-20x10", "Classic, 20 × 10"},
        {TETRIS, "tetris-sprint-20x10", "Sprint, 20 × 10"},
        {TETRIS, "tetris-sprint-20-20x10", "Sprint, 20 rows, 20 × 10"},
        {TETRIS, "tetris-dig-100-10x4", "Dig, 100 rows, 10 × 4"},
        {TETRIS, "tetris-marathon-endless-15-8x40", "Marathon, endless, from level 15, 8 × 40"},
        {TETRIS, "tetris-versus-human-20x10", "Versus, two people, 20 × 10"},
        {TETRIS, "tetris-retro-18-20x10", "Retro, from level 18, 20 × 10"},
        {TETRIS, "tetris-retro-30-20x10", NULL},
        {TETRIS, "tetris-sprint-20x10 (copy)", NULL},
        {TETRIS, "maze-32x20", NULL},
        {MAZE, "maze-32x20", "32 × 20"},
        {MAZE, "maze-hard-fog", "Hard, fog"},
        {MAZE, "maze-8x8-circle", "8 rings, circle"},
        {MAZE, "maze-19x12-hardest-binary-tree-loops25-fog",
         "19 × 12, hardest ends, Binary tree, 25% loops, fog"},
        {MAZE, "maze-99999999999x2", NULL},
        {MAZE, "maze", NULL},
        {MASTERMIND, "mastermind-4x6-10", "4 pegs, 6 colors"},
        {MASTERMIND, "mastermind-5x8-12-repeats", "5 pegs, 8 colors, 12 guesses, repeats"},
        {MASTERMIND, "mastermind-bulls-7", "Bulls and Cows, 7 guesses"},
        {MASTERMIND, "mastermind-9x6-10", NULL},
    };
    for (int i = 0; i < COUNT_OF(BOARDS); i++) {
        BoardKind kind = {0};
        const bool known = games_get(BOARDS[i].game)->board_named(BOARDS[i].id, &kind);
        assert_string_equal(known ? kind.title.text : "", BOARDS[i].title ? BOARDS[i].title : "");
    }
}

static void a_graph_has_older_board_entries_first_and_no_game_twice(void **state) {
    Player *player = player_start(NULL);
    Boards *boards = player_app(player)->boards;
    boards_add(boards, &SPRINT, &(BoardEntry){.score = 61000, .when = 200});
    boards_add(boards, &SPRINT, &(BoardEntry){.score = 90000, .when = 100});
    sprint_in(player, 70000, 300);
    boards_add(boards, &SPRINT, &(BoardEntry){.score = 70000, .when = 304});
    sprint_in(player, 65000, 400);
    GameSummary summary = summary_of(host_of(player, TETRIS));
    const ModeSummary *mode = summary_mode(&summary, SPRINT.id.text);
    const DatedScore expected[] = {{90000, 100}, {61000, 200}, {70000, 300}, {65000, 400}};
    assert_int_equal(mode->scores.count, COUNT_OF(expected));
    assert_memory_equal(mode->scores.items, expected, sizeof expected);
    assert_int_equal(mode->best.score, 61000);
    assert_string_equal(summary.standing.line.text, "Sprint best 1:01.00");
    assert_string_equal(summary.standing.graph.text, SPRINT.id.text);
    summary_free(&summary);
    player_quit(player);
}

static void the_graph_is_read_by_keys_and_by_the_pointer(void **state) {
    Player *player = player_start(NULL);
    sprint_in(player, 81230, 100);
    sprint_in(player, 62480, 200);
    sprint_in(player, 70000, 300);
    player_press(player, "Ctrl+J");
    assert_sees(player, "◆ Best 1:02.48\n1:10.00\n");
    assert_sees(player, "3 of 3");
    assert_sees(player, "3 min\nTime played");
    player_press(player, "Down, Right, Left");
    assert_sees(player, "◆ Best 1:02.48\n1:02.48\n");
    const Vec tick = player_find_text(player, "1:20");
    player_send(player, (Event){.kind = EVENT_POINTER_MOVE, .position = {tick.x + 40, tick.y}});
    assert_sees(player, "◆ Best 1:02.48\n1:21.23\n");
    player_press(player, "End");
    assert_sees(player, "3 of 3");
    player_quit(player);
}

static void a_tetris_game_is_entered_once_and_only_if_it_was_played(void **state) {
    Player *player = player_start("tetris", "--mode", "retro", "--start", "29", "--seed", "3");
    player_wait(player, 8000);
    assert_sees(player, "Stack height");
    assert_int_equal(host_of(player, TETRIS)->last_outcome.ending, GAME_ABANDONED);
    player_click_text(player, "Marathon");
    player_press(player, "Left, Enter, N");
    assert_int_equal(page_of(player, "tetris")->finished, 0);

    player_press(player, "Left");
    player_restart(player);
    player_press(player, "Ctrl+2, Space, T");
    top_out(player);
    player_press(player, "U");
    top_out(player);
    player_save(player, "over");
    player_load(player, "over");
    player_press(player, "N");
    const JournalPage *page = page_of(player, "tetris");
    assert_int_equal(page->finished, 1);
    assert_true(page->recent.items[0].unranked);
    assert_int_equal(page->modes.count, 0);
    player_quit(player);
}

static void a_won_race_is_a_best_and_a_lost_one_is_not(void **state) {
    Player *player = player_start("tetris", "--mode", "sprint", "--seed", "3");
    top_out(player);
    assert_int_equal(page_of(player, "tetris")->recent.items[0].ending, GAME_LOST);
    assert_contains(page_of(player, "tetris")->recent.items[0].text.text, "40 rows to go after");
    assert_int_equal(page_of(player, "tetris")->modes.count, 0);
    player_quit(player);

    const char *well = scratch_file("gap.txt", "XXX....XXX\n");
    player = player_start("tetris", "--mode", "dig", "--well", well, "--bricks", "I");
    player_wait(player, 2500);
    player_press(player, "Enter");
    assert_int_equal(page_of(player, "tetris")->recent.items[0].ending, GAME_WON);
    assert_string_equal(page_of(player, "tetris")->recent.items[0].text.text, "0:01.00, 1 brick");
    player_quit(player);
}

static void a_tetris_replay_leaves_the_game_waiting_behind_it(void **state) {
    Player *player = player_start("tetris", "--mode", "marathon", "--seed", "3");
    top_out(player);
    const char *score = player_show(player, "score");
    player_press(player, "Ctrl+N, Left, Enter");
    const char *well = player_show(player, "well");
    player_press(player, "Esc, Ctrl+J");
    assert_sees(player, format_label("Marathon best %s", score).text);
    player_click_text(player, "Replay");
    assert_sees(player, "Take over");
    player_press(player, "End, Esc");
    assert_string_equal(player_show(player, "well"), well);
    assert_int_equal(page_of(player, "tetris")->finished, 1);
    player_quit(player);
}

/* A finished game of Mastermind in the journal, then another begun, then the first one's replay.
 * Returns the guesses of the game that is parked. */
static const char *park_a_game(Player *player) {
    player_press(player, "R, O, Y, G, Enter");
    player_wait(player, 3000);
    const GameOutcome outcome = {.replay = host_state(host_of(player, MASTERMIND)),
                                 .unranked = true};
    host_game_ended(host_of(player, MASTERMIND), &outcome);
    player_press(player, "Ctrl+N, R, R, R, R, Enter");
    const char *guesses = player_show(player, "guesses");
    for (int i = 0; i < 2; i++) {
        player_press(player, "Ctrl+J");
        player_click_text(player, "Replay");
        player_wait(player, 15000);
        assert_sees(player, "You Win");
    }
    return guesses;
}

static void a_game_that_made_way_for_a_replay_comes_back_by_any_road(void **state) {
    static const char *const ROADS[] = {"Ctrl+Z", "Esc, Ctrl+3", "Ctrl+1, Ctrl+3", NULL};
    for (int i = 0; i < COUNT_OF(ROADS); i++) {
        Player *player = player_start("mastermind", "--secret", "royg");
        const char *guesses = park_a_game(player);
        const int64_t finished = page_of(player, "mastermind")->finished;
        if (!ROADS[i])
            player_restart(player);
        player_press(player, ROADS[i] ? ROADS[i] : "Ctrl+3");
        assert_string_equal(player_show(player, "guesses"), guesses);
        assert_int_equal(page_of(player, "mastermind")->finished, finished);
        player_quit(player);
    }
}

static void a_game_begun_after_a_replay_is_not_replaced_by_the_parked_one(void **state) {
    Player *player = player_start("mastermind", "--secret", "royg");
    park_a_game(player);
    player_press(player, "Ctrl+N, B, B, B, B, Enter");
    const char *guesses = player_show(player, "guesses");
    player_press(player, "Ctrl+1, Ctrl+3");
    assert_string_equal(player_show(player, "guesses"), guesses);
    player_quit(player);
}

static void a_lost_replay_is_named_and_changes_nothing(void **state) {
    Player *player = player_start("tetris", "--seed", "3");
    top_out(player);
    const uint64_t replay = page_of(player, "tetris")->recent.items[0].replay;
    file_remove(keep_until_exit(journal_replay_path(player_app(player)->journal, replay)));
    const char *before = player_state(player);
    player_press(player, "Ctrl+J");
    player_click_text(player, "Replay");
    assert_sees(player, "That replay cannot be opened");
    assert_string_equal(player_state(player), before);
    player_quit(player);
}

static void karel_stands_in_a_teachers_course_and_leads_to_its_next_lesson(void **state) {
    static const char WALK[] = "from karel.stanfordkarel import *\n\ndef main():\n    while "
                               "front_is_clear():\n        move()\n";
    for (int i = 1; i <= 2; i++) {
        scratch_file(format_label("week/%d-line%d/lesson.txt", i, i).text,
                     format_label("Title: Line %d\nTask: Walk to the wall.\n", i).text);
        scratch_file(format_label("week/%d-line%d/starter/line.py", i, i).text, WALK);
        scratch_file(format_label("week/%d-line%d/solution/line.py", i, i).text, WALK);
        scratch_file(format_label("week/%d-line%d/worlds/a.w", i, i).text, "Dimension: (4, 2)\n");
    }
    Player *player = player_start(NULL);
    Host *host = host_of(player, KAREL);
    assert_string_equal(host->game->standing(host).line.text, "24 lessons");
    player_drop(player, scratch_path("week"));
    player_press(player, "F6");
    player_wait_for_text(player, "Lesson solved");
    player_press(player, "Ctrl+J");
    assert_sees(player, "week\n1 of 2\n");
    assert_sees(player, "Line 1\nSolved in Python\n");
    player_press(player, "Esc");

    const Standing standing = host->game->standing(host);
    assert_string_equal(standing.line.text, "1 of 2 lessons solved");
    assert_string_equal(standing.next.text, "Lesson 2");
    host_trigger(host, standing.next_action);
    player_stall(player, 1);
    assert_sees(player, "Line 2");
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_opens_by_key_and_menu_and_says_when_there_is_nothing),
        cmocka_unit_test(what_the_first_release_stored_is_shown),
        cmocka_unit_test(every_kind_of_board_is_known_by_its_id),
        cmocka_unit_test(a_graph_has_older_board_entries_first_and_no_game_twice),
        cmocka_unit_test(the_graph_is_read_by_keys_and_by_the_pointer),
        cmocka_unit_test(a_tetris_game_is_entered_once_and_only_if_it_was_played),
        cmocka_unit_test(a_won_race_is_a_best_and_a_lost_one_is_not),
        cmocka_unit_test(a_tetris_replay_leaves_the_game_waiting_behind_it),
        cmocka_unit_test(a_game_that_made_way_for_a_replay_comes_back_by_any_road),
        cmocka_unit_test(a_game_begun_after_a_replay_is_not_replaced_by_the_parked_one),
        cmocka_unit_test(a_lost_replay_is_named_and_changes_nothing),
        cmocka_unit_test(karel_stands_in_a_teachers_course_and_leads_to_its_next_lesson),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
