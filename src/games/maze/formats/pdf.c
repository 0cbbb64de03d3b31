#include "games/maze/formats/pdf.h"

#include "engine/print/chains.h"
#include "engine/print/heading.h"
#include "engine/print/pdf.h"
#include "games/maze/rules/strokes.h"

enum { LONGEST_SIDE = 1000 }; /* passages */

/* Points. */
static const float ARROW_ROOM = 15;
static const float ARROW_HEAD = 5;
static const float THICKEST_WALL = 1.8F;
static const float WIDEST_PASSAGE = 57;

/* Shares of a passage's width. */
static const float WALL = 0.11F;
static const float WAY = 0.3F;
static const float LETTER = 0.7F;

static const Color WAY_COLOR = 0xFF8C8C8CU;
static const Color SOLID_COLOR = 0xFFC8C8C8U;

typedef struct {
    Vec origin;
    float scale;
    PageLines lines;
} Plotter;

static float scale_in(const Grid *grid, Rect room) {
    const Rect inside = rect_inset(room, ARROW_ROOM, ARROW_ROOM);
    return fminf(WIDEST_PASSAGE,
                 fminf(inside.w / (float)grid->width, inside.h / (float)grid->height));
}

float maze_pdf_passage(const Grid *grid, Rect room) {
    return scale_in(grid, room) * (grid->kind == GRID_WEAVE ? 1 - 2 * (float)GRID_WEAVE_INSET : 1);
}

static Vec on_page(const Plotter *plotter, MazePoint point) {
    return (Vec){plotter->origin.x + (float)point.x * plotter->scale,
                 plotter->origin.y + (float)point.y * plotter->scale};
}

static void plot(void *context, const MazeSegment *segment, MazeStrokeKind kind) {
    (void)kind;
    Plotter *plotter = context;
    ARRAY_PUSH(&plotter->lines, (PageLine){.from = on_page(plotter, segment->from),
                                           .to = on_page(plotter, segment->to),
                                           .center = on_page(plotter, segment->center),
                                           .radius = (float)segment->radius * plotter->scale,
                                           .angle = (float)segment->angle,
                                           .sweep = (float)segment->sweep});
}

static void fill_solids(Page *page, const Plotter *plotter, const Maze *maze) {
    for (int row = 0; row < maze->rows; row++) {
        int run = 0;
        for (int col = 0; col <= maze->cols; col++) {
            if (col < maze->cols && maze_is_solid(maze, maze_square(maze, col, row))) {
                run++;
            } else if (run > 0) {
                const Vec at = on_page(plotter, (MazePoint){col - run, row});
                page_fill_rect(page,
                               (Rect){at.x, at.y, (float)run * plotter->scale, plotter->scale},
                               SOLID_COLOR);
                run = 0;
            }
        }
    }
}

/* A gap must lead out of the maze, and not into one of its solid squares. */
static bool find_gap(const Maze *maze, MazeCell end, MazeGap *gap) {
    if (maze->start == maze->finish || !maze_gap(maze, end, gap))
        return false;
    const double x = gap->middle.x + gap->outward.x / 2;
    const double y = gap->middle.y + gap->outward.y / 2;
    return !maze_is_rectangle(maze) || x < 0 || y < 0 || x > maze->cols || y > maze->rows;
}

static Vec moved(Vec point, MazePoint direction, float distance) {
    return (Vec){point.x + (float)direction.x * distance, point.y + (float)direction.y * distance};
}

static void draw_arrow(Page *page, const Plotter *plotter, const MazeGap *gap, bool inward) {
    const Vec middle = on_page(plotter, gap->middle);
    const Vec near = moved(middle, gap->outward, 1);
    const Vec far = moved(middle, gap->outward, ARROW_ROOM - 2);
    const Vec tip = inward ? near : far;
    const Vec neck = moved(tip, gap->outward, inward ? ARROW_HEAD : -ARROW_HEAD);
    const MazePoint across = {-gap->outward.y, gap->outward.x};
    const float half = ARROW_HEAD / 2 + 0.5F;
    const Vec head[] = {tip, moved(neck, across, half), moved(neck, across, -half)};
    page_line(page, inward ? far : near, neck, THICKEST_WALL - 0.5F, COLOR_BLACK);
    page_fill(page, head, COUNT_OF(head), COLOR_BLACK);
}

static void draw_letter(Page *page, const Plotter *plotter, const Maze *maze, MazeCell cell,
                        const char *letter) {
    const Grid grid = maze_grid(maze);
    const float size = LETTER * plotter->scale;
    page_text(page, rect_around(on_page(plotter, grid_center(&grid, cell)), size, size),
              (Font){.face = FACE_BOLD, .size = size}, PAGE_CENTER, COLOR_BLACK, letter);
}

/* With the rim closed at an end that has a letter. */
static void plot_walls(Plotter *plotter, const Maze *maze, const bool has_gap[2]) {
    Maze gapped = *maze;
    gapped.start = has_gap[0] ? maze->start : NO_CELL;
    gapped.finish = has_gap[1] ? maze->finish : NO_CELL;
    maze_stroke_walls(&gapped, true, (MazePen){.draw = plot, .context = plotter});
    page_lines_chain(&plotter->lines);
}

void maze_pdf_draw(Page *page, const Maze *maze, const MazeRoute *way, Rect room) {
    const Grid grid = maze_grid(maze);
    const float scale = scale_in(&grid, room);
    const Rect box =
        rect_around(rect_center(room), scale * (float)grid.width, scale * (float)grid.height);
    Plotter plotter = {.origin = {box.x, box.y}, .scale = scale};
    const MazeCell ends[] = {maze->start, maze->finish};
    MazeGap gaps[2];
    const bool has_gap[] = {find_gap(maze, ends[0], &gaps[0]), find_gap(maze, ends[1], &gaps[1])};
    if (maze_is_rectangle(maze) && maze->solid)
        fill_solids(page, &plotter, maze);
    if (way) {
        maze_stroke_way(maze, way, (MazePen){.draw = plot, .context = &plotter});
        page_lines_join(&plotter.lines);
        page_stroke(page, plotter.lines.items, plotter.lines.count,
                    WAY * maze_pdf_passage(&grid, room), WAY_COLOR);
        plotter.lines.count = 0;
    }
    plot_walls(&plotter, maze, has_gap);
    page_stroke(page, plotter.lines.items, plotter.lines.count, fminf(THICKEST_WALL, WALL * scale),
                COLOR_BLACK);
    for (int i = 0; i < (ends[0] == ends[1] ? 1 : 2); i++) {
        if (has_gap[i])
            draw_arrow(page, &plotter, &gaps[i], i == 0);
        else
            draw_letter(page, &plotter, maze, ends[i], i == 0 ? "S" : "F");
    }
    ARRAY_FREE(&plotter.lines);
}

bool maze_pdf_check(const Maze *maze, Error *error) {
    const Grid grid = maze_grid(maze);
    return MAX(grid.width, grid.height) <= LONGEST_SIDE ||
           error_set(
               error,
               "a page has room for %s passages a side, and this maze has %s: SVG has no such "
               "limit",
               format_count(LONGEST_SIDE).text, format_count(MAX(grid.width, grid.height)).text);
}

typedef struct {
    const Maze *maze;
    const MazeRoute *way;
    Label title;
} Single;

static bool draw_single(const void *context, Page *page, int index, Error *error) {
    (void)index;
    (void)error;
    const Single *single = context;
    heading_draw(page,
                 &(Heading){.title = single->title.text, .remark = single->way ? "Answer" : NULL});
    maze_pdf_draw(page, single->maze, single->way, heading_body(page->size));
    return true;
}

static bool put(void *context, const char *bytes, size_t length) {
    MazeSink *sink = context;
    for (size_t done = 0; done < length; done += KIB)
        maze_sink_put(sink, bytes + done, MIN(length - done, (size_t)KIB));
    return !sink->stopped;
}

bool maze_pdf_write(const Maze *maze, const MazeRoute *way, MazeSink *sink, Error *error) {
    const Grid grid = maze_grid(maze);
    const Vec upright = paper_size(PAPER_A4);
    const Single single = {.maze = maze, .way = way, .title = maze_title(maze)};
    const Printout printout = {
        .title = single.title.text,
        .size = grid.width > grid.height ? (Vec){upright.y, upright.x} : upright,
        .page_count = 1,
        .draw = draw_single,
        .context = &single,
    };
    const bool written = pdf_write(&printout, put, sink, (Progress){0}, error);
    maze_sink_flush(sink);
    return written;
}
