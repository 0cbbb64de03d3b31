#include "games/maze/scene/view/picture.h"

/* Shares of a square's side. */
static const float BADGE_SHARE = 0.35F;
static const float PLAYER_SHARE = 0.27F;
static const float HALO_SHARE = 0.05F;
static const float BORDER_TO_WALL = 1.5F;
static const float LETTER_TO_RADIUS = 1.2F;
static const float GHOST_TO_RADIUS = 0.4F;
static const float SMALLEST_DISC = 4;
static const float SMALLEST_LETTER = 7;

static const float SMALLEST_SHAPED = 10;

/* Walls and lines are both straight runs of links, each run drawn as one shape. */
typedef struct {
    Ui *ui;
    const GridView *view;
    const MazeLook *look;
    const MazeLine *line; /* NULL for the walls */
    float width;
    Color color;
} Pen;

static float whole_pixels(const GridView *view, float length) {
    return fmaxf(1, roundf(length / view->pixel)) * view->pixel;
}

/* One square more all round, for what reaches in from outside. */
static GridRange range_of(const GridView *view) {
    const GridRange seen = grid_view_visible(view);
    return (GridRange){.first_col = MAX(0, seen.first_col - 1),
                       .first_row = MAX(0, seen.first_row - 1),
                       .end_col = MIN(view->cols, seen.end_col + 1),
                       .end_row = MIN(view->rows, seen.end_row + 1)};
}

/* The box of a horizontal or vertical line between two grid positions, with its edges on whole
 * pixels. */
static Rect stroke(const Pen *pen, Vec from, Vec to) {
    const Vec a = grid_view_to_screen(pen->view, from);
    const Vec b = grid_view_to_screen(pen->view, to);
    const DrawList *list = pen->ui->draw;
    const float half = pen->width / 2;
    const float left = draw_snap(list, fminf(a.x, b.x) - half);
    const float top = draw_snap(list, fminf(a.y, b.y) - half);
    return (Rect){left, top, draw_snap(list, fmaxf(a.x, b.x) + half) - left,
                  draw_snap(list, fmaxf(a.y, b.y) + half) - top};
}

void maze_draw_stroke(Ui *ui, const GridView *view, Vec from, Vec to, Color color) {
    const Pen pen = {
        .ui = ui, .view = view, .width = whole_pixels(view, view->cell * MAZE_LINE_SHARE)};
    if (from.x == to.x || from.y == to.y)
        draw_round(ui->draw, stroke(&pen, from, to), pen.width / 2, color);
    else
        draw_line(ui->draw, grid_view_to_screen(view, from), grid_view_to_screen(view, to),
                  pen.width, color);
}

/* Whether the pen draws on that side of a square. Solid squares have no wall between them, and in
 * fog a wall shows if either side of it has been seen. */
static bool is_drawn(const Pen *pen, int col, int row, MazeDirection side) {
    const Maze *maze = pen->look->maze;
    const Square square = maze_square(maze, col, row);
    const size_t link = maze_link(maze, square, side);
    if (pen->line)
        return link + 1 != pen->line->left_out && bits_get(pen->line->links.pairs, link);
    if (bits_get(maze->open.pairs, link))
        return false;
    const bool outer = side == MAZE_EAST ? col + 1 == maze->cols : row + 1 == maze->rows;
    if (outer)
        return true;
    const Square beyond = maze_neighbor(maze, square, side);
    if (maze_is_solid(maze, square) && maze_is_solid(maze, beyond))
        return false;
    return maze_look_shows(pen->look, square) || maze_look_shows(pen->look, beyond);
}

static void draw_dots(const Pen *pen, Vec from, Vec to, int squares) {
    for (int i = 0; i <= 2 * squares; i++) {
        const Vec at = vec_lerp(from, to, (float)i / (float)(2 * squares));
        draw_round(pen->ui->draw, stroke(pen, at, at), pen->width / 2, pen->color);
    }
}

/* A line joins the middles of squares; a wall lies along their far sides. */
static void draw_run(const Pen *pen, bool horizontal, int line, int first, int end) {
    const float across = (float)line + (pen->line ? 0.5F : 1);
    const float shift = pen->line ? 0.5F : 0;
    const float from_along = (float)first + shift;
    const float to_along = (float)end + shift;
    const Vec from = horizontal ? (Vec){from_along, across} : (Vec){across, from_along};
    const Vec to = horizontal ? (Vec){to_along, across} : (Vec){across, to_along};
    if (!pen->line)
        draw_rect(pen->ui->draw, stroke(pen, from, to), pen->color);
    else if (pen->line->dotted)
        draw_dots(pen, from, to, end - first);
    else
        draw_round(pen->ui->draw, stroke(pen, from, to), pen->width / 2, pen->color);
}

/* Goes along each row or column, and draws a run wherever one ends. A horizontal line is made of
 * links to the east, but a horizontal wall lies across links to the south. */
static void draw_runs(const Pen *pen, bool horizontal) {
    const GridRange range = range_of(pen->view);
    const MazeDirection along = horizontal ? MAZE_EAST : MAZE_SOUTH;
    const MazeDirection across = horizontal ? MAZE_SOUTH : MAZE_EAST;
    const MazeDirection side = pen->line ? along : across;
    const int first = horizontal ? range.first_col : range.first_row;
    const int end = horizontal ? range.end_col : range.end_row;
    const int first_line = horizontal ? range.first_row : range.first_col;
    const int end_line = horizontal ? range.end_row : range.end_col;
    for (int line = first_line; line < end_line; line++) {
        int run = first;
        for (int at = first; at <= end; at++) {
            if (at < end && is_drawn(pen, horizontal ? at : line, horizontal ? line : at, side))
                continue;
            if (at > run)
                draw_run(pen, horizontal, line, run, at);
            run = at + 1;
        }
    }
}

static void fill_range(Ui *ui, const GridView *view, GridRange range, Color color) {
    const GridRange seen = range_of(view);
    const Rect first = grid_view_cell(view, MAX(range.first_col, seen.first_col),
                                      MAX(range.first_row, seen.first_row));
    const Rect end =
        grid_view_cell(view, MIN(range.end_col, seen.end_col), MIN(range.end_row, seen.end_row));
    draw_rect(ui->draw, (Rect){first.x, first.y, end.x - first.x, end.y - first.y}, color);
}

/* Neighbours of the same colour in a row are filled as one. */
static void draw_floors(Ui *ui, const GridView *view, const MazeLook *look) {
    const GridRange range = range_of(view);
    MazePalette palette;
    maze_palette_mix(&palette, ui->theme, look->heat != NULL);
    for (int row = range.first_row; row < range.end_row; row++) {
        const Square first = maze_square(look->maze, 0, row);
        for (int col = range.first_col; col < range.end_col;) {
            const Color color = maze_look_floor(look, &palette, first + (Square)col);
            GridRange run = {.first_col = col, .first_row = row, .end_row = row + 1};
            while (col < range.end_col &&
                   maze_look_floor(look, &palette, first + (Square)col) == color)
                col++;
            run.end_col = col;
            if (color != palette.paper)
                fill_range(ui, view, run, color);
        }
    }
    const Color light = ui->theme->dark ? ui->theme->tint : palette.paper;
    for (int i = 0; look->seen && i < COUNT_OF(look->lit); i++)
        fill_range(ui, view, look->lit[i], light);
}

static void draw_border(Pen pen) {
    const GridRange range = range_of(pen.view);
    pen.width = whole_pixels(pen.view, pen.width * BORDER_TO_WALL);
    if (range.first_row == 0)
        draw_run(&pen, true, -1, range.first_col, range.end_col);
    if (range.first_col == 0)
        draw_run(&pen, false, -1, range.first_row, range.end_row);
    if (range.end_row == pen.view->rows)
        draw_run(&pen, true, range.end_row - 1, range.first_col, range.end_col);
    if (range.end_col == pen.view->cols)
        draw_run(&pen, false, range.end_col - 1, range.first_row, range.end_row);
}

void maze_draw_pixels(Ui *ui, const GridView *view, const MazeLook *look, MazeRaster *raster) {
    if (maze_is_rectangle(look->maze))
        maze_square_raster_draw(raster, ui, view, look);
    else
        maze_grid_raster_draw(raster, ui, view, look);
}

void maze_draw(Ui *ui, const GridView *view, const MazeLook *look, MazeRaster *raster) {
    if (!maze_is_rectangle(look->maze)) {
        maze_draw_pixels(ui, view, look, raster);
        return;
    }
    const Pen walls = {
        .ui = ui,
        .view = view,
        .look = look,

        .width = whole_pixels(view, fminf(view->cell * MAZE_WALL_SHARE, MAZE_THICKEST_WALL)),
        .color = ui->theme->ink};
    if (raster && view->cell < SMALLEST_SHAPED) {
        maze_draw_pixels(ui, view, look, raster);
        draw_border(walls);
        return;
    }
    if (!maze_look_is_plain(look))
        draw_floors(ui, view, look);
    for (const MazeLine *line = look->lines; line < look->lines + MAZE_LINES; line++) {
        if (!line->links.pairs)
            continue;
        const Pen pen = {.ui = ui,
                         .view = view,
                         .look = look,
                         .line = line,
                         .width = whole_pixels(
                             view, view->cell * (line->dotted ? MAZE_DOT_SHARE : MAZE_LINE_SHARE)),
                         .color = line->color};
        draw_runs(&pen, true);
        draw_runs(&pen, false);
    }
    draw_runs(&walls, true);
    draw_runs(&walls, false);
    draw_border(walls);
}

static void draw_lettered_disc(Ui *ui, Vec center, float radius, Color color, const char *letter) {
    const Font font = {.face = FACE_BOLD, .size = roundf(radius * LETTER_TO_RADIUS)};
    draw_disc(ui->draw, center, radius, color);
    center.x -= draw_text_width(ui->draw, font, letter, 1) / 2;
    draw_text(ui->draw, font, center, letter, 1, ui->theme->on_accent);
}

static void draw_badge(Ui *ui, Vec center, float radius, bool finish) {
    const Color color = finish ? ui->theme->bad : ui->theme->good;
    if (roundf(radius * LETTER_TO_RADIUS) >= SMALLEST_LETTER) {
        draw_lettered_disc(ui, center, radius, color, finish ? "F" : "S");
    } else if (finish) {
        draw_rect(ui->draw, rect_around(center, 2 * radius, 2 * radius), color);
    } else {
        draw_disc(ui->draw, center, radius, color);
        draw_disc(ui->draw, center, radius / 2, ui->theme->panel);
    }
}

void maze_draw_ends(Ui *ui, const GridView *view, const Maze *maze) {
    const float radius = fmaxf(SMALLEST_DISC, view->cell * BADGE_SHARE);
    draw_badge(ui, grid_view_to_screen(view, maze_middle(maze, maze->start)), radius, false);
    draw_badge(ui, grid_view_to_screen(view, maze_middle(maze, maze->finish)), radius, true);
}

static float player_radius(const GridView *view) {
    return fmaxf(SMALLEST_DISC, view->cell * PLAYER_SHARE);
}

void maze_draw_player(Ui *ui, const GridView *view, Vec position) {
    const Vec center = grid_view_to_screen(view, position);
    draw_disc(ui->draw, center, player_radius(view) + fmaxf(1, view->cell * HALO_SHARE),
              ui->theme->panel);
    draw_disc(ui->draw, center, player_radius(view), ui->theme->accent);
}

void maze_draw_player_at_start(Ui *ui, const GridView *view, Vec position) {
    const float badge = view->cell * BADGE_SHARE;
    if (roundf(badge * LETTER_TO_RADIUS) < SMALLEST_LETTER)
        maze_draw_player(ui, view, position);
    else
        draw_lettered_disc(ui, grid_view_to_screen(view, position), badge + view->pixel,
                           ui->theme->accent, "S");
}

void maze_draw_ghost(Ui *ui, const GridView *view, Vec position) {
    const Vec center = grid_view_to_screen(view, position);
    draw_disc(ui->draw, center, player_radius(view), ui->theme->panel);
    draw_ring(ui->draw, center, player_radius(view), player_radius(view) * GHOST_TO_RADIUS,
              ui->theme->keyword);
}
