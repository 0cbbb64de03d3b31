/* TetrisGame: all the logic of one well. It is a function of its setup and of the times at which
 * keys go down and up, and comes to the same state however its clock's steps are sliced. It is a
 * plain value, so a copy is a snapshot. Others read its fields and change them only through these
 * functions. */
#pragma once

#include "games/tetris/rules/garbage.h"
#include "games/tetris/rules/scoring.h"
#include "games/tetris/rules/setup.h"

typedef enum {
    TETRIS_LEFT,
    TETRIS_RIGHT,
    TETRIS_DOWN,
    TETRIS_TURN,
    TETRIS_HARD_DROP,
    TETRIS_SONIC_DROP,
    TETRIS_FASTER,
    TETRIS_TURN_BACK,
    TETRIS_TURN_HALF,
    TETRIS_HOLD,
    TETRIS_KEY_COUNT
} TetrisKey;

enum {
    TETRIS_MAX_SPEED = 10,
    TETRIS_QUEUE_LENGTH = 5,
    TETRIS_SPLITS = 4,
    TETRIS_NO_KICK = -1,
    TETRIS_US_PER_MS = 1000,
};

/* A game ends after 100 hours, which bounds the work of playing a save back. */
enum { TETRIS_MAX_MS = 360000000 };

enum {
    TETRIS_MOVED = 1 << 0,
    TETRIS_TURNED = 1 << 1,
    TETRIS_LOWERED = 1 << 2, /* by the player */
    TETRIS_HARD_DROPPED = 1 << 3,
    TETRIS_SONIC_DROPPED = 1 << 4,
    TETRIS_FROZE = 1 << 5,
    TETRIS_SPED_UP = 1 << 6, /* by Faster, or to a new level */
    TETRIS_ENDED = 1 << 7,
    TETRIS_FELL = 1 << 8,
    TETRIS_HELD = 1 << 9,
    TETRIS_ATTACKED = 1 << 10, /* garbage has begun to wait */
    TETRIS_RAISED = 1 << 11,   /* and has come up */
};

/* What has happened since it was last taken, for sounds, effects and the review. The rules never
 * read it. */
typedef struct {
    unsigned happened;
    TetrisBrick frozen; /* the latest, with TETRIS_FROZE */

    /* Of the latest brick that cleared or spun. */
    TetrisClear clear;
    TetrisPlacement placement;
    int64_t points;
} TetrisEvents;

/* The keys, and the moments on the game's clock that depend on them. */
typedef struct {
    TetrisHandling handling;
    bool held[TETRIS_KEY_COUNT];
    int direction; /* of the sideways key in force: -1, 1, or 0 for none */
    /* That key repeats without an interval, and so keeps the brick against whatever is at its side.
     */
    bool sliding;
    int32_t shift_due;
    int32_t down_due;
    int32_t drop_ready; /* a hard drop before this is taken for a slip */
} TetrisControls;

/* The falling brick's time in the well. */
typedef struct {
    int32_t began_ms;
    bool swapped; /* it came by a hold, so it cannot be held */
    int64_t fall_due_us;
    int kick; /* the one used, if its last change of position was a turn; else TETRIS_NO_KICK */

    /* For the modern rules' lock delay: the wait before a landed brick freezes. */
    bool resting;
    bool has_landed; /* at any time since it reached its lowest row */
    int lowest_row;
    int resets; /* of the delay, since then */
    int32_t freeze_due;
} TetrisFallState;

/* Retro's counters, which run on the NES's frames. */
typedef struct {
    int32_t frame;       /* the latest that has been played */
    int32_t entry_frame; /* on which the entry delay ends */
    int32_t fall_frame;  /* of the brick's entry, or its last step down */
    int32_t wait_frame;  /* the last of the first brick's wait */
    int shift_count;     /* DAS */
    bool shift_pressed;  /* since the latest frame */
    bool soft_dropping;
    int soft_frames; /* until its next step */
    int soft_steps;
    const TetrisBrickVtable *last_dealt;
} TetrisRetroState;

/* Running counts for the screen. The rules never read them. */
typedef struct {
    int attack;       /* rows of garbage earned, whether or not there is anyone to send them to */
    int back_to_back; /* clears in a row that had the bonus */
    int tetrises;
    int drought; /* bricks frozen since the last Long one */
    int longest_drought;
} TetrisTally;

typedef struct TetrisRuleSet TetrisRuleSet;

typedef struct {
    TetrisSetup setup;
    const TetrisRuleSet *rules;
    Random random;
    unsigned bag; /* a bit for each of TETRIS_BRICKS that is still in it */
    TetrisWell well;
    TetrisBrick falling; /* meaningless once the game is over */
    bool entering;       /* it is not in the well yet: see TetrisRuleSet.entry_delay */
    TetrisFallState fall_state;
    TetrisRetroState retro;
    const TetrisBrickVtable *queue[TETRIS_QUEUE_LENGTH];
    const TetrisBrickVtable *hold;
    int given_dealt; /* how many of the setup's bricks have entered the queue */
    TetrisControls controls;
    TetrisChain chain;
    TetrisGarbage garbage;
    int32_t time_ms;
    int32_t split_ms[TETRIS_SPLITS]; /* when each further quarter of a Sprint had been cleared */
    int64_t score;
    int speed; /* in every mode but Classic, the level */
    int rows_cleared;
    int bricks_frozen;
    bool over;
    bool won; /* by reaching the mode's goal, or outlasting its clock or the opponent */
    TetrisTally tally;
    TetrisEvents events;
} TetrisGame;

void tetris_game_start(TetrisGame *game, const TetrisSetup *setup);

bool tetris_game_has_key(const TetrisGame *game, TetrisKey key);

/* A key goes down or up at the game's present time. Returns false, having changed nothing, if it
 * was so already, the rules have no such key or the game is over. */
bool tetris_game_input(TetrisGame *game, TetrisKey key, bool pressed);

/* The same for Left or Right when it has been down since before the clock ran: it repeats at once,
 * its delay being served. */
bool tetris_game_press_early(TetrisGame *game, TetrisKey key);

/* The same for a change of handling, to a value within the param's range. */
bool tetris_game_adjust(TetrisGame *game, TetrisParamId param, int value);

/* Runs the clock, which stops when the game ends. */
void tetris_game_advance(TetrisGame *game, int32_t ms);

/* The milliseconds, at least 1, until the brick next moves or freezes without further input. */
int32_t tetris_game_next_change(const TetrisGame *game);

/* A new brick of that kind, where it would appear. */
TetrisBrick tetris_game_spawn(const TetrisGame *game, const TetrisBrickVtable *kind);

TetrisBrick tetris_game_ghost(const TetrisGame *game);

/* What the brick would count as if it froze where it is. */
TetrisSpin tetris_game_spin(const TetrisGame *game);

TetrisEvents tetris_game_take_events(TetrisGame *game);
