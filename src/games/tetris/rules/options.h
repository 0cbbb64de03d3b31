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
    TETRIS_RETRO,
    TETRIS_MODE_COUNT
} TetrisMode;

typedef enum {
    TETRIS_DIFFICULTY,
    TETRIS_LENGTH,
    TETRIS_LEVEL,
    TETRIS_GARBAGE,
    TETRIS_OPPONENT,
    TETRIS_SPRINT_LENGTH,
    TETRIS_RETRO_LEVEL,
    TETRIS_CHOICE_COUNT
} TetrisChoiceId;

/* Saves are played back, so a change to a rule set is a new revision of it, and the old ones stay.
 * The second revision of the modern rules has half-turn kicks, a cap on garbage, and Sprints of
 * three lengths at a steady gravity. Classic and Retro are at their first. */
enum { TETRIS_FIRST_REVISION = 1, TETRIS_SECOND_REVISION };

/* The values of the choices. */
enum { TETRIS_EASY, TETRIS_NORMAL, TETRIS_HARD, TETRIS_DIFFICULTY_COUNT };
enum { TETRIS_TO_THE_GOAL, TETRIS_ENDLESS, TETRIS_LENGTH_COUNT };
enum {
    TETRIS_LEVEL_COUNT = 4,
    TETRIS_GARBAGE_COUNT = 8,
    TETRIS_RETRO_LEVEL_COUNT = 30,
};
enum {
    TETRIS_STRENGTHS = 5,
    TETRIS_HUMAN = TETRIS_STRENGTHS,
    TETRIS_OPPONENT_COUNT,
};

typedef struct {
    const char *id;      /* in saves and on the command line; two modes may use the same */
    const char *setting; /* its own name among the settings */
    const char *title;
    TetrisMode mode; /* the one that has it */
    int since;       /* the revision that brought it; 0 if the mode always had it */
    int default_value;
    int count;
    const char *const *ids;
    const char *const *titles;
    const int *codes; /* the number that each value has in a share code; NULL if its position */
} TetrisChoice;

/* Ids are what saves, settings and options hold; titles are for the screen. */
extern const char *const TETRIS_MODE_IDS[TETRIS_MODE_COUNT];
extern const char *const TETRIS_MODE_TITLES[TETRIS_MODE_COUNT];
extern const char *const TETRIS_DIFFICULTY_IDS[TETRIS_DIFFICULTY_COUNT];
extern const char *const TETRIS_GARBAGE_IDS[TETRIS_GARBAGE_COUNT];
extern const char *const TETRIS_OPPONENT_IDS[TETRIS_OPPONENT_COUNT];
extern const TetrisChoice TETRIS_CHOICES[TETRIS_CHOICE_COUNT];

enum {
    TETRIS_DEFAULT_ROWS = 20,
    TETRIS_DEFAULT_COLS = 10,
};

typedef struct {
    TetrisMode mode;
    int revision;
    int rows;
    int cols;
    int choices[TETRIS_CHOICE_COUNT]; /* those of other modes are 0 */
} TetrisOptions;

bool tetris_mode_is_modern(TetrisMode mode);
int tetris_mode_newest_revision(TetrisMode mode);

TetrisOptions tetris_default_options(TetrisMode mode); /* under the newest revision */

/* Whether their mode has that choice in their revision. If not, it stays at its default. */
bool tetris_options_have_choice(const TetrisOptions *options, int choice);

int tetris_options_level(const TetrisOptions *options);   /* at which a modern game starts */
int tetris_options_garbage(const TetrisOptions *options); /* the rows to dig through */
int tetris_options_sprint_rows(const TetrisOptions *options);
bool tetris_options_equal(const TetrisOptions *a, const TetrisOptions *b);
bool tetris_options_have_cpu(const TetrisOptions *options);
bool tetris_options_have_two_people(const TetrisOptions *options);

/* The mode with its choices, as "Marathon, endless" or "Versus, Expert". Classic's difficulty and
 * the usual length of a Sprint are left out. */
Label tetris_options_title(const TetrisOptions *options);
