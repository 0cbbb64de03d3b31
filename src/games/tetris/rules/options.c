#include "games/tetris/rules/options.h"

const char *const TETRIS_MODE_IDS[TETRIS_MODE_COUNT] = {"classic", "marathon", "sprint", "ultra",
                                                        "dig",     "versus",   "retro"};
const char *const TETRIS_MODE_TITLES[TETRIS_MODE_COUNT] = {"Classic", "Marathon", "Sprint", "Ultra",
                                                           "Dig",     "Versus",   "Retro"};

const char *const TETRIS_DIFFICULTY_IDS[TETRIS_DIFFICULTY_COUNT] = {"easy", "normal", "hard"};
static const char *const DIFFICULTY_TITLES[TETRIS_DIFFICULTY_COUNT] = {"Easy", "Normal", "Hard"};

static const char *const LENGTH_IDS[TETRIS_LENGTH_COUNT] = {"150", "endless"};
static const char *const LENGTH_TITLES[TETRIS_LENGTH_COUNT] = {"150 rows", "Endless"};

static const char *const LEVEL_IDS[TETRIS_LEVEL_COUNT] = {"1", "5", "10", "15"};
static const int LEVELS[TETRIS_LEVEL_COUNT] = {1, 5, 10, 15};

const char *const TETRIS_GARBAGE_IDS[TETRIS_GARBAGE_COUNT] = {"10", "14", "18", "22",
                                                              "26", "32", "40", "100"};
static const int GARBAGE_ROWS[TETRIS_GARBAGE_COUNT] = {10, 14, 18, 22, 26, 32, 40, 100};
static const int GARBAGE_CODES[TETRIS_GARBAGE_COUNT] = {0, 4, 1, 5, 6, 7, 2, 3};

const char *const TETRIS_OPPONENT_IDS[TETRIS_OPPONENT_COUNT] = {"1", "2", "3", "4", "5", "human"};
static const char *const OPPONENT_TITLES[TETRIS_OPPONENT_COUNT] = {"Novice", "Casual", "Skilled",
                                                                   "Expert", "Master", "A friend"};

enum { USUAL_SPRINT = 1 };
static const int SPRINT_ROWS[] = {20, 40, 100};
static const char *const SPRINT_IDS[COUNT_OF(SPRINT_ROWS)] = {"20", "40", "100"};
static const char *const SPRINT_TITLES[COUNT_OF(SPRINT_ROWS)] = {"20 rows", "40 rows", "100 rows"};

static const char *const RETRO_LEVEL_IDS[TETRIS_RETRO_LEVEL_COUNT] = {
    "0",  "1",  "2",  "3",  "4",  "5",  "6",  "7",  "8",  "9",  "10", "11", "12", "13", "14",
    "15", "16", "17", "18", "19", "20", "21", "22", "23", "24", "25", "26", "27", "28", "29"};

const TetrisChoice TETRIS_CHOICES[TETRIS_CHOICE_COUNT] = {
    {.id = "difficulty",
     .setting = "difficulty",
     .title = "Difficulty",
     .mode = TETRIS_CLASSIC,
     .count = TETRIS_DIFFICULTY_COUNT,
     .ids = TETRIS_DIFFICULTY_IDS,
     .titles = DIFFICULTY_TITLES},
    {.id = "length",
     .setting = "length",
     .title = "Length",
     .mode = TETRIS_MARATHON,
     .count = TETRIS_LENGTH_COUNT,
     .ids = LENGTH_IDS,
     .titles = LENGTH_TITLES},
    {.id = "start",
     .setting = "start",
     .title = "First level",
     .mode = TETRIS_MARATHON,
     .count = TETRIS_LEVEL_COUNT,
     .ids = LEVEL_IDS,
     .titles = LEVEL_IDS},
    {.id = "garbage",
     .setting = "garbage",
     .title = "Rows of garbage",
     .mode = TETRIS_DIG,
     .count = TETRIS_GARBAGE_COUNT,
     .ids = TETRIS_GARBAGE_IDS,
     .titles = TETRIS_GARBAGE_IDS,
     .codes = GARBAGE_CODES},
    {.id = "opponent",
     .setting = "opponent",
     .title = "Opponent",
     .mode = TETRIS_VERSUS,
     .count = TETRIS_OPPONENT_COUNT,
     .ids = TETRIS_OPPONENT_IDS,
     .titles = OPPONENT_TITLES},
    {.id = "length",
     .setting = "sprint.length",
     .title = "Length",
     .mode = TETRIS_SPRINT,
     .since = TETRIS_SECOND_REVISION,
     .default_value = USUAL_SPRINT,
     .count = COUNT_OF(SPRINT_ROWS),
     .ids = SPRINT_IDS,
     .titles = SPRINT_TITLES},
    {.id = "start",
     .setting = "retro.start",
     .title = "First level",
     .mode = TETRIS_RETRO,
     .count = TETRIS_RETRO_LEVEL_COUNT,
     .ids = RETRO_LEVEL_IDS,
     .titles = RETRO_LEVEL_IDS},
};

bool tetris_mode_is_modern(TetrisMode mode) {
    return mode != TETRIS_CLASSIC && mode != TETRIS_RETRO;
}

int tetris_mode_newest_revision(TetrisMode mode) {
    return tetris_mode_is_modern(mode) ? TETRIS_SECOND_REVISION : TETRIS_FIRST_REVISION;
}

TetrisOptions tetris_default_options(TetrisMode mode) {
    TetrisOptions options = {.mode = mode,
                             .revision = tetris_mode_newest_revision(mode),
                             .rows = TETRIS_DEFAULT_ROWS,
                             .cols = TETRIS_DEFAULT_COLS};
    for (int i = 0; i < TETRIS_CHOICE_COUNT; i++) {
        if (TETRIS_CHOICES[i].mode == mode)
            options.choices[i] = TETRIS_CHOICES[i].default_value;
    }
    return options;
}

bool tetris_options_have_choice(const TetrisOptions *options, int choice) {
    return TETRIS_CHOICES[choice].mode == options->mode &&
           TETRIS_CHOICES[choice].since <= options->revision;
}

int tetris_options_level(const TetrisOptions *options) {
    return LEVELS[options->choices[TETRIS_LEVEL]];
}

int tetris_options_sprint_rows(const TetrisOptions *options) {
    return SPRINT_ROWS[options->choices[TETRIS_SPRINT_LENGTH]];
}

int tetris_options_garbage(const TetrisOptions *options) {
    return GARBAGE_ROWS[options->choices[TETRIS_GARBAGE]];
}

bool tetris_options_equal(const TetrisOptions *a, const TetrisOptions *b) {
    for (int i = 0; i < TETRIS_CHOICE_COUNT; i++) {
        if (a->choices[i] != b->choices[i])
            return false;
    }
    return a->mode == b->mode && a->rows == b->rows && a->cols == b->cols;
}

bool tetris_options_have_cpu(const TetrisOptions *options) {
    return options->mode == TETRIS_VERSUS && options->choices[TETRIS_OPPONENT] != TETRIS_HUMAN;
}

bool tetris_options_have_two_people(const TetrisOptions *options) {
    return options->mode == TETRIS_VERSUS && options->choices[TETRIS_OPPONENT] == TETRIS_HUMAN;
}

Label tetris_options_title(const TetrisOptions *options) {
    const char *mode = TETRIS_MODE_TITLES[options->mode];
    if (tetris_options_have_two_people(options))
        return format_label("%s, two people", mode);
    if (options->mode == TETRIS_VERSUS)
        return format_label("%s, %s", mode, OPPONENT_TITLES[options->choices[TETRIS_OPPONENT]]);
    if (options->mode == TETRIS_DIG)
        return format_label("%s, %d rows", mode, tetris_options_garbage(options));
    if (options->mode == TETRIS_SPRINT && options->choices[TETRIS_SPRINT_LENGTH] != USUAL_SPRINT)
        return format_label("%s, %d rows", mode, tetris_options_sprint_rows(options));
    if (options->mode == TETRIS_RETRO)
        return format_label("%s, from level %d", mode, options->choices[TETRIS_RETRO_LEVEL]);
    const bool endless = options->choices[TETRIS_LENGTH] == TETRIS_ENDLESS;
    const Label title = format_label("%s%s", mode, endless ? ", endless" : "");
    const int level = tetris_options_level(options);
    return level == 1 ? title : format_label("%s, from level %d", title.text, level);
}
