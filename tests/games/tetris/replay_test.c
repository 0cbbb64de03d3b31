#include "engine/save.h"
#include "games/tetris/position.h"
#include "games/tetris/review.h"
#include "games/tetris/rules/notation.h"
#include "games/tetris/rules_helpers.h"
#include "support/command.h"

#define VERSUS_REPLAY FIXTURES "/tetris/version-1-versus-replay.quadrille"

static const char *position(const TetrisMatch *match) {
    cJSON *json = cJSON_CreateObject();
    tetris_position_json(match, json);
    json_add_int(json, "time", tetris_match_time(match));
    char *text = json_print(json, false);
    cJSON_Delete(json);
    return keep_until_exit(text);
}

/* Random keys, quickly enough and in a well large enough for the game to outlast them. */
static void play_at_random(TetrisRecord *record, TetrisMode mode, size_t inputs) {
    TetrisSetup setup = tetris_test_setup(60, 40, NULL, NULL);
    tetris_test_set_mode(&setup, mode);
    tetris_record_start(record, &setup);
    Random random = random_seeded(mode);
    while (record->inputs.count < inputs) {
        tetris_match_advance(&record->match, random_between(&random, 0, 10));
        const int player = random_between(&random, 0, record->match.players - 1);
        const TetrisKey key = (TetrisKey)random_below(&random, TETRIS_KEY_COUNT);
        const bool held = record->match.games[player].controls.held[key];
        const bool drops = key == TETRIS_HARD_DROP || key == TETRIS_SONIC_DROP;
        if (held || !drops || random_below(&random, 80) == 0)
            tetris_record_input(record, player, key, !held);
        assert_false(tetris_match_is_over(&record->match));
    }
    assert_true(record->match.games[0].bricks_frozen > 5);
}

static void ten_thousand_random_inputs_end_in_the_same_well_at_any_playback_speed(void **state) {
    static const int FRAMES_MS[] = {1, 4, 16, 33, 256, 1000000};
    static const TetrisMode MODES[] = {TETRIS_CLASSIC, TETRIS_MARATHON, TETRIS_VERSUS};
    TetrisRecord record = {0};
    for (int mode = 0; mode < COUNT_OF(MODES); mode++) {
        play_at_random(&record, MODES[mode], 10000);
        for (int i = 0; i < COUNT_OF(FRAMES_MS); i++) {
            TetrisPlayback playback;
            tetris_playback_start(&playback, &record);
            for (int32_t until = 0;
                 tetris_match_time(&playback.match) < tetris_match_time(&record.match);)
                tetris_playback_run(&playback, &record, until += FRAMES_MS[i]);
            assert_int_equal(playback.played, 10000);
            assert_string_equal(position(&playback.match), position(&record.match));
        }
    }
    tetris_record_free(&record);
}

static void seeking_either_way_finds_what_playing_from_the_start_does(void **state) {
    TetrisRecord record = {0};
    TetrisReview review = {0};
    play_at_random(&record, TETRIS_VERSUS, 7000);
    tetris_review_make(&review, &record);
    assert_int_equal(review.bookmarks.count, 4);
    Random random = random_seeded(1);
    for (int i = 0; i < 20; i++) {
        const int32_t time_ms = i < 4 ? tetris_match_time(&review.bookmarks.items[i].match)
                                      : random_between(&random, 0, review.length_ms);
        TetrisPlayback sought;
        TetrisPlayback played;
        tetris_review_seek(&review, &record, time_ms, &sought);
        tetris_playback_start(&played, &record);
        tetris_playback_run(&played, &record, time_ms);
        assert_int_equal(sought.played, played.played);
        assert_string_equal(position(&sought.match), position(&played.match));
    }
    tetris_review_free(&review);
    tetris_record_free(&record);
}

static void play(TetrisRecord *record, TetrisSetup setup, const char *inputs, int32_t end_ms) {
    Error error;
    tetris_record_start(record, &setup);
    assert_ok(tetris_notation_play(record, inputs, end_ms, &error), &error);
}

static void undo_takes_back_one_brick_at_a_time_with_its_rows_and_score(void **state) {
    TetrisRecord record = {0};
    play(&record, tetris_test_mode_setup(TETRIS_MARATHON, "XXX....XXX", "ITO"), "100H50h100L50H50h",
         900);
    const TetrisGame *game = &record.match.games[0];
    tetris_playback_undo_brick(&record);
    assert_string_equal(tetris_test_cells(&game->falling), "4,-1 3,0 4,0 5,0");
    assert_int_equal(game->rows_cleared, 1);
    assert_string_equal(keep_until_exit(tetris_notation_write(&record)), "100H0h");
    tetris_playback_undo_brick(&record);
    assert_int_equal(game->score, 0);
    assert_string_equal(tetris_well_row(&game->well, 19), "XXX....XXX");
    tetris_record_free(&record);
}

static int wasted(TetrisMode mode, const char *well, const char *bricks, const char *inputs) {
    TetrisRecord record = {0};
    TetrisReview review = {0};
    play(&record, tetris_test_mode_setup(mode, well, bricks), inputs, 900);
    tetris_review_make(&review, &record);
    const int count = review.stats[0].wasted;
    assert_int_equal(review.stats[0].bricks, 1);
    tetris_review_free(&review);
    tetris_record_free(&record);
    return count;
}

static void wasted_presses_are_those_beyond_the_shortest_input(void **state) {
    assert_int_equal(wasted(TETRIS_SPRINT, NULL, "O", "1L400l1H"), 0);
    assert_int_equal(wasted(TETRIS_SPRINT, NULL, "O", "1L1l1L1l1L1l1L1l1H"), 3);
    assert_int_equal(wasted(TETRIS_SPRINT, NULL, "O", "1L1l1R1r1T1t1H"), 3);
    assert_int_equal(wasted(TETRIS_SPRINT, NULL, "T", "1T1t1T1t1T1t1H"), 2);
    assert_int_equal(wasted(TETRIS_CLASSIC, NULL, "T", "1T1t1T1t1T1t1H"), 0);
    assert_int_equal(wasted(TETRIS_SPRINT, NULL, "S", "1T1t1T1t1H"), 2);
    assert_int_equal(wasted(TETRIS_SPRINT, NULL, "OT", "1L1l1C1c1D1d1H"), 0);
    assert_int_equal(
        wasted(TETRIS_SPRINT, "XXXX......\nXXX...XXXX\nXXXX.XXXXX", "T", "1T1t1S1s1T1t1H"), 0);
}

/* The square goes down a shaft that is deeper than the niche in its side, and one press to the left
 * puts it there. */
static void a_tuck_in_mid_air_has_a_shortest_input_too(void **state) {
    const char *niche = "XXXX..XXXX\nXXX...XXXX\nXXX...XXXX\nXXXX..XXXX\nXXXX..XXXX";
    for (int detours = 0; detours < 3; detours++) {
        const TetrisSetup setup = tetris_test_mode_setup(TETRIS_SPRINT, niche, "O");
        Buffer inputs = {0};
        for (int i = 0; i < detours; i++)
            buffer_add(&inputs, "1R1r1L1l");
        buffer_add(&inputs, "17500L1l1H");
        TetrisRecord record = {0};
        TetrisReview review = {0};
        play(&record, setup, buffer_text(&inputs), 17600);
        assert_string_equal(tetris_well_row(&record.match.games[0].well, 17), "XXXOO.XXXX");
        tetris_review_make(&review, &record);
        assert_int_equal(review.stats[0].wasted, 2 * detours);
        tetris_review_free(&review);
        tetris_record_free(&record);
        buffer_free(&inputs);
    }
}

/* At level 15 a held Left drops the square into the pit, which from above would take two taps. */
static void a_heavy_brick_is_measured_by_the_ways_over_the_stack(void **state) {
    TetrisSetup setup = tetris_test_mode_setup(TETRIS_MARATHON, "XX..XXXXXX\nXX..XXXXXX", "O");
    TetrisRecord record = {0};
    TetrisReview review = {0};
    setup.options.choices[TETRIS_LEVEL] = TETRIS_LEVEL_COUNT - 1;
    play(&record, setup, "200L1l1L1l1H", 300);
    assert_string_equal(tetris_well_row(&record.match.games[0].well, 19), "..........");
    tetris_review_make(&review, &record);
    assert_int_equal(review.stats[0].wasted, 1);
    tetris_review_free(&review);
    tetris_record_free(&record);
}

static void the_review_counts_pace_clears_and_heights(void **state) {
    TetrisRecord record = {0};
    TetrisReview review = {0};
    play(&record, tetris_test_mode_setup(TETRIS_ULTRA, "XXXX......\nXXX...XXXX\nXXXX.XXXXX", "TIO"),
         "100T1t1S1s1T1t1H1h100R1r1H1h100R300r1H1h", 2000);
    tetris_review_make(&review, &record);
    const TetrisStats *stats = &review.stats[0];
    assert_true(tetris_review_bricks_a_second(&review, 0) == 1.5);
    assert_int_equal(stats->presses, 8);
    assert_int_equal(stats->spins, 1);
    assert_int_equal(stats->clears[1], 1);
    assert_int_equal(stats->best_combo, 0);
    assert_int_equal(stats->heights.count, 4);
    for (int i = 0; i < 4; i++)
        assert_int_equal(stats->heights.items[i].height, ((int[]){3, 1, 1, 1})[i]);
    tetris_review_free(&review);
    tetris_record_free(&record);
}

static void verify_prints_the_result(void **state) {
    Outcome outcome = quadrille("tetris", "verify", FIXTURES "/tetris/version-1-played.quadrille");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "Verified. Game over: 1,200 points, 6 rows\n");
    outcome = quadrille_with_input(file_text(VERSUS_REPLAY), "tetris", "verify", "-", "--json");
    assert_string_equal(json_text_at(outcome.out, "mode"), "\"versus\"");
    assert_string_not_equal(json_text_at(outcome.out, "review.1.bricks"), "");
}

static void check_refused(const char *from, const char *to, const char *cause) {
    Buffer text = {0};
    buffer_add(&text, file_text(VERSUS_REPLAY));
    const size_t at = (size_t)(strstr(text.chars, from) - text.chars);
    buffer_splice(&text, at, to ? strlen(from) : text.length - at, to ? to : "",
                  to ? strlen(to) : 0);
    const Outcome outcome =
        quadrille("tetris", "verify", scratch_file("bad.quadrille", text.chars));
    buffer_free(&text);
    assert_int_equal(outcome.status, 2);
    assert_string_equal(outcome.out, "");
    assert_contains(outcome.err, "bad.quadrille");
    assert_contains(outcome.err, cause);
}

static void a_damaged_replay_is_refused_with_its_cause(void **state) {
    check_refused("\"score\":", "\"score\":9", "\"score\" is not what the saved moves lead to");
    check_refused("\"inputs\":\"", "\"inputs\":\"?",
                  "\"inputs\" is damaged: input 1 is not a time");
    check_refused("\"version\":1", "\"version\":2", "version 2");
    check_refused("\"game\":\"tetris\"", "\"game\":\"maze\"", "not a Tetris replay");
    check_refused("\"inputs\"", NULL, "cut short");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_thousand_random_inputs_end_in_the_same_well_at_any_playback_speed),
        cmocka_unit_test(seeking_either_way_finds_what_playing_from_the_start_does),
        cmocka_unit_test(undo_takes_back_one_brick_at_a_time_with_its_rows_and_score),
        cmocka_unit_test(wasted_presses_are_those_beyond_the_shortest_input),
        cmocka_unit_test(a_tuck_in_mid_air_has_a_shortest_input_too),
        cmocka_unit_test(a_heavy_brick_is_measured_by_the_ways_over_the_stack),
        cmocka_unit_test(the_review_counts_pace_clears_and_heights),
        cmocka_unit_test(verify_prints_the_result),
        cmocka_unit_test(a_damaged_replay_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
