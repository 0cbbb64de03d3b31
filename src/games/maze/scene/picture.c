#include "games/maze/scene/picture.h"

#include "ui/art.h"

/* Shares of a square's side. */
static const float WALL_SHARE = 0.07F, TRAIL_SHARE = 0.3F, WAY_SHARE = 0.12F, BADGE_SHARE = 0.35F, PLAYER_SHARE = 0.27F,
                   HALO_SHARE = 0.05F, HINT_SHARE = 0.36F;
static const float BORDER_TO_WALL = 1.5F, LETTER_TO_RADIUS = 1.2F, SOLID_OPACITY = 0.85F;
static const float SMALLEST_DISC = 3.5F, SMALLEST_LETTER = 7, THICKEST_WALL = 4;
static const size_t NO_LINK = SIZE_MAX;

/* Walls and trails are both straight runs of links, each run drawn as one shape. */
typedef struct {
    Ui *ui;
    const GridView *view;
    const Maze *maze;
    MazeLinks links;
    size_t left_out; /* a link to take as unset, or NO_LINK */
    float width;
    Color color;
} Pen;

Vec maze_middle(const Maze *maze, Square square) {
    return (Vec){(float)maze_col(maze, square) + 0.5F, (float)maze_row(maze, square) + 0.5F};
}

static float whole_pixels(const GridView *view, float length) {
    return fmaxf(1, roundf(length / view->pixel)) * view->pixel;
}

/* One square more all round, for what reaches in from outside. */
static GridRange range_of(const GridView *view) {
    const GridRange seen = grid_view_visible(view);
    return (GridRange){MAX(0, seen.first_col - 1), MAX(0, seen.first_row - 1), MIN(view->cols, seen.end_col + 1),
                       MIN(view->rows, seen.end_row + 1)};
}

/* The box of a level or upright line between two grid positions, with its edges on whole pixels. */
static Rect stroke(const Pen *pen, Vec from, Vec to) {
    const Vec a = grid_view_to_screen(pen->view, from), b = grid_view_to_screen(pen->view, to);
    const DrawList *list = pen->ui->draw;
    const float half = pen->width / 2;
    const float left = draw_snap(list, fminf(a.x, b.x) - half), top = draw_snap(list, fminf(a.y, b.y) - half);
    return (Rect){left, top, draw_snap(list, fmaxf(a.x, b.x) + half) - left,
                  draw_snap(list, fmaxf(a.y, b.y) + half) - top};
}

static void draw_path_stroke(const Pen *pen, Vec from, Vec to) {
    draw_round(pen->ui->draw, stroke(pen, from, to), pen->width / 2, pen->color);
}

static bool is_set(const Pen *pen, int col, int row, MazeDirection side) {
    const size_t link = maze_link(pen->maze, maze_square(pen->maze, col, row), side);
    return link != pen->left_out && bits_get(pen->links.pairs, link);
}

/* A path joins the middles of squares whose link on that side is set; a wall lies across where it is not. */
static void draw_run(const Pen *pen, bool walls, bool level, int line, int first, int end) {
    const float across = (float)line + (walls ? 1 : 0.5F), shift = walls ? 0 : 0.5F;
    const Vec from = level ? (Vec){(float)first + shift, across} : (Vec){across, (float)first + shift};
    const Vec to = level ? (Vec){(float)end + shift, across} : (Vec){across, (float)end + shift};
    if (walls) draw_rect(pen->ui->draw, stroke(pen, from, to), pen->color);
    else draw_path_stroke(pen, from, to);
}

static void draw_runs(const Pen *pen, bool walls, bool level) {
    const GridRange range = range_of(pen->view);
    const MazeDirection side = walls == level ? MAZE_SOUTH : MAZE_EAST;
    const int first = level ? range.first_col : range.first_row, end = level ? range.end_col : range.end_row;
    for (int line = level ? range.first_row : range.first_col; line < (level ? range.end_row : range.end_col); line++) {
        int run = first;
        for (int at = first; at <= end; at++) {
            if (at < end && is_set(pen, level ? at : line, level ? line : at, side) != walls) continue;
            if (at > run) draw_run(pen, walls, level, line, run, at);
            run = at + 1;
        }
    }
}

static void draw_solid_squares(Ui *ui, const GridView *view, const Maze *maze) {
    const GridRange range = range_of(view);
    for (int row = range.first_row; row < range.end_row; row++) {
        for (int col = range.first_col; col < range.end_col; col++) {
            if (!maze_is_solid(maze, maze_square(maze, col, row))) continue;
            draw_rect(ui->draw, grid_view_cell(view, col, row), color_fade(ui->theme->ink, SOLID_OPACITY));
        }
    }
}

static void draw_border(Pen pen) {
    const GridRange range = range_of(pen.view);
    pen.width = whole_pixels(pen.view, pen.width * BORDER_TO_WALL);
    if (range.first_row == 0) draw_run(&pen, true, true, -1, range.first_col, range.end_col);
    if (range.first_col == 0) draw_run(&pen, true, false, -1, range.first_row, range.end_row);
    if (range.end_row == pen.maze->rows) draw_run(&pen, true, true, range.end_row - 1, range.first_col, range.end_col);
    if (range.end_col == pen.maze->cols) draw_run(&pen, true, false, range.end_col - 1, range.first_row, range.end_row);
}

void maze_draw_walls(Ui *ui, const GridView *view, const Maze *maze) {
    const float width = whole_pixels(view, fminf(view->cell * WALL_SHARE, THICKEST_WALL));
    const Pen pen = {ui, view, maze, maze->open, NO_LINK, width, ui->theme->ink};
    if (maze->solid) draw_solid_squares(ui, view, maze);
    draw_runs(&pen, true, true);
    draw_runs(&pen, true, false);
    draw_border(pen);
}

Vec maze_player_position(const MazeWalk *walk, MazeDirection direction, float behind) {
    const Vec middle = maze_middle(&walk->maze, walk->player);
    return (Vec){middle.x - (float)maze_dx(direction) * behind, middle.y - (float)maze_dy(direction) * behind};
}

/* A line that ends at the player. The link being crossed is drawn only as far as the player has come. */
static void draw_thread(Pen pen, const MazeWalk *walk, MazeDirection direction, float behind) {
    if (behind > 0) {
        pen.left_out = maze_link(pen.maze, walk->player, maze_opposite(direction));
        const bool growing = bits_get(pen.links.pairs, pen.left_out);
        draw_path_stroke(&pen, maze_player_position(walk, direction, growing ? 1 : 0),
                         maze_player_position(walk, direction, behind));
    }
    draw_runs(&pen, false, true);
    draw_runs(&pen, false, false);
}

static void draw_hint(Ui *ui, const GridView *view, const MazeWalk *walk) {
    const Maze *maze = &walk->maze;
    const MazeFlood *flood = &walk->guide.flood;
    Square square = walk->player;
    for (int i = 0; i < walk->guide.hint && square != maze->finish; i++) {
        square = maze_neighbor(maze, square, maze_flood_way_back(flood, maze, square));
        if (square == maze->finish) break;
        const MazeDirection onward = maze_flood_way_back(flood, maze, square);
        ui_chevron(ui, grid_view_to_screen(view, maze_middle(maze, square)), view->cell * HINT_SHARE, maze_dx(onward),
                   maze_dy(onward), ui->theme->good);
    }
}

void maze_draw_badge(Ui *ui, Vec center, float radius, bool finish) {
    const Font font = {FACE_BOLD, roundf(radius * LETTER_TO_RADIUS)};
    const char *letter = finish ? "F" : "S";
    draw_disc(ui->draw, center, radius, finish ? ui->theme->bad : ui->theme->good);
    if (font.size < SMALLEST_LETTER) return;
    center.x -= draw_text_width(ui->draw, font, letter, 1) / 2;
    draw_text(ui->draw, font, center, letter, 1, ui->theme->on_accent);
}

static void draw_pieces(Ui *ui, const GridView *view, const MazeWalk *walk, Vec position) {
    const Maze *maze = &walk->maze;
    const float badge = fmaxf(SMALLEST_DISC, view->cell * BADGE_SHARE);
    const float radius = fmaxf(SMALLEST_DISC, view->cell * PLAYER_SHARE);
    maze_draw_badge(ui, grid_view_to_screen(view, maze_middle(maze, maze->start)), badge, false);
    maze_draw_badge(ui, grid_view_to_screen(view, maze_middle(maze, maze->finish)), badge, true);
    const Vec center = grid_view_to_screen(view, position);
    draw_disc(ui->draw, center, radius + view->cell * HALO_SHARE, ui->theme->panel);
    draw_disc(ui->draw, center, radius, ui->theme->accent);
}

void maze_draw_walk(Ui *ui, const GridView *view, const MazeWalk *walk, MazeDirection direction, float behind) {
    const float trail = whole_pixels(view, view->cell * TRAIL_SHARE), way = whole_pixels(view, view->cell * WAY_SHARE);
    draw_thread((Pen){ui, view, &walk->maze, walk->trail, NO_LINK, trail, ui->theme->trail}, walk, direction, behind);
    if (walk->guide.way_shown) {
        draw_thread((Pen){ui, view, &walk->maze, walk->guide.way, NO_LINK, way, ui->theme->good}, walk, direction,
                    behind);
    }
    draw_hint(ui, view, walk);
    maze_draw_walls(ui, view, &walk->maze);
    draw_pieces(ui, view, walk, maze_player_position(walk, direction, behind));
}

void maze_draw_card(Ui *ui, Rect rect) {
    enum { CARD_COLS = 9, CARD_ROWS = 8, CARD_SEED = 11, CARD_STEPS = 17 };
    MazeWalk walk = {0};
    if (ui->drawing && maze_walk_generate(&walk, CARD_COLS, CARD_ROWS, CARD_SEED, NULL) &&
        maze_guide_prepare(&walk.guide, &walk.maze, NULL)) {
        for (int i = 0; i < CARD_STEPS; i++) {
            maze_walk_step(&walk, maze_flood_way_back(&walk.guide.flood, &walk.maze, walk.player));
        }
        GridView view = {0};
        grid_view_layout(&view, ui, rect_inset(rect, SPACE_MARGIN, SPACE_GAP), CARD_COLS, CARD_ROWS);
        maze_draw_walk(ui, &view, &walk, MAZE_EAST, 0);
    }
    maze_walk_free(&walk);
}
