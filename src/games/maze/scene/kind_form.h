/* The controls that choose the kind of a new maze: its grid, difficulty and outline. Each is cut
 * from the top of the form. */
#pragma once

#include "games/maze/scene/form.h"

void maze_form_grid(MazeForm *form, const MazeOptions *options);
void maze_form_difficulty(MazeForm *form);
void maze_form_outline(MazeForm *form, const MazeOptions *options);

/* Words that act as a button, at the left of `rect`. */
void maze_form_link(MazeForm *form, Rect rect, int action, const char *label);
