#include "games/tetris/commands.h"

#include "base/str.h"
#include "engine/save.h"
#include "games/tetris/bot/simulation.h"
#include "games/tetris/outcome.h"
#include "games/tetris/position.h"
#include "games/tetris/review.h"
#include "games/tetris/save.h"
#include "games/tetris/solver/perfect_clear.h"
#include "games/tetris/solver_commands.h"
#include "platform/clock.h"
#include "platform/task.h"

#include <stdatomic.h>

enum {
    DEFAULT_SIDE = 10,
    DEFAULT_GAMES = 100,
    MOST_GAMES = 1000000,
    DEFAULT_MOST_ROWS = 100000,
};

/* A macro, since it is too large for an enum and stands in a constant table. */
#define MOST_ROWS INT64_C(100000000000)

typedef struct {
    int rows;
    int cols;
    int games;
    uint64_t seed;
    int64_t most_rows;
    BotGame *results;
    atomic_int finished;
    Console *console;
} Run;

/* Each game has a seed of its own, so the result is the same on any number of cores. */
static void play_game(void *context, int index, int worker) {
    Run *run = context;
    Random seeds = random_seeded(run->seed);
    seeds = random_seeded(random_next(&seeds) + (uint64_t)index);
    run->results[index] =
        bot_simulate_game(run->rows, run->cols, random_next(&seeds), run->most_rows);
    const int finished = ++run->finished;
    if (worker == 0)
        console_progress(run->console, "Playing", (double)finished / run->games);
}

static void print_run(const Run *run, double seconds, bool as_json) {
    int64_t rows = 0;
    int64_t bricks = 0;
    int64_t fewest = INT64_MAX;
    int64_t most = 0;
    int64_t stopped = 0;
    for (int i = 0; i < run->games; i++) {
        const BotGame *game = &run->results[i];
        rows += game->rows;
        bricks += game->bricks;
        fewest = MIN(fewest, game->rows);
        most = MAX(most, game->rows);
        stopped += game->rows == run->most_rows;
    }
    const double mean = (double)rows / run->games;
    FILE *out = run->console->out;
    if (as_json) {
        fprintf(out,
                "{\"games\":%d,\"mean_rows\":%.1f,\"bricks\":%lld,"
                "\"fewest_rows\":%lld,\"most_rows\":%lld,\"stopped\":%lld}\n",
                run->games, mean, (long long)bricks, (long long)fewest, (long long)most,
                (long long)stopped);
        return;
    }
    fprintf(out, "%s in a well of %d rows by %d columns\n",
            format_counted(run->games, "game", "games").text, run->rows, run->cols);
    fprintf(out, "%.1f rows a game, from %s to %s\n", mean, format_count(fewest).text,
            format_count(most).text);
    fprintf(out, "%s, %s a second\n", format_counted(bricks, "brick", "bricks").text,
            format_count((int64_t)((double)bricks / seconds)).text);
    if (stopped)
        fprintf(out, "%s stopped at %s rows: see --max-rows\n",
                format_counted(stopped, "game was", "games were").text,
                format_count(run->most_rows).text);
}

static ExitStatus run_bot(const Args *args, Console *console) {
    Error error;
    Run run = {.rows = (int)args_int(args, "--rows", DEFAULT_SIDE),
               .cols = (int)args_int(args, "--cols", DEFAULT_SIDE),
               .games = (int)args_int(args, "--games", DEFAULT_GAMES),
               .seed = args_seed(args, "--seed", 1),
               .most_rows = args_int(args, "--max-rows", DEFAULT_MOST_ROWS),
               .console = console};
    run.results = memory_try((size_t)run.games, sizeof *run.results, &error);
    if (!run.results)
        return console_fail(console, &error);
    const int64_t start_us = clock_us();
    task_for_each(run.games, play_game, &run);
    console_progress_end(console);
    const int64_t elapsed_us = clock_us() - start_us + 1; /* never 0 */
    const double seconds = (double)elapsed_us / (MS_PER_SECOND * TETRIS_US_PER_MS);
    print_run(&run, seconds, args_has(args, "--json"));
    free(run.results);
    return EXIT_YES;
}

static bool read_replay(const char *path, Console *console, TetrisRecord *record, Error *error) {
    Text text;
    Save save = {0};
    if (!console_read_text(console, path, SAVE_MAX_BYTES, &text, error))
        return false;
    bool read = save_parse(&text, &save, error);
    if (read && !string_equal(save.game, "tetris"))
        read = error_set(error, "this is a save of \"%s\", not a Tetris replay", save.game);
    read = read && tetris_save_check(save.state, record, error);
    save_free(&save);
    text_free(&text);
    return read || error_in_file(error, console_file_name(path));
}

static cJSON *stats_json(const TetrisStats *stats) {
    cJSON *json = cJSON_CreateObject();
    json_add_int(json, "bricks", stats->bricks);
    json_add_int(json, "presses", stats->presses);
    json_add_int(json, "wasted", stats->wasted);
    json_add_ints(json, "clears", stats->clears + 1, BRICK_SEGMENTS);
    json_add_int(json, "spins", stats->spins);
    json_add_int(json, "emptied", stats->perfect_clear);
    json_add_int(json, "best_combo", stats->best_combo);
    return json;
}

static void print_verified_json(const TetrisRecord *record, const TetrisReview *review,
                                Console *console) {
    cJSON *json = cJSON_CreateObject();
    json_add_string(json, "game", "tetris");
    tetris_save_summary(record, json);
    cJSON *stats = cJSON_AddArrayToObject(json, "review");
    for (int i = 0; i < review->players; i++)
        cJSON_AddItemToArray(stats, stats_json(&review->stats[i]));
    console_print_json(console, json);
}

static void print_verified(const TetrisRecord *record, const TetrisReview *review, FILE *out) {
    const TetrisMatch *match = &record->match;
    Buffer text = {0};
    tetris_position_text(record, &text);
    fputs(buffer_text(&text), out);
    buffer_free(&text);
    for (int i = 0; i < review->players; i++) {
        if (review->players > 1)
            fprintf(out, "%s: ", tetris_player_name(tetris_match_options(match), i));
        fprintf(out, "%s, %.2f a second, %.2f keys a brick, %s wasted\n",
                format_counted(review->stats[i].bricks, "brick", "bricks").text,
                tetris_review_bricks_a_second(review, i), tetris_review_keys_a_brick(review, i),
                format_count(review->stats[i].wasted).text);
    }
    fprintf(out, "Verified. %s: %s\n",
            tetris_match_is_over(match) ? tetris_outcome_title(match).text : "Unfinished",
            tetris_outcome_detail(match).text);
}

static ExitStatus run_verify(const Args *args, Console *console) {
    Error error;
    TetrisRecord record = {0};
    TetrisReview review = {0};
    if (!read_replay(args->operands.items[0], console, &record, &error))
        return console_fail(console, &error);
    tetris_review_make(&review, &record);
    if (args_has(args, "--json"))
        print_verified_json(&record, &review, console);
    else
        print_verified(&record, &review, console->out);
    tetris_review_free(&review);
    tetris_record_free(&record);
    return EXIT_YES;
}

static const Option BOT_OPTIONS[] = {
    {.name = "--rows",
     .kind = OPTION_INT,
     .value = "N",
     .help = "the height of the well; 10 if not given",
     .low = WELL_MIN_ROWS,
     .high = WELL_MAX_ROWS},
    {.name = "--cols",
     .kind = OPTION_INT,
     .value = "N",
     .help = "the width of the well; 10 if not given",
     .low = WELL_MIN_COLS,
     .high = WELL_MAX_COLS},
    {.name = "--games",
     .kind = OPTION_INT,
     .value = "N",
     .help = "how many to play; 100 if not given",
     .low = 1,
     .high = MOST_GAMES},
    {.name = "--max-rows",
     .kind = OPTION_INT,
     .value = "N",
     .help = "stop a game at this many rows; 100,000 if not given",
     .low = 1,
     .high = MOST_ROWS},
    {.name = "--seed",
     .kind = OPTION_SEED,
     .value = "N",
     .help = "the same seed deals the same bricks; 1 if not given"},
    {.name = "--json", .kind = OPTION_FLAG, .help = "print the figures as JSON"},
};

static const Option VERIFY_OPTIONS[] = {
    {.name = "--json", .kind = OPTION_FLAG, .help = "print the result as JSON"}};

#define WELL_OPTION(needed)                                                           \
    {                                                                                 \
        .name = "--well", .kind = OPTION_TEXT, .value = "WELL", .required = (needed), \
        .help = "a file of the bottom rows, or a fumen code or address"               \
    }

#define CLEAR_OPTIONS                                                                           \
    {.name = "--height",                                                                        \
     .kind = OPTION_INT,                                                                        \
     .value = "N",                                                                              \
     .help = "the rows to clear; the fewest possible if not given",                             \
     .low = 1,                                                                                  \
     .high = PERFECT_CLEAR_MAX_HEIGHT},                                                         \
        {.name = "--no-hold", .kind = OPTION_FLAG, .help = "play the bricks in their order"}, { \
        .name = "--json", .kind = OPTION_FLAG, .help = "print the result as JSON"               \
    }

static const Option SOLVE_OPTIONS[] = {
    WELL_OPTION(true),
    {.name = "--bricks",
     .kind = OPTION_TEXT,
     .value = "LETTERS",
     .required = true,
     .help = "the queue, from IOTSZLJ"},
    CLEAR_OPTIONS,
};

static const Option CHANCE_OPTIONS[] = {
    WELL_OPTION(true),
    {.name = "--pattern",
     .kind = OPTION_TEXT,
     .value = "PATTERN",
     .required = true,
     .help = "the queues, such as T,*p4"},
    CLEAR_OPTIONS,
};

static const Option FUMEN_OPTIONS[] = {
    WELL_OPTION(false),
    {.name = "--json", .kind = OPTION_FLAG, .help = "print the result as JSON"},
};

const Command TETRIS_COMMANDS[TETRIS_COMMAND_COUNT] = {
    {.name = "bot",
     .summary = "Let the bot play, and print the rows that it clears.",
     .options = BOT_OPTIONS,
     .option_count = COUNT_OF(BOT_OPTIONS),
     .run = run_bot,
     .details =
         "It plays as the published controller DT-10 was measured: "
         "equally likely bricks, no preview\n"
         "and straight drops. A game lasts far longer with each row that the well is higher."},
    {.name = "verify",
     .summary = "Play a replay or a save back, and print the result.",
     .operands = "REPLAY",
     .fewest = 1,
     .most = 1,
     .options = VERIFY_OPTIONS,
     .option_count = COUNT_OF(VERIFY_OPTIONS),
     .run = run_verify,
     .details = "The exit status is 2 if the file is damaged, "
                "or its inputs do not lead to the result that it claims."},
    {.name = "solve",
     .summary = "Find a perfect clear, and print it with its fumen.",
     .options = SOLVE_OPTIONS,
     .option_count = COUNT_OF(SOLVE_OPTIONS),
     .run = tetris_run_solve,
     .details = "The exit status is 1 if there is none."},
    {.name = "chance",
     .summary = "Count the queues that have a perfect clear.",
     .options = CHANCE_OPTIONS,
     .option_count = COUNT_OF(CHANCE_OPTIONS),
     .run = tetris_run_chance,
     .details = "A pattern is parts with commas between: T is that brick, [SZO]p2 every ordered\n"
                "choice of two of those, and *p4 every ordered choice of four of the seven."},
    {.name = "fumen",
     .summary = "Print the pages of a fumen, or the fumen of a well.",
     .operands = "[CODE]",
     .most = 1,
     .options = FUMEN_OPTIONS,
     .option_count = COUNT_OF(FUMEN_OPTIONS),
     .run = tetris_run_fumen},
};
