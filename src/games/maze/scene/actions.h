/* What a player can ask of Maze. The order of the table is that of the menus and the hint bar.
 * An action with contexts is handled by the mode that they name, and any other by the scene. */
#pragma once

#include "engine/action.h"
#include "games/maze/rules/carver.h"
#include "games/maze/rules/search.h"
#include "games/maze/scene/sizes.h"

enum {
    MAZE_SAMPLE_COUNT = 4,
    MAZE_LOOP_CHOICES = 5,
    MAZE_STAGE_COUNT = 4,
    MAZE_TOOL_COUNT = 3,
    MAZE_EXPORT_COUNT = 5,
    MAZE_DIFFICULTY_CHOICES = DIFFICULTY_COUNT - DIFFICULTY_EASY,
    MAZE_LOOPS_STEP = PERCENT / (MAZE_LOOP_CHOICES - 1), /* between the choices in the menu */
};

/* The scene is in one of these at a time. */
enum {
    IN_WALK = 1,
    IN_WON = 2,
    IN_STEPS = 4,
    IN_HEAT = 8,
    IN_EDIT = 16,
    IN_JOB = 32,

    IN_PLAY = IN_WALK | IN_WON,
    IN_WATCH = IN_STEPS | IN_HEAT,
    MAZE_CONTEXTS = IN_PLAY | IN_WATCH | IN_EDIT | IN_JOB,
};

/* Each group of four arrows is in the order left, up, down, right. */
typedef enum {
    MAZE_FIRST_WALK,
    MAZE_FIRST_RUN = MAZE_FIRST_WALK + MAZE_DIRECTIONS,
    MAZE_FIRST_CURSOR = MAZE_FIRST_RUN + MAZE_DIRECTIONS,
    MAZE_FIRST_WALL = MAZE_FIRST_CURSOR + MAZE_DIRECTIONS,
    MAZE_HOLD = MAZE_FIRST_WALL + MAZE_DIRECTIONS,
    MAZE_CANCEL,
    MAZE_NEXT,
    MAZE_NEW,
    MAZE_RESTART,
    MAZE_LEVELS,
    MAZE_FIRST_SAMPLE,

    MAZE_PAUSE = MAZE_FIRST_SAMPLE + MAZE_SAMPLE_COUNT,
    MAZE_HINT,
    MAZE_UNDO,
    MAZE_SHOW_WAY,
    MAZE_BEST_TIMES,

    MAZE_WATCH_RUN,
    MAZE_WATCH_STEP,
    MAZE_WATCH_FASTER,
    MAZE_WATCH_SLOWER,
    MAZE_WATCH_FINISH,
    MAZE_WATCH_RESTART,
    MAZE_FIRST_STAGE,

    MAZE_EDIT_SOLID = MAZE_FIRST_STAGE + MAZE_STAGE_COUNT,
    MAZE_EDIT_BRIDGE,
    MAZE_EDIT_START,
    MAZE_EDIT_FINISH,
    MAZE_EDIT_GENERATE,
    MAZE_EDIT_CLEAR,
    MAZE_EDIT_UNDO,
    MAZE_EDIT_REDO,
    MAZE_EDIT_WAY,
    MAZE_FIRST_TOOL,

    MAZE_SAVE_FILE = MAZE_FIRST_TOOL + MAZE_TOOL_COUNT,
    MAZE_FIRST_EXPORT,
    MAZE_WITH_SOLUTION = MAZE_FIRST_EXPORT + MAZE_EXPORT_COUNT,
    MAZE_OPEN_IN_KAREL,

    MAZE_PLAY,
    MAZE_WATCH,
    MAZE_EDIT,
    MAZE_ZOOM_IN,
    MAZE_ZOOM_OUT,
    MAZE_ZOOM_USUAL,
    MAZE_ZOOM_WHOLE,
    MAZE_FIRST_PAN,
    MAZE_MINIMAP = MAZE_FIRST_PAN + MAZE_DIRECTIONS,
    MAZE_MORE_OPTIONS,

    MAZE_FIRST_GRID,
    MAZE_FIRST_DIFFICULTY = MAZE_FIRST_GRID + GRID_KINDS,
    MAZE_FIRST_OUTLINE = MAZE_FIRST_DIFFICULTY + MAZE_DIFFICULTY_CHOICES,
    MAZE_FIRST_GENERATOR = MAZE_FIRST_OUTLINE + OUTLINE_COUNT,
    MAZE_FIRST_SIZE = MAZE_FIRST_GENERATOR + GENERATOR_COUNT,
    MAZE_CUSTOM_SIZE = MAZE_FIRST_SIZE + MAZE_SIZE_COUNT,
    MAZE_FIRST_LOOPS,
    MAZE_FIRST_SOLVER = MAZE_FIRST_LOOPS + MAZE_LOOP_CHOICES,
    MAZE_FIRST_RIVAL = MAZE_FIRST_SOLVER + SOLVER_COUNT,
    MAZE_FOG = MAZE_FIRST_RIVAL + SOLVER_COUNT,
    MAZE_GHOST,
    MAZE_HARDEST_ENDS,
    MAZE_ACTION_COUNT,
} MazeAction;

extern const Action MAZE_ACTIONS[MAZE_ACTION_COUNT];

/* Whether the action is one of the four arrows from `first`, and which way it points. */
bool maze_is_arrow(int action, int first, MazeDirection *direction);
