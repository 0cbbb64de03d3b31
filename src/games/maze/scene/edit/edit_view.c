#include "games/maze/scene/edit/edit_view.h"

#include "games/maze/scene/actions.h"
#include "games/maze/scene/edit/edit_pointer.h"
#include "games/maze/scene/form.h"
#include "ui/art.h"

static const float SMALLEST_CURSOR = 10;
static const float SMALLEST_RULED = 10;
static const float SMALLEST_VERDICT = 14;

/* Faint lines show where walls can go. */
static void draw_ruling(Ui *ui, const GridView *grid) {
    const GridRange range = grid_view_visible(grid);
    const Rect shown = rect_intersection(grid_view_bounds(grid), grid->rect);
    const Color color = maze_ruling_color(ui->theme);
    if (grid->cell < SMALLEST_RULED)
        return;
    for (int col = range.first_col + 1; col < range.end_col; col++) {
        draw_rect(ui->draw, (Rect){grid_view_cell(grid, col, 0).x, shown.y, grid->pixel, shown.h},
                  color);
    }
    for (int row = range.first_row + 1; row < range.end_row; row++) {
        draw_rect(ui->draw, (Rect){shown.x, grid_view_cell(grid, 0, row).y, shown.w, grid->pixel},
                  color);
    }
}

void maze_edit_draw_board(MazeEdit *edit, const MazeOptions *options, Ui *ui, Rect rect,
                          bool suspended) {
    static const char *const ADVICE[MAZE_TOOL_COUNT] = {
        "Drag along the lines to draw walls, click a wall to add or remove it, and drag S and F.",
        ("Drag through cells to dig a passage, click a wall to add or remove it, "
         "and drag S and F."),
        "Drag to paint a shape in solid cells, or from a solid one to rub out. Then generate.",
    };
    static const char WEAVE_ADVICE[] =
        "Click a wall to add or remove it, or a cell's middle for a bridge. Drag S and F.";
    MazeCamera *camera = edit->camera;
    const Maze *maze = &edit->editor.maze;
    ui_label(ui, rect_moved(cut_bottom(&rect, SPACE_GAP, SPACE), 0, SPACE_HALF), STYLE_SMALL,
             ALIGN_CENTER,
             maze->grid.under && edit->tool != TOOL_SOLID ? WEAVE_ADVICE : ADVICE[edit->tool]);
    maze_camera_lay_out(camera, ui, rect, maze, true);
    const Touch touch = ui_area(ui, "maze", rect, AREA_WHEEL);
    maze_camera_handle(camera, &touch, false);
    maze_edit_handle_pointer(edit, &touch);
    maze_camera_follow(camera, maze_middle(maze, edit->cursor));

    MazeLook look = {.maze = maze, .ruled = true, .version = edit->camera->revision};
    if (!edit->way_hidden)
        look.lines[0] =
            (MazeLine){.links = edit->editor.way, .color = ui->theme->good, .dotted = true};
    if (maze_is_rectangle(maze))
        draw_ruling(ui, &camera->grid);
    maze_camera_begin_picture(camera, ui, &look, 0);
    maze_edit_draw_pointer(edit, ui, &touch);
    if (edit->cursor_shown) {
        const float side = fmaxf(SMALLEST_CURSOR, camera->grid.cell - SPACE_HALF);
        const Rect cursor = rect_around(
            grid_view_to_screen(&camera->grid, maze_middle(maze, edit->cursor)), side, side);
        const float radius = maze_has_compass(maze) ? SPACE_HALF : side / 2;
        draw_outline(ui->draw, rect_inset(cursor, 2, 2), radius - 2, 1, ui->theme->panel);
        draw_outline(ui->draw, cursor, radius, 2, ui->theme->accent);
    }
    draw_clip_pop(ui->draw);
    if (options->minimap)
        maze_camera_minimap(camera, ui, &look, edit->cursor);
    if (edit->editor.verdict == VERDICT_PENDING && !suspended)
        ui_wake_in(ui, 0);
}

static void draw_figures(const MazeEdit *edit, Ui *ui, Rect rect) {
    const MazeEditor *editor = &edit->editor;
    const bool pending = editor->verdict == VERDICT_PENDING;
    Label verdict = format_label("Checking…");
    Color color = ui->theme->muted;
    if (editor->verdict == VERDICT_SOLVABLE) {
        const Label moves = format_counted(editor->moves, "move", "moves");
        verdict = format_label("Solvable in %s", moves.text);
        color = ui->theme->good;
    } else if (editor->verdict == VERDICT_NO_WAY) {
        verdict = format_label("No way from S to F");
        color = ui->theme->bad;
    }
    Rect rest = ui_panel(ui, rect, "THIS MAZE");
    Font font = ui_font(STYLE_TITLE);
    const float fitting =
        floorf(font.size * (rest.w - SPACE) / ui_text_width(ui, STYLE_TITLE, verdict.text));
    font.size = CLAMP(fitting, SMALLEST_VERDICT, font.size);
    rest.h += SPACE;
    ui_label_font(ui, cut_top(&rest, FIGURE_HEIGHT, 0), font, ALIGN_LEFT, color, verdict.text);
    ui_fact(ui, &rest, "Size", maze_size_label_of(&editor->maze).text);
    ui_fact(ui, &rest, "Dead ends", pending ? "–" : format_count(editor->dead_ends).text);
}

void maze_edit_draw_panel(const MazeEdit *edit, MazeOptions *options, const MazeOrigin *origin,
                          Ui *ui, Rect rect) {
    static const char *const TOOLS[MAZE_TOOL_COUNT] = {"Walls", "Passages", "Solid"};
    static const MazeButton HISTORY[] = {
        {.action = MAZE_EDIT_UNDO},
        {.action = MAZE_EDIT_REDO},
        {.action = MAZE_EDIT_CLEAR, .label = "Clear"},
    };
    static const MazeButton MAIN[] = {
        {.action = MAZE_SAVE_FILE, .label = "Save file…"},
        {.action = MAZE_EDIT_GENERATE, .label = "Generate", .kind = BUTTON_PRIMARY},
    };
    draw_figures(edit, ui, maze_cut_figures(&rect));
    MazeForm form = maze_form_begin(edit->host, ui, rect);
    maze_form_segments(&form, "Tool", TOOLS, MAZE_FIRST_TOOL, MAZE_TOOL_COUNT);
    maze_form_generator(&form);
    maze_form_size(&form, options, origin, MODE_EDIT);
    options->loops = maze_form_loops(&form, options->loops);
    maze_form_foot(&form, HISTORY, COUNT_OF(HISTORY), MAIN, COUNT_OF(MAIN));
}
