#include "games/tetris/save.h"

#include "games/tetris/position.h"
#include "games/tetris/rules/notation.h"
#include "games/tetris/rules/practice.h"

#include <string.h>

/* Some four million presses and releases: eleven a second for as long as a game can last. */
enum { MAX_INPUT_BYTES = 16 * MIB };

static void write_position(const TetrisMatch *match, cJSON *json) {
    const TetrisOptions *options = tetris_match_options(match);
    json_add_string(json, "mode", TETRIS_MODE_IDS[options->mode]);
    json_add_int(json, "rows", options->rows);
    json_add_int(json, "cols", options->cols);
    tetris_position_json(match, json);
    for (int i = 0; i < TETRIS_CHOICE_COUNT; i++) {
        const TetrisChoice *choice = &TETRIS_CHOICES[i];
        if (tetris_options_have_choice(options, i))
            json_add_string(json, choice->id, choice->ids[options->choices[i]]);
    }
    json_add_int(json, "time_ms", tetris_match_time(match));
    json_add_int(json, "revision", options->revision);
}

void tetris_save_write(const TetrisRecord *record, cJSON *state) {
    const TetrisSetup *setup = tetris_match_setup(&record->match);
    write_position(&record->match, state);
    json_add_u64(state, "seed", setup->seed);
    for (int i = 0; i < TETRIS_PARAM_COUNT; i++)
        json_add_int(state, TETRIS_HANDLING_PARAMS[i].id, setup->handling.params[i]);
    json_put(state, "given_rows",
             tetris_position_rows(&setup->well, tetris_well_top(&setup->well)));
    json_add_string(state, "given_bricks", setup->bricks);
    if (record->assisted)
        json_add_bool(state, "assisted", true);
    char *inputs = tetris_notation_write(record);
    json_add_string(state, "inputs", inputs);
    free(inputs);
}

void tetris_save_write_replay(const TetrisRecord *record, int32_t at_ms,
                              const TetrisRecord *waiting, cJSON *state) {
    tetris_save_write(record, state);
    json_add_int(state, "replay_at_ms", at_ms);
    if (waiting)
        tetris_save_write(waiting, cJSON_AddObjectToObject(state, "waiting"));
}

static bool report_damage(const char *key, const Error *cause, Error *error) {
    return error_set(error, "\"%s\" is damaged: %s", key, cause->message);
}

static bool read_given_rows(const cJSON *state, TetrisSetup *setup, Error *error) {
    const cJSON *rows = NULL;
    if (!json_get_array(state, "given_rows", 0, setup->well.rows, &rows, error))
        return false;
    Buffer lines = {0};
    bool read = true;
    for (const cJSON *row = rows->child; read && row; row = row->next) {
        const char *letters = "";
        read = json_as_string(row, "given_rows", (size_t)setup->well.cols, &letters, error);
        buffer_printf(&lines, "%s\n", letters);
    }
    Error cause;
    const Text text = {.chars = lines.chars, .length = lines.length};
    if (read && rows->child && !tetris_practice_read_well(setup, &text, &cause))
        read = report_damage("given_rows", &cause, error);
    buffer_free(&lines);
    return read;
}

static bool read_given_bricks(const cJSON *state, TetrisSetup *setup, Error *error) {
    const char *letters = "";
    Error cause;
    if (!json_get_string(state, "given_bricks", TETRIS_MAX_GIVEN_BRICKS, &letters, error))
        return false;
    if (*letters && !tetris_practice_read_bricks(setup, letters, &cause))
        return report_damage("given_bricks", &cause, error);
    return true;
}

/* The first release wrote no revision. */
static bool read_revision(const cJSON *state, TetrisOptions *options, Error *error) {
    options->revision = TETRIS_FIRST_REVISION;
    if (json_has(state, "revision") && !json_get_int(state, "revision", TETRIS_FIRST_REVISION,
                                                     INT32_MAX, &options->revision, error))
        return false;
    if (options->revision <= tetris_mode_newest_revision(options->mode))
        return true;
    return error_set(
        error, "this game was played by revision %d of the rules, which needs a newer Quadrille",
        options->revision);
}

static bool read_options(const cJSON *state, TetrisOptions *options, Error *error) {
    int mode = 0;
    if (!json_get_choice(state, "mode", TETRIS_MODE_IDS, TETRIS_MODE_COUNT, &mode, error))
        return false;
    *options = tetris_default_options((TetrisMode)mode);
    if (!read_revision(state, options, error))
        return false;
    for (int i = 0; i < TETRIS_CHOICE_COUNT; i++) {
        const TetrisChoice *choice = &TETRIS_CHOICES[i];
        if (tetris_options_have_choice(options, i) &&
            !json_get_choice(state, choice->id, choice->ids, choice->count, &options->choices[i],
                             error))
            return false;
    }
    return json_get_int(state, "rows", WELL_MIN_ROWS, WELL_MAX_ROWS, &options->rows, error) &&
           json_get_int(state, "cols", WELL_MIN_COLS, WELL_MAX_COLS, &options->cols, error);
}

/* Classic has no use for the soft drop's speed, and may leave it out. The first release had no
 * early turns. */
static bool read_handling(const cJSON *state, TetrisSetup *setup, Error *error) {
    for (int i = 0; i < TETRIS_PARAM_COUNT; i++) {
        const TetrisParam *param = &TETRIS_HANDLING_PARAMS[i];
        const bool optional = i == TETRIS_EARLY_TURNS ||
                              (i == TETRIS_SOFT_DROP && setup->options.mode == TETRIS_CLASSIC);
        if (optional && !json_has(state, param->id))
            continue;
        if (!json_get_int(state, param->id, 0, param->max, &setup->handling.params[i], error))
            return false;
    }
    return true;
}

static bool read_setup(const cJSON *state, TetrisSetup *setup, Error *error) {
    TetrisOptions options;
    uint64_t seed = 0;
    if (!read_options(state, &options, error) || !json_get_u64(state, "seed", &seed, error))
        return false;
    tetris_setup_init(setup, options, seed);
    return read_handling(state, setup, error) && read_given_rows(state, setup, error) &&
           read_given_bricks(state, setup, error);
}

static bool check_position(const cJSON *state, const TetrisMatch *match, Error *error) {
    cJSON *reached = cJSON_CreateObject();
    tetris_position_json(match, reached);
    bool same = true;
    for (const cJSON *item = reached->child; same && item; item = item->next) {
        const cJSON *stored = cJSON_GetObjectItemCaseSensitive(state, item->string);
        const char *problem = stored ? "is not what the saved moves lead to" : "is missing";
        if (!cJSON_Compare(item, stored, true))
            same = error_set(error, "\"%s\" %s", item->string, problem);
    }
    cJSON_Delete(reached);
    return same;
}

static bool read_record(const cJSON *state, TetrisRecord *record, Error *error) {
    TetrisSetup setup;
    const char *inputs = "";
    int time_ms = 0;
    if (!read_setup(state, &setup, error) ||
        !json_get_int(state, "time_ms", 0, TETRIS_MAX_MS, &time_ms, error) ||
        !json_get_string(state, "inputs", MAX_INPUT_BYTES, &inputs, error))
        return false;
    Error cause;
    tetris_record_start(record, &setup);
    if (json_has(state, "assisted") && !json_get_bool(state, "assisted", &record->assisted, error))
        return false;
    if (!tetris_notation_play(record, inputs, time_ms, &cause))
        return report_damage("inputs", &cause, error);
    return check_position(state, &record->match, error);
}

static bool read_viewer(const cJSON *state, TetrisSave *save, Error *error) {
    const cJSON *waiting = NULL;
    Error cause;
    int at_ms = 0;
    const int32_t length_ms = tetris_match_time(&save->record.match);
    if (!json_get_int(state, "replay_at_ms", 0, length_ms, &at_ms, error))
        return false;
    save->at_ms = at_ms;
    save->has_waiting = json_has(state, "waiting");
    if (!save->has_waiting)
        return true;
    if (!json_get_object(state, "waiting", &waiting, error))
        return false;
    return read_record(waiting, &save->waiting, &cause) || report_damage("waiting", &cause, error);
}

bool tetris_save_read(const cJSON *state, TetrisSave *save, Error *error) {
    *save = (TetrisSave){.is_replay = json_has(state, "replay_at_ms")};
    const bool read = read_record(state, &save->record, error) &&
                      (!save->is_replay || read_viewer(state, save, error));
    if (!read)
        tetris_save_free(save);
    return read;
}

void tetris_save_free(TetrisSave *save) {
    tetris_record_free(&save->record);
    tetris_record_free(&save->waiting);
}

bool tetris_save_check(const cJSON *state, TetrisRecord *record, Error *error) {
    TetrisSave save;
    if (!tetris_save_read(state, &save, error))
        return false;
    tetris_record_copy(record, &save.record);
    tetris_save_free(&save);
    return true;
}

void tetris_save_summary(const TetrisRecord *record, cJSON *json) {
    write_position(&record->match, json);
    json_add_bool(json, "practice", tetris_record_is_practice(record));
}

bool tetris_save_show(const cJSON *state, cJSON *json, Buffer *text, Error *error) {
    TetrisSave save;
    if (!tetris_save_read(state, &save, error))
        return false;
    tetris_save_summary(&save.record, json);
    if (save.is_replay)
        json_add_int(json, "replay_at_ms", save.at_ms);
    tetris_position_text(&save.record, text);
    tetris_save_free(&save);
    return true;
}
