#include "games/tetris/position.h"

#include "base/format.h"
#include "games/tetris/rules/rule_set.h"

#include <string.h>

cJSON *tetris_position_rows(const TetrisWell *well, int first_row) {
    cJSON *rows = cJSON_CreateArray();
    for (int row = first_row; row < well->rows; row++)
        cJSON_AddItemToArray(rows, cJSON_CreateString(tetris_well_row(well, row)));
    return rows;
}

static cJSON *brick_json(const TetrisBrick *brick) {
    cJSON *json = cJSON_CreateObject();
    json_add_string(json, "kind", (const char[]){brick->vtable->letter, '\0'});
    cJSON *cells = cJSON_AddArrayToObject(json, "cells");
    for (int i = 0; i < BRICK_SEGMENTS; i++) {
        const int cell[] = {brick->segments[i].col, brick->segments[i].row};
        cJSON_AddItemToArray(cells, cJSON_CreateIntArray(cell, COUNT_OF(cell)));
    }
    return json;
}

static Label preview_letters(const TetrisGame *game) {
    Label letters = {""};
    for (int i = 0; i < game->rules->previews; i++) letters.text[i] = game->queue[i]->letter;
    return letters;
}

void tetris_position_json(const TetrisGame *game, cJSON *json) {
    json_add_int(json, "score", game->score);
    json_add_int(json, "rows_cleared", game->rows_cleared);
    json_add_bool(json, "over", game->over);
    json_put(json, "well", tetris_position_rows(&game->well, 0));
    json_put(json, "falling", game->over ? cJSON_CreateNull() : brick_json(&game->falling));
    json_add_string(json, "next", preview_letters(game).text);
    json_add_int(json, "speed", game->speed);
}

static void add_row(const TetrisGame *game, int row, Buffer *text) {
    char cells[WELL_MAX_COLS + 1];
    memcpy(cells, tetris_well_row(&game->well, row), sizeof cells);
    for (int i = 0; i < BRICK_SEGMENTS && !game->over; i++) {
        const TetrisCell cell = game->falling.segments[i];
        if (cell.row == row) cells[cell.col] = (char)(game->falling.vtable->letter - 'A' + 'a');
    }
    const char wall = row < 0 ? ' ' : '|';
    buffer_printf(text, "%c%s%c\n", wall, cells, wall);
}

void tetris_position_text(const TetrisGame *game, Buffer *text) {
    const TetrisWell *well = &game->well;
    buffer_printf(text, "Tetris, %s, %d rows by %d columns%s\n", TETRIS_MODE_TITLES[game->setup.mode], well->rows,
                  well->cols, tetris_setup_is_practice(&game->setup) ? ", practice" : "");
    buffer_printf(text, "Score %s, %s cleared, speed %d, time %s, %s%s\n", format_count(game->score).text,
                  format_counted(game->rows_cleared, "row", "rows").text, game->speed, format_clock(game->time_ms).text,
                  game->over ? "game over" : "next ", game->over ? "" : preview_letters(game).text);
    const int top = game->over ? tetris_well_top(well) : tetris_brick_bounds(&game->falling).top;
    for (int row = MIN(top, 0); row < well->rows; row++) add_row(game, row, text);
    buffer_add_char(text, '+');
    for (int col = 0; col < well->cols; col++) buffer_add_char(text, '-');
    buffer_add(text, "+\n");
}
