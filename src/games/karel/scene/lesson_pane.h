/* Above the world: the lesson's title and task, a dot for each of its worlds, and the list of lessons.
 * A zeroed LessonPane is ready, and it holds no memory. */
#pragma once

#include "games/karel/scene/run_control.h"
#include "ui/scroll.h"

typedef struct {
    List list; /* in the dialog */
} LessonPane;

/* Cuts the room that it needs off the top of `rest`. */
void karel_lesson_pane_draw(KarelScene *scene, Ui *ui, Rect *rest, float gap);

void karel_lesson_pane_show_list(KarelScene *scene);
void karel_lesson_pane_turn_world(KarelScene *scene, int by); /* to a later or earlier one, round and round */
