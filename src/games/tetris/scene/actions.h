/* What a Tetris player can ask for. */
#pragma once

#include "engine/action.h"
#include "games/tetris/rules/game.h"

/* Each of two people has this many actions. */
enum { TETRIS_DUO_KEYS = 9 };

enum { TETRIS_DRILLS = 5 };

typedef enum {
    TETRIS_DO_LEFT,
    TETRIS_DO_RIGHT,
    TETRIS_DO_TURN,
    TETRIS_DO_TURN_BACK,
    TETRIS_DO_TURN_HALF,
    TETRIS_DO_DOWN,
    TETRIS_DO_HARD_DROP,
    TETRIS_DO_SPACE_DROP,
    TETRIS_DO_SONIC_DROP,
    TETRIS_DO_HOLD,
    TETRIS_DO_SHIFT_HOLD,

    TETRIS_DO_FIRST_PLAYER,
    TETRIS_DO_SECOND_PLAYER = TETRIS_DO_FIRST_PLAYER + TETRIS_DUO_KEYS,

    TETRIS_DO_NEW = TETRIS_DO_SECOND_PLAYER + TETRIS_DUO_KEYS,
    TETRIS_DO_PAUSE,
    TETRIS_DO_P_PAUSE,
    TETRIS_DO_EARLIER,
    TETRIS_DO_LATER,
    TETRIS_DO_LAST_BRICK,
    TETRIS_DO_NEXT_BRICK,
    TETRIS_DO_TO_START,
    TETRIS_DO_TO_END,
    TETRIS_DO_QUICKER,
    TETRIS_DO_SLOWER,
    TETRIS_DO_TAKE_OVER,
    TETRIS_DO_CLOSE_REPLAY,
    TETRIS_DO_PLAY_AGAIN,
    TETRIS_DO_RESTART,
    TETRIS_DO_NEXT_DRILL,
    TETRIS_DO_FASTER,
    TETRIS_DO_MODE, /* one for each TetrisMode */
    TETRIS_DO_COACH = TETRIS_DO_MODE + TETRIS_MODE_COUNT,
    TETRIS_DO_PRACTISE,
    TETRIS_DO_UNDO,
    TETRIS_DO_REDO,
    TETRIS_DO_RETRY,
    TETRIS_DO_WATCH,
    TETRIS_DO_WATCH_SO_FAR,
    TETRIS_DO_SAVE_REPLAY,
    TETRIS_DO_BOARD,
    TETRIS_DO_GHOST,
    TETRIS_DO_COLORS,
    TETRIS_DO_BUTTONS,
    TETRIS_DO_OPTIONS,
    TETRIS_DO_DIFFICULTY, /* one for each */
    TETRIS_DO_HANDLING = TETRIS_DO_DIFFICULTY + TETRIS_DIFFICULTY_COUNT,
    TETRIS_DO_SIGNAL,

    TETRIS_DO_TRAIN,
    TETRIS_DO_DRILL, /* one for each */
    TETRIS_DO_SHOW_WAY = TETRIS_DO_DRILL + TETRIS_DRILLS,
    TETRIS_DO_MORE_BRICKS,
    TETRIS_DO_FEWER_BRICKS,
    TETRIS_DO_EDIT,
    TETRIS_DO_CURSOR_LEFT,
    TETRIS_DO_CURSOR_RIGHT,
    TETRIS_DO_CURSOR_UP,
    TETRIS_DO_CURSOR_DOWN,
    TETRIS_DO_PAINT,
    TETRIS_DO_NEXT_PAINT,
    TETRIS_DO_TYPE_QUEUE,
    TETRIS_DO_EMPTY_WELL,
    TETRIS_DO_END_EDIT,
    TETRIS_DO_PASTE,
    TETRIS_DO_COPY,
    TETRIS_DO_COPY_WAY,
    TETRIS_ACTION_COUNT,
} TetrisAction;

extern const Action TETRIS_ACTIONS[TETRIS_ACTION_COUNT];

/* What the scene is doing, as far as that decides which actions exist. */
typedef struct {
    bool watching;
    bool training;
    bool editing; /* the sandbox */
    bool over;
    bool two_people;
    bool modern;
    bool retro;
    bool practice;
    bool space_drops;
    bool shift_holds;
} TetrisSituation;

uint32_t tetris_actions_context(TetrisSituation situation);

/* The rules' key for an action, and whose it is. TETRIS_KEY_COUNT if it is none of theirs. */
TetrisKey tetris_action_key(int action, int *player);

/* With two people, the first controller plays the right well and the second the left, by the same
 * buttons. */
int tetris_action_for_second_pad(int action);
