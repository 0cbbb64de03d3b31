#include "base/str.h"
#include "engine/save.h"
#include "games/tetris/rules_helpers.h"
#include "games/tetris/save.h"
#include "support/command.h"

#define PRACTICE_SAVE FIXTURES "/tetris/version-1.quadrille"
#define VERSUS_REPLAY FIXTURES "/tetris/version-1-versus-replay.quadrille"
#define PLAYED_SAVE FIXTURES "/tetris/version-1-played.quadrille"

static void reload(TetrisRecord *record) {
    Error error;
    cJSON *saved = cJSON_Parse(tetris_test_state(record));
    assert_ok(tetris_save_check(saved, record, &error), &error);
    cJSON_Delete(saved);
}

static void a_game_loaded_midway_ends_like_one_never_interrupted(void **state) {
    int rows_cleared = 0;
    for (uint64_t seed = 0; seed < 5 * TETRIS_MODE_COUNT; seed++) {
        TetrisSetup setup =
            tetris_test_setup(24, 4 + (int)seed % 4, NULL, seed % 2 ? "IIOO" : NULL);
        setup.seed = UINT64_MAX - seed;
        tetris_test_set_mode(&setup, (TetrisMode)(seed / 5));
        TetrisRecord straight = {0};
        TetrisRecord interrupted = {0};
        Random first = random_seeded(seed);
        Random second = first;
        tetris_record_start(&straight, &setup);
        tetris_record_start(&interrupted, &setup);
        while (!straight.match.games[0].over) {
            tetris_test_mash(&straight, &first, 23, 1000);
            tetris_test_mash(&interrupted, &second, 23, 16);
            reload(&interrupted);
        }
        assert_string_equal(tetris_test_state(&interrupted), tetris_test_state(&straight));
        assert_int_equal(interrupted.match.games[0].events.happened, 0);
        rows_cleared += straight.match.games[0].rows_cleared;
        tetris_record_free(&straight);
        tetris_record_free(&interrupted);
    }
    assert_true(rows_cleared > 0);
}

static void show_prints_a_version_1_save_as_json(void **state) {
    const Outcome outcome = quadrille("show", PRACTICE_SAVE, "--json");
    assert_int_equal(outcome.status, 0);
    assert_contains(
        outcome.out,
        "{\"game\":\"tetris\",\"mode\":\"classic\",\"rows\":6,\"cols\":10,\"score\":600,"
        "\"rows_cleared\":2,\"over\":false,\"well\":[\"..........\",");
    assert_string_equal(json_text_at(outcome.out, "falling"),
                        "{\"kind\":\"T\",\"cells\":[[4,0],[3,1],[4,1],[5,1]]}");
}

static void show_draws_the_well(void **state) {
    assert_string_equal(quadrille("show", PRACTICE_SAVE).out,
                        "Tetris, Classic, 6 rows by 10 columns, practice\n"
                        "Score 600, 2 rows cleared, speed 2, time 0:00, next OSZ\n"
                        "|....t.....|\n"
                        "|...ttt....|\n"
                        "|..........|\n"
                        "|..........|\n"
                        "|....I.....|\n"
                        "|Z...I.....|\n"
                        "+----------+\n");
}

/* This save leans on the dealing, gravity, key repeat and drop guards: if it fails, players' saves
 * fail too. */
static void a_finished_version_1_game_still_plays_back(void **state) {
    const Outcome outcome = quadrille("show", PLAYED_SAVE, "--json");
    assert_string_equal(outcome.err, "");
    assert_string_equal(json_text_at(outcome.out, "over"), "true");
    assert_string_equal(json_text_at(outcome.out, "falling"), "null");
}

/* These lean on the bags, kicks, lock delay, scoring, garbage and handling. */
static void version_1_games_of_the_modern_modes_still_play_back(void **state) {
    Outcome outcome = quadrille("show", VERSUS_REPLAY, "--json");
    assert_string_equal(outcome.err, "");
    assert_string_equal(json_text_at(outcome.out, "second_player.won"), "true");
    assert_string_equal(json_text_at(outcome.out, "replay_at_ms"), "5000");
    outcome = quadrille("show", FIXTURES "/tetris/version-1-dig.quadrille", "--json");
    assert_string_equal(outcome.err, "");
    assert_string_equal(json_text_at(outcome.out, "garbage"), "\"18\"");
}

/* Loads a save with one key changed, or gone if `value` is NULL, over a game that must survive it.
 */
#define refusal(key, value) refusal_of(PRACTICE_SAVE, (key), (value))
static const char *refusal_of(const char *path, const char *key, const char *value) {
    Save save;
    Error error;
    assert_ok(save_read(path, &save, &error), &error);
    cJSON *changed = cJSON_GetObjectItem(save.document, "state");
    if (value)
        json_put(changed, key, cJSON_Parse(value));
    else
        cJSON_DeleteItemFromObject(changed, key);

    const TetrisSetup setup = tetris_test_setup(20, 10, NULL, NULL);
    TetrisRecord record = {0};
    tetris_record_start(&record, &setup);
    tetris_record_input(&record, 0, TETRIS_HARD_DROP, true);
    const char *before = tetris_test_state(&record);
    assert_false(tetris_save_check(changed, &record, &error));
    assert_string_equal(tetris_test_state(&record), before);
    tetris_record_free(&record);
    save_free(&save);
    return keep_until_exit(string_copy(error.message));
}

static void check_every_key(const char *path) {
    Save save;
    Error error;
    assert_ok(save_read(path, &save, &error), &error);
    for (const cJSON *item = save.state->child; item; item = item->next) {
        const char *key = item->string;
        if (!strstr("replay_at_ms waiting", key))
            assert_contains(refusal_of(path, key, NULL), key);
        assert_contains(refusal_of(path, key, "-1"), key);
        assert_contains(refusal_of(path, key, "1e99"), key);
        assert_contains(refusal_of(path, key, "[[]]"), key);
        assert_contains(refusal_of(path, key, "\"?\""), key);
    }
    save_free(&save);
}

static void any_key_that_is_missing_or_of_the_wrong_kind_is_named(void **state) {
    check_every_key(PRACTICE_SAVE);
    check_every_key(VERSUS_REPLAY);
}

static void a_save_that_no_game_could_have_written_is_refused(void **state) {
    assert_contains(refusal("score", "700"), "\"score\" is not what the saved moves lead to");
    assert_contains(refusal("repeat_interval_ms", "1001"), "must be from 0");
    assert_contains(refusal("given_rows", "[\"XXXXXXXXXX\"]"), "this row is full");
    assert_contains(refusal("inputs", "\"100F50\""), "input 2 is not a time followed by");
    assert_contains(refusal("inputs", "\"99999999999999999999F\""), "input 1 is not a time");
    assert_contains(refusal("inputs", "\"1L1L\""), "input 2 presses a key that is down already");
    assert_contains(refusal("inputs", "\"1l\""), "input 1 releases a key that is not down");
    assert_contains(refusal("inputs", "\"901L\""), "input 1 comes later than the game's clock");
    assert_contains(refusal("inputs", "\"0H50h50H50h50H50h50H50h\""),
                    "comes after the game is over");
    assert_contains(refusal("inputs", "\"1:L\""),
                    "input 1 is for a second player, but there is none");
    assert_contains(refusal("inputs", "\"1C\""), "input 1 is a key that this mode does not have");
    assert_contains(refusal("inputs", "\"1W80\""),
                    "input 1 changes the handling, but has no value");
    assert_contains(refusal("inputs", "\"1W65616;\""),
                    "input 1 sets the handling out of its range");
    assert_contains(refusal_of(VERSUS_REPLAY, "replay_at_ms", "99999999"), "replay_at_ms");
    assert_contains(refusal("time_ms", "360000000"), "the game was over at");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_loaded_midway_ends_like_one_never_interrupted),
        cmocka_unit_test(show_prints_a_version_1_save_as_json),
        cmocka_unit_test(show_draws_the_well),
        cmocka_unit_test(a_finished_version_1_game_still_plays_back),
        cmocka_unit_test(version_1_games_of_the_modern_modes_still_play_back),
        cmocka_unit_test(any_key_that_is_missing_or_of_the_wrong_kind_is_named),
        cmocka_unit_test(a_save_that_no_game_could_have_written_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
