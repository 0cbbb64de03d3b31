#include "games/maze/formats/pictures/lattice.h"

#include "base/array.h"

#include <math.h>

/* A feature may be off its line by a pixel or by `slack`, but never by more than `most_slack`. Both
 * are shares of the pitch. */
typedef struct {
    double smallest_pitch;
    double slack;
    double most_slack;
    double strays; /* the share of features that may be anywhere */
} Tolerance;

static const Tolerance FOR_BLOCKS = {
    .smallest_pitch = 2, .slack = 0.15, .most_slack = 0.3, .strays = 0.1};
static const Tolerance FOR_WALLS = {
    .smallest_pitch = 3, .slack = 0.12, .most_slack = 0.2, .strays = 0.15};

/* How often something is at each half pixel along an axis. */
typedef struct {
    uint32_t *counts;
    int size;
    int low;  /* runs that start at or before this, */
    int high; /* or end at or after this, are in the outer wall */
    int longest_counted;
    double excess; /* by how much runs are longer than a whole number of `pitch`, summed */
    double pitch;
    uint64_t runs;
} Tally;

static Tally tally_new(const InkBox *box, Axis axis) {
    const int size = 2 * box->high[axis] + 1;
    return (Tally){.counts = memory_new((size_t)size, sizeof(uint32_t)),
                   .size = size,
                   .low = box->low[axis],
                   .high = box->high[axis]};
}

static bool is_inner(const Tally *tally, int start, int end) {
    return start > tally->low && end < tally->high;
}

static void tally_edges(void *context, int across, int start, int end) {
    (void)across;
    Tally *tally = context;
    tally->counts[2 * start] += start > tally->low;
    tally->counts[2 * end] += end < tally->high;
}

static void tally_length(void *context, int across, int start, int end) {
    (void)across;
    Tally *tally = context;
    tally->counts[end - start] += is_inner(tally, start, end);
}

static void tally_middle(void *context, int across, int start, int end) {
    (void)across;
    Tally *tally = context;
    tally->counts[start + end] +=
        is_inner(tally, start, end) && end - start <= tally->longest_counted;
}

static void tally_excess(void *context, int across, int start, int end) {
    (void)across;
    Tally *tally = context;
    tally->excess += remainder(end - start, tally->pitch);
    tally->runs++;
}

static uint64_t total_of(const Tally *tally) {
    uint64_t total = 0;
    for (int i = 0; i < tally->size; i++)
        total += tally->counts[i];
    return total;
}

/* The fewest equal parts of a span that put nearly every feature on a line, or 0. A lattice twice
 * as fine would fit as well, but with few and small cells the next few can fit better, so they are
 * tried too. A wrong one is given up as soon as it has missed too much. */
static int fewest_cells(const Tally *tally, double first, double span, const Tolerance *tolerance) {
    const double allowed = (double)total_of(tally) * tolerance->strays;
    ARRAY(int) places = {0};
    for (int i = 0; i < tally->size; i++) {
        if (tally->counts[i] > 0)
            ARRAY_PUSH(&places, i);
    }
    int found = 0;
    int last = INT32_MAX;
    double least_error = INFINITY;
    for (int cells = 1; cells <= last && span / cells >= tolerance->smallest_pitch; cells++) {
        const double pitch = span / cells;
        const double slack = fmin(fmax(1, tolerance->slack * pitch), tolerance->most_slack * pitch);
        double missed = 0;
        double error = 0;
        for (size_t i = 0; i < places.count && missed <= allowed; i++) {
            const double offset = (places.items[i] / 2.0 - first) / pitch;
            const double off_line = fabs(offset - floor(offset + 0.5));
            error += off_line * tally->counts[places.items[i]];
            missed += off_line * pitch > slack ? tally->counts[places.items[i]] : 0;
        }
        if (missed > allowed || error >= least_error)
            continue;
        last = MIN(last, cells + cells / 2);
        least_error = error;
        found = cells;
    }
    ARRAY_FREE(&places);
    return found;
}

/* Cells are square, so where one direction has fewer lines in use, they are a multiple apart. */
static void make_square(Lattice *lattice) {
    const Axis coarse = lattice->pitch[AXIS_X] > lattice->pitch[AXIS_Y] ? AXIS_X : AXIS_Y;
    const double ratio = lattice->pitch[coarse] / lattice->pitch[AXIS_Y - coarse];
    if (fabs(ratio / round(ratio) - 1) > FOR_BLOCKS.slack)
        return;
    lattice->cells[coarse] *= (int)lround(ratio);
    lattice->pitch[coarse] /= round(ratio);
}

/* Walls of 2 pixels between passages of 3 would pass for blocks of 2.5, but are all too thin. */
static bool has_whole_blocks(const Ink *ink, const InkBox *box, double pitch) {
    static const double MOST_EXCESS = 0.16;
    Tally tally = {.pitch = pitch};
    ink_visit_runs(ink, box, AXIS_X, tally_excess, &tally);
    return fabs(tally.excess) <= MOST_EXCESS * pitch * (double)tally.runs;
}

bool lattice_of_blocks(const Ink *ink, const InkBox *box, Lattice *lattice) {
    *lattice = (Lattice){0};
    for (Axis axis = AXIS_X; axis < AXES; axis++) {
        const int span = box->high[axis] - box->low[axis];
        Tally edges = tally_new(box, axis);
        ink_visit_runs(ink, box, axis, tally_edges, &edges);
        const int cells = fewest_cells(&edges, box->low[axis], span, &FOR_BLOCKS);
        free(edges.counts);
        lattice->first[axis] = box->low[axis];
        lattice->cells[axis] = cells > 0 ? cells : span;
        lattice->pitch[axis] = (double)span / lattice->cells[axis];
    }
    make_square(lattice);
    return has_whole_blocks(ink, box, lattice->pitch[AXIS_X]);
}

/* Most runs of ink cross one wall, so the median run is a wall's thickness. */
static int thickness_of_walls(const Ink *ink, const InkBox *box) {
    Tally lengths = tally_new(box, box->high[AXIS_X] > box->high[AXIS_Y] ? AXIS_X : AXIS_Y);
    for (Axis axis = AXIS_X; axis < AXES; axis++) {
        lengths.low = box->low[axis];
        lengths.high = box->high[axis];
        ink_visit_runs(ink, box, axis, tally_length, &lengths);
    }
    const uint64_t total = total_of(&lengths);
    int length = 0;
    for (uint64_t seen = 0; 2 * seen < total; seen += lengths.counts[length])
        length++;
    free(lengths.counts);
    return length;
}

/* The lines from `start` on that have more than a part of the box's breadth in ink. */
static int thickness_of_rim(const Ink *ink, const InkBox *box, Axis axis, int start, int step) {
    enum { RIM_PART = 3 };
    const Axis other = AXIS_Y - axis;
    int thickness = 0;
    int most = 0;
    for (;; thickness++) {
        int inked = 0;
        for (int across = box->low[other]; across < box->high[other]; across++)
            inked += ink_at(ink, axis, start + thickness * step, across);
        most = MAX(most, inked);
        if (inked == 0 || inked * RIM_PART < 2 * most)
            return thickness;
    }
}

bool lattice_of_walls(const Ink *ink, const InkBox *box, Lattice *lattice) {
    const int wall = thickness_of_walls(ink, box);
    *lattice = (Lattice){.wall = wall};
    for (Axis axis = AXIS_X; axis < AXES && wall > 0; axis++) {
        const int low = box->low[axis];
        const int high = box->high[axis];
        const double first =
            low + MIN(thickness_of_rim(ink, box, axis, low, 1), 2 * wall + 2) / 2.0;
        const double last =
            high - MIN(thickness_of_rim(ink, box, axis, high - 1, -1), 2 * wall + 2) / 2.0;
        Tally middles = tally_new(box, axis);
        middles.longest_counted = wall + 1 + wall / 2;
        ink_visit_runs(ink, box, axis, tally_middle, &middles);
        const int cells = fewest_cells(&middles, first, last - first, &FOR_WALLS);
        free(middles.counts);
        if (cells == 0)
            return false;
        lattice->first[axis] = first;
        lattice->cells[axis] = cells;
        lattice->pitch[axis] = (last - first) / cells;
    }
    if (wall == 0)
        return false;
    make_square(lattice);
    return fmin(lattice->pitch[AXIS_X], lattice->pitch[AXIS_Y]) >= wall + 2;
}
