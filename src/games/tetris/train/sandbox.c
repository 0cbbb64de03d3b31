#include "games/tetris/train/sandbox.h"

#include "base/str.h"
#include "games/tetris/rules/practice.h"

#include <string.h>

static void change(Training *training, const TrainPosition *position, bool joins) {
    Drill *drill = training_drill(training);
    if (joins && drill->at > 0)
        drill->at--;
    training_push(training, position);
}

void sandbox_begin_editing(Training *training) {
    TrainPosition position = training->now;
    position.clear_height = 0;
    position.spin_rows = 0;
    const bool is_new = training->kind != DRILL_SANDBOX || position.swapped;
    training_choose(training, DRILL_SANDBOX);
    training->editing = true;
    training->revision++;
    if (is_new)
        training_push(training, &position);
}

void sandbox_end_editing(Training *training) {
    training_choose(training, DRILL_SANDBOX);
}

bool sandbox_paint(Training *training, TetrisCell cell, char letter, bool joins) {
    TrainPosition position = training->now;
    if (tetris_well_row(&position.well, cell.row)[cell.col] == letter)
        return false;
    train_position_paint(&position, cell, letter);
    change(training, &position, joins);
    return true;
}

bool sandbox_empty(Training *training) {
    TrainPosition position = training->now;
    if (tetris_well_top(&position.well) == TRAIN_ROWS)
        return false;
    tetris_well_init(&position.well, TRAIN_ROWS, TRAIN_COLS);
    change(training, &position, false);
    return true;
}

/* `letters` is left empty if the text is blank. */
static bool read_letters(const char *text, size_t length, char letters[TRAIN_MAX_BRICKS + 1],
                         Error *error) {
    TetrisSetup setup = {0};
    char *part = string_copy_part(text, length);
    const bool read = !part[strspn(part, " ,")] || tetris_practice_read_bricks(&setup, part, error);
    free(part);
    memcpy(letters, setup.bricks, sizeof setup.bricks);
    return read;
}

bool sandbox_set_queue(Training *training, const char *text, bool joins, Error *error) {
    TrainPosition position = training->now;
    char held[TRAIN_MAX_BRICKS + 1] = "";
    text += strspn(text, " ");
    if (*text == '[') {
        const size_t length = strcspn(++text, "]");
        if (!read_letters(text, length, held, error))
            return false;
        if (strlen(held) > 1)
            return error_set(error, "only one brick can be held: write it like [T]IOS");
        text += length + (text[length] == ']');
    }
    if (!read_letters(text, strlen(text), position.bricks, error))
        return false;
    position.hold = held[0];
    position.endless = false;
    change(training, &position, joins);
    return true;
}

char *sandbox_queue_text(const Training *training) {
    const TrainPosition *now = &training->now;
    const char *bricks = now->endless ? "" : now->bricks;
    return now->hold ? string_printf("[%c]%s", now->hold, bricks) : string_copy(bricks);
}
