#include "games/mastermind/solver_commands.h"

#include "base/str.h"
#include "games/mastermind/solver/solver.h"

#include <math.h>
#include <string.h>

const Option MASTERMIND_SOLVER_OPTIONS[MASTERMIND_SOLVER_OPTION_COUNT] = {
    {.name = "--pegs",
     .kind = OPTION_INT,
     .value = "N",
     .help = "pegs in a code; 4 unless given",
     .low = CODE_MIN_PEGS,
     .high = CODE_MAX_PEGS},
    {.name = "--colors",
     .kind = OPTION_INT,
     .value = "N",
     .help = "colors to choose from; 6 unless given",
     .low = CODE_MIN_COLORS,
     .high = CODE_MAX_COLORS,
     .alias = "--colours"},
    {.name = "--repeats", .kind = OPTION_FLAG, .help = "allow repeated colors in the secret"},
    {.name = "--bulls",
     .kind = OPTION_FLAG,
     .help = "Bulls and Cows: four different digits, in guesses too"},
    {.name = "--strategy",
     .kind = OPTION_CHOICE,
     .value = "NAME",
     .help = "how to choose a guess; knuth unless given",
     .choices = STRATEGY_NAMES,
     .choice_count = STRATEGY_NAMED_COUNT},
    {.name = "--json", .kind = OPTION_FLAG, .help = "print JSON"},
};

enum { QUOTED_BYTES = 40 };

static ExitStatus report(const Args *args, Console *console, Error *error, ExitStatus status) {
    error_set(error, "quadrille mastermind %s: %s", args->command->name, error->message);
    console_report(console, error);
    return status;
}

static Strategy strategy_from(const Args *args) {
    return (Strategy)args_choice(args, "--strategy", STRATEGY_KNUTH);
}

static bool read_variant(const Args *args, Variant *variant, Error *error) {
    *variant = variant_preset(args_has(args, "--bulls") ? PRESET_BULLS : PRESET_DEFAULT);
    variant->pegs = (int)args_int(args, "--pegs", variant->pegs);
    variant->colors = (int)args_int(args, "--colors", variant->colors);
    variant->repeats = args_has(args, "--repeats");
    return variant_check(*variant, error);
}

static bool read_number(const char *text, size_t length, int *number) {
    int64_t value = 0;
    if (!string_to_int(text, length, &value) || value < 0 || value > INT16_MAX)
        return false;
    *number = (int)value;
    return true;
}

static bool read_row(Variant variant, const char *text, Guess *row, Error *error) {
    const char *equals = strchr(text, '=');
    const char *comma = equals ? strchr(equals, ',') : NULL;
    if (!comma || !read_number(equals + 1, (size_t)(comma - equals - 1), &row->hints.black) ||
        !read_number(comma + 1, strlen(comma + 1), &row->hints.grey))
        return error_set(error, "\"%.*s\" is not GUESS=BLACK,GREY, such as rroo=1,1", QUOTED_BYTES,
                         text);
    char *word = string_copy_part(text, (size_t)(equals - text));
    const bool parsed = variant_parse_guess(variant, word, &row->code, error);
    free(word);
    if (!parsed)
        return false;
    return row->hints.black + row->hints.grey <= variant.pegs ||
           error_set(error, "\"%.*s\" has more hints than the %d pegs can earn", QUOTED_BYTES, text,
                     variant.pegs);
}

static bool read_clues(const Args *args, Clues *clues, Error *error) {
    if (!read_variant(args, &clues->variant, error))
        return false;
    if (args->operands.count > VARIANT_MAX_GUESSES)
        return error_set(error, "a game has at most %d guesses, not %zu", VARIANT_MAX_GUESSES,
                         args->operands.count);
    for (; clues->count < (int)args->operands.count; clues->count++)
        if (!read_row(clues->variant, args->operands.items[clues->count],
                      &clues->rows[clues->count], error))
            return false;
    return true;
}

static void explain_contradiction(const Clues *clues, Error *error) {
    Clues fewer = clues_before(clues, 1);
    Clues with_repeats = *clues;
    while (clues_count(&fewer, 1) > 0)
        fewer.count++;
    with_repeats.variant.repeats = !clues->variant.digits;
    const Guess *last = &clues->rows[fewer.count - 1];
    error_set(error, "the hints contradict each other: no code is left after guess %d, %s=%d,%d%s",
              fewer.count, variant_word(clues->variant, last->code).text, last->hints.black,
              last->hints.grey,
              clues_count(&with_repeats, 1) > 0 ? "; with --repeats there would be one" : "");
}

/* `guess` is NULL when nothing remains. */
static void print_next(const Args *args, Console *console, int remaining, const char *guess) {
    console_progress_end(console);
    if (args_has(args, "--json")) {
        cJSON *json = cJSON_CreateObject();
        json_add_int(json, "remaining", remaining);
        if (guess)
            json_add_string(json, "guess", guess);
        else
            cJSON_AddNullToObject(json, "guess");
        console_print_json(console, json);
    } else if (guess) {
        fprintf(console->out, "%d %s possible. Guess %s\n", remaining,
                remaining == 1 ? "code is" : "codes are", guess);
    }
}

ExitStatus mastermind_run_next(const Args *args, Console *console) {
    Clues clues = {0};
    Error error;
    if (!read_clues(args, &clues, &error))
        return report(args, console, &error, EXIT_TROUBLE);
    CodeList secrets = clues_solutions(&clues, ALL_CODES);
    const int remaining = (int)secrets.count;
    Code guess;
    const Strategy strategy = strategy_from(args);
    const Progress progress = console_progress_for(console, "Searching");
    const bool found =
        remaining > 0 && solver_next(&clues, &secrets, strategy, progress, &guess, &error);
    ARRAY_FREE(&secrets);
    if (remaining > 0 && !found)
        return report(args, console, &error, EXIT_TROUBLE);
    print_next(args, console, remaining, found ? variant_word(clues.variant, guess).text : NULL);
    if (found)
        return EXIT_YES;
    explain_contradiction(&clues, &error);
    return report(args, console, &error, EXIT_NO);
}

static void print_analysis_json(Console *console, const Analysis *analysis) {
    cJSON *json = cJSON_CreateObject();
    json_add_int(json, "secrets", analysis->secrets);
    json_add_int(json, "total", analysis->total);
    json_add_int(json, "worst", analysis->worst);
    json_add_ints(json, "histogram", analysis->histogram, analysis->worst);
    console_print_json(console, json);
}

static void print_analysis(Console *console, const Analysis *analysis) {
    console_progress_end(console);
    fprintf(console->out, "%d secrets, total %d, worst %d, average %.4f\nGuesses  Secrets\n",
            analysis->secrets, analysis->total, analysis->worst,
            (double)analysis->total / analysis->secrets);
    for (int turn = 0; turn < analysis->worst; turn++)
        fprintf(console->out, "%7d  %7d\n", turn + 1, analysis->histogram[turn]);
}

static void warn_if_slow(const Args *args, Console *console, Variant variant) {
    const double many_pairs = 5e10;
    const int secrets = variant_secret_count(variant);
    if (strategy_from(args) == STRATEGY_OPTIMAL ||
        secrets * pow(variant.colors, variant.pegs) < many_pairs)
        return;
    Error warning;
    error_set(&warning, "this is a large search, over %s secrets, and may take many minutes",
              format_count(secrets).text);
    report(args, console, &warning, EXIT_YES);
}

ExitStatus mastermind_run_analyze(const Args *args, Console *console) {
    Variant variant;
    Analysis analysis;
    Error error;
    if (!read_variant(args, &variant, &error))
        return report(args, console, &error, EXIT_TROUBLE);
    warn_if_slow(args, console, variant);
    if (!solver_analyze(variant, strategy_from(args), console_progress_for(console, "Searching"),
                        &analysis, &error))
        return report(args, console, &error, EXIT_TROUBLE);
    if (args_has(args, "--json"))
        print_analysis_json(console, &analysis);
    else
        print_analysis(console, &analysis);
    return EXIT_YES;
}
