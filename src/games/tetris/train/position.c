#include "games/tetris/train/position.h"

#include "games/tetris/fumen/fumen.h"
#include "games/tetris/rules/rule_set.h"

#include <string.h>

enum { ALL_ROWS = WELL_HIDDEN_ROWS + TRAIN_ROWS };

TrainPosition train_position_empty(void) {
    TrainPosition position = {0};
    tetris_well_init(&position.well, TRAIN_ROWS, TRAIN_COLS);
    return position;
}

TrainPosition train_position_of_game(const TetrisGame *game) {
    TrainPosition position = train_position_empty();
    const TetrisWell *well = &game->well;
    for (int row = MAX(tetris_well_top(well), well->rows - ALL_ROWS); row < well->rows; row++)
        tetris_well_push_row(&position.well, tetris_well_row(well, row));
    if (game->over)
        return position;
    position.bricks[0] = game->falling.vtable->letter;
    for (int i = 0; i < game->rules->previews; i++)
        position.bricks[i + 1] = game->queue[i]->letter;
    if (game->hold)
        position.hold = game->hold->letter;
    return position;
}

void train_position_add_bags(TrainPosition *position, Random *random, int wanted) {
    for (int count = (int)strlen(position->bricks); count < wanted; count += BRICK_KINDS) {
        char *bag = position->bricks + count;
        for (int i = 0; i < BRICK_KINDS; i++)
            bag[i] = TETRIS_BRICKS[i]->letter;
        bag[BRICK_KINDS] = '\0';
        random_shuffle(random, bag, BRICK_KINDS, 1);
    }
}

static void drop_first_brick(TrainPosition *position) {
    memmove(position->bricks, position->bricks + 1, strlen(position->bricks));
}

bool train_position_can_hold(const TrainPosition *position) {
    return !position->swapped && position->bricks[0] && (position->hold || position->bricks[1]);
}

bool train_position_hold(TrainPosition *position) {
    if (!train_position_can_hold(position))
        return false;
    const char falling = position->bricks[0];
    if (position->hold)
        position->bricks[0] = position->hold;
    else
        drop_first_brick(position);
    position->hold = falling;
    position->swapped = true;
    return true;
}

bool train_position_take(TrainPosition *position, char letter) {
    if (position->bricks[0] != letter)
        train_position_hold(position);
    return position->bricks[0] == letter;
}

void train_position_bring_next(TrainPosition *position) {
    drop_first_brick(position);
    position->swapped = false;
    if (position->bricks[0] || !position->hold)
        return;
    position->bricks[0] = position->hold;
    position->bricks[1] = '\0';
    position->hold = '\0';
}

TetrisClear train_position_place(TrainPosition *position, const TetrisBrick *brick) {
    const TetrisClear clear = tetris_well_freeze(&position->well, brick);
    position->clear_height = MAX(0, position->clear_height - clear.count);
    position->played = true;
    train_position_bring_next(position);
    return clear;
}

void train_position_paint(TrainPosition *position, TetrisCell cell, char letter) {
    position->well.cells[WELL_HIDDEN_ROWS + cell.row][cell.col] = letter;
}

void train_position_drop_full_rows(TrainPosition *position) {
    const TetrisWell before = position->well;
    tetris_well_init(&position->well, TRAIN_ROWS, TRAIN_COLS);
    for (int row = tetris_well_top(&before); row < TRAIN_ROWS; row++)
        if (strchr(tetris_well_row(&before, row), WELL_EMPTY))
            tetris_well_push_row(&position->well, tetris_well_row(&before, row));
}

bool train_way_is_dealt(const TrainWay *way, const TrainPosition *position) {
    TrainPosition rest = *position;
    for (int i = 0; i < way->count; i++) {
        if (!train_position_take(&rest, way->bricks[i].vtable->letter))
            return false;
        train_position_bring_next(&rest);
    }
    return true;
}

void train_way_drop_first(TrainWay *way) {
    way->count--;
    memmove(way->bricks, way->bricks + 1, (size_t)way->count * sizeof way->bricks[0]);
}

/* `origins` has, for each row of the well being played, the row that it is now. It loses rows as
 * the well does. */
TrainWay train_way_laid_out(const TrainWay *way, const TetrisWell *well) {
    int origins[ALL_ROWS];
    for (int i = 0; i < ALL_ROWS; i++)
        origins[i] = i - WELL_HIDDEN_ROWS;
    TetrisWell played = *well;
    TrainWay laid = *way;
    for (int i = 0; i < way->count; i++) {
        for (int j = 0; j < BRICK_SEGMENTS; j++) {
            TetrisCell *cell = &laid.bricks[i].segments[j];
            cell->row = origins[WELL_HIDDEN_ROWS + cell->row];
        }
        const TetrisClear clear = tetris_well_freeze(&played, &way->bricks[i]);
        for (int j = 0; j < clear.count; j++)
            memmove(origins + 1, origins, (size_t)(WELL_HIDDEN_ROWS + clear.rows[j]) * sizeof(int));
    }
    return laid;
}

bool train_same_cells(const TetrisBrick *a, const TetrisBrick *b) {
    int shared = 0;
    for (int i = 0; i < BRICK_SEGMENTS; i++)
        for (int j = 0; j < BRICK_SEGMENTS; j++)
            shared += a->segments[i].col == b->segments[j].col &&
                      a->segments[i].row == b->segments[j].row;
    return shared == BRICK_SEGMENTS;
}

char *train_position_fumen(const TrainPosition *position, const TrainWay *way) {
    FumenQueue queue = {.hold = position->hold};
    _Static_assert(sizeof queue.bricks == sizeof position->bricks, "a fumen holds any queue");
    memcpy(queue.bricks, position->bricks, sizeof queue.bricks);
    char *comment = position->bricks[0] ? fumen_queue_write(&queue) : NULL;
    char *code = fumen_of_way(&position->well, way ? way->bricks : NULL, way ? way->count : 0,
                              comment ? comment : "");
    free(comment);
    return code;
}
