/* What the player can ask of Karel's scene, gathered from the actions.def of each part. */
#pragma once

#include "engine/action.h"

/* Contexts. The studio is in one of the first two, in the third besides while the editor has the
 * focus, and in the fourth while it is a guest's debugger. The rest are a class's screens. */
enum {
    KAREL_RUNNING = 1,
    KAREL_BUILDING = 2,
    KAREL_TYPING = 4,
    KAREL_VISITING = 8,
    KAREL_SETTING = 16,
    KAREL_MARKING = 32,
    KAREL_COMPARING = 64,
    KAREL_STUDIO = KAREL_RUNNING | KAREL_BUILDING,
};

typedef enum {
    PART_RUN,
    PART_MANUAL,
    PART_CODE,
    PART_CALLS,
    PART_WORLD,
    PART_START,
    PART_BUILDER,
    PART_LESSONS,
    PART_FILES,
    PART_LAYOUT,
    PART_CLASSROOM,
    PART_SETTING,
    PART_MARKING,
} KarelPart;

typedef enum {
#define ACTION(constant, part, ...) constant,
#include "games/karel/scene/actions.def"
#undef ACTION
    KAREL_ACTION_COUNT
} KarelAction;

extern const Action KAREL_ACTIONS[KAREL_ACTION_COUNT];

KarelPart karel_action_part(KarelAction action);
