#include "games/maze/formats/svg.h"

#include "games/maze/formats/page.h"

/* A path is kept short, since XML parsers limit an attribute's length. */
enum { RUNS_IN_PATH = 2000 };
static const double SHORT_SIDE_MM = 186;
static const double LONG_SIDE_MM = 250;
static const double LARGEST_SQUARE_MM = 25;

typedef struct {
    const Maze *maze;
    MazeSink *sink;
    int runs; /* in the open path */
} Pen;

static void end_path(Pen *pen) {
    if (pen->runs > 0)
        maze_sink_printf(pen->sink, "\"/>\n");
    pen->runs = 0;
}

static void begin_run(Pen *pen) {
    if (pen->runs == RUNS_IN_PATH)
        end_path(pen);
    if (pen->runs++ == 0)
        maze_sink_printf(pen->sink, "<path d=\"");
}

static void end_group(Pen *pen) {
    end_path(pen);
    maze_sink_printf(pen->sink, "</g>\n");
}

static void write_head(const Maze *maze, MazeSink *sink) {
    const double width = maze->cols + 2 * PAGE_MARGIN;
    const double height = maze->rows + 2 * PAGE_MARGIN;
    const double fitting =
        MIN(SHORT_SIDE_MM / MIN(width, height), LONG_SIDE_MM / MAX(width, height));
    const double scale = MIN(fitting, LARGEST_SQUARE_MM);
    maze_sink_printf(sink,
                     "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                     "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.2fmm\" height=\"%.2fmm\" "
                     "viewBox=\"%g %g %.0f %.0f\">\n<title>Maze, %d x %d</title>\n"
                     "<rect x=\"%g\" y=\"%g\" width=\"%.0f\" height=\"%.0f\" fill=\"#%06X\"/>\n",
                     MAX(1.0, width * scale), MAX(1.0, height * scale), -PAGE_MARGIN, -PAGE_MARGIN,
                     width, height, maze->cols, maze->rows, -PAGE_MARGIN, -PAGE_MARGIN, width,
                     height, (unsigned)PAGE_PAPER);
}

static void write_solid(Pen *pen) {
    const Maze *maze = pen->maze;
    maze_sink_printf(pen->sink, "<g id=\"solid\" fill=\"#%06X\">\n", (unsigned)PAGE_SOLID);
    for (int row = 0; row < maze->rows && !pen->sink->stopped; row++) {
        int run = 0;
        for (int col = 0; col <= maze->cols; col++) {
            if (col < maze->cols && maze_is_solid(maze, maze_square(maze, col, row)))
                continue;
            if (col > run) {
                begin_run(pen);
                maze_sink_printf(pen->sink, "M%d %dH%dv1H%dz", run, row, col, run);
            }
            run = col + 1;
        }
    }
    end_group(pen);
}

/* The walls along one grid line, each straight run as one stroke. */
static void write_line(Pen *pen, bool horizontal, int line) {
    const Maze *maze = pen->maze;
    const int length = horizontal ? maze->cols : maze->rows;
    int run = 0;
    for (int at = 0; at <= length; at++) {
        if (at < length) {
            const Square before =
                horizontal ? maze_square(maze, at, line - 1) : maze_square(maze, line - 1, at);
            if (line == 0 || maze_page_has_wall(maze, before, horizontal ? MAZE_SOUTH : MAZE_EAST))
                continue;
        }
        if (at > run) {
            begin_run(pen);
            maze_sink_printf(pen->sink, "M%d %d%c%d", horizontal ? run : line,
                             horizontal ? line : run, horizontal ? 'H' : 'V', at);
        }
        run = at + 1;
    }
}

static void write_walls(Pen *pen) {
    const int cols = pen->maze->cols;
    const int rows = pen->maze->rows;
    maze_sink_printf(pen->sink,
                     "<g id=\"walls\" fill=\"none\" stroke=\"#%06X\" stroke-width=\"%g\" "
                     "stroke-linecap=\"square\">\n",
                     (unsigned)PAGE_INK, PAGE_WALL);
    for (int line = 0; maze_sink_row(pen->sink, line, rows + cols + 2); line++) {
        const bool horizontal = line <= rows;
        write_line(pen, horizontal, horizontal ? line : line - (rows + 1));
    }
    end_group(pen);
}

static void write_way(Pen *pen, const MazeRoute *way) {
    maze_sink_printf(pen->sink,
                     "<g id=\"solution\" fill=\"none\" stroke=\"#%06X\" stroke-width=\"%g\" "
                     "stroke-linecap=\"round\" stroke-linejoin=\"round\">\n",
                     (unsigned)PAGE_WAY_COLOR, PAGE_WAY);
    int col = maze_col(pen->maze, pen->maze->start);
    int row = maze_row(pen->maze, pen->maze->start);
    for (size_t i = 0; i < way->count;) {
        const MazeDirection direction = maze_route_at(way, i);
        begin_run(pen);
        if (pen->runs == 1)
            maze_sink_printf(pen->sink, "M%d.5 %d.5", col, row);
        for (; i < way->count && maze_route_at(way, i) == direction; i++) {
            col += maze_dx(direction);
            row += maze_dy(direction);
        }
        maze_sink_printf(pen->sink, "%c%d.5", maze_dx(direction) ? 'H' : 'V',
                         maze_dx(direction) ? col : row);
    }
    end_group(pen);
}

static void write_badge(const Pen *pen, const char *id, Square square, unsigned color,
                        const PageLetter *letter) {
    maze_sink_printf(pen->sink,
                     "<g id=\"%s\" transform=\"translate(%d.5 %d.5)\"><circle r=\"%g\" "
                     "fill=\"#%06X\"/><polyline "
                     "fill=\"none\" stroke=\"#%06X\" stroke-width=\"%g\" stroke-linecap=\"round\" "
                     "stroke-linejoin=\"round\" points=\"",
                     id, maze_col(pen->maze, square), maze_row(pen->maze, square), PAGE_BADGE,
                     color, (unsigned)PAGE_PAPER, PAGE_LETTER_PEN);
    for (int i = 0; i < letter->count; i++) {
        maze_sink_printf(pen->sink, "%s%g,%g", i > 0 ? " " : "",
                         (double)letter->points[i][0] / PERCENT,
                         (double)letter->points[i][1] / PERCENT);
    }
    maze_sink_printf(pen->sink, "\"/></g>\n");
}

void maze_svg_write(const Maze *maze, const MazeRoute *way, MazeSink *sink) {
    Pen pen = {.maze = maze, .sink = sink};
    write_head(maze, sink);
    if (maze->solid)
        write_solid(&pen);
    if (way)
        write_way(&pen, way);
    write_walls(&pen);
    write_badge(&pen, "finish", maze->finish, PAGE_FINISH_COLOR, &PAGE_FINISH_LETTER);
    write_badge(&pen, "start", maze->start, PAGE_START_COLOR, &PAGE_START_LETTER);
    maze_sink_printf(sink, "</svg>\n");
    maze_sink_flush(sink);
}
