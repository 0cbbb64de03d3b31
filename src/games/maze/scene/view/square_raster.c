/* Each column of pixels is mapped once to its column of squares, and each row likewise. A row of
 * squares then has only two kinds of pixel row, through its floors and along its south walls,
 * which are painted once and copied down. Lines go on top, link by link. */
#include "games/maze/scene/view/raster.h"

#include <string.h>

/* Pixels to a square, below which walls become a grain in the floor's colour. */
static const double SMALLEST_WALLED = 2;
static const double SMALLEST_BOLD = 3; /* from here on a line is at least as wide as two walls */
static const double WALL_SHARE = 0.08;
static const double LINE_SHARE = 0.4;
static const float GRAIN[] = {0.3F, 0.17F, 0.17F, 0.04F}; /* of ink, by a square's openings */

enum {
    EAST_WALL = 1,
    SOUTH_WALL = 2,
    POST = 4,
};

/* A row or column of pixels: the row or column of squares that it shows, and whether it is on their
 * far wall. */
typedef struct {
    uint32_t square;
    bool on_wall;
} Stripe;

typedef struct {
    const MazeLook *look;
    const Theme *theme;
    MazePalette palette;
    double cell; /* pixels */

    /* The part that is being painted, in pixels from the maze's corner. */
    int left;
    int top;
    int width;
    int height;

    Color *pixels;
    size_t stride;
    Stripe *columns;
} Canvas;

static Stripe stripe_at(const Canvas *canvas, int pixel, int squares) {
    const double middle = pixel + 0.5;
    const double wall = MAX(1, round(canvas->cell * WALL_SHARE));
    const int square = MIN((int)(middle / canvas->cell), squares - 1);
    return (Stripe){.square = (uint32_t)square,
                    .on_wall = (int)((middle + wall) / canvas->cell) > square};
}

/* One row of pixels where there is no room for walls. Each takes the square under its middle,
 * and a plain one is the darker the more walls it has, so the texture of the generator still
 * shows. */
static void paint_grain(const Canvas *canvas, Square first, Color *out) {
    const MazeLook *look = canvas->look;
    const uint8_t *open = look->maze->open.pairs;
    const Stripe *columns = canvas->columns;
    if (!maze_look_is_plain(look)) {
        const MazeLook local = *look; /* a copy, which the stores cannot alias */
        for (int x = 0; x < canvas->width; x++)
            out[x] = maze_look_floor(&local, &canvas->palette, first + columns[x].square);
        return;
    }
    Color tones[COUNT_OF(GRAIN)];
    for (int i = 0; i < COUNT_OF(GRAIN); i++)
        tones[i] = color_mix(canvas->palette.paper, canvas->palette.ink, GRAIN[i]);
    const int width = canvas->width;
    for (int x = 0; x < width; x++)
        out[x] = tones[pairs_get(open, first + columns[x].square)];
}

/* A set of EAST_WALL, SOUTH_WALL and POST. The first two are the square's pair of links,
 * inverted. The post is the corner between them, and shows if any of the four walls that meet
 * there does. In fog a wall shows if either side of it has been seen. */
static inline unsigned walls_shown(const MazeLook *look, Square square, bool last_col,
                                   bool last_row) {
    const Maze *maze = look->maze;
    const Square east = square + !last_col;
    const Square south = square + (last_row ? 0 : (Square)maze->cols);
    const unsigned own = ~pairs_get(maze->open.pairs, square) & PAIR_MASK;
    if (maze->solid && maze_is_solid(maze, square) && maze_is_solid(maze, east) &&
        maze_is_solid(maze, south))
        return 0;
    if (look->seen) {
        const unsigned shown = bits_get(look->seen, square) * PAIR_MASK |
                               bits_get(look->seen, east) * EAST_WALL |
                               bits_get(look->seen, south) * SOUTH_WALL;
        return (own & shown) | (shown != 0 ? POST : 0);
    }
    const unsigned beyond = (~pairs_get(maze->open.pairs, east) & SOUTH_WALL) |
                            (~pairs_get(maze->open.pairs, south) & EAST_WALL);
    return own | ((own | beyond) != 0 ? POST : 0);
}

/* Both kinds of pixel row of a row of squares. `colors` is indexed by whether there is ink, to
 * spare a branch for each pixel. Through the floors that is the EAST_WALL bit, in the wall's
 * columns only. Along the south walls it is the SOUTH_WALL bit, or in those columns the POST bit
 * above it. */
static void paint_squares(const Canvas *canvas, uint32_t row, Color *floors, Color *walls) {
    const MazeLook look = *canvas->look;
    const uint32_t cols = (uint32_t)look.maze->cols;
    const bool plain = maze_look_is_plain(&look);
    const bool last_row = row + 1 == (uint32_t)look.maze->rows;
    const Stripe *columns = canvas->columns;
    Color colors[] = {canvas->palette.paper, canvas->palette.ink};
    const int width = canvas->width;
    for (int x = 0; x < width;) {
        const uint32_t col = columns[x].square;
        const unsigned shown = walls_shown(&look, row * cols + col, col + 1 == cols, last_row);
        if (!plain)
            colors[0] = maze_look_floor(&look, &canvas->palette, row * cols + col);
        for (; x < width && columns[x].square == col; x++) {
            floors[x] = colors[shown & columns[x].on_wall];
            walls[x] = colors[(shown >> (1 + columns[x].on_wall)) & 1U];
        }
    }
}

static void paint_rows(const Canvas *canvas) {
    const Maze *maze = canvas->look->maze;
    const size_t width = (size_t)canvas->width;
    Color *lines = memory_new(2 * width, sizeof *lines);
    uint32_t painted = UINT32_MAX;
    for (int y = 0; y < canvas->height; y++) {
        const Stripe row = stripe_at(canvas, canvas->top + y, maze->rows);
        Color *out = canvas->pixels + (size_t)y * canvas->stride;
        if (canvas->cell < SMALLEST_WALLED) {
            if (row.square == painted)
                memcpy(out, out - canvas->stride, width * sizeof *out);
            else
                paint_grain(canvas, row.square * (Square)maze->cols, out);
        } else {
            if (row.square != painted)
                paint_squares(canvas, row.square, lines, lines + width);
            memcpy(out, lines + (row.on_wall ? width : 0), width * sizeof *out);
        }
        painted = row.square;
    }
    free(lines);
}

static inline void fill(const Canvas *canvas, int left, int top, int right, int bottom,
                        Color color) {
    for (int y = MAX(top, 0); y < MIN(bottom, canvas->height); y++) {
        Color *out = canvas->pixels + (size_t)y * canvas->stride;
        for (int x = MAX(left, 0); x < MIN(right, canvas->width); x++)
            out[x] = color;
    }
}

static inline void plot(const Canvas *canvas, int x, int y, Color color) {
    if (x >= 0 && y >= 0 && x < canvas->width && y < canvas->height)
        canvas->pixels[(size_t)y * canvas->stride + (size_t)x] = color;
}

/* Where a line of that thickness begins, along one axis of the picture, in a row or column of
 * squares. */
static inline int line_edge(const Canvas *canvas, uint32_t square, int thickness, int offset) {
    const double inset = canvas->cell < SMALLEST_WALLED ? 0 : (canvas->cell - thickness) / 2;
    return (int)(square * canvas->cell + inset) - offset;
}

static uint32_t square_under(const Canvas *canvas, int pixel, int shift, int squares) {
    return (uint32_t)CLAMP((int)(pixel / canvas->cell) + shift, 0, squares - 1);
}

/* Only the links in the part are visited, with one more row and column before them for those that
 * reach in. Where squares are under two pixels, a link is a dot or two. */
static void paint_line(const Canvas *canvas, const MazeLine *line) {
    const Maze *maze = canvas->look->maze;
    const int thickness =
        MAX(canvas->cell < SMALLEST_BOLD ? 1 : 2, (int)(canvas->cell * LINE_SHARE));
    const size_t first_col = square_under(canvas, canvas->left - 1, -1, maze->cols);
    const size_t last_col = square_under(canvas, canvas->left + canvas->width, 0, maze->cols);
    const uint32_t first_row = square_under(canvas, canvas->top - 1, -1, maze->rows);
    const uint32_t last_row = square_under(canvas, canvas->top + canvas->height, 0, maze->rows);
    for (uint32_t row = first_row; row <= last_row; row++) {
        const size_t start = 2 * (size_t)row * (size_t)maze->cols;
        const size_t end = start + 2 * (last_col + 1);
        const int ys[] = {line_edge(canvas, row, thickness, canvas->top),
                          line_edge(canvas, row + 1, thickness, canvas->top)};
        for (size_t link = start + 2 * first_col;
             (link = bits_next(line->links.pairs, link, end)) < end; link++) {
            const uint32_t col = (uint32_t)((link - start) / 2);
            const uint32_t south = link % 2;
            const int x = line_edge(canvas, col, thickness, canvas->left);
            if (canvas->cell < SMALLEST_WALLED) {
                plot(canvas, x, ys[0], line->color);
                if (canvas->cell > 1)
                    plot(canvas, x + !south, ys[0] + (int)south, line->color);
                continue;
            }
            const int far_x = line_edge(canvas, col + !south, thickness, canvas->left);
            fill(canvas, x, ys[0], far_x + thickness, ys[south] + thickness, line->color);
        }
    }
}

static void paint(const void *context, MazePixels part) {
    Canvas canvas = *(const Canvas *)context;
    const MazeLook *look = canvas.look;
    const Theme *theme = canvas.theme;
    canvas.pixels = part.pixels;
    canvas.stride = part.stride;
    canvas.left = (int)part.left;
    canvas.top = (int)part.top;
    canvas.width = part.width;
    canvas.height = part.height;
    maze_palette_mix(&canvas.palette, theme, look->heat != NULL);
    canvas.columns = memory_new((size_t)canvas.width, sizeof *canvas.columns);
    for (int x = 0; x < canvas.width; x++)
        canvas.columns[x] = stripe_at(&canvas, canvas.left + x, look->maze->cols);
    paint_rows(&canvas);
    for (int i = 0; i < MAZE_LINES; i++) {
        MazeLine line = look->lines[i];
        /* The trail's pale colour would be lost at this size. */
        if (line.color == theme->trail)
            line.color =
                color_mix(theme->trail, theme->accent, canvas.cell < SMALLEST_WALLED ? 1 : 0.5F);
        if (line.links.pairs)
            paint_line(&canvas, &line);
    }
    free(canvas.columns);
}

void maze_square_raster_draw(MazeRaster *raster, Ui *ui, const GridView *view,
                             const MazeLook *look) {
    const Canvas canvas = {
        .look = look, .theme = ui->theme, .cell = (double)view->cell / view->pixel};
    const MazeRasterSource source = {
        .key = maze_look_key(look, ui->theme), .paint = paint, .context = &canvas};
    maze_raster_draw(raster, ui->draw, view, &source);
}
