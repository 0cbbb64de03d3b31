/* The screen of a class: the table beside the chosen cell, or the similar pairs, and their actions.
 * A ClassScreen borrows its host and visit. It must not move. */
#pragma once

#include "games/karel/scene/classroom/mark/detail.h"
#include "games/karel/scene/classroom/mark/export.h"
#include "games/karel/scene/classroom/mark/pairs.h"
#include "games/karel/scene/classroom/mark/table.h"

typedef struct {
    Visit *visit;
    ClassSession session;
    ClassTable table;
    char *chosen; /* NULL, or the name of the student to choose once the rows are back */
    CellDetail detail;
    bool comparing;
    PairsView pairs;
    MarksExport export;
} ClassScreen;

void karel_class_screen_init(ClassScreen *screen, Host *host, Visit *visit);

/* `path` is as for karel_session_read. On failure the class that is open stays. */
bool karel_class_screen_open(ClassScreen *screen, const char *path, Error *error);
void karel_class_screen_close(ClassScreen *screen);

static inline bool karel_class_screen_is_open(const ClassScreen *screen) {
    return screen->session.path != NULL;
}

/* As karel_session_add. */
bool karel_class_screen_add(ClassScreen *screen, const char *path, Error *error);

void karel_class_screen_draw(ClassScreen *screen, Ui *ui, Rect area);
void karel_class_screen_act(ClassScreen *screen, KarelAction action);
ActionState karel_class_screen_state(const ClassScreen *screen, KarelAction action);
