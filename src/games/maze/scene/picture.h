/* The parts of a maze's picture, on any GridView. Each draws only the squares in view. */
#pragma once

#include "games/maze/rules/walk.h"
#include "ui/grid_view.h"

/* The grid position of a square's middle. */
Vec maze_middle(const Maze *maze, Square square);

void maze_draw_walls(Ui *ui, const GridView *view, const Maze *maze);

/* The trail, the guide, the walls, both ends and the player, who is `behind` (0 to 1) short of the end of a move in
 * `direction`, or with a negative value that far beyond the middle of the square. */
void maze_draw_walk(Ui *ui, const GridView *view, const MazeWalk *walk, MazeDirection direction, float behind);
Vec maze_player_position(const MazeWalk *walk, MazeDirection direction, float behind);

/* The disc with S or F, at a place on the screen. */
void maze_draw_badge(Ui *ui, Vec center, float radius, bool finish);

/* The picture on the home card. */
void maze_draw_card(Ui *ui, Rect rect);
