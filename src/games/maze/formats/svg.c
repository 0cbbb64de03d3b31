#include "games/maze/formats/svg.h"

#include "games/maze/formats/page.h"
#include "games/maze/rules/strokes.h"

#include <math.h>

/* A path is kept short, since XML parsers limit an attribute's length. */
enum { RUNS_IN_PATH = 2000 };
static const double SAME_POINT = 1e-6;
static const double SHORT_SIDE_MM = 186;
static const double LONG_SIDE_MM = 250;
static const double LARGEST_SQUARE_MM = 25;

typedef struct {
    const Maze *maze;
    MazeSink *sink;
    int runs;            /* in the open path */
    MazeStrokeKind kind; /* the one that it writes, of a maze that is not a rectangle */
    MazePoint at;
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
    const Grid grid = maze_grid(maze);
    const double width = grid.width + 2 * PAGE_MARGIN;
    const double height = grid.height + 2 * PAGE_MARGIN;
    const double fitting =
        MIN(SHORT_SIDE_MM / MIN(width, height), LONG_SIDE_MM / MAX(width, height));
    const double scale = MIN(fitting, LARGEST_SQUARE_MM);
    maze_sink_printf(sink,
                     "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                     "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.2fmm\" height=\"%.2fmm\" "
                     "viewBox=\"%g %g %.0f %.0f\">\n<title>%s</title>\n"
                     "<rect x=\"%g\" y=\"%g\" width=\"%.0f\" height=\"%.0f\" fill=\"#%06X\"/>\n",
                     MAX(1.0, width * scale), MAX(1.0, height * scale), -PAGE_MARGIN, -PAGE_MARGIN,
                     width, height, maze_title(maze).text, -PAGE_MARGIN, -PAGE_MARGIN, width,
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

static void begin_group(const Pen *pen, const char *id, unsigned color, double width) {
    maze_sink_printf(pen->sink,
                     "<g id=\"%s\" fill=\"none\" stroke=\"#%06X\" stroke-width=\"%g\" "
                     "stroke-linecap=\"round\" stroke-linejoin=\"round\">\n",
                     id, color, width);
}

static void write_segment(void *context, const MazeSegment *segment, MazeStrokeKind kind) {
    Pen *pen = context;
    if (kind != pen->kind || pen->sink->stopped)
        return;
    begin_run(pen);
    if (pen->runs == 1 ||
        fabs(segment->from.x - pen->at.x) + fabs(segment->from.y - pen->at.y) > SAME_POINT)
        maze_sink_printf(pen->sink, "M%s %s", maze_decimal(segment->from.x).text,
                         maze_decimal(segment->from.y).text);
    if (segment->radius > 0)
        maze_sink_printf(pen->sink, "A%g %g 0 0 %d ", segment->radius, segment->radius,
                         segment->sweep > 0);
    maze_sink_printf(pen->sink, "%s%s %s", segment->radius > 0 ? "" : "L",
                     maze_decimal(segment->to.x).text, maze_decimal(segment->to.y).text);
    pen->at = segment->to;
}

static void write_strokes(Pen *pen, const MazeRoute *way) {
    const MazePen strokes = {.draw = write_segment, .context = pen};
    if (way) {
        pen->kind = STROKE_WAY;
        begin_group(pen, "solution", PAGE_WAY_COLOR, PAGE_WAY);
        maze_stroke_way(pen->maze, way, strokes);
        end_group(pen);
    }
    for (pen->kind = STROKE_WALL; pen->kind <= STROKE_RIM; pen->kind++) {
        const bool rim = pen->kind == STROKE_RIM;
        begin_group(pen, rim ? "rim" : "walls", PAGE_INK, rim ? PAGE_RIM : PAGE_WALL);
        maze_stroke_walls(pen->maze, false, strokes);
        end_group(pen);
    }
}

static void write_way(Pen *pen, const MazeRoute *way) {
    begin_group(pen, "solution", PAGE_WAY_COLOR, PAGE_WAY);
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
    const Grid grid = maze_grid(pen->maze);
    const MazePoint at = grid_center(&grid, square);
    maze_sink_printf(pen->sink,
                     "<g id=\"%s\" transform=\"translate(%s %s)\"><circle r=\"%g\" "
                     "fill=\"#%06X\"/><polyline "
                     "fill=\"none\" stroke=\"#%06X\" stroke-width=\"%g\" stroke-linecap=\"round\" "
                     "stroke-linejoin=\"round\" points=\"",
                     id, maze_decimal(at.x).text, maze_decimal(at.y).text, PAGE_BADGE, color,
                     (unsigned)PAGE_PAPER, PAGE_LETTER_PEN);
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
    if (maze_is_rectangle(maze)) {
        if (maze->solid)
            write_solid(&pen);
        if (way)
            write_way(&pen, way);
        write_walls(&pen);
    } else {
        write_strokes(&pen, way);
    }
    write_badge(&pen, "finish", maze->finish, PAGE_FINISH_COLOR, &PAGE_FINISH_LETTER);
    write_badge(&pen, "start", maze->start, PAGE_START_COLOR, &PAGE_START_LETTER);
    maze_sink_printf(sink, "</svg>\n");
    maze_sink_flush(sink);
}
