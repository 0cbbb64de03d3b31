/* Editing by pointer. A drag goes from corner to corner for walls, and from square to square for
 * all else. */
#pragma once

#include "games/maze/scene/edit/edit.h"

void maze_edit_handle_pointer(MazeEdit *edit, const Touch *touch);

/* Shows what a click would change. */
void maze_edit_draw_pointer(const MazeEdit *edit, Ui *ui, const Touch *touch);
