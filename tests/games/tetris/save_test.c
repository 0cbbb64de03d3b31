#include "base/str.h"
#include "engine/save.h"
#include "games/tetris/save.h"
#include "games/tetris/table.h"
#include "support/command.h"

#define PRACTICE_SAVE FIXTURES "/tetris/version-1.quadrille"
#define PLAYED_SAVE FIXTURES "/tetris/version-1-played.quadrille"

static void reload(TetrisRecord *record) {
    Error error;
    cJSON *saved = cJSON_Parse(tetris_test_state(record));
    assert_ok(tetris_save_read(saved, record, &error), &error);
    cJSON_Delete(saved);
}

static void a_game_loaded_midway_ends_like_one_never_interrupted(void **state) {
    int rows_cleared = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        TetrisSetup setup = tetris_test_setup(24, 4 + (int)seed % 4, NULL, seed % 2 ? "IIOO" : NULL);
        setup.seed = UINT64_MAX - seed;
        TetrisRecord straight = {0}, interrupted = {0};
        Random first = random_seeded(seed), second = first;
        tetris_record_start(&straight, &setup);
        tetris_record_start(&interrupted, &setup);
        while (!straight.game.over) {
            tetris_test_mash(&straight, &first, 23, 1000);
            tetris_test_mash(&interrupted, &second, 23, 16);
            reload(&interrupted);
        }
        assert_string_equal(tetris_test_state(&interrupted), tetris_test_state(&straight));
        assert_int_equal(interrupted.game.events.happened, 0);
        rows_cleared += straight.game.rows_cleared;
        tetris_record_free(&straight);
        tetris_record_free(&interrupted);
    }
    assert_true(rows_cleared > 0);
}

static void show_prints_a_version_1_save_as_json(void **state) {
    const Outcome outcome = quadrille("show", PRACTICE_SAVE, "--json");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "{\"game\":\"tetris\",\"mode\":\"classic\",\"rows\":6,\"cols\":10,\"score\":600,"
                                 "\"rows_cleared\":2,\"over\":false,\"well\":[\"..........\",");
    assert_string_equal(json_text_at(outcome.out, "falling"), "{\"kind\":\"T\",\"cells\":[[4,0],[3,1],[4,1],[5,1]]}");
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

/* This save leans on the dealing, gravity, key repeat and drop guards: if it fails, players' saves fail too. */
static void a_finished_version_1_game_still_plays_back(void **state) {
    const Outcome outcome = quadrille("show", PLAYED_SAVE, "--json");
    assert_string_equal(outcome.err, "");
    assert_string_equal(json_text_at(outcome.out, "over"), "true");
    assert_string_equal(json_text_at(outcome.out, "falling"), "null");
}

/* Loads the practice save with one key changed, or gone if `value` is NULL, over a game that must survive it. */
static const char *refusal(const char *key, const char *value) {
    Save save;
    Error error;
    assert_ok(save_read(PRACTICE_SAVE, &save, &error), &error);
    cJSON *changed = cJSON_GetObjectItem(save.document, "state");
    if (value) json_put(changed, key, cJSON_Parse(value));
    else cJSON_DeleteItemFromObject(changed, key);

    const TetrisSetup setup = tetris_test_setup(20, 10, NULL, NULL);
    TetrisRecord record = {0};
    tetris_record_start(&record, &setup);
    tetris_record_input(&record, TETRIS_HARD_DROP, true);
    const char *before = tetris_test_state(&record);
    assert_false(tetris_save_read(changed, &record, &error));
    assert_string_equal(tetris_test_state(&record), before);
    tetris_record_free(&record);
    save_free(&save);
    return keep_until_exit(string_copy(error.message));
}

static void any_key_that_is_missing_or_of_the_wrong_kind_is_named(void **state) {
    Save save;
    Error error;
    assert_ok(save_read(PRACTICE_SAVE, &save, &error), &error);
    for (const cJSON *item = save.state->child; item; item = item->next) {
        assert_contains(refusal(item->string, NULL), item->string);
        assert_contains(refusal(item->string, "-1"), item->string);
        assert_contains(refusal(item->string, "1e99"), item->string);
        assert_contains(refusal(item->string, "[[]]"), item->string);
        assert_contains(refusal(item->string, "\"?\""), item->string);
    }
    save_free(&save);
}

static void a_save_that_no_game_could_have_written_is_refused(void **state) {
    assert_contains(refusal("score", "700"), "\"score\" is not what the saved moves lead to");
    assert_contains(refusal("repeat_interval_ms", "0"), "must be from 1");
    assert_contains(refusal("given_rows", "[\"XXXXXXXXXX\"]"), "this row is full");
    assert_contains(refusal("inputs", "\"100F50\""), "input 2 is not a time followed by");
    assert_contains(refusal("inputs", "\"99999999999999999999F\""), "input 1 is not a time");
    assert_contains(refusal("inputs", "\"1L1L\""), "input 2 presses a key that is down already");
    assert_contains(refusal("inputs", "\"1l\""), "input 1 releases a key that is not down");
    assert_contains(refusal("inputs", "\"901L\""), "input 1 comes later than the game's clock");
    assert_contains(refusal("inputs", "\"0H50h50H50h50H50h50H50h\""), "comes after the game is over");
    assert_contains(refusal("time_ms", "360000000"), "the game was over at");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_loaded_midway_ends_like_one_never_interrupted),
        cmocka_unit_test(show_prints_a_version_1_save_as_json),
        cmocka_unit_test(show_draws_the_well),
        cmocka_unit_test(a_finished_version_1_game_still_plays_back),
        cmocka_unit_test(any_key_that_is_missing_or_of_the_wrong_kind_is_named),
        cmocka_unit_test(a_save_that_no_game_could_have_written_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
