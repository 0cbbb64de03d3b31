/* What Edit shows: the maze with its shortest way and the cursor, the verdict, and the tools. */
#pragma once

#include "games/maze/rules/walk.h"
#include "games/maze/scene/edit/edit.h"
#include "games/maze/scene/options.h"

void maze_edit_draw_board(MazeEdit *edit, const MazeOptions *options, Ui *ui, Rect rect,
                          bool suspended);

/* Its slider changes `options`. */
void maze_edit_draw_panel(const MazeEdit *edit, MazeOptions *options, const MazeOrigin *origin,
                          Ui *ui, Rect rect);
