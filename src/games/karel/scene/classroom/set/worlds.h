/* The tab for a problem's worlds and their goals, which are drawn in the world editor. Set `draft`
 * and `visit` and leave the rest zeroed. */
#pragma once

#include "games/karel/lessons/lesson_world.h"
#include "games/karel/scene/classroom/set/draft.h"
#include "games/karel/scene/classroom/visit.h"

typedef struct {
    AssignmentDraft *draft;
    Visit *visit;
    List list;
    int goal;

    bool drawing_goal; /* the visit is to the goal, and not to the world */
    char *drawn;       /* the visit's world as it was last taken, or NULL */

    uint64_t pictured; /* a hash of the texts that the pictures are of */
    KarelGoal pictures[2];
    WorldRaster rasters[2];
} WorldsTab;

/* These need a chosen problem. */
void karel_worlds_tab_draw(WorldsTab *tab, Rect rest);
void karel_worlds_tab_act(WorldsTab *tab, KarelAction action);
ActionState karel_worlds_tab_state(const WorldsTab *tab, KarelAction action);

/* Takes what has been drawn in the visit into the problem. */
void karel_worlds_tab_follow(WorldsTab *tab);

/* Adds a world's file, with the goal that lies beside it. */
bool karel_worlds_tab_import(WorldsTab *tab, const char *path, Error *error);

/* The chosen world with the goal that the solution leaves, if it has none; false without worlds.
 * The result borrows from the draft. */
bool karel_worlds_tab_chosen(const WorldsTab *tab, LessonWorld *world);

void karel_worlds_tab_free(WorldsTab *tab);

/* An empty world with a name that the problem lacks. Gives its number, or -1. */
int karel_add_blank_world(Lesson *problem, Error *error);
