#include "games/tetris/launch.h"

#include "base/str.h"
#include "games/tetris/preferences.h"
#include "games/tetris/rules/practice.h"
#include "games/tetris/well_option.h"

#include <string.h>

static const char *const LENGTHS[] = {"20", "40", "100", "150", "endless"};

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
     .help = "sprint: 20, 40 or 100; marathon: 150 or endless",
     .choices = LENGTHS,
     .choice_count = COUNT_OF(LENGTHS)},
    {.name = "--start",
     .kind = OPTION_INT,
     .value = "LEVEL",
     .help = "the level to start at; marathon: 1, 5, 10 or 15; retro: any",
     .low = 0,
     .high = TETRIS_RETRO_LEVEL_COUNT - 1},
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

/* The modes that have a choice of that name: "marathon or sprint". */
static Label modes_with(const char *id) {
    Label modes = {.text = ""};
    for (int i = 0; i < TETRIS_CHOICE_COUNT; i++) {
        if (string_equal(TETRIS_CHOICES[i].id, id))
            modes = format_label("%s%s%s", modes.text, modes.text[0] ? " or " : "",
                                 TETRIS_MODE_IDS[TETRIS_CHOICES[i].mode]);
    }
    return modes;
}

static Label given_value(const Args *args, const Option *option) {
    if (option->kind == OPTION_INT)
        return format_label("%d", (int)args_int(args, option->name, 0));
    return format_label("%s", option->choices[args_choice(args, option->name, 0)]);
}

static bool read_value(const TetrisChoice *choice, const char *given, int *value, Error *error) {
    Label all = {.text = ""};
    for (int i = 0; i < choice->count; i++) {
        if (string_equal(choice->ids[i], given)) {
            *value = i;
            return true;
        }
        const char *joint = i == choice->count - 1 ? " or " : ", ";
        all = format_label("%s%s%s", all.text, i ? joint : "", choice->ids[i]);
    }
    return error_set(error, "--%s must be %s for --mode %s, not %s", choice->id, all.text,
                     TETRIS_MODE_IDS[choice->mode], given);
}

/* An option that is no mode's choice is left alone. */
static bool read_choice(const Args *args, const Option *option, TetrisOptions *options,
                        Error *error) {
    const char *id = option->name + strlen("--");
    for (int i = 0; i < TETRIS_CHOICE_COUNT; i++) {
        const TetrisChoice *choice = &TETRIS_CHOICES[i];
        if (choice->mode == options->mode && string_equal(choice->id, id))
            return read_value(choice, given_value(args, option).text, &options->choices[i], error);
    }
    const Label modes = modes_with(id);
    return !modes.text[0] || error_set(error, "%s is only for --mode %s", option->name, modes.text);
}

static bool read_choices(const Args *args, TetrisOptions *options, Error *error) {
    for (int i = 0; i < TETRIS_LAUNCH_OPTION_COUNT; i++) {
        const Option *option = &TETRIS_LAUNCH_OPTIONS[i];
        if (args_has(args, option->name) && !read_choice(args, option, options, error))
            return false;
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

static uint64_t code_of(const TetrisChoice *choice, int value) {
    return (uint64_t)(choice->codes ? choice->codes[value] : value);
}

static void write_choices(const TetrisOptions *options, int since, Share *share) {
    for (int i = 0; i < TETRIS_CHOICE_COUNT; i++)
        if (TETRIS_CHOICES[i].mode == options->mode && TETRIS_CHOICES[i].since == since)
            share->values[share->count++] = code_of(&TETRIS_CHOICES[i], options->choices[i]);
}

/* The mode, its own choices, the rows, the columns and the seed. After the first revision, its
 * number follows, and the choices that it brought. */
Share tetris_share_write(const TetrisSetup *setup) {
    const TetrisOptions *options = &setup->options;
    if (tetris_setup_is_given(setup))
        return (Share){.count = 0};
    Share share = {.values = {options->mode}, .count = 1};
    write_choices(options, 0, &share);
    share.values[share.count++] = (uint64_t)options->rows;
    share.values[share.count++] = (uint64_t)options->cols;
    share.values[share.count++] = setup->seed;
    if (options->revision == TETRIS_FIRST_REVISION)
        return share;
    share.values[share.count++] = (uint64_t)options->revision;
    write_choices(options, options->revision, &share);
    return share;
}

static bool take_choices(const uint64_t **value, int since, TetrisOptions *options, Error *error) {
    for (int i = 0; i < TETRIS_CHOICE_COUNT; i++) {
        const TetrisChoice *choice = &TETRIS_CHOICES[i];
        if (choice->mode != options->mode || choice->since != since)
            continue;
        const uint64_t code = *(*value)++;
        int found = 0;
        while (found < choice->count && code_of(choice, found) != code)
            found++;
        if (found == choice->count)
            return error_set(error, "this code's %s is not one that this Quadrille has",
                             choice->id);
        options->choices[i] = found;
    }
    return true;
}

static bool take_revision(const uint64_t **value, TetrisOptions *options, Error *error) {
    const uint64_t revision = *(*value)++;
    if (revision <= TETRIS_FIRST_REVISION)
        return error_set(error, "this code does not describe a game of Tetris");
    if (revision > (uint64_t)tetris_mode_newest_revision(options->mode))
        return error_set(error, "this code is for newer rules than this Quadrille has");
    options->revision = (int)revision;
    return take_choices(value, options->revision, options, error);
}

bool tetris_share_read(const Share *share, TetrisSetup *setup, Error *error) {
    const uint64_t *value = share->values;
    if (*value >= TETRIS_MODE_COUNT)
        return error_set(error, "this code is for a mode that this Quadrille does not have");
    TetrisOptions options = tetris_default_options((TetrisMode)*value++);
    options.revision = TETRIS_FIRST_REVISION;
    if (!take_choices(&value, 0, &options, error))
        return false;
    const uint64_t rows = *value++;
    const uint64_t cols = *value++;
    const uint64_t seed = *value++;
    if (value - share->values < share->count && !take_revision(&value, &options, error))
        return false;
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
