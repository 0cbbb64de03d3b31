#include "games/maze/scene/watch/code_view.h"

#include "games/maze/scene/view/look.h"
#include "ui/label.h"

#include <string.h>

static const float LINE_HEIGHT = 21;
static const float INDENT = 5; /* for each blank */
static const float ITEM_HEIGHT = 22;
static const float ITEM_WIDTH = 96;
static const Font CODE_FONT = {.face = FACE_REGULAR, .size = 12};
static const Font ITEM_FONT = {.face = FACE_MONO, .size = 12};

static void draw_lines(Ui *ui, Rect *rest, const MazeWorkings *workings) {
    int count = 0;
    while (count < MAZE_CODE_LINES && workings->code->lines[count])
        count++;
    Rect box = cut_top(rest, (float)count * LINE_HEIGHT + SPACE, SPACE + SPACE_HALF);
    draw_round(ui->draw, box, CONTROL_RADIUS, ui->theme->sunken);
    box = rect_inset(box, SPACE_HALF, SPACE_HALF);
    for (int i = 0; i < count; i++) {
        const char *text = workings->code->lines[i];
        const size_t blanks = strspn(text, " ");
        Rect line = cut_top(&box, LINE_HEIGHT, 0);
        if (i == workings->line)
            draw_round(ui->draw, line, SPACE_HALF, ui->theme->accent);
        cut_left(&line, SPACE_HALF + (float)blanks * INDENT, 0);
        ui_label_font(ui, line, CODE_FONT, ALIGN_LEFT,
                      i == workings->line ? ui->theme->on_accent : ui->theme->ink, text + blanks);
    }
}

static void draw_item(Ui *ui, Rect rect, const Maze *maze, Square cell, Color color) {
    const Grid grid = maze_grid(maze);
    const GridPlace at = grid_place(&grid, cell);
    const char *end = cell == maze->start ? " S" : cell == maze->finish ? " F" : "";
    draw_round(ui->draw, rect, SPACE_HALF, color);
    ui_label_font(ui, rect, ITEM_FONT, ALIGN_CENTER, ui->theme->ink,
                  format_label("%d,%d%s", at.col, at.row, end).text);
}

static void draw_store(Ui *ui, Rect rest, const Maze *maze, const MazeWorkings *workings) {
    const Rect title = cut_top(&rest, CAPTION_HEIGHT, SPACE_HALF);
    ui_label(ui, title, STYLE_CAPTION, ALIGN_LEFT, workings->code->store);
    ui_label(ui, title, STYLE_SMALL, ALIGN_RIGHT,
             workings->count == 0 ? "empty"
                                  : format_counted((int64_t)workings->count, "cell", "cells").text);
    const size_t room = (size_t)MAX(1, (int)(rest.h / (ITEM_HEIGHT + 2)));
    const size_t listed = MIN(workings->count, (size_t)MAZE_LISTED_CELLS);
    const size_t shown = MIN(listed, workings->count <= MIN(room, listed) ? room : room - 1);
    const Color color = color_mix(ui->theme->panel, MAZE_AMBER, MAZE_LINE_SHARE);
    for (size_t i = 0; i < shown; i++) {
        Rect line = cut_top(&rest, ITEM_HEIGHT, 2);
        draw_item(ui, cut_left(&line, ITEM_WIDTH, SPACE), maze, workings->cells[i], color);
        if (i == 0)
            ui_label(ui, line, STYLE_SMALL, ALIGN_LEFT, workings->code->first);
    }
    if (shown < workings->count)
        ui_label(ui, cut_top(&rest, ITEM_HEIGHT, 0), STYLE_SMALL, ALIGN_LEFT,
                 format_label("and %s more", format_count((int64_t)(workings->count - shown)).text)
                     .text);
}

void maze_draw_code(Ui *ui, Rect rect, const Maze *maze, const MazeWorkings *workings) {
    draw_lines(ui, &rect, workings);
    if (workings->code->store)
        draw_store(ui, rect, maze, workings);
}
