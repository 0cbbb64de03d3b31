#include "ui/grid_view.h"

static const float SMALLEST_SNAPPED_PIXELS = 4;
static const float CLOSEST_CELL = 96;
static const float WHEEL_FACTOR = 1.25F;
static const float SLACK = 0.001F;

/* Whole pixels keep all cells and walls alike. Tiny cells would lose too much by the rounding. */
static float snap_cell(const GridView *view, float cell) {
    const float pixels = cell / view->pixel;
    return pixels < SMALLEST_SNAPPED_PIXELS ? cell : floorf(pixels + SLACK) * view->pixel;
}

static float whole_grid_cell(const GridView *view) {
    const float cell =
        fmaxf(SLACK, fminf(view->rect.w / (float)view->cols, view->rect.h / (float)view->rows));
    return view->largest_cell > 0 ? fminf(cell, view->largest_cell) : cell;
}

/* Along one axis: a grid that fits is centred, and a larger one shows nothing beyond its edges. */
static float keep_in_view(float center, int cells, float cells_in_view) {
    const float half = cells_in_view / 2;
    return (float)cells <= cells_in_view ? (float)cells / 2
                                         : CLAMP(center, half, (float)cells - half);
}

static float snap_to_pixel(const GridView *view, float position) {
    return roundf(position / view->pixel) * view->pixel;
}

/* Works out the cell's size and the grid's corner from the zoom and the centre. */
static void settle(GridView *view) {
    const float wanted = view->zoom_cell > 0 ? view->zoom_cell : view->smallest_cell;
    view->cell = snap_cell(view, fmaxf(whole_grid_cell(view), wanted));
    view->center.x = keep_in_view(view->center.x, view->cols, view->rect.w / view->cell);
    view->center.y = keep_in_view(view->center.y, view->rows, view->rect.h / view->cell);
    const Vec middle = rect_center(view->rect);
    view->origin.x = snap_to_pixel(view, middle.x - view->center.x * view->cell);
    view->origin.y = snap_to_pixel(view, middle.y - view->center.y * view->cell);
}

void grid_view_layout(GridView *view, const Ui *ui, Rect rect, int cols, int rows) {
    view->rect = rect;
    view->cols = MAX(cols, 1);
    view->rows = MAX(rows, 1);
    view->pixel = 1 / draw_scale(ui->draw);
    settle(view);
}

/* The point of the grid under `around` stays there. The zoom is kept unrounded, so that small steps
 * add up even where each alone would round away. */
void grid_view_zoom(GridView *view, float factor, Vec around) {
    if (view->cell <= 0)
        return;
    const Vec held = grid_view_to_grid(view, around);
    const Vec middle = rect_center(view->rect);
    const float whole = whole_grid_cell(view);
    const float from = view->zoom_cell > 0 ? fmaxf(view->zoom_cell, whole) : view->cell;
    view->zoom_cell = CLAMP(from * factor, whole, fmaxf(whole, CLOSEST_CELL));
    const float cell = snap_cell(view, view->zoom_cell);
    if (view->zoom_cell <= whole && whole >= view->smallest_cell)
        view->zoom_cell = 0;
    view->center =
        (Vec){held.x - (around.x - middle.x) / cell, held.y - (around.y - middle.y) / cell};
    settle(view);
}

void grid_view_fit(GridView *view) {
    view->zoom_cell = 0;
    if (view->cell > 0)
        settle(view);
}

bool grid_view_handle(GridView *view, const Touch *touch, bool left_pans) {
    if (touch->wheel.y != 0) {
        grid_view_zoom(view, powf(WHEEL_FACTOR, touch->wheel.y), touch->pointer);
        return true;
    }
    if (!touch->moved || (touch->button == POINTER_LEFT && !left_pans) || grid_view_shows_all(view))
        return false;
    view->center.x -= touch->delta.x / view->cell;
    view->center.y -= touch->delta.y / view->cell;
    settle(view);
    return true;
}

void grid_view_follow(GridView *view, Vec position, float margin) {
    if (view->cell <= 0) {
        view->center = position;
        return;
    }
    const float share = fmaxf(0, 0.5F - margin);
    const Vec reach = {view->rect.w / view->cell * share, view->rect.h / view->cell * share};
    view->center = (Vec){CLAMP(view->center.x, position.x - reach.x, position.x + reach.x),
                         CLAMP(view->center.y, position.y - reach.y, position.y + reach.y)};
    settle(view);
}

bool grid_view_shows_all(const GridView *view) {
    const Rect bounds = grid_view_bounds(view);
    return bounds.w <= view->rect.w + view->pixel && bounds.h <= view->rect.h + view->pixel;
}

GridRange grid_view_visible(const GridView *view) {
    const Vec first = grid_view_to_grid(view, (Vec){view->rect.x, view->rect.y});
    const Vec last =
        grid_view_to_grid(view, (Vec){rect_right(view->rect), rect_bottom(view->rect)});
    return (GridRange){.first_col = (int)fmaxf(0, floorf(first.x)),
                       .first_row = (int)fmaxf(0, floorf(first.y)),
                       .end_col = (int)fminf((float)view->cols, ceilf(last.x)),
                       .end_row = (int)fminf((float)view->rows, ceilf(last.y))};
}

Vec grid_view_to_screen(const GridView *view, Vec position) {
    return (Vec){view->origin.x + position.x * view->cell,
                 view->origin.y + position.y * view->cell};
}

Vec grid_view_to_grid(const GridView *view, Vec screen) {
    return (Vec){(screen.x - view->origin.x) / view->cell,
                 (screen.y - view->origin.y) / view->cell};
}

Rect grid_view_cell(const GridView *view, int col, int row) {
    const Vec corner = grid_view_to_screen(view, (Vec){(float)col, (float)row});
    return (Rect){corner.x, corner.y, view->cell, view->cell};
}

Rect grid_view_bounds(const GridView *view) {
    return (Rect){view->origin.x, view->origin.y, (float)view->cols * view->cell,
                  (float)view->rows * view->cell};
}
