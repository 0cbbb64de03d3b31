/* A camera onto a grid of square cells. A grid that fits is shown whole and centred; a larger one
 * is panned and zoomed. Grid positions are in cells from the top left corner, so a cell's middle is
 * at (col + 0.5, row + 0.5). The caller keeps the GridView; a zeroed one fits the grid. It holds no
 * memory. */
#pragma once

#include "ui/ui.h"

typedef struct {
    float smallest_cell; /* fitting never goes below this, though zooming out may; 0 always shows
                            the whole grid */
    float largest_cell;  /* and never above this; 0 for no bound */
    float zoom_cell;     /* the side that the player chose, or 0 to fit */
    Vec center;          /* the grid position in the middle of the view */

    /* Set by grid_view_layout. */
    Rect rect;
    int cols;
    int rows;
    float cell;  /* a whole number of pixels, unless that would be under four */
    Vec origin;  /* of the grid's top left corner on the screen */
    float pixel; /* layout units in one pixel */
} GridView;

typedef struct {
    int first_col;
    int first_row;
    int end_col;
    int end_row;
} GridRange;

/* Call on every pass, before the rest. */
void grid_view_layout(GridView *view, const Ui *ui, Rect rect, int cols, int rows);

/* The wheel zooms round the pointer; the middle or right button pans, and with `left_pans` the left
 * too. Give it the Touch of an AREA_WHEEL area over the view. Returns true if the view moved. */
bool grid_view_handle(GridView *view, const Touch *touch, bool left_pans);

void grid_view_zoom(GridView *view, float factor, Vec around);
void grid_view_fit(GridView *view);

/* Pans just far enough to keep a grid position out of the outer `margin` share of the view. */
void grid_view_follow(GridView *view, Vec position, float margin);

bool grid_view_shows_all(const GridView *view);
GridRange grid_view_visible(const GridView *view);
Vec grid_view_to_screen(const GridView *view, Vec position);
Vec grid_view_to_grid(const GridView *view, Vec screen);
Rect grid_view_cell(const GridView *view, int col, int row);
Rect grid_view_bounds(const GridView *view); /* the whole grid on the screen */
