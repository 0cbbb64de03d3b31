/* What a player chooses before a game: the mode, the well's size and the mode's own choices. Saves,
 * settings, share codes, the command line and the dialog all go by the tables here. Options are a
 * plain value. */
#pragma once

#include "base/format.h"

typedef enum {
    TETRIS_CLASSIC,
    TETRIS_MARATHON,
    TETRIS_SPRINT,
    TETRIS_ULTRA,
    TETRIS_DIG,
    TETRIS_VERSUS,
    TETRIS_MODE_COUNT
} TetrisMode;

typedef enum {
    TETRIS_DIFFICULTY,
    TETRIS_LENGTH,
    TETRIS_LEVEL,
    TETRIS_GARBAGE,
    TETRIS_OPPONENT,
    TETRIS_CHOICE_COUNT
} TetrisChoiceId;

/* The values of those choices. The first of each is its default. */
enum { TETRIS_EASY, TETRIS_NORMAL, TETRIS_HARD, TETRIS_DIFFICULTY_COUNT };
enum { TETRIS_TO_THE_GOAL, TETRIS_ENDLESS, TETRIS_LENGTH_COUNT };
enum {
    TETRIS_LEVEL_COUNT = 4,
    TETRIS_GARBAGE_COUNT = 4,
};
enum {
    TETRIS_STRENGTHS = 5,
    TETRIS_HUMAN = TETRIS_STRENGTHS,
    TETRIS_OPPONENT_COUNT,
};

typedef struct {
    const char *id;
    const char *title;
    TetrisMode mode; /* the one that has it */
    int count;
    const char *const *ids;
    const char *const *titles;
} TetrisChoice;

/* Ids are what saves, settings and options hold; titles are for the screen. */
extern const char *const TETRIS_MODE_IDS[TETRIS_MODE_COUNT];
extern const char *const TETRIS_MODE_TITLES[TETRIS_MODE_COUNT];
extern const char *const TETRIS_DIFFICULTY_IDS[TETRIS_DIFFICULTY_COUNT];
extern const char *const TETRIS_LENGTH_IDS[TETRIS_LENGTH_COUNT];
extern const char *const TETRIS_LEVEL_IDS[TETRIS_LEVEL_COUNT];
extern const char *const TETRIS_GARBAGE_IDS[TETRIS_GARBAGE_COUNT];
extern const char *const TETRIS_OPPONENT_IDS[TETRIS_OPPONENT_COUNT];
extern const TetrisChoice TETRIS_CHOICES[TETRIS_CHOICE_COUNT];

enum {
    TETRIS_DEFAULT_ROWS = 20,
    TETRIS_DEFAULT_COLS = 10,
};

typedef struct {
    TetrisMode mode;
    int rows;
    int cols;
    int choices[TETRIS_CHOICE_COUNT]; /* those of other modes are 0 */
} TetrisOptions;

TetrisOptions tetris_default_options(TetrisMode mode);

int tetris_options_level(const TetrisOptions *options);   /* at which a modern game starts */
int tetris_options_garbage(const TetrisOptions *options); /* the rows to dig through */
bool tetris_options_equal(const TetrisOptions *a, const TetrisOptions *b);
bool tetris_options_have_cpu(const TetrisOptions *options);
bool tetris_options_have_two_people(const TetrisOptions *options);

/* The mode with its choices, as "Marathon, endless" or "Versus, Expert". Classic's difficulty is
 * left out. */
Label tetris_options_title(const TetrisOptions *options);
