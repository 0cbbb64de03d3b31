#include "games/tetris/launch.h"

#include "games/tetris/preferences.h"
#include "games/tetris/rules/practice.h"
#include "games/tetris/well_option.h"

const Option TETRIS_LAUNCH_OPTIONS[TETRIS_LAUNCH_OPTION_COUNT] = {
    {.name = "--mode",
     .kind = OPTION_CHOICE,
     .value = "NAME",
     .help = "the rules; classic if not given",
     .choices = TETRIS_MODE_IDS,
     .choice_count = TETRIS_MODE_COUNT},
    {.name = "--difficulty",
     .kind = OPTION_CHOICE,
     .value = "NAME",
     .help = "classic: the speed to start at",
     .choices = TETRIS_DIFFICULTY_IDS,
     .choice_count = TETRIS_DIFFICULTY_COUNT},
    {.name = "--length",
     .kind = OPTION_CHOICE,
     .value = "ROWS",
     .help = "marathon: where it ends",
     .choices = TETRIS_LENGTH_IDS,
     .choice_count = TETRIS_LENGTH_COUNT},
    {.name = "--start",
     .kind = OPTION_CHOICE,
     .value = "LEVEL",
     .help = "marathon: the level to start at",
     .choices = TETRIS_LEVEL_IDS,
     .choice_count = TETRIS_LEVEL_COUNT},
    {.name = "--garbage",
     .kind = OPTION_CHOICE,
     .value = "ROWS",
     .help = "dig: how much there is",
     .choices = TETRIS_GARBAGE_IDS,
     .choice_count = TETRIS_GARBAGE_COUNT},
    {.name = "--opponent",
     .kind = OPTION_CHOICE,
     .value = "WHO",
     .help = "versus: the CPU's strength, or a second person",
     .choices = TETRIS_OPPONENT_IDS,
     .choice_count = TETRIS_OPPONENT_COUNT},
    {.name = "--rows",
     .kind = OPTION_INT,
     .value = "N",
     .help = "the height of the well",
     .low = WELL_MIN_ROWS,
     .high = WELL_MAX_ROWS},
    {.name = "--cols",
     .kind = OPTION_INT,
     .value = "N",
     .help = "the width of the well",
     .low = WELL_MIN_COLS,
     .high = WELL_MAX_COLS},
    {.name = "--seed",
     .kind = OPTION_SEED,
     .value = "N",
     .help = "the same seed deals the same bricks"},
    {.name = "--well",
     .kind = OPTION_TEXT,
     .value = "FILE",
     .help = "practice: the bottom rows of the well, . for empty and IOTSZLJ or X for filled; or a "
             "fumen"},
    {.name = "--bricks",
     .kind = OPTION_TEXT,
     .value = "LETTERS",
     .help = "practice: the first bricks dealt, from IOTSZLJ"},
};

static bool read_bricks(const char *letters, TetrisSetup *setup, Error *error) {
    Error cause;
    return tetris_practice_read_bricks(setup, letters, &cause) ||
           error_set(error, "--bricks: %s", cause.message);
}

static bool read_choices(const Args *args, TetrisOptions *options, Error *error) {
    for (int i = 0; i < TETRIS_CHOICE_COUNT; i++) {
        const Label name = format_label("--%s", TETRIS_CHOICES[i].id);
        if (args_has(args, name.text) && TETRIS_CHOICES[i].mode != options->mode)
            return error_set(error, "%s is only for --mode %s", name.text,
                             TETRIS_MODE_IDS[TETRIS_CHOICES[i].mode]);
        options->choices[i] = args_choice(args, name.text, options->choices[i]);
    }
    return true;
}

bool tetris_launch_setup(const Args *args, const Settings *settings, uint64_t seed,
                         TetrisSetup *setup, Error *error) {
    const char *well = args_text(args, "--well", NULL);
    const char *bricks = args_text(args, "--bricks", NULL);
    const TetrisMode mode = (TetrisMode)args_choice(args, "--mode", TETRIS_CLASSIC);
    const bool reproducible = well || bricks || args_has(args, "--seed");
    TetrisOptions options =
        reproducible ? tetris_default_options(mode) : tetris_prefs_options(settings, mode);
    options.rows = (int)args_int(args, "--rows", options.rows);
    options.cols = (int)args_int(args, "--cols", options.cols);
    if (!read_choices(args, &options, error))
        return false;
    tetris_setup_init(setup, options, args_seed(args, "--seed", seed));
    if (well && !tetris_well_option_read(well, &(Console){.in = stdin}, setup, error))
        return false;
    return !bricks || read_bricks(bricks, setup, error);
}

/* The mode, its own choices, the rows, the columns and the seed. */
Share tetris_share_write(const TetrisSetup *setup) {
    const TetrisOptions *options = &setup->options;
    if (tetris_setup_is_given(setup))
        return (Share){.count = 0};
    Share share = {.values = {options->mode}, .count = 1};
    for (int i = 0; i < TETRIS_CHOICE_COUNT; i++)
        if (TETRIS_CHOICES[i].mode == options->mode)
            share.values[share.count++] = (uint64_t)options->choices[i];
    share.values[share.count++] = (uint64_t)options->rows;
    share.values[share.count++] = (uint64_t)options->cols;
    share.values[share.count++] = setup->seed;
    return share;
}

bool tetris_share_read(const Share *share, TetrisSetup *setup, Error *error) {
    const uint64_t *value = share->values;
    if (*value >= TETRIS_MODE_COUNT)
        return error_set(error, "this code is for a mode that this Quadrille does not have");
    TetrisOptions options = tetris_default_options((TetrisMode)*value++);
    for (int i = 0; i < TETRIS_CHOICE_COUNT; i++) {
        if (TETRIS_CHOICES[i].mode != options.mode)
            continue;
        if (*value >= (uint64_t)TETRIS_CHOICES[i].count)
            return error_set(error, "this code's %s is not one that this Quadrille has",
                             TETRIS_CHOICES[i].id);
        options.choices[i] = (int)*value++;
    }
    const uint64_t rows = *value++;
    const uint64_t cols = *value++;
    const uint64_t seed = *value++;
    if (value - share->values != share->count)
        return error_set(error, "this code does not describe a game of Tetris");
    if (rows < WELL_MIN_ROWS || rows > WELL_MAX_ROWS || cols < WELL_MIN_COLS ||
        cols > WELL_MAX_COLS)
        return error_set(error, "this code's well is not within %d to %d rows and %d to %d columns",
                         WELL_MIN_ROWS, WELL_MAX_ROWS, WELL_MIN_COLS, WELL_MAX_COLS);
    options.rows = (int)rows;
    options.cols = (int)cols;
    tetris_setup_init(setup, options, seed);
    return true;
}
