/* The pane above the world: the title, the task, a dot for each of a lesson's worlds, and Check. */
#pragma once

#include "games/karel/scene/lessons/lessons.h"

/* Cuts the room that it needs off the top of `rest`. `in_folder` offers the list of a folder's
 * programs too. Returns the world whose dot was clicked, or -1. */
int karel_lesson_pane_draw(const KarelLessons *lessons, Ui *ui, Rect *rest, float gap,
                           bool in_folder);
