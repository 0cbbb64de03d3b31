#include "games/tetris/train/training_save.h"

#include "games/tetris/position.h"
#include "games/tetris/train/spin_search.h"

#include <string.h>

const char TRAINING_KEY[] = "training";

static const char BRICK_LETTERS[] = "IOTSZLJ";
static const char CELL_LETTERS[] = "IOTSZLJX.";

static void write_position(const TrainPosition *position, cJSON *json) {
    json_put(json, "well", tetris_position_rows(&position->well, tetris_well_top(&position->well)));
    json_add_string(json, "bricks", position->bricks);
    json_add_string(json, "hold", (const char[]){position->hold, '\0'});
    json_add_bool(json, "endless", position->endless);
    json_add_bool(json, "played", position->played);
    json_add_int(json, "clear_height", position->clear_height);
    json_add_int(json, "spin_rows", position->spin_rows);
}

static void write_drill(const Drill *drill, cJSON *json) {
    const DrillScore *score = &drill->score;
    json_add_int(json, "tried", score->tried);
    json_add_int(json, "solved", score->solved);
    json_add_int(json, "streak", score->streak);
    json_add_int(json, "placed", score->bricks);
    json_add_int(json, "placed_cleanly", score->clean_bricks);
    json_add_int(json, "time_ms", score->ms);
    json_add_bool(json, "scored", drill->scored);
    json_add_int(json, "bricks", drill->bricks);
    json_add_int(json, "at", drill->at);
    cJSON *history = cJSON_AddArrayToObject(json, "history");
    for (size_t i = 0; i < drill->history.count; i++) {
        cJSON *item = cJSON_CreateObject();
        write_position(&drill->history.items[i], item);
        cJSON_AddItemToArray(history, item);
    }
}

bool training_save_is_in_front(const cJSON *state) {
    return !json_has(cJSON_GetObjectItemCaseSensitive(state, TRAINING_KEY), "behind");
}

void training_save_write(const Training *training, bool in_front, cJSON *state) {
    cJSON *json = cJSON_AddObjectToObject(state, TRAINING_KEY);
    if (!in_front)
        json_add_bool(json, "behind", true);
    json_add_string(json, "drill", DRILLS[training->kind].id);
    json_add_u64(json, "random", training->random.state);
    json_add_bool(json, "held", training->now.swapped);
    json_add_ints(json, "targets", training->deck.targets, training->deck.count);
    json_add_string(json, "fumen", training->opener.code ? training->opener.code : "");
    json_add_int(json, "page", training->opener.page);
    json_add_int(json, "step", training->opener.step);
    for (int i = 0; i < DRILL_COUNT; i++)
        write_drill(&training->drills[i], cJSON_AddObjectToObject(json, DRILLS[i].id));
}

static bool read_letters(const cJSON *json, const char *key, size_t longest, const char **letters,
                         Error *error) {
    if (!json_get_string(json, key, longest, letters, error))
        return false;
    return !(*letters)[strspn(*letters, BRICK_LETTERS)] ||
           error_set(error, "\"%s\" has a letter that is no brick's", key);
}

static bool read_well(const cJSON *json, TetrisWell *well, Error *error) {
    const cJSON *rows = NULL;
    if (!json_get_array(json, "well", 0, WELL_HIDDEN_ROWS + TRAIN_ROWS, &rows, error))
        return false;
    for (const cJSON *row = rows->child; row; row = row->next) {
        const char *cells = "";
        if (!json_as_string(row, "well", TRAIN_COLS, &cells, error))
            return false;
        if (strspn(cells, CELL_LETTERS) != TRAIN_COLS)
            return error_set(error, "\"well\" has a row that is not %d cells", TRAIN_COLS);
        tetris_well_push_row(well, cells);
    }
    return true;
}

static bool read_position(const cJSON *json, DrillKind kind, TrainPosition *position,
                          Error *error) {
    const char *bricks = "";
    const char *hold = "";
    const int spins = kind == DRILL_T_SPIN;
    *position = train_position_empty();
    if (!read_well(json, &position->well, error) ||
        !read_letters(json, "bricks", TRAIN_MAX_BRICKS, &bricks, error) ||
        !read_letters(json, "hold", 1, &hold, error) ||
        !json_get_bool(json, "endless", &position->endless, error) ||
        !json_get_bool(json, "played", &position->played, error) ||
        !json_get_int(json, "clear_height", 0, PERFECT_CLEAR_MAX_HEIGHT, &position->clear_height,
                      error) ||
        !json_get_int(json, "spin_rows", spins, spins * SPIN_MAX_ROWS, &position->spin_rows, error))
        return false;
    memcpy(position->bricks, bricks, strlen(bricks));
    position->hold = hold[0];
    return true;
}

static bool read_score(const cJSON *json, DrillScore *score, Error *error) {
    return json_get_int(json, "tried", 0, DRILL_MAX_COUNT, &score->tried, error) &&
           json_get_int(json, "solved", 0, score->tried, &score->solved, error) &&
           json_get_int(json, "streak", 0, score->solved, &score->streak, error) &&
           json_get_int(json, "placed", 0, DRILL_MAX_COUNT, &score->bricks, error) &&
           json_get_int(json, "placed_cleanly", 0, score->bricks, &score->clean_bricks, error) &&
           json_get_i64(json, "time_ms", 0, DRILL_MAX_MS, &score->ms, error);
}

static bool read_drill(const cJSON *training, DrillKind kind, Drill *drill, Error *error) {
    const DrillInfo *info = &DRILLS[kind];
    const bool has_history = kind == DRILL_SANDBOX || info->most_bricks > 0;
    const cJSON *json = NULL;
    const cJSON *history = NULL;
    if (!json_get_object(training, info->id, &json, error) ||
        !read_score(json, &drill->score, error) ||
        !json_get_bool(json, "scored", &drill->scored, error) ||
        !json_get_int(json, "bricks", info->fewest_bricks, info->most_bricks, &drill->bricks,
                      error) ||
        !json_get_array(json, "history", 0, has_history ? DRILL_MAX_HISTORY : 0, &history, error))
        return false;
    for (const cJSON *item = history->child; item; item = item->next) {
        TrainPosition position;
        if (!read_position(item, kind, &position, error))
            return false;
        ARRAY_PUSH(&drill->history, position);
    }
    return json_get_int(json, "at", 0, MAX((int)drill->history.count - 1, 0), &drill->at, error);
}

static bool read_deck(const cJSON *json, FinesseDeck *deck, Error *error) {
    const cJSON *targets = NULL;
    if (!json_get_array(json, "targets", 0, FINESSE_DECK_SIZE, &targets, error))
        return false;
    deck->count = cJSON_GetArraySize(targets);
    return json_as_ints(targets, "targets", 0, FINESSE_TARGETS - 1, deck->targets, deck->count,
                        error);
}

static bool read_opener(const cJSON *json, TrainOpener *opener, Error *error) {
    const char *code = "";
    int page = 0;
    if (!json_get_string(json, "fumen", (size_t)2 * FUMEN_MAX_BYTES, &code, error) ||
        (*code && !train_opener_read(opener, code, error)) ||
        !json_get_int(json, "page", 0, MAX((int)opener->pages.count - 1, 0), &page, error))
        return false;
    if (*code)
        train_opener_turn_to(opener, page);
    return json_get_int(json, "step", 0, MAX(opener->steps.count - 1, 0), &opener->step, error);
}

static bool read_training(const cJSON *json, Training *training, Error *error) {
    const char *ids[DRILL_COUNT];
    for (int i = 0; i < DRILL_COUNT; i++) {
        ids[i] = DRILLS[i].id;
        if (!read_drill(json, (DrillKind)i, &training->drills[i], error))
            return false;
    }
    int kind = 0;
    bool held = false;
    if (!json_get_choice(json, "drill", ids, DRILL_COUNT, &kind, error) ||
        !json_get_u64(json, "random", &training->random.state, error) ||
        !json_get_bool(json, "held", &held, error) || !read_deck(json, &training->deck, error) ||
        !read_opener(json, &training->opener, error))
        return false;
    training_choose(training, (DrillKind)kind);
    if (held)
        training_follow(training, &(TetrisEvents){.happened = TETRIS_HELD});
    return true;
}

Training *training_save_read(const cJSON *state, Error *error) {
    const cJSON *json = NULL;
    if (!json_get_object(state, TRAINING_KEY, &json, error))
        return NULL;
    Training *training = NEW(Training);
    Error cause;
    if (read_training(json, training, &cause))
        return training;
    error_set(error, "\"%s\" is damaged: %s", TRAINING_KEY, cause.message);
    training_free(training);
    free(training);
    return NULL;
}

Label training_progress(const Training *training) {
    const DrillScore *score = &training->drills[training->kind].score;
    const char *title = DRILLS[training->kind].title;
    if (score->tried == 0)
        return format_label("%s", title);
    return format_label("%s, %s of %s", title, format_count(score->solved).text,
                        format_count(score->tried).text);
}

bool training_save_show(const cJSON *state, cJSON *json, Buffer *text, Error *error) {
    Training *training = training_save_read(state, error);
    if (!training)
        return false;
    const TrainPosition *now = &training->now;
    cJSON *own = cJSON_AddObjectToObject(json, TRAINING_KEY);
    json_add_string(own, "drill", DRILLS[training->kind].id);
    json_add_int(own, "tried", training_drill(training)->score.tried);
    json_add_int(own, "solved", training_drill(training)->score.solved);
    write_position(now, own);
    buffer_printf(text, "%s it, training: %s\n",
                  training_save_is_in_front(state) ? "In front of" : "Behind",
                  training_progress(training).text);
    for (int row = tetris_well_top(&now->well); row < TRAIN_ROWS; row++)
        buffer_printf(text, "|%s|\n", tetris_well_row(&now->well, row));
    if (now->hold)
        buffer_printf(text, "Holding %c\n", now->hold);
    if (now->bricks[0])
        buffer_printf(text, "Bricks %s\n", now->bricks);
    training_free(training);
    free(training);
    return true;
}
