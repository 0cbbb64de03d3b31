/* A series of results as a line, the oldest at the left. */
#pragma once

#include "base/format.h"
#include "ui/ui.h"

/* The shape alone, filling `rect`. It takes two values to draw anything. */
void ui_sparkline(Ui *ui, Rect rect, const int64_t *values, int count);

typedef struct {
    const int64_t *values; /* none below 0 */
    int count;             /* at least 1 */
    int64_t best;          /* has a line of its own, and marks the first value that equals it */
    bool is_time;          /* the values are milliseconds */
    /* Under the two ends of the horizontal axis. */
    Label first;
    Label last;
} Graph;

/* The value that is picked out, which the caller keeps. The pointer moves it, as do Left, Right,
 * Home and End while the graph has the focus. */
typedef struct {
    int index;       /* the graph brings it within range */
    float pointer_x; /* where the pointer last was: one that rests does not undo the keys */
} GraphCursor;

/* With its axes. */
void ui_graph(Ui *ui, Rect rect, const char *name, const Graph *graph, GraphCursor *cursor);

/* The vertical axis: at most GRAPH_MOST_STEPS round steps that take in `low` and `high`. */
enum { GRAPH_MOST_STEPS = 4 };

typedef struct {
    int64_t low;
    int64_t step;
    int steps;
} GraphAxis;

GraphAxis graph_axis(int64_t low, int64_t high, bool is_time);
