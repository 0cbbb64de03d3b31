/* What the player can ask of Karel's scene. */
#pragma once

#include "engine/action.h"

typedef enum {
    KAREL_DO_RUN,
    KAREL_DO_STEP,
    KAREL_DO_RESET,
    KAREL_DO_WEST,
    KAREL_DO_NORTH,
    KAREL_DO_SOUTH,
    KAREL_DO_EAST,
    KAREL_DO_TURN,
    KAREL_DO_PUT,
    KAREL_DO_PICK,
    KAREL_DO_PAINT,
    KAREL_DO_LESSONS,
    KAREL_DO_NEXT_WORLD,
    KAREL_DO_PREVIOUS_WORLD,
    KAREL_DO_SLOWER,
    KAREL_DO_FASTER,
    KAREL_DO_ZOOM_IN,
    KAREL_DO_ZOOM_OUT,
    KAREL_DO_FIT,
    KAREL_DO_CODE_UP,
    KAREL_DO_CODE_DOWN,
    KAREL_ACTION_COUNT
} KarelAction;

extern const Action KAREL_ACTIONS[KAREL_ACTION_COUNT];
