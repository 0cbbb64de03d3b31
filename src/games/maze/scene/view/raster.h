/* A maze as pixels, for squares too small to draw shape by shape: its cost follows the view's size,
 * not the maze's. A MazeRaster keeps its pixels until the view or the look changes. A zeroed one is
 * ready; maze_raster_free releases it. Draw each at most once in a frame. */
#pragma once

#include "games/maze/scene/view/look.h"

typedef struct {
    Color *pixels;
    size_t capacity;
    uint64_t key;
    /* Of a maze that is not a rectangle: where the pixels begin, from its corner. */
    int64_t left;
    int64_t top;
} MazeRaster;

void maze_raster_draw(MazeRaster *raster, Ui *ui, const GridView *view, const MazeLook *look);
void maze_raster_free(MazeRaster *raster);

/* What maze_raster_draw does with a maze that is not a rectangle. */
void maze_grid_raster_draw(MazeRaster *raster, Ui *ui, const GridView *view, const MazeLook *look);
