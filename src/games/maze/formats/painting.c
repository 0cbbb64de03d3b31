#include "games/maze/formats/painting.h"

#include "games/maze/formats/coverage.h"
#include "games/maze/rules/flood.h"
#include "games/maze/rules/strokes.h"

#include <math.h>
#include <string.h>

/* An arc is drawn as chords that stray from it by about a tenth of a pixel. */
enum { MOST_CHORDS = 12 };
static const double CHORDS_PER_ROOT_PIXEL = 1.1;

/* Below this scale there is no room to show the ground between a weave's passages. */
static const double SMALLEST_WOVEN = 12;

/* Of ink in 255, where there is no room for walls: by a cell's openings. */
static const unsigned GRAIN[GRID_MAX_SIDES + 1] = {90, 76, 44, 12, 8, 8, 8, 8, 8};

typedef struct {
    const MazePainting *painting;
    Grid grid;
    SquareList cells; /* that reach into the tile */
    Tile tile;
} Painter;

static TilePoint to_tile(const Painter *painter, MazePoint point) {
    const double scale = painter->painting->scale;
    return (TilePoint){(float)(point.x * scale - (double)painter->tile.pixels.left),
                       (float)(point.y * scale - (double)painter->tile.pixels.top)};
}

/* Writes where each of a segment's chords ends, and returns their number. */
static int list_chords(const Painter *painter, const MazeSegment *segment, TilePoint *ends) {
    const double wanted = fabs(segment->sweep) * sqrt(segment->radius * painter->painting->scale) *
                          CHORDS_PER_ROOT_PIXEL;
    const int count = MIN(1 + (int)wanted, MOST_CHORDS);
    for (int i = 1; i < count; i++)
        ends[i - 1] = to_tile(painter, segment_point(segment, (double)i / count));
    ends[count - 1] = to_tile(painter, segment->to);
    return count;
}

static void cover(Painter *painter, const MazeSegment *segment, double width) {
    TilePoint points[MOST_CHORDS + 1] = {to_tile(painter, segment->from)};
    const int count = list_chords(painter, segment, points + 1);
    for (int i = 0; i < count; i++)
        tile_cover_line(&painter->tile, points[i], points[i + 1], (float)width,
                        segment->radius == 0 && painter->grid.kind != GRID_CIRCLE);
}

static void fill_cell(const Painter *painter, MazeCell cell, bool whole, uint32_t color) {
    MazeSegment edges[MAZE_MOST_EDGES];
    TilePoint corners[MAZE_MOST_EDGES * MOST_CHORDS];
    int count = 0;
    const int edge_count =
        maze_cell_edges(painter->painting->maze, &painter->grid, cell, whole, edges);
    for (int i = 0; i < edge_count; i++)
        count += list_chords(painter, &edges[i], corners + count);
    tile_fill_polygon(&painter->tile, corners, count, color);
}

static uint32_t floor_of(const MazePainting *painting, MazeCell cell) {
    return painting->floor ? painting->floor(painting->context, cell) : painting->paper;
}

static bool shows_ground(const Painter *painter) {
    return painter->grid.under && painter->painting->scale >= SMALLEST_WOVEN;
}

/* Whether the tile is far from the rim and all of one floor, as most are in fog. */
static bool is_one_floor(const Painter *painter, MazeArea area) {
    const Grid *grid = &painter->grid;
    const SquareList *cells = &painter->cells;
    const MazePoint corners[] = {{area.left - 1, area.top - 1},
                                 {area.right + 1, area.top - 1},
                                 {area.left - 1, area.bottom + 1},
                                 {area.right + 1, area.bottom + 1}};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        if (grid->vtable->cell_at(grid, corners[i]) == NO_CELL)
            return false;
    }
    for (size_t i = 1; i < cells->count; i++) {
        if (floor_of(painter->painting, cells->items[i]) !=
            floor_of(painter->painting, cells->items[0]))
            return false;
    }
    return cells->count > 0;
}

static void fill(const MazePixels *target, uint32_t color) {
    for (int y = 0; y < target->height; y++) {
        uint32_t *row = target->pixels + (size_t)y * target->stride;
        for (int x = 0; x < target->width; x++)
            row[x] = color;
    }
}

/* Backwards, so that a ring is painted after the one outside it: see tile_fill_polygon. */
static void paint_floors(const Painter *painter) {
    const MazePainting *painting = painter->painting;
    const bool round = painter->grid.kind == GRID_CIRCLE;
    bool painted = false;
    for (size_t i = painter->cells.count; i-- > 0;) {
        const MazeCell cell = painter->cells.items[i];
        const uint32_t color = floor_of(painting, cell);
        const bool woven = shows_ground(painter) && !maze_is_solid(painting->maze, cell) &&
                           (!painting->seen || bits_get(painting->seen, cell));
        if (woven)
            fill_cell(painter, cell, true, painting->between);
        painted |= color != painting->paper;
        if (woven || color != painting->paper || (round && painted))
            fill_cell(painter, cell, !woven, color);
    }
}

static void paint_ruling(Painter *painter) {
    for (size_t i = 0; i < painter->cells.count; i++) {
        MazeSegment edges[MAZE_MOST_EDGES];
        const int count = maze_cell_edges(painter->painting->maze, &painter->grid,
                                          painter->cells.items[i], true, edges);
        for (int edge = 0; edge < count; edge++)
            cover(painter, &edges[edge], 1);
    }
    tile_paint_layer(&painter->tile, painter->painting->ruling);
}

static void paint_line(Painter *painter, const MazePaintedLine *line) {
    const Maze *maze = painter->painting->maze;
    for (size_t i = 0; i < painter->cells.count; i++) {
        const MazeCell cell = painter->cells.items[i];
        for (unsigned sides = maze_links_at(maze, line->links, cell); sides != 0;
             sides &= sides - 1) {
            const MazeDirection side = maze_first_direction(sides);
            if (line->left_out == 1 + maze_link(maze, cell, side))
                continue;
            const MazeSegment half = maze_half_move(maze, &painter->grid, cell, side);
            if (line->dotted) {
                cover(painter, &(MazeSegment){.from = half.from, .to = half.from}, line->width);
                cover(painter, &(MazeSegment){.from = half.to, .to = half.to}, line->width);
            } else {
                cover(painter, &half, line->width);
            }
        }
    }
    tile_paint_layer(&painter->tile, line->color);
}

static void cover_wall(void *context, const MazeSegment *segment, MazeStrokeKind kind) {
    Painter *painter = context;
    cover(painter, segment, kind == STROKE_RIM ? painter->painting->rim : painter->painting->wall);
}

static void note_cell(void *context, MazeCell cell) {
    ARRAY_PUSH((SquareList *)context, cell);
}

static void paint_tile(Painter *painter) {
    const MazePainting *painting = painter->painting;
    const MazePixels *tile = &painter->tile.pixels;
    const double reach =
        MAX(painting->rim, MAX(painting->lines[0].width, painting->lines[1].width)) / 2 + 1;
    const MazeArea area = {
        .left = ((double)tile->left - reach) / painting->scale,
        .top = ((double)tile->top - reach) / painting->scale,
        .right = ((double)(tile->left + tile->width) + reach) / painting->scale,
        .bottom = ((double)(tile->top + tile->height) + reach) / painting->scale,
    };
    painter->cells.count = 0;
    painter->grid.vtable->visit(&painter->grid, area, note_cell, &painter->cells);
    if (painting->floor && !shows_ground(painter) && is_one_floor(painter, area))
        fill(tile, floor_of(painting, painter->cells.items[0]));
    else if (painting->floor || shows_ground(painter))
        paint_floors(painter);
    if (painting->ruling)
        paint_ruling(painter);
    for (int i = 0; i < MAZE_PAINTED_LINES; i++) {
        if (painting->lines[i].links.pairs)
            paint_line(painter, &painting->lines[i]);
    }
    const MazePen pen = {.draw = cover_wall, .context = painter};
    for (size_t i = 0; i < painter->cells.count; i++)
        maze_stroke_cell(painting->maze, &painter->grid, painter->cells.items[i], painting->seen,
                         NO_SIDE, pen);
    tile_paint_layer(&painter->tile, painting->ink);
}

/* A plain cell is the darker the fewer openings it has, so the generator's texture still shows. */
static uint32_t grain_of(const MazePainting *painting, MazeCell cell) {
    const Maze *maze = painting->maze;
    if (cell == NO_CELL)
        return painting->paper;
    for (int i = MAZE_PAINTED_LINES; i-- > 0;) {
        const MazePaintedLine *line = &painting->lines[i];
        if (line->links.pairs && maze_links_at(maze, line->links, cell) != 0)
            return line->color;
    }
    const uint32_t floor = floor_of(painting, cell);
    if (floor != painting->paper || maze_is_solid(maze, cell))
        return floor;
    return tile_mix(floor, painting->ink,
                    GRAIN[maze_count_directions(maze_links_at(maze, maze->open, cell))]);
}

/* Cells of two pixels or more are looked up in every other row. */
static void paint_grain(const MazePainting *painting, MazePixels target) {
    const Grid grid = maze_grid(painting->maze);
    const double unit = 1 / painting->scale;
    MazeCell last = NO_CELL;
    uint32_t color = painting->paper;
    for (int y = 0; y < target.height; y++) {
        uint32_t *row = target.pixels + (size_t)y * target.stride;
        const bool repeated = painting->scale >= 2 && (target.top + y) % 2 != 0;
        if (repeated && y > 0) {
            memcpy(row, row - target.stride, (size_t)target.width * sizeof *row);
            continue;
        }
        for (int x = 0; x < target.width; x++) {
            const MazePoint at = {((double)(target.left + x) + 0.5) * unit,
                                  ((double)(target.top + y - repeated) + 0.5) * unit};
            const MazeCell cell = grid.vtable->cell_at(&grid, at);
            color = cell == last ? color : grain_of(painting, cell);
            last = cell;
            row[x] = color;
        }
    }
}

void maze_paint(const MazePainting *painting, MazePixels target) {
    if (painting->scale < MAZE_SMALLEST_WALLED) {
        paint_grain(painting, target);
        return;
    }
    fill(&target, painting->paper);
    Painter painter = {.painting = painting, .grid = maze_grid(painting->maze)};
    for (int y = 0; y < target.height; y += TILE_SIDE) {
        for (int x = 0; x < target.width; x += TILE_SIDE) {
            painter.tile.pixels = (MazePixels){
                .pixels = target.pixels + (size_t)y * target.stride + x,
                .stride = target.stride,
                .left = target.left + x,
                .top = target.top + y,
                .width = MIN(TILE_SIDE, target.width - x),
                .height = MIN(TILE_SIDE, target.height - y),
            };
            paint_tile(&painter);
        }
    }
    ARRAY_FREE(&painter.cells);
}
