/* What the player can ask of Karel's scene, gathered from the actions.def of each part. */
#pragma once

#include "engine/action.h"

/* Contexts. The scene is in one of the first two, and in the third besides while the editor has the
 * focus. */
enum {
    KAREL_RUNNING = 1,
    KAREL_BUILDING = 2,
    KAREL_TYPING = 4,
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
} KarelPart;

typedef enum {
#define ACTION(constant, part, ...) constant,
#include "games/karel/scene/actions.def"
#undef ACTION
    KAREL_ACTION_COUNT
} KarelAction;

extern const Action KAREL_ACTIONS[KAREL_ACTION_COUNT];

KarelPart karel_action_part(KarelAction action);
