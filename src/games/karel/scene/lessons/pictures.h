/* One world of a lesson, before and after. A zeroed LessonPictures is ready; it keeps the world
 * that it last drew until it is freed. */
#pragma once

#include "games/karel/lessons/lesson.h"
#include "games/karel/scene/world/preview.h"

typedef struct {
    const Lesson *lesson;
    int world;
    WorldPreview preview;
} LessonPictures;

void karel_lesson_pictures_draw(LessonPictures *pictures, Ui *ui, Rect rect, const Lesson *lesson,
                                int world);
void karel_lesson_pictures_free(LessonPictures *pictures);
