/* A maze as pixels, where it is not drawn shape by shape: its cost follows the view's size, not the
 * maze's. A MazeRaster keeps its pixels until the zoom or the look changes. A zeroed one is ready;
 * maze_raster_free releases it. Draw each at most once in a frame. */
#pragma once

#include "games/maze/formats/painting.h"
#include "games/maze/scene/view/look.h"

/* Some pixels along one axis of the maze's picture. */
typedef struct {
    int64_t first; /* from the maze's corner */
    int count;
    int seam; /* where the first is stored: the rest follow, and wrap round to 0 */
} MazeRasterSpan;

typedef struct {
    Color *pixels;
    size_t capacity;
    uint64_t key;
    MazeRasterSpan across;
    MazeRasterSpan down;
} MazeRaster;

void maze_raster_free(MazeRaster *raster);

/* For a rectangle of squares, and for any other maze. */
void maze_square_raster_draw(MazeRaster *raster, Ui *ui, const GridView *view,
                             const MazeLook *look);
void maze_grid_raster_draw(MazeRaster *raster, Ui *ui, const GridView *view, const MazeLook *look);

/* What those two supply to maze_raster_draw. */
typedef struct {
    uint64_t key; /* of all that the pixels depend on, but for the view */
    float margin; /* how far the picture reaches past the maze, and past the view */
    void (*paint)(const void *context, MazePixels part);
    const void *context;
} MazeRasterSource;

void maze_raster_draw(MazeRaster *raster, DrawList *list, const GridView *view,
                      const MazeRasterSource *source);
