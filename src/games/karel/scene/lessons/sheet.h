/* The body of the dialog on the open lesson: its task, idea and hint, and each world before and
 * after. A LessonSheet holds no memory. */
#pragma once

#include "games/karel/scene/lessons/lessons.h"
#include "ui/scroll.h"

typedef struct {
    Scroll scroll;
    int world; /* the one pictured */
    bool hint_shown;
} LessonSheet;

/* Returns the dialog's title and size. */
DialogRequest karel_lesson_sheet_begin(LessonSheet *sheet, const KarelStudio *studio,
                                       bool with_hint);

/* False when the dialog should close. `choice` is set if the solution was asked for. */
bool karel_lesson_sheet_draw(LessonSheet *sheet, KarelLessons *lessons, Ui *ui, Rect body,
                             LessonChoice *choice);
