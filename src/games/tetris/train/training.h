/* Training without a window: the five drills, each with its own state and score, and the one that
 * is being played. Long searches are left to the caller: see search.h. A Training must not move
 * once it is started, and training_free releases it. */
#pragma once

#include "games/tetris/finesse.h"
#include "games/tetris/train/board.h"
#include "games/tetris/train/finesse_deck.h"
#include "games/tetris/train/opener.h"

typedef enum {
    DRILL_FINESSE,
    DRILL_PERFECT_CLEAR,
    DRILL_T_SPIN,
    DRILL_OPENER,
    DRILL_SANDBOX,
    DRILL_COUNT
} DrillKind;

typedef struct {
    const char *id; /* in saves */
    const char *title;
    /* How many bricks its exercises can have; 0 if they are not dealt. */
    int fewest_bricks;
    int most_bricks;
    int first_bricks;
} DrillInfo;

extern const DrillInfo DRILLS[DRILL_COUNT];

enum {
    DRILL_MAX_HISTORY = 500,
    DRILL_MAX_COUNT = 999999999,
};
static const int64_t DRILL_MAX_MS = 999999999999999; /* the most that a save holds */

/* An exercise is a position that was dealt, or in Finesse and an opener one brick. */
typedef struct {
    int tried;
    int solved; /* at the first try, without help */
    int streak;
    int bricks;
    int clean_bricks; /* with no wasted press */
    int64_t ms;       /* that the bricks took */
} DrillScore;

typedef struct {
    ARRAY(TrainPosition) history; /* of the exercise or the sandbox; empty while one is awaited */
    int at;
    int bricks;  /* for the next exercise */
    bool scored; /* this exercise is in the score */
    DrillScore score;
} Drill;

typedef enum {
    VERDICT_AWAITED,
    VERDICT_POSSIBLE,
    VERDICT_IMPOSSIBLE,
    VERDICT_UNKNOWN, /* the search gave up, or there is nothing to ask */
    VERDICT_SOLVED,
} Verdict;

/* What was wrong with the last brick. */
typedef struct {
    int wasted;
    bool misplaced;
    FinesseWay shortest; /* if any press was wasted */
} Slip;

typedef struct {
    DrillKind kind;
    Drill drills[DRILL_COUNT];
    FinesseDeck deck;
    TrainOpener opener;
    Random random;

    TrainPosition now; /* the history's, and any hold since */
    TrainBoard board;
    FinesseAttempt attempt;
    Slip slip;
    Verdict verdict;
    TrainWay way;       /* while it is possible; in Finesse and an opener, the target */
    FinesseWay presses; /* for the way's first brick, a hold included */
    bool knows_presses;
    uint64_t revision; /* rises when a search under way becomes useless */
    bool shows_way;
    bool editing;
    int brick_ms;
    int rest_ms; /* from a solved exercise to the next */
} Training;

/* Starts a zeroed Training at Finesse. */
void training_start(Training *training, uint64_t seed);
void training_free(Training *training);

static inline Drill *training_drill(Training *training) {
    return &training->drills[training->kind];
}

/* Goes on with that drill where it was left. */
void training_choose(Training *training, DrillKind kind);

/* Makes `position` the drill's latest, in place of any that could be redone. */
void training_push(Training *training, const TrainPosition *position);

/* Whether there is a brick to steer. */
bool training_has_brick(const Training *training);

/* After each of these three, take the board's events and hand them to training_follow. */
void training_key(Training *training, TetrisKey key, bool pressed);
void training_advance(Training *training, int ms);
void training_set_handling(Training *training, const TetrisHandling *handling);
void training_follow(Training *training, const TetrisEvents *events);

/* `way` is read only if the verdict is that there is one. */
void training_set_way(Training *training, Verdict verdict, const TrainWay *way);

bool training_can_undo(const Training *training);
bool training_can_redo(const Training *training);
void training_undo(Training *training);
void training_redo(Training *training);
void training_again(Training *training); /* from the start of the exercise */
void training_next(Training *training);  /* another exercise; in the other drills, a fresh start */
void training_set_bricks(Training *training, int bricks);
void training_toggle_way(Training *training);

/* One page opens in the sandbox, and more as an opener. On failure nothing changes. */
bool training_open_fumen(Training *training, const char *text, Error *error);

/* Whether anything has been done that is worth coming back to. */
bool training_is_touched(const Training *training);
