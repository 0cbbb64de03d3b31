/* A maze's picture on any GridView, and the pieces that stand on it. Only the squares in view are
 * drawn. */
#pragma once

#include "games/maze/scene/view/raster.h"

/* The floors, lines and walls. With a raster, small squares are drawn through it. A maze that is
 * not a rectangle needs one. */
void maze_draw(Ui *ui, const GridView *view, const MazeLook *look, MazeRaster *raster);

/* The same through the raster at any zoom, and for a rectangle without its border. */
void maze_draw_pixels(Ui *ui, const GridView *view, const MazeLook *look, MazeRaster *raster);

/* A straight piece of a solid line, between two grid positions. */
void maze_draw_stroke(Ui *ui, const GridView *view, Vec from, Vec to, Color color);

/* S and F. Where they are too small for letters, S is a ring and F a square. */
void maze_draw_ends(Ui *ui, const GridView *view, const Maze *maze);

/* At a grid position: the player's disc, or a ghost's ring. */
void maze_draw_player(Ui *ui, const GridView *view, Vec position);
void maze_draw_ghost(Ui *ui, const GridView *view, Vec position);

/* A disc that bears the S that it covers. */
void maze_draw_player_at_start(Ui *ui, const GridView *view, Vec position);
