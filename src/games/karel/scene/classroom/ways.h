/* The ways between the studio, the assignment editor and a class: by menu, and by what is opened or
 * dropped. Each asks about the teacher's unsaved work first. */
#pragma once

#include "games/karel/scene/classroom/state.h"

void karel_ways_act(ClassScene *scene, KarelAction action);
ActionState karel_ways_state(const ClassScene *scene, KarelAction action);

/* The editor's or the class's document, which follows the studio's; none while the studio shows. */
DocumentSet karel_screen_document(const ClassScene *scene);

/* These ask nothing. */
void karel_show_studio(ClassScene *scene);
bool karel_show_class(ClassScene *scene, const char *path, Error *error);

/* A folder or zip that no screen has taken: a course, or programs to work on. */
bool karel_open_for_student(ClassScene *scene, const char *path, Error *error);

/* What is dropped on the editor or on a class. */
bool karel_screen_takes(const ClassScene *scene, const char *path);
bool karel_screen_take(ClassScene *scene, const char *path, Error *error);
