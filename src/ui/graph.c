#include "ui/graph.h"

#include "ui/widgets.h"

static const float LINE_WIDTH = 2;
static const float DOT_RADIUS = 3;
static const float MARK_RADIUS = 6;
static const float DOT_ROOM = 10; /* closer points are left to the line */
static const float DASH = 5;

/* The lowest and highest value that a picture has room for. */
typedef struct {
    int64_t low;
    int64_t high;
} Span;

static Span span_of(const int64_t *values, int count, int64_t also) {
    Span span = {.low = also, .high = also};
    for (int i = 0; i < count; i++)
        span = (Span){.low = MIN(span.low, values[i]), .high = MAX(span.high, values[i])};
    return span;
}

static float y_of(Rect plot, Span span, int64_t value) {
    if (span.high == span.low)
        return rect_center(plot).y;
    return rect_bottom(plot) - plot.h * (float)(value - span.low) / (float)(span.high - span.low);
}

static Vec point_of(Rect plot, Span span, const int64_t *values, int count, int index) {
    const float along = count > 1 ? (float)index / (float)(count - 1) : 0.5F;
    return (Vec){plot.x + plot.w * along, y_of(plot, span, values[index])};
}

static void draw_series(Ui *ui, Rect plot, Span span, const int64_t *values, int count) {
    for (int i = 1; i < count; i++) {
        draw_line(ui->draw, point_of(plot, span, values, count, i - 1),
                  point_of(plot, span, values, count, i), LINE_WIDTH, ui->theme->accent);
    }
}

void ui_sparkline(Ui *ui, Rect rect, const int64_t *values, int count) {
    if (count > 1)
        draw_series(ui, rect_inset(rect, 1, 1), span_of(values, count, values[0]), values, count);
}

/* Steps go 1, 2, 5, 10 and so on. Times go by what a clock divides into, up to an hour. */
static int64_t next_step(int64_t step, bool is_time) {
    static const int64_t SECONDS[] = {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600};
    if (is_time) {
        for (int i = 0; i < COUNT_OF(SECONDS); i++) {
            if (SECONDS[i] * MS_PER_SECOND > step)
                return SECONDS[i] * MS_PER_SECOND;
        }
        return 2 * step;
    }
    int64_t power = 1;
    while (power * DECIMAL <= step)
        power *= DECIMAL;
    return step == 2 * power ? power * DECIMAL / 2 : 2 * step;
}

GraphAxis graph_axis(int64_t low, int64_t high, bool is_time) {
    for (int64_t step = is_time ? MS_PER_SECOND : 1;; step = next_step(step, is_time)) {
        /* A lone value on a line would lie on the horizontal axis. */
        const int64_t margin = low == high && low % step == 0 ? step : 0;
        const int64_t start = MAX(low / step * step - margin, 0);
        const int64_t steps = (high + margin - start + step - 1) / step;
        if (steps <= GRAPH_MOST_STEPS)
            return (GraphAxis){.low = start, .step = step, .steps = (int)steps};
    }
}

static Label tick_label(const Graph *graph, int64_t value) {
    return graph->is_time ? format_clock(value) : format_count(value);
}

/* Returns the room that is left for the line. */
static Rect draw_axes(Ui *ui, Rect rect, const Graph *graph, GraphAxis axis, Span span) {
    const float width = ceilf(ui_text_width(ui, STYLE_SMALL, tick_label(graph, span.high).text));
    cut_top(&rect, SPACE + SPACE_HALF, 0);
    const Rect ticks = cut_left(&rect, width + SPACE_HALF, SPACE);
    const Rect dates = cut_bottom(&rect, SPACE_GAP, SPACE);
    for (int i = 0; i <= axis.steps; i++) {
        const int64_t value = axis.low + i * axis.step;
        const float y = y_of(rect, span, value);
        draw_rect(ui->draw, (Rect){rect.x, y, rect.w, 1}, ui->theme->border);
        ui_label(ui, (Rect){ticks.x, y - SPACE, ticks.w, SPACE_GAP}, STYLE_SMALL, ALIGN_RIGHT,
                 tick_label(graph, value).text);
    }
    if (graph->count > 1)
        ui_label(ui, dates, STYLE_SMALL, ALIGN_LEFT, graph->first.text);
    ui_label(ui, dates, STYLE_SMALL, graph->count > 1 ? ALIGN_RIGHT : ALIGN_CENTER,
             graph->last.text);
    return rect_inset(rect, SPACE, 0);
}

/* At either end Left and Right are left alone, so that they can move on to the next control. */
static int index_by_keys(Ui *ui, int index, int last) {
    if (index > 0 && ui_take_key(ui, KEY_LEFT))
        return index - 1;
    if (index < last && ui_take_key(ui, KEY_RIGHT))
        return index + 1;
    if (ui_take_key(ui, KEY_HOME))
        return 0;
    return ui_take_key(ui, KEY_END) ? last : index;
}

static void move_cursor(Ui *ui, const Touch *touch, Rect plot, int last, GraphCursor *cursor) {
    if (touch->hovered && touch->pointer.x != cursor->pointer_x)
        cursor->index = (int)lroundf((touch->pointer.x - plot.x) / plot.w * (float)last);
    cursor->pointer_x = touch->pointer.x;
    cursor->index = CLAMP(cursor->index, 0, last);
    if (touch->focused)
        cursor->index = index_by_keys(ui, cursor->index, last);
}

static void draw_best(Ui *ui, Rect plot, Span span, const Graph *graph) {
    const float y = y_of(plot, span, graph->best);
    for (int i = 0; (float)(2 * i + 1) * DASH < plot.w; i++)
        draw_rect(ui->draw, (Rect){plot.x + (float)(2 * i) * DASH, y, DASH, 1}, ui->theme->good);
    for (int i = 0; i < graph->count; i++) {
        if (graph->values[i] != graph->best)
            continue;
        const Vec at = point_of(plot, span, graph->values, graph->count, i);
        const Vec diamond[] = {{at.x, at.y - MARK_RADIUS},
                               {at.x + MARK_RADIUS, at.y},
                               {at.x, at.y + MARK_RADIUS},
                               {at.x - MARK_RADIUS, at.y}};
        draw_polygon(ui->draw, diamond, COUNT_OF(diamond), ui->theme->good);
        return;
    }
}

void ui_graph(Ui *ui, Rect rect, const char *name, const Graph *graph, GraphCursor *cursor) {
    const Touch touch = ui_area(ui, name, rect, AREA_FOCUSABLE | AREA_NO_CLICK);
    const Span values = span_of(graph->values, graph->count, graph->best);
    const GraphAxis axis = graph_axis(values.low, values.high, graph->is_time);
    const Span span = {.low = axis.low, .high = axis.low + axis.steps * axis.step};
    const Rect plot = draw_axes(ui, rect, graph, axis, span);
    move_cursor(ui, &touch, plot, graph->count - 1, cursor);

    const Vec picked = point_of(plot, span, graph->values, graph->count, cursor->index);
    if (touch.hovered || touch.focused)
        draw_rect(ui->draw, (Rect){picked.x, plot.y, 1, plot.h}, ui->theme->muted);
    draw_series(ui, plot, span, graph->values, graph->count);
    for (int i = 0; plot.w >= DOT_ROOM * (float)graph->count && i < graph->count; i++) {
        const Vec at = point_of(plot, span, graph->values, graph->count, i);
        draw_disc(ui->draw, at, DOT_RADIUS, ui->theme->accent);
    }
    draw_best(ui, plot, span, graph);
    draw_ring(ui->draw, picked, MARK_RADIUS + 2, LINE_WIDTH, ui->theme->ink);
    if (touch.focused)
        ui_focus_ring(ui, rect_inset(rect, -SPACE_HALF, 0), CONTROL_RADIUS);
}
