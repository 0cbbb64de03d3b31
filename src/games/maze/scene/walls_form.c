#include "games/maze/scene/walls_form.h"

#include "games/maze/formats/read.h"
#include "games/maze/scene/view/picture.h"
#include "ui/widgets.h"

static const char QUESTION[] = "Nothing in this file tells which squares are the walls. Choose the "
                               "picture that is your maze.";

void maze_walls_form_fill(MazeWallsForm *form, const Text *text, const MazeReading *first) {
    for (int i = 0; i < first->wall_choice_count; i++) {
        MazeReading *reading = &form->readings[form->count];
        form->walls[form->count] = first->wall_choices[i];
        *reading = (MazeReading){.limit = first->limit,
                                 .order = ORDER_UNSTATED,
                                 .walls = form->walls[form->count].text,
                                 .may_guess_ends = true};
        form->count += maze_read(text, reading, NULL);
    }
}

void maze_walls_form_free(MazeWallsForm *form) {
    for (int i = 0; i < form->count; i++) {
        maze_free(&form->readings[i].maze);
        maze_raster_free(&form->rasters[i]);
    }
}

int maze_walls_form_draw(MazeWallsForm *form, Ui *ui, Rect body) {
    int chosen = -1;
    cut_top(&body, ui_paragraph(ui, body, STYLE_BODY, ALIGN_LEFT, 0, QUESTION), SPACE_GAP);
    for (int i = 0; i < form->count; i++) {
        const Maze *maze = &form->readings[i].maze;
        Rect rect = layout_column(body, i, form->count, SPACE_MARGIN);
        if (ui_button(ui, cut_bottom(&rect, CONTROL_HEIGHT, SPACE_GAP),
                      format_label("“%s” is solid", form->walls[i].text).text, BUTTON_PLAIN, NULL))
            chosen = i;
        if (!ui->drawing || maze->cols == 0)
            continue;
        GridView view = {0};
        grid_view_layout(&view, ui, rect, maze->cols, maze->rows);
        maze_draw(ui, &view, &(MazeLook){.maze = maze}, &form->rasters[i]);
        maze_draw_ends(ui, &view, maze);
    }
    return chosen;
}
