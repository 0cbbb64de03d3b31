/* Rings one unit deep round a centre cell. The first has 6 cells, and their number doubles at rings
 * 2, 3, 6, 12, 24 and so on, which keeps a cell between 0.8 and 1.6 units wide. The rings from one
 * doubling to the next are a band. */
#include "games/maze/rules/grids/grids.h"

#include <stdlib.h>

/* The second outer side exists where the next ring has twice the cells. The centre keeps no links,
 * so its six sides are numbered from the first that is not kept. */
enum { CLOCKWISE, INWARD, ANTICLOCKWISE, OUTWARD, SECOND_OUTWARD };
enum { FIRST_CENTER_SIDE = ANTICLOCKWISE, FIRST_RING_CELLS = 6, QUARTERS = 4 };

/* From band 2 on each has four times the cells of the one before, so band 2 + N begins at ring
 * 3 * 2^N and at cell 24 * 4^N - 5. */
enum { BAND_2_RING = 3, BAND_2_CELLS = 24, BAND_2_SHORTFALL = 5, HIGHEST_BIT = 31 };

typedef struct {
    int ring;
    uint32_t index; /* clockwise from the top */
    uint32_t count; /* of the ring's cells */
    bool doubled;   /* it has twice as many as the ring inside it */
    bool doubles;   /* and half as many as the ring outside it */
} Polar;

static int floor_log2(uint32_t value) {
    return HIGHEST_BIT - __builtin_clz(value);
}

static uint64_t row_start(int ring) {
    if (ring < BAND_2_RING)
        return ring < 2 ? (uint64_t)ring : 1 + FIRST_RING_CELLS;
    const int band = floor_log2((uint32_t)ring / BAND_2_RING);
    const uint64_t count = (uint64_t)BAND_2_CELLS << band;
    return (count << band) - BAND_2_SHORTFALL + count * (uint64_t)(ring - (BAND_2_RING << band));
}

static uint32_t ring_cells(int ring) {
    return (uint32_t)(row_start(ring + 1) - row_start(ring));
}

static Polar polar_of(MazeCell cell) {
    if (cell == 0)
        return (Polar){.count = 1};
    if (cell < BAND_2_CELLS - BAND_2_SHORTFALL) {
        const int ring = cell <= FIRST_RING_CELLS ? 1 : 2;
        return (Polar){.ring = ring,
                       .index = cell - (uint32_t)row_start(ring),
                       .count = FIRST_RING_CELLS * (uint32_t)ring,
                       .doubled = true,
                       .doubles = true};
    }
    const int band = floor_log2((cell + BAND_2_SHORTFALL) / BAND_2_CELLS) / 2;
    const uint32_t count = (uint32_t)BAND_2_CELLS << band;
    const uint32_t in_band = cell + BAND_2_SHORTFALL - (count << band);
    const int first_ring = BAND_2_RING << band;
    const int rings_before = (int)(in_band / count);
    return (Polar){.ring = first_ring + rings_before,
                   .index = in_band % count,
                   .count = count,
                   .doubled = rings_before == 0,
                   .doubles = rings_before == first_ring - 1};
}

static MazePoint extent(int cols, int rows) {
    (void)cols;
    return (MazePoint){2 * (rows + 1), 2 * (rows + 1)};
}

static bool splits(const Grid *grid, const Polar *at) {
    return at->doubles && at->ring < grid->rows;
}

static void neighbors(const Grid *grid, MazeCell cell, GridNeighbors *out) {
    out->inner = 0;
    if (cell == 0) {
        for (int i = 0; i < FIRST_RING_CELLS; i++)
            neighbors_put(out, FIRST_CENTER_SIDE + i, true, 1 + (MazeCell)i, INWARD);
        out->sides = out->inner;
        return;
    }
    const Polar at = polar_of(cell);
    const MazeCell first = cell - at.index;
    const MazeCell outer = first + at.count + (at.index << at.doubles);
    const MazeCell inner = first - (at.count >> at.doubled) + (at.index >> at.doubled);
    neighbors_put(out, CLOCKWISE, true, at.index + 1 < at.count ? cell + 1 : first, ANTICLOCKWISE);
    if (at.ring == 1)
        neighbors_put(out, INWARD, true, 0, FIRST_CENTER_SIDE + (int)at.index);
    else
        neighbors_put(out, INWARD, true, inner, OUTWARD + (int)(at.index & at.doubled));
    neighbors_put(out, ANTICLOCKWISE, true, at.index > 0 ? cell - 1 : first + at.count - 1,
                  CLOCKWISE);
    neighbors_put(out, OUTWARD, at.ring < grid->rows, outer, INWARD);
    neighbors_put(out, SECOND_OUTWARD, splits(grid, &at), outer + 1, INWARD);
    out->sides = out->inner | 1U << OUTWARD;
}

static MazePoint origin_of(const Grid *grid) {
    return (MazePoint){grid->rows + 1, grid->rows + 1};
}

/* `cells` is a place along a ring of `count`. */
static double angle_at(double cells, uint32_t count) {
    return GRID_TURN * (cells / count - 1.0 / QUARTERS);
}

static MazePoint center(const Grid *grid, MazeCell cell) {
    const Polar at = polar_of(cell);
    const MazePoint origin = origin_of(grid);
    const double radius = cell == 0 ? 0 : at.ring + 0.5;
    const double angle = angle_at(at.index + 0.5, at.count);
    return (MazePoint){origin.x + radius * cos(angle), origin.y + radius * sin(angle)};
}

static MazeSegment spoke(MazePoint origin, double angle, int from, int to) {
    const MazePoint along = {cos(angle), sin(angle)};
    return (MazeSegment){.from = {origin.x + from * along.x, origin.y + from * along.y},
                         .to = {origin.x + to * along.x, origin.y + to * along.y}};
}

static MazeSegment wall(const Grid *grid, MazeCell cell, int side) {
    const MazePoint origin = origin_of(grid);
    if (cell == 0) {
        return segment_arc(origin, 1, angle_at(side - FIRST_CENTER_SIDE, FIRST_RING_CELLS),
                           GRID_TURN / FIRST_RING_CELLS);
    }
    const Polar at = polar_of(cell);
    const double first = angle_at(at.index, at.count);
    const double sweep = GRID_TURN / at.count;
    if (side == CLOCKWISE)
        return spoke(origin, first + sweep, at.ring + 1, at.ring);
    if (side == ANTICLOCKWISE)
        return spoke(origin, first, at.ring, at.ring + 1);
    if (side == INWARD)
        return segment_arc(origin, at.ring, first + sweep, -sweep);
    const double part = splits(grid, &at) ? sweep / 2 : sweep;
    return segment_arc(origin, at.ring + 1, first + (side - OUTWARD) * part, part);
}

static MazeSegment path(const Grid *grid, MazeCell cell, int side) {
    if (cell == 0 || (side != CLOCKWISE && side != ANTICLOCKWISE)) {
        const MazeSegment door = wall(grid, cell, side);
        return (MazeSegment){.from = center(grid, cell), .to = segment_point(&door, 0.5)};
    }
    const Polar at = polar_of(cell);
    return segment_arc(origin_of(grid), at.ring + 0.5, angle_at(at.index + 0.5, at.count),
                       (side == CLOCKWISE ? 0.5 : -0.5) * GRID_TURN / at.count);
}

/* From -0.5 to 0.5, clockwise from the top. */
static double turns_to(double x, double y) {
    return atan2(x, -y) / GRID_TURN;
}

static MazeCell cell_at(const Grid *grid, MazePoint point) {
    const MazePoint off = {point.x - origin_of(grid).x, point.y - origin_of(grid).y};
    const double radius = sqrt(off.x * off.x + off.y * off.y);
    if (radius >= grid->rows + 1)
        return NO_CELL;
    const uint32_t count = ring_cells((int)radius);
    const uint32_t index = (uint32_t)((turns_to(off.x, off.y) + 1) * count) % count;
    return (MazeCell)row_start((int)radius) + index;
}

/* An area that leaves out the centre lies within half a turn, between two of its corners. Of the
 * cells there, past the first rings, no part is over a unit from the centre. */
static void visit(const Grid *grid, MazeArea area, GridVisitor visitor, void *context) {
    const MazePoint origin = origin_of(grid);
    const double xs[] = {area.left - origin.x, area.right - origin.x};
    const double ys[] = {area.top - origin.y, area.bottom - origin.y};
    const double near = hypot(CLAMP(0, xs[0], xs[1]), CLAMP(0, ys[0], ys[1]));
    const double far = hypot(MAX(-xs[0], xs[1]), MAX(-ys[0], ys[1]));
    const double middle = turns_to(xs[0] + xs[1], ys[0] + ys[1]);
    double before = 0;
    double after = 0;
    for (int corner = 0; corner < QUARTERS; corner++) {
        const double off = remainder(turns_to(xs[corner % 2], ys[corner / 2]) - middle, 1);
        before = MIN(before, off);
        after = MAX(after, off);
    }
    for (int ring = (int)near; ring <= (int)MIN(far, grid->rows); ring++) {
        const uint32_t count = ring_cells(ring);
        const MazeCell start = (MazeCell)row_start(ring);
        const uint32_t first = (uint32_t)((middle + before + 2) * count);
        const uint32_t last = (uint32_t)((middle + after + 2) * count);
        const uint32_t span = near > 0 ? MIN(last - first + 1, count) : count;
        /* Each centre is the last one turned by a cell, which spares a sine and a cosine. */
        const MazePoint turn = {cos(GRID_TURN / count), sin(GRID_TURN / count)};
        const double angle = angle_at(first + 0.5, count);
        MazePoint at = {(ring + 0.5) * cos(angle), (ring + 0.5) * sin(angle)};
        for (uint32_t i = 0; i < span; i++) {
            const MazePoint off = {at.x - CLAMP(at.x, xs[0], xs[1]),
                                   at.y - CLAMP(at.y, ys[0], ys[1])};
            if (ring < BAND_2_RING || off.x * off.x + off.y * off.y <= 1)
                visitor(context, start + (first + i) % count);
            at = (MazePoint){at.x * turn.x - at.y * turn.y, at.x * turn.y + at.y * turn.x};
        }
    }
}

static uint32_t distance(const Grid *grid, MazeCell from, MazeCell to) {
    (void)grid;
    return (uint32_t)abs(polar_of(from).ring - polar_of(to).ring);
}

/* At the top of the circle the first four sides are those of the compass. Elsewhere they are turned
 * by the nearest number of quarters. */
static int side_for_arrow(const Grid *grid, MazeCell cell, int arrow) {
    (void)grid;
    if (cell == 0)
        return FIRST_CENTER_SIDE + (arrow + 1) % QUARTERS * FIRST_RING_CELLS / QUARTERS;
    const Polar at = polar_of(cell);
    const int quarters = (int)((at.index + 0.5) * QUARTERS / at.count + 0.5);
    return (arrow + QUARTERS - quarters) % QUARTERS;
}

const GridVtable CIRCLE_GRID = {
    .links_per_cell = 2,
    .extent = extent,
    .neighbors = neighbors,
    .center = center,
    .wall = wall,
    .cell_at = cell_at,
    .visit = visit,
    .distance = distance,
    .side_for_arrow = side_for_arrow,
    .path = path,
    .row_start = row_start,
};
