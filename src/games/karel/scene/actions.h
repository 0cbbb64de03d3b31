/* What the player can ask of Karel's scene. The actions of one part stand together, since the scene hands them out by
 * range. */
#pragma once

#include "engine/action.h"

/* Contexts. The scene is in one of the first two, and in the third besides while the editor has the focus. */
enum { KAREL_RUNNING = 1, KAREL_BUILDING = 2, KAREL_TYPING = 4 };

typedef enum {
    /* run_control.h */
    KAREL_DO_RUN,
    KAREL_DO_STEP,
    KAREL_DO_BACK,
    KAREL_DO_RESET,
    KAREL_DO_STEP_OVER,
    KAREL_DO_STEP_OUT,
    KAREL_DO_RUN_BACK,
    KAREL_DO_PREVIOUS_ACTION,
    KAREL_DO_NEXT_ACTION,
    KAREL_DO_TO_START,
    KAREL_DO_TO_END,
    KAREL_DO_SLOWER,
    KAREL_DO_FASTER,
    /* calls_pane.h */
    KAREL_DO_CALLER,
    KAREL_DO_CALLEE,
    /* code_pane.h; from KAREL_DO_UNDO on, in the order of EditorCommand */
    KAREL_DO_BREAKPOINT,
    KAREL_DO_CLEAR_BREAKPOINTS,
    KAREL_DO_EDIT,
    KAREL_DO_SHOW_PROBLEM,
    KAREL_DO_LANGUAGE,
    KAREL_DO_CODE_UP,
    KAREL_DO_CODE_DOWN,
    KAREL_DO_UNDO,
    KAREL_DO_REDO,
    KAREL_DO_CUT,
    KAREL_DO_COPY,
    KAREL_DO_PASTE,
    KAREL_DO_SELECT_ALL,
    KAREL_DO_FIND,
    KAREL_DO_REPLACE,
    KAREL_DO_FIND_NEXT,
    KAREL_DO_FIND_PREVIOUS,
    KAREL_DO_COMPLETE,
    KAREL_DO_COMMENT,
    KAREL_DO_INDENT,
    KAREL_DO_OUTDENT,
    /* files.h */
    KAREL_DO_NEW_PROGRAM,
    KAREL_DO_SAVE_PROGRAM,
    KAREL_DO_SAVE_PROGRAM_AS,
    KAREL_DO_RELOAD,
    KAREL_DO_SAVE_WORLD,
    /* builder.h; each four in the order of KarelFacing */
    KAREL_DO_BUILD,
    KAREL_DO_END_BUILDING,
    KAREL_DO_CURSOR_EAST,
    KAREL_DO_CURSOR_NORTH,
    KAREL_DO_CURSOR_WEST,
    KAREL_DO_CURSOR_SOUTH,
    KAREL_DO_WALL_EAST,
    KAREL_DO_WALL_NORTH,
    KAREL_DO_WALL_WEST,
    KAREL_DO_WALL_SOUTH,
    KAREL_DO_ADD_BEEPER,
    KAREL_DO_REMOVE_BEEPER,
    KAREL_DO_COLOR_CORNER,
    KAREL_DO_NEXT_COLOR,
    KAREL_DO_PLACE_KAREL,
    KAREL_DO_CLEAR_CORNER,
    KAREL_DO_CLEAR_WORLD,
    /* driving.h */
    KAREL_DO_WEST,
    KAREL_DO_NORTH,
    KAREL_DO_SOUTH,
    KAREL_DO_EAST,
    KAREL_DO_TURN,
    KAREL_DO_PUT,
    KAREL_DO_PICK,
    KAREL_DO_PAINT,
    /* lesson_pane.h */
    KAREL_DO_LESSONS,
    KAREL_DO_NEXT_WORLD,
    KAREL_DO_PREVIOUS_WORLD,
    /* the view */
    KAREL_DO_ZOOM_IN,
    KAREL_DO_ZOOM_OUT,
    KAREL_DO_FIT,
    KAREL_DO_WIDEN,
    KAREL_ACTION_COUNT
} KarelAction;

extern const Action KAREL_ACTIONS[KAREL_ACTION_COUNT];
