/* What Watch shows: a pane for each algorithm, with its counts above and its sentence below, and
 * the column beside them. */
#pragma once

#include "games/maze/scene/watch/watch.h"

void maze_watch_draw_board(MazeWatch *watch, const MazeOptions *options, Ui *ui, Rect rect,
                           bool suspended);

/* Its sliders change `options`. */
void maze_watch_draw_panel(const MazeWatch *watch, MazeOptions *options, const MazeOrigin *origin,
                           Ui *ui, Rect rect);
