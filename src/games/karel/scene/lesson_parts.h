/* What the lesson_*.c files share among themselves. */
#pragma once

#include "games/karel/scene/scene.h"

/* lesson_actions.c. Each of these asks about unsaved work first. An example is the lesson with its
 * solution in the editor: it is not kept, and solves nothing. */
void karel_lesson_open(KarelScene *scene, const Lesson *lesson, bool as_example);
void karel_lesson_show_world(KarelScene *scene, int world);

bool karel_lesson_has_solution(const Lesson *lesson);
bool karel_lesson_is_example(const KarelStudio *studio);
bool karel_lesson_all_met(const KarelStudio *studio); /* by the code as it stands */

/* lesson_code.c */
void karel_lesson_code_watch(
    KarelScene *scene); /* notes changes, and stores them once they have rested */
void karel_lesson_code_store(KarelScene *scene); /* at once */
void karel_lesson_code_leave(KarelScene *scene); /* stores the copy, and forgets it */
void karel_lesson_code_free(KeptCode *code);

/* lesson_check.c */
void karel_lesson_check_start(KarelScene *scene);
void karel_lesson_check_advance(KarelScene *scene);
void karel_lesson_check_stop(LessonChecking *check);
uint32_t karel_lesson_check_failures(const KarelScene *scene); /* of the code as it stands */

/* lesson_list.c and lesson_sheet.c */
void karel_lesson_list_show(KarelScene *scene);
void karel_lesson_sheet_show(KarelScene *scene, bool with_hint);

/* lesson_pictures.c: side by side, or one above the other if that makes them larger. */
void karel_lesson_pictures_draw(LessonPictures *pictures, Ui *ui, Rect rect, const Lesson *lesson,
                                int world);
void karel_lesson_pictures_free(LessonPictures *pictures);
