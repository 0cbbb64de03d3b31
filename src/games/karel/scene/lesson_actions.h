/* What the lessons' actions and dialogs do to the scene. Each asks about the unsaved work that it
 * would replace. */
#pragma once

#include "games/karel/scene/state.h"

void karel_scene_lesson_act(KarelScene *scene, KarelAction action);
void karel_scene_show_lesson_world(KarelScene *scene, int world);

/* The lesson or the course in a folder, or beside a lesson.txt. */
bool karel_scene_open_lessons(KarelScene *scene, const char *folder, Error *error);

/* Stores the lesson's code, takes Check on, and notes a lesson that has been solved. */
void karel_scene_advance_lesson(KarelScene *scene);
