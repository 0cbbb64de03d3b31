#include "games/maze/scene/order_form.h"

#include "games/maze/scene/view/picture.h"
#include "ui/widgets.h"

static const char QUESTION[] =
    "This maze is square, so its file does not tell whether the start and the finish are "
    "given column first or row first.";

/* Returns whether it was chosen. `ends` is the look's maze but for its start and finish. */
static bool draw_reading(Ui *ui, Rect rect, const MazeLook *look, MazeRaster *raster,
                         const Maze *ends, MazeOrder order) {
    const bool usual = order == ORDER_COLS_FIRST;
    const Rect button = cut_bottom(&rect, CONTROL_HEIGHT, SPACE_GAP);
    const bool chosen = ui_button(ui, button, usual ? "Columns first" : "Rows first",
                                  usual ? BUTTON_PRIMARY : BUTTON_PLAIN, NULL);
    if (ui->drawing) {
        GridView view = {0};
        grid_view_layout(&view, ui, rect, ends->cols, ends->rows);
        maze_draw(ui, &view, look, raster);
        maze_draw_ends(ui, &view, ends);
    }
    return chosen;
}

MazeOrder maze_order_form(Ui *ui, Rect body, const MazeLook *look, MazeRaster *raster) {
    Maze readings[] = {[ORDER_COLS_FIRST] = *look->maze, [ORDER_ROWS_FIRST] = *look->maze};
    maze_transpose_ends(&readings[ORDER_ROWS_FIRST]);
    cut_top(&body, ui_paragraph(ui, body, STYLE_BODY, ALIGN_LEFT, 0, QUESTION), SPACE_GAP);
    MazeOrder chosen = ORDER_UNSTATED;
    for (int order = 0; order < COUNT_OF(readings); order++) {
        const Rect rect = layout_column(body, order, COUNT_OF(readings), SPACE_MARGIN);
        if (draw_reading(ui, rect, look, raster, &readings[order], (MazeOrder)order))
            chosen = (MazeOrder)order;
    }
    return chosen;
}
