#include "games/tetris/save.h"

#include "games/tetris/position.h"
#include "games/tetris/rules/practice.h"

#include <string.h>

/* Some four million presses and releases: eleven a second for as long as a game can last. */
enum { MAX_INPUT_BYTES = 16 * MIB };

static void write_summary(const TetrisGame *game, cJSON *json) {
    json_add_string(json, "mode", TETRIS_MODE_IDS[game->setup.mode]);
    json_add_int(json, "rows", game->well.rows);
    json_add_int(json, "cols", game->well.cols);
    tetris_position_json(game, json);
    json_add_string(json, "difficulty", TETRIS_DIFFICULTY_IDS[game->setup.difficulty]);
    json_add_int(json, "time_ms", game->time_ms);
}

void tetris_save_write(const TetrisRecord *record, cJSON *state) {
    const TetrisSetup *setup = &record->game.setup;
    write_summary(&record->game, state);
    json_add_u64(state, "seed", setup->seed);
    json_add_int(state, "repeat_delay_ms", setup->repeat.delay_ms);
    json_add_int(state, "repeat_interval_ms", setup->repeat.interval_ms);
    json_put(state, "given_rows", tetris_position_rows(&setup->well, tetris_well_top(&setup->well)));
    json_add_string(state, "given_bricks", setup->bricks);
    char *inputs = tetris_record_write(record);
    json_add_string(state, "inputs", inputs);
    free(inputs);
}

static bool blame(const char *key, const Error *cause, Error *error) {
    return error_set(error, "\"%s\" is damaged: %s", key, cause->message);
}

static bool read_given_rows(const cJSON *state, TetrisSetup *setup, Error *error) {
    const cJSON *rows = NULL;
    if (!json_get_array(state, "given_rows", 0, setup->well.rows, &rows, error)) return false;
    Buffer lines = {0};
    bool read = true;
    for (const cJSON *row = rows->child; read && row; row = row->next) {
        const char *letters = "";
        read = json_as_string(row, "given_rows", (size_t)setup->well.cols, &letters, error);
        buffer_printf(&lines, "%s\n", letters);
    }
    Error cause;
    const Text text = {.chars = lines.chars, .length = lines.length};
    if (read && rows->child)
        read = tetris_practice_read_well(setup, &text, &cause) || blame("given_rows", &cause, error);
    buffer_free(&lines);
    return read;
}

static bool read_given_bricks(const cJSON *state, TetrisSetup *setup, Error *error) {
    const char *letters = "";
    Error cause;
    return json_get_string(state, "given_bricks", TETRIS_MAX_GIVEN_BRICKS, &letters, error) &&
           (!*letters || tetris_practice_read_bricks(setup, letters, &cause) || blame("given_bricks", &cause, error));
}

static bool read_setup(const cJSON *state, TetrisSetup *setup, Error *error) {
    int mode = 0, difficulty = 0, rows = 0, cols = 0;
    uint64_t seed = 0;
    if (!json_get_choice(state, "mode", TETRIS_MODE_IDS, TETRIS_MODE_COUNT, &mode, error) ||
        !json_get_choice(state, "difficulty", TETRIS_DIFFICULTY_IDS, TETRIS_DIFFICULTY_COUNT, &difficulty, error) ||
        !json_get_int(state, "rows", WELL_MIN_ROWS, WELL_MAX_ROWS, &rows, error) ||
        !json_get_int(state, "cols", WELL_MIN_COLS, WELL_MAX_COLS, &cols, error) ||
        !json_get_u64(state, "seed", &seed, error))
        return false;
    tetris_setup_init(setup, (TetrisOptions){(TetrisMode)mode, (TetrisDifficulty)difficulty, rows, cols}, seed);
    return json_get_int(state, "repeat_delay_ms", 1, TETRIS_MAX_REPEAT_MS, &setup->repeat.delay_ms, error) &&
           json_get_int(state, "repeat_interval_ms", 1, TETRIS_MAX_REPEAT_MS, &setup->repeat.interval_ms, error) &&
           read_given_rows(state, setup, error) && read_given_bricks(state, setup, error);
}

static bool check_position(const cJSON *state, const TetrisGame *game, Error *error) {
    cJSON *reached = cJSON_CreateObject();
    tetris_position_json(game, reached);
    bool same = true;
    for (const cJSON *item = reached->child; same && item; item = item->next) {
        const cJSON *stored = cJSON_GetObjectItemCaseSensitive(state, item->string);
        same =
            cJSON_Compare(item, stored, true) ||
            error_set(error, "\"%s\" %s", item->string, stored ? "is not what the saved moves lead to" : "is missing");
    }
    cJSON_Delete(reached);
    return same;
}

bool tetris_save_read(const cJSON *state, TetrisRecord *record, Error *error) {
    TetrisSetup setup;
    const char *inputs = "";
    int time_ms = 0;
    if (!read_setup(state, &setup, error) || !json_get_int(state, "time_ms", 0, TETRIS_MAX_MS, &time_ms, error) ||
        !json_get_string(state, "inputs", MAX_INPUT_BYTES, &inputs, error))
        return false;

    TetrisRecord played = {0};
    Error cause;
    tetris_record_start(&played, &setup);
    const bool read = (tetris_record_play(&played, inputs, time_ms, &cause) || blame("inputs", &cause, error)) &&
                      check_position(state, &played.game, error);
    tetris_record_free(read ? record : &played);
    if (read) *record = played;
    return read;
}

bool tetris_save_show(const cJSON *state, cJSON *json, Buffer *text, Error *error) {
    TetrisRecord record = {0};
    if (!tetris_save_read(state, &record, error)) return false;
    write_summary(&record.game, json);
    json_add_bool(json, "practice", tetris_setup_is_practice(&record.game.setup));
    tetris_position_text(&record.game, text);
    tetris_record_free(&record);
    return true;
}
