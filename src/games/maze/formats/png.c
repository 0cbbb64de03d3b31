#include "games/maze/formats/png.h"

#include "base/format.h"
#include "games/maze/formats/page.h"
#include "games/maze/formats/painting.h"
#include "games/maze/formats/png_encoder.h"

#include <math.h>

/* Pixels. */
enum {
    LONG_SIDE = 3000,
    SHORT_SIDE = 2200,
    LARGEST_SQUARE = 200,
    SMALLEST_SQUARE = 4,
    LONGEST_SIDE = 65000,
};
enum {
    MOST_PIXELS = 80000000,
    MOST_IN_COLOR = 20000000,
    RGB = 3,
    BAND_ROWS = 128,
};

typedef struct {
    const Maze *maze;
    int side;   /* of a square */
    int margin; /* before the first wall */
    int wall;   /* its thickness */
    int64_t width;
    int64_t height;
    int channels;
    uint8_t *pixels;
} Page;

static int scaled(const Page *page, double share) {
    return MAX(1, (int)lround(page->side * share));
}

static Page lay_out(const Maze *maze) {
    const Grid grid = maze_grid(maze);
    const int fitting = MIN(LONG_SIDE / (MAX(grid.width, grid.height) + 1),
                            SHORT_SIDE / (MIN(grid.width, grid.height) + 1));
    Page page = {.maze = maze, .side = CLAMP(fitting, SMALLEST_SQUARE, LARGEST_SQUARE)};
    page.margin = scaled(&page, PAGE_MARGIN);
    page.wall = scaled(&page, PAGE_WALL);
    page.width = (int64_t)grid.width * page.side + 2 * page.margin + page.wall;
    page.height = (int64_t)grid.height * page.side + 2 * page.margin + page.wall;
    page.channels = page.width * page.height <= MOST_IN_COLOR ? RGB : 1;
    return page;
}

bool maze_png_check(const Maze *maze, Error *error) {
    const Page page = lay_out(maze);
    if (page.width * page.height <= MOST_PIXELS && MAX(page.width, page.height) <= LONGEST_SIDE)
        return true;
    return error_set(error,
                     "this maze would take %s x %s pixels, and a PNG is limited to %s in all and "
                     "%s a side: SVG has no such limit",
                     format_count(page.width).text, format_count(page.height).text,
                     format_count(MOST_PIXELS).text, format_count(LONGEST_SIDE).text);
}

/* In greys the green part stands for the whole colour. */
static uint8_t part_of(const Page *page, unsigned color, int channel) {
    const int byte = page->channels == 1 ? 1 : 2 - channel;
    return (uint8_t)(color >> (BITS_PER_BYTE * byte));
}

static uint8_t *pixel_at(const Page *page, int x, int y) {
    return &page->pixels[(y * page->width + x) * page->channels];
}

/* The first pixel is spread along the first row, which is then copied to the others. */
static void fill(const Page *page, int x, int y, int width, int height, unsigned color) {
    uint8_t *first = pixel_at(page, x, y);
    const int bytes = width * page->channels;
    for (int i = 0; i < bytes; i++)
        first[i] = i < page->channels ? part_of(page, color, i) : first[i - page->channels];
    for (int row = 1; row < height; row++)
        memcpy(pixel_at(page, x, y + row), first, (size_t)bytes);
}

static int edge(const Page *page, int line) {
    return page->margin + line * page->side;
}

static void draw_row(const Page *page, int row) {
    const Maze *maze = page->maze;
    const int y = edge(page, row);
    const int span = page->side + page->wall;
    for (int col = 0; col < maze->cols; col++) {
        const Square square = maze_square(maze, col, row);
        const int x = edge(page, col);
        if (maze_is_solid(maze, square))
            fill(page, x + page->wall, y + page->wall, page->side, page->side, PAGE_SOLID);
        if (maze_page_has_wall(maze, square, MAZE_EAST))
            fill(page, x + page->side, y, page->wall, span, PAGE_INK);
        if (maze_page_has_wall(maze, square, MAZE_SOUTH))
            fill(page, x, y + page->side, span, page->wall, PAGE_INK);
        if (col == 0)
            fill(page, x, y, page->wall, span, PAGE_INK);
        if (row == 0)
            fill(page, x, y, span, page->wall, PAGE_INK);
    }
}

static void draw_way(const Page *page, const MazeRoute *way) {
    const int thickness = scaled(page, PAGE_WAY);
    const int inset = (page->side + page->wall - thickness) / 2;
    int col = maze_col(page->maze, page->maze->start);
    int row = maze_row(page->maze, page->maze->start);
    for (size_t i = 0; i < way->count; i++) {
        const int dx = maze_dx(maze_route_at(way, i));
        const int dy = maze_dy(maze_route_at(way, i));
        fill(page, edge(page, col - (dx < 0)) + inset, edge(page, row - (dy < 0)) + inset,
             thickness + abs(dx) * page->side, thickness + abs(dy) * page->side, PAGE_WAY_COLOR);
        col += dx;
        row += dy;
    }
}

/* A letter is a chain of strokes. The nearest point of a stroke is the projection on to it, kept
 * between its ends. */
static double distance_to_letter(const PageLetter *letter, double x, double y) {
    double nearest = INFINITY;
    for (int i = 1; i < letter->count; i++) {
        const int8_t *from = letter->points[i - 1];
        const int8_t *to = letter->points[i];
        const double dx = to[0] - from[0];
        const double dy = to[1] - from[1];
        const double px = x * PERCENT - from[0];
        const double py = y * PERCENT - from[1];
        const double along = fmin(1, fmax(0, (px * dx + py * dy) / (dx * dx + dy * dy)));
        nearest = fmin(nearest, hypot(px - along * dx, py - along * dy));
    }
    return nearest / PERCENT;
}

/* `depth` is how far the pixel's middle is inside the shape, in sides of a square. */
static void blend(const Page *page, int x, int y, unsigned color, double depth) {
    const double cover = fmin(1, fmax(0, depth * page->side + 0.5));
    uint8_t *pixel = pixel_at(page, x, y);
    for (int i = 0; i < page->channels; i++)
        pixel[i] = (uint8_t)lround(pixel[i] + (part_of(page, color, i) - pixel[i]) * cover);
}

static void draw_badge(const Page *page, Square square, unsigned color, const PageLetter *letter) {
    const Grid grid = maze_grid(page->maze);
    const MazePoint center = grid_center(&grid, square);
    const int left = page->margin + (int)lround((center.x - 0.5) * page->side);
    const int top = page->margin + (int)lround((center.y - 0.5) * page->side);
    const double middle = (page->side + page->wall - 1) / 2.0;
    for (int y = page->wall; y < page->side; y++) {
        for (int x = page->wall; x < page->side; x++) {
            const double dx = (x - middle) / page->side;
            const double dy = (y - middle) / page->side;
            blend(page, left + x, top + y, color, PAGE_BADGE - hypot(dx, dy));
            blend(page, left + x, top + y, PAGE_PAPER,
                  PAGE_LETTER_PEN / 2 - distance_to_letter(letter, dx, dy));
        }
    }
}

/* Drawing counts as half the work. */
static void draw_rectangle(const Page *page, const MazeRoute *way, MazeSink *sink) {
    const Maze *maze = page->maze;
    fill(page, 0, 0, (int)page->width, (int)page->height, PAGE_PAPER);
    for (int row = 0; row < maze->rows && maze_sink_row(sink, row, 2 * maze->rows); row++) {
        draw_row(page, row);
        maze_sink_report(sink);
    }
    if (way)
        draw_way(page, way);
}

static bool paint_bands(const Page *page, const MazeRoute *way, MazeSink *sink, Error *error) {
    const MazePainting painting = {
        .maze = page->maze,
        .scale = page->side,
        .wall = page->wall,
        .rim = scaled(page, PAGE_RIM),
        .paper = PAGE_PAPER,
        .ink = PAGE_INK,
        .between = PAGE_BETWEEN,
        .lines = {{.links = way ? maze_links_new(page->maze, error) : (MazeLinks){0},
                   .color = PAGE_WAY_COLOR,
                   .width = scaled(page, PAGE_WAY)}},
    };
    const int offset = page->margin + page->wall / 2;
    MazePixels band = {.stride = (size_t)page->width, .left = -offset, .width = (int)page->width};
    band.pixels = memory_try(band.stride * BAND_ROWS, sizeof *band.pixels, error);
    const bool ready = band.pixels && (!way || painting.lines[0].links.pairs);
    if (ready && way)
        maze_route_draw(way, page->maze, painting.lines[0].links);
    for (int y = 0; ready && y < page->height && maze_sink_row(sink, y, 2 * (int)page->height);
         y += BAND_ROWS) {
        band.top = y - offset;
        band.height = (int)MIN(BAND_ROWS, page->height - y);
        maze_paint(&painting, band);
        uint8_t *out = pixel_at(page, 0, y);
        for (size_t i = 0; i < band.stride * (size_t)band.height; i++) {
            for (int channel = 0; channel < page->channels; channel++)
                *out++ = part_of(page, band.pixels[i], channel);
        }
        maze_sink_report(sink);
    }
    free(band.pixels);
    free(painting.lines[0].links.pairs);
    return ready;
}

bool maze_png_write(const Maze *maze, const MazeRoute *way, MazeSink *sink, Error *error) {
    Page page = lay_out(maze);
    page.pixels = memory_try((size_t)(page.width * page.height), (size_t)page.channels, error);
    if (!page.pixels)
        return false;
    if (maze_is_rectangle(maze)) {
        draw_rectangle(&page, way, sink);
    } else if (!paint_bands(&page, way, sink, error)) {
        free(page.pixels);
        return false;
    }
    draw_badge(&page, maze->finish, PAGE_FINISH_COLOR, &PAGE_FINISH_LETTER);
    draw_badge(&page, maze->start, PAGE_START_COLOR, &PAGE_START_LETTER);
    const bool encoded =
        maze_png_encode(page.pixels, (int)page.width, (int)page.height, page.channels, maze, sink);
    free(page.pixels);
    return encoded || error_set(error, "there is not enough memory to compress the picture");
}
