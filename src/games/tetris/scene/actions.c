#include "games/tetris/scene/actions.h"

enum { DIFFICULTY = ACTION_REPLACES | ACTION_CHECK };

/* No move takes the system's key repeats: the rules repeat held keys on their own clock. */
const Action TETRIS_ACTIONS[TETRIS_ACTION_COUNT] = {
    [TETRIS_DO_LEFT] = {"left", "Move left", "Left", "Game/Brick", "Move", ACTION_QUIET},
    [TETRIS_DO_RIGHT] = {"right", "Move right", "Right", "Game/Brick", "Move", ACTION_QUIET},
    [TETRIS_DO_TURN] = {"rotate", "Rotate", "Up, Pad A", "Game/Brick", "Rotate", ACTION_QUIET},
    [TETRIS_DO_DOWN] = {"down", "Move down", "Down", "Game/Brick", "Down", ACTION_QUIET},
    [TETRIS_DO_HARD_DROP] = {"hard-drop", "Hard drop", "Enter, Pad X", "Game/Brick", "Drop",
                             ACTION_QUIET | ACTION_DIVIDER},
    [TETRIS_DO_SONIC_DROP] = {"sonic-drop", "Sonic drop", "Shift+Down, Pad Y", "Game/Brick", NULL, ACTION_QUIET},
    [TETRIS_DO_PAUSE] = {"pause", "Pause", "Space, Pad Start", "Game", "Pause", ACTION_QUIET},
    [TETRIS_DO_NEW] = {"new", "New game", "N, Ctrl+N", "Game", "New game", ACTION_REPLACES},
    [TETRIS_DO_RETRY] = {"retry", "Try again", "R", "Game", "Try again", ACTION_REPLACES, TETRIS_IN_PRACTICE},
    [TETRIS_DO_FASTER] = {"faster", "Faster", "+, =, Pad R", "Game", "Faster"},
    [TETRIS_DO_BOARD] = {"leader-board", "Leader board…", "L", "View"},
    [TETRIS_DO_GHOST] = {"ghost", "Show where it lands", "G", "View", NULL, ACTION_CHECK},
    [TETRIS_DO_EASY] = {"easy", "Easy", NULL, "Options/Difficulty", NULL, DIFFICULTY},
    [TETRIS_DO_NORMAL] = {"normal", "Normal", NULL, "Options/Difficulty", NULL, DIFFICULTY},
    [TETRIS_DO_HARD] = {"hard", "Hard", NULL, "Options/Difficulty", NULL, DIFFICULTY},
    [TETRIS_DO_OPTIONS] = {"options", "Well size and difficulty…", "O", "Options"},
};
