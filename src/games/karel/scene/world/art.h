/* Draws a world through a GridView, in layers, so that a trail can lie between them. Where the
 * corners are too small or too many for shapes, it paints pixels into a WorldRaster instead. The
 * caller keeps one for each picture on the screen: zeroed it is ready, and karel_raster_free
 * releases it. */
#pragma once

#include "games/karel/rules/world.h"
#include "ui/grid_view.h"

typedef struct {
    Color *pixels;
    Image image;
} WorldRaster;

void karel_raster_free(WorldRaster *raster);
void karel_raster_draw(WorldRaster *raster, Ui *ui, const GridView *view, const World *world);

Vec karel_grid_position(const World *world, int corner); /* of its middle */
Vec karel_screen_position(const GridView *view, const World *world, int corner);

/* The corner at a point in cells, or on the screen; -1 outside the world. */
int karel_corner_in_grid(const World *world, Vec at);
int karel_corner_at(const GridView *view, const World *world, Vec screen);

Color karel_paint_color(CornerColor color);

/* The colours; then the dots, if wanted, the piles and the walls. */
void karel_draw_floor(WorldRaster *raster, Ui *ui, const GridView *view, const World *world);
void karel_draw_contents(Ui *ui, const GridView *view, const World *world, bool dots);

/* The numbers of the avenues and streets, in gutters below and to the left of the view. */
static const float AXIS_LEFT_GUTTER = 32;
static const float AXIS_BOTTOM_GUTTER = 24;
void karel_draw_axes(Ui *ui, const GridView *view);
