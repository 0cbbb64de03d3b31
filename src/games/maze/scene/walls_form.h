/* The body of a dialog that asks which character of a file is solid, and shows each reading. */
#pragma once

#include "games/maze/formats/reading.h"
#include "games/maze/scene/view/raster.h"

static const float MAZE_WALLS_FORM_WIDTH = 600;
static const float MAZE_WALLS_FORM_HEIGHT = 340;

/* It owns the readings' mazes and the rasters: release them with maze_walls_form_free. */
typedef struct {
    MazeReading readings[MAZE_MOST_WALL_CHOICES];
    Label walls[MAZE_MOST_WALL_CHOICES];
    MazeRaster rasters[MAZE_MOST_WALL_CHOICES];
    int count;
} MazeWallsForm;

/* Reads the text with each of the choices that a first reading left. Those that fail are dropped.
 */
void maze_walls_form_fill(MazeWallsForm *form, const Text *text, const MazeReading *first);
void maze_walls_form_free(MazeWallsForm *form);

/* Returns the position of the reading that was chosen, or -1. */
int maze_walls_form_draw(MazeWallsForm *form, Ui *ui, Rect body);
