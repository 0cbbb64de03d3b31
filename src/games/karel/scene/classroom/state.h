/* Karel's scene with a class's screens over it. At most one of the editor and the class is open,
 * and a visit lies over that one. With neither, the player's own studio shows. */
#pragma once

#include "games/karel/scene/classroom/mark/screen.h"
#include "games/karel/scene/classroom/set/editor.h"

typedef struct {
    KarelScene own;
    const SceneVtable *studio; /* what `own` does by itself */
    AssignmentEditor editor;
    ClassScreen marks;
    Visit visit;
} ClassScene;

static inline bool karel_shows_studio(const ClassScene *scene) {
    return !scene->editor.is_open && !karel_class_screen_is_open(&scene->marks);
}
