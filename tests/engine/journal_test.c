#include "base/file.h"
#include "base/str.h"
#include "engine/journal.h"
#include "engine/journal_file.h"
#include "support/test.h"

static const BoardKind RACE = {.id = {"game-race"}, .title = {"Race"}, .score = SCORE_TIME};
static const BoardKind POINTS = {.id = {"game-points"}, .title = {"Points"}, .score = SCORE_POINTS};

static void count_report(void *context, const Error *error) {
    ++*(int *)context;
}

static int reports;

static Profile profile_in(const char *folder) {
    reports = 0;
    return (Profile){.folder = keep_until_exit(string_copy(scratch_path(folder))),
                     .report = count_report,
                     .context = &reports};
}

static void win(Journal *journal, BoardKind mode, int64_t score) {
    const GameOutcome outcome = {.mode = mode, .score = score, .time_ms = 1000, .text = {"won"}};
    journal_add(journal, "game", &outcome, 5000 + score);
}

static size_t files_in(const char *folder) {
    FileNames names = {0};
    file_list(scratch_path(folder), &names, NULL);
    const size_t count = names.count;
    file_names_free(&names);
    return count;
}

static void only_a_ranked_game_with_a_score_sets_a_best(void **state) {
    const Profile profile = profile_in("bests");
    Journal *journal = journal_create(&profile);
    win(journal, RACE, 70);
    win(journal, RACE, 60);
    win(journal, RACE, 80);
    win(journal, POINTS, 70);
    win(journal, POINTS, 60);
    journal_add(journal, "game", &(GameOutcome){.mode = RACE, .score = 1, .unranked = true}, 1);
    for (GameEnding ending = GAME_LOST; ending <= GAME_ABANDONED; ending++)
        journal_add(journal, "game", &(GameOutcome){.mode = RACE, .ending = ending}, 1);

    assert_int_equal(journal_mode(journal, "game-race")->best.score, 60);
    assert_int_equal(journal_mode(journal, "game-race")->best.when, 5060);
    assert_int_equal(journal_mode(journal, "game-points")->best.score, 70);
    int64_t scores[5];
    assert_int_equal(journal_recent_scores(journal, "game-race", scores, 2), 2);
    assert_memory_equal(scores, ((int64_t[]){60, 80}), 2 * sizeof *scores);
    assert_int_equal(journal_recent_scores(journal, "game-race", scores, 5), 3);
    assert_int_equal(journal_recent_scores(journal, "", scores, 5), 0);
    const JournalPage *page = journal_page(journal, "game");
    assert_int_equal(page->finished, 8);
    assert_int_equal(page->won, 6);
    assert_int_equal(page->time_ms, 5000);
    assert_int_equal(page->recent.items[0].ending, GAME_GIVEN_UP);
    assert_int_equal(journal_page(journal, "other")->finished, 0);
    journal_destroy(journal);
}

static void old_games_and_their_replays_go_but_totals_and_bests_stay(void **state) {
    const Profile profile = profile_in("bounded");
    Journal *journal = journal_create(&profile);
    const int games = JOURNAL_SCORES + 3;
    for (int i = 0; i < games; i++) {
        GameOutcome outcome = {.mode = RACE, .score = 10 + i, .time_ms = 7};
        outcome.replay = i <= JOURNAL_RECENT + 1 ? cJSON_CreateObject() : NULL;
        journal_add(journal, "game", &outcome, i);
        if (i == JOURNAL_RECENT + 1)
            assert_int_equal(files_in("bounded/recent-games"), JOURNAL_RECENT);
    }
    assert_int_equal(files_in("bounded/recent-games"), 0);
    assert_int_equal(journal_page(journal, "game")->recent.count, JOURNAL_RECENT);
    assert_int_equal(journal_page(journal, "game")->time_ms, 7 * games);
    assert_int_equal(journal_mode(journal, "game-race")->scores.count, JOURNAL_SCORES);
    assert_int_equal(journal_mode(journal, "game-race")->scores.items[0].score, 13);

    for (int i = 0; i < JOURNAL_GRAPHS; i++)
        win(journal, (BoardKind){.id = format_label("game-%d", i)}, 1);
    assert_int_equal(journal_mode(journal, "game-race")->scores.count, 0);
    assert_int_equal(journal_mode(journal, "game-race")->best.score, 10);
    assert_int_equal(journal_mode(journal, "game-0")->scores.count, 1);
    assert_int_equal(journal_page(journal, "game")->finished, games + JOURNAL_GRAPHS);
    assert_int_equal(reports, 0);
    journal_destroy(journal);
}

static void fill_with_modes(cJSON *data, void *context) {
    JournalPages pages = {0};
    ARRAY_PUSH(&pages, (JournalPage){.game = {"game"}});
    for (int i = 0; i < JOURNAL_MODES; i++)
        ARRAY_PUSH(&pages.items[0].modes, (JournalMode){.kind.id = format_label("game-%d", i)});
    journal_pages_write(&pages, data);
    journal_pages_free(&pages);
}

static void a_mode_too_many_costs_no_other_its_best(void **state) {
    const Profile profile = profile_in("full");
    profile_update(&profile, &(ProfileFile){.name = "journal"}, fill_with_modes, NULL);
    Journal *journal = journal_create(&profile);
    win(journal, RACE, 5);
    assert_int_equal(journal_page(journal, "game")->modes.count, JOURNAL_MODES);
    assert_int_equal(journal_page(journal, "game")->finished, 1);
    assert_null(journal_mode(journal, "game-race"));
    assert_int_equal(reports, 0);
    journal_destroy(journal);
}

static void two_copies_lose_none_of_each_others_games(void **state) {
    const Profile profile = profile_in("shared");
    Journal *first = journal_create(&profile);
    Journal *second = journal_create(&profile);
    win(first, RACE, 30);
    assert_int_equal(journal_page(first, "game")->finished, 1);
    win(second, RACE, 20);
    win(first, RACE, 40);
    assert_int_equal(journal_page(first, "game")->finished, 3);
    assert_int_equal(journal_mode(first, "game-race")->best.score, 20);
    journal_destroy(first);
    journal_destroy(second);
}

static void whatever_is_added_reads_back(void **state) {
    const Profile profile = profile_in("odd");
    Journal *journal = journal_create(&profile);
    GameOutcome outcome = {.mode = POINTS, .score = INT64_MAX, .time_ms = INT64_MAX};
    memset(outcome.text.text, 0xFF, LABEL_SIZE - 1);
    journal_add(journal, "game", &outcome, INT64_MAX);
    journal_add(journal, "game", &outcome, -1);
    journal_add(journal, "game", &(GameOutcome){.mode = RACE, .score = -5, .time_ms = -5}, 0);
    assert_int_equal(journal_page(journal, "game")->finished, 3);
    assert_int_equal(reports, 0);
    journal_destroy(journal);
}

static void the_first_version_reads(void **state) {
    scratch_file("old/journal.json", file_text(FIXTURES "/profile/journal-1.json"));
    const Profile profile = profile_in("old");
    Journal *journal = journal_create(&profile);
    assert_int_equal(journal_page(journal, "tetris")->finished, 12);
    assert_string_equal(journal_page(journal, "tetris")->recent.items[2].text.text,
                        "8,800 points, 46 rows");
    assert_int_equal(journal_page(journal, "tetris")->recent.items[2].replay, 15);
    assert_int_equal(journal_mode(journal, "tetris-classic-20x10")->best.score, 12400);
    assert_int_equal(journal_mode(journal, "mastermind-4x6-10")->kind.score, SCORE_GUESSES);
    journal_destroy(journal);
}

static void a_damaged_journal_is_set_aside(void **state) {
    static const char *const DAMAGE[][2] = {
        {"\"won\": 6", "\"won\": 13"},        {"\"score\": 2400", "\"score\": 99999"},
        {"\"score\": 1200", "\"score\": -1"}, {"\"given-up\"", "\"abandoned\""},
        {"\"guesses\"", "\"stars\""},         {"\"games\": [", "\"games\": "},
    };
    const char *sound = file_text(FIXTURES "/profile/journal-1.json");
    for (int i = 0; i < COUNT_OF(DAMAGE); i++) {
        const char *at = strstr(sound, DAMAGE[i][0]);
        assert_non_null(at);
        const char *damaged = keep_until_exit(string_printf(
            "%.*s%s%s", (int)(at - sound), sound, DAMAGE[i][1], at + strlen(DAMAGE[i][0])));
        scratch_file(format_label("bad%d/journal.json", i).text, damaged);
        const Profile profile = profile_in(format_label("bad%d", i).text);
        Journal *journal = journal_create(&profile);
        win(journal, RACE, 5);
        assert_int_equal(reports, 1);
        assert_int_equal(journal_page(journal, "game")->finished, 1);
        const char *aside = scratch_path(format_label("bad%d/journal.json.damaged", i).text);
        assert_string_equal(file_text(aside), damaged);
        journal_destroy(journal);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_ranked_game_with_a_score_sets_a_best),
        cmocka_unit_test(old_games_and_their_replays_go_but_totals_and_bests_stay),
        cmocka_unit_test(a_mode_too_many_costs_no_other_its_best),
        cmocka_unit_test(two_copies_lose_none_of_each_others_games),
        cmocka_unit_test(whatever_is_added_reads_back),
        cmocka_unit_test(the_first_version_reads),
        cmocka_unit_test(a_damaged_journal_is_set_aside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
