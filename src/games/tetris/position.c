#include "games/tetris/position.h"

#include "base/format.h"
#include "games/tetris/outcome.h"
#include "games/tetris/rules/modes.h"
#include "games/tetris/rules/rule_set.h"

#include <string.h>

cJSON *tetris_position_rows(const TetrisWell *well, int first_row) {
    cJSON *rows = cJSON_CreateArray();
    for (int row = first_row; row < well->rows; row++)
        cJSON_AddItemToArray(rows, cJSON_CreateString(tetris_well_row(well, row)));
    return rows;
}

static cJSON *kind_json(const TetrisBrickVtable *kind) {
    return kind ? cJSON_CreateString((const char[]){kind->letter, '\0'}) : cJSON_CreateNull();
}

static cJSON *brick_json(const TetrisBrick *brick) {
    cJSON *json = cJSON_CreateObject();
    json_put(json, "kind", kind_json(brick->vtable));
    cJSON *cells = cJSON_AddArrayToObject(json, "cells");
    for (int i = 0; i < BRICK_SEGMENTS; i++) {
        const int cell[] = {brick->segments[i].col, brick->segments[i].row};
        cJSON_AddItemToArray(cells, cJSON_CreateIntArray(cell, COUNT_OF(cell)));
    }
    return json;
}

static Label preview_letters(const TetrisGame *game) {
    Label letters = {.text = ""};
    for (int i = 0; i < game->rules->previews; i++)
        letters.text[i] = game->queue[i]->letter;
    return letters;
}

static void add_game(const TetrisGame *game, cJSON *json) {
    json_add_int(json, "score", game->score);
    json_add_int(json, "rows_cleared", game->rows_cleared);
    json_add_bool(json, "over", game->over);
    json_put(json, "well", tetris_position_rows(&game->well, 0));
    json_put(json, "falling", game->over ? cJSON_CreateNull() : brick_json(&game->falling));
    json_add_string(json, "next", preview_letters(game).text);
    json_add_int(json, game->setup.options.mode == TETRIS_CLASSIC ? "speed" : "level", game->speed);
    if (game->setup.options.mode == TETRIS_RETRO) {
        json_add_int(json, "tetrises", game->tally.tetrises);
        json_add_int(json, "drought", game->tally.drought);
    }
    if (!tetris_mode_is_modern(game->setup.options.mode))
        return;
    json_put(json, "hold", kind_json(game->hold));
    json_add_bool(json, "won", game->won);
    if (tetris_mode_rows_left(game) != TETRIS_NO_GOAL)
        json_add_int(json, "rows_left", tetris_mode_rows_left(game));
    if (game->setup.options.mode != TETRIS_VERSUS)
        return;
    json_add_int(json, "garbage_sent", game->garbage.sent);
    json_add_int(json, "garbage_waiting", tetris_garbage_waiting(&game->garbage, INT32_MAX));
}

void tetris_position_json(const TetrisMatch *match, cJSON *json) {
    add_game(&match->games[0], json);
    if (match->players > 1)
        add_game(&match->games[1], cJSON_AddObjectToObject(json, "second_player"));
}

static void add_row(const TetrisGame *game, int row, Buffer *text) {
    char cells[WELL_MAX_COLS + 1];
    memcpy(cells, tetris_well_row(&game->well, row), sizeof cells);
    for (int i = 0; i < BRICK_SEGMENTS && !game->over; i++) {
        const TetrisCell cell = game->falling.segments[i];
        if (cell.row == row)
            cells[cell.col] = (char)(game->falling.vtable->letter - 'A' + 'a');
    }
    const char wall = row < 0 ? ' ' : '|';
    buffer_printf(text, "%c%s%c\n", wall, cells, wall);
}

static void add_figures(const TetrisGame *game, Buffer *text) {
    buffer_printf(text, "Score %s, %s cleared, %s %d, time %s, ", format_count(game->score).text,
                  format_counted(game->rows_cleared, "row", "rows").text,
                  game->setup.options.mode == TETRIS_CLASSIC ? "speed" : "level", game->speed,
                  format_clock(game->time_ms).text);
    if (game->hold && !game->over)
        buffer_printf(text, "holding %c, ", game->hold->letter);
    if (game->over)
        buffer_add(text, game->won ? "won\n" : "game over\n");
    else
        buffer_printf(text, "next %s\n", preview_letters(game).text);
}

static void add_well(const TetrisGame *game, Buffer *text) {
    const TetrisWell *well = &game->well;
    const int top = game->over ? tetris_well_top(well) : tetris_brick_bounds(&game->falling).top;
    for (int row = MIN(top, 0); row < well->rows; row++)
        add_row(game, row, text);
    buffer_add_char(text, '+');
    for (int col = 0; col < well->cols; col++)
        buffer_add_char(text, '-');
    buffer_add(text, "+\n");
}

void tetris_position_text(const TetrisRecord *record, Buffer *text) {
    const TetrisOptions *options = tetris_match_options(&record->match);
    buffer_printf(text, "Tetris, %s, %d rows by %d columns%s\n", tetris_options_title(options).text,
                  options->rows, options->cols,
                  tetris_record_is_practice(record) ? ", practice" : "");
    for (int i = 0; i < record->match.players; i++) {
        if (record->match.players > 1)
            buffer_printf(text, "%s: ", tetris_player_name(options, i));
        add_figures(&record->match.games[i], text);
        add_well(&record->match.games[i], text);
    }
}
