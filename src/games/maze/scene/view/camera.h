/* The view of the maze on the board: its zoom and place, and the minimap that shows and moves it.
 * A zeroed MazeCamera is ready; maze_camera_free releases its pixels. */
#pragma once

#include "games/maze/scene/view/picture.h"

enum { MAZE_PANES = 2 };

typedef struct {
    GridView grid;
    uint64_t revision;  /* for MazeLook.version */
    bool detached;      /* the player has moved it, so it has stopped following */
    bool minimap_moved; /* to the other corner, out of the way of what is followed */
    MazeRaster panes[MAZE_PANES];
    MazeRaster minimap;
} MazeCamera;

void maze_camera_free(MazeCamera *camera);
void maze_camera_reset(MazeCamera *camera);

/* Call when what the picture shows has changed, so that kept pixels are drawn again. */
static inline void maze_camera_invalidate(MazeCamera *camera) {
    camera->revision++;
}

/* Call on every pass. With `close`, a maze whose squares would be small is not fitted to the view
 * but shown in part. */
void maze_camera_lay_out(MazeCamera *camera, const Ui *ui, Rect rect, const Maze *maze, bool close);
void maze_camera_follow(MazeCamera *camera, Vec position);

/* Zooms and pans by the pointer. */
void maze_camera_handle(MazeCamera *camera, const Touch *touch, bool left_pans);

typedef enum { ZOOM_IN, ZOOM_OUT, ZOOM_USUAL, ZOOM_WHOLE } MazeZoom;
void maze_camera_zoom(MazeCamera *camera, MazeZoom zoom);
void maze_camera_pan(MazeCamera *camera, MazeDirection direction);

/* The square at a place on the screen, or NO_SQUARE. */
Square maze_camera_square(const MazeCamera *camera, const Maze *maze, Vec place);

/* Clips to the view and draws the look with S and F. Draw other pieces next, and then call
 * draw_clip_pop. */
void maze_camera_begin_picture(MazeCamera *camera, Ui *ui, const MazeLook *look, int pane);

/* Shown while part of the maze is out of view; a click or drag on it moves the view. `piece` may be
 * NO_SQUARE. */
void maze_camera_minimap(MazeCamera *camera, Ui *ui, const MazeLook *look, Square piece);
