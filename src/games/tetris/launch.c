#include "games/tetris/launch.h"

#include "games/tetris/rules/practice.h"

enum { WELL_FILE_LIMIT = 64 * KIB };
enum { SHARED_MODE, SHARED_DIFFICULTY, SHARED_ROWS, SHARED_COLS, SHARED_SEED, SHARED_COUNT };

const Option TETRIS_LAUNCH_OPTIONS[TETRIS_LAUNCH_OPTION_COUNT] = {
    {"--mode", OPTION_CHOICE, "NAME", "the rules", .choices = TETRIS_MODE_IDS, .choice_count = TETRIS_MODE_COUNT},
    {"--difficulty", OPTION_CHOICE, "NAME", "the speed to start at", .choices = TETRIS_DIFFICULTY_IDS,
     .choice_count = TETRIS_DIFFICULTY_COUNT},
    {"--rows", OPTION_INT, "N", "the height of the well", WELL_MIN_ROWS, WELL_MAX_ROWS},
    {"--cols", OPTION_INT, "N", "the width of the well", WELL_MIN_COLS, WELL_MAX_COLS},
    {"--seed", OPTION_SEED, "N", "the same seed deals the same bricks"},
    {"--well", OPTION_TEXT, "FILE", "practice: the bottom rows of the well, . for empty and IOTSZLJ or X for filled"},
    {"--bricks", OPTION_TEXT, "LETTERS", "practice: the first bricks dealt, from IOTSZLJ"},
};

static bool read_well_file(const char *path, TetrisSetup *setup, Error *error) {
    Console console = {.in = stdin};
    Text text;
    if (!console_read_text(&console, path, WELL_FILE_LIMIT, &text, error)) return false;
    const bool read = tetris_practice_read_well(setup, &text, error);
    text_free(&text);
    return read || error_in_file(error, console_file_name(path));
}

static bool read_bricks(const char *letters, TetrisSetup *setup, Error *error) {
    Error cause;
    return tetris_practice_read_bricks(setup, letters, &cause) || error_set(error, "--bricks: %s", cause.message);
}

bool tetris_launch_setup(const Args *args, TetrisOptions remembered, uint64_t seed, TetrisSetup *setup, Error *error) {
    const char *well = args_text(args, "--well", NULL), *bricks = args_text(args, "--bricks", NULL);
    const TetrisOptions base = well || bricks || args_has(args, "--seed") ? tetris_default_options() : remembered;
    const TetrisOptions options = {
        .mode = (TetrisMode)args_choice(args, "--mode", (int)base.mode),
        .difficulty = (TetrisDifficulty)args_choice(args, "--difficulty", (int)base.difficulty),
        .rows = (int)args_int(args, "--rows", base.rows),
        .cols = (int)args_int(args, "--cols", base.cols),
    };
    tetris_setup_init(setup, options, args_seed(args, "--seed", seed));
    return (!well || read_well_file(well, setup, error)) && (!bricks || read_bricks(bricks, setup, error));
}

Share tetris_share_write(const TetrisSetup *setup) {
    if (tetris_setup_is_practice(setup)) return (Share){.count = 0};
    return (Share){{[SHARED_MODE] = setup->mode,
                    [SHARED_DIFFICULTY] = setup->difficulty,
                    [SHARED_ROWS] = (uint64_t)setup->well.rows,
                    [SHARED_COLS] = (uint64_t)setup->well.cols,
                    [SHARED_SEED] = setup->seed},
                   SHARED_COUNT};
}

bool tetris_share_read(const Share *share, TetrisSetup *setup, Error *error) {
    const uint64_t *values = share->values;
    if (share->count != SHARED_COUNT) return error_set(error, "this code does not describe a game of Tetris");
    if (values[SHARED_MODE] >= TETRIS_MODE_COUNT || values[SHARED_DIFFICULTY] >= TETRIS_DIFFICULTY_COUNT)
        return error_set(error, "this code is for a mode or difficulty that this Quadrille does not have");
    const uint64_t rows = values[SHARED_ROWS], cols = values[SHARED_COLS];
    if (rows < WELL_MIN_ROWS || rows > WELL_MAX_ROWS || cols < WELL_MIN_COLS || cols > WELL_MAX_COLS)
        return error_set(error, "this code's well is not within %d to %d rows and %d to %d columns", WELL_MIN_ROWS,
                         WELL_MAX_ROWS, WELL_MIN_COLS, WELL_MAX_COLS);
    const TetrisOptions options = {(TetrisMode)values[SHARED_MODE], (TetrisDifficulty)values[SHARED_DIFFICULTY],
                                   (int)rows, (int)cols};
    tetris_setup_init(setup, options, values[SHARED_SEED]);
    return true;
}
