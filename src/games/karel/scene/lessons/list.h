/* The body of the dialog that lists a course's lessons, with the chosen one's task and pictures
 * beside them. A LessonList holds no memory. */
#pragma once

#include "games/karel/scene/lessons/lessons.h"
#include "ui/scroll.h"

typedef struct {
    List rows;
    int course; /* its place among the courses */
} LessonList;

/* Starts at the open lesson. Returns the dialog's title, size and focus. */
DialogRequest karel_lesson_list_begin(LessonList *list, KarelLessons *lessons);

/* False when the dialog should close. `choice` is set if a lesson was chosen. */
bool karel_lesson_list_draw(LessonList *list, KarelLessons *lessons, Ui *ui, Rect body,
                            LessonChoice *choice);
