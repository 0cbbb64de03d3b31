#include "games/mastermind/commands.h"

#include "games/mastermind/save.h"

static bool read_pair(const Args *args, Code *secret, Code *guess, Error *error) {
    const Variant bulls = variant_preset(PRESET_BULLS);
    if (args_has(args, "--bulls"))
        return variant_parse_guess(bulls, args->operands.items[0], secret, error) &&
               variant_parse_guess(bulls, args->operands.items[1], guess, error);
    if (!code_parse(args->operands.items[0], CODE_MAX_COLORS, secret, error) ||
        !code_parse(args->operands.items[1], CODE_MAX_COLORS, guess, error))
        return false;
    return secret->length == guess->length ||
           error_set(error, "the secret has %d pegs, but the guess has %d", secret->length,
                     guess->length);
}

ExitStatus mastermind_run_score(const Args *args, Console *console) {
    Code secret = {0};
    Code guess = {0};
    Error error;
    if (!read_pair(args, &secret, &guess, &error)) {
        error_set(&error, "quadrille mastermind score: %s", error.message);
        return console_fail(console, &error);
    }
    const Variant words = {.digits = args_has(args, "--bulls")};
    fprintf(console->out, "%s\n", variant_hints_label(words, code_score(secret, guess)).text);
    return EXIT_YES;
}

static void add_ending(const Round *round, Buffer *text) {
    const int made = round->guess_count;
    if (round_stage(round) == STAGE_SHOWING) {
        buffer_add(text, "The computer is waiting to be shown the code.\n");
        return;
    }
    switch (round_state(round)) {
    case ROUND_WON:
        buffer_printf(text, "Won in %s.\n",
                      format_counted(made - round->given, "guess", "guesses").text);
        break;
    case ROUND_LOST:
        buffer_printf(text, "Lost. The answer was %s.\n",
                      variant_word(round->variant, round->secret).text);
        break;
    case ROUND_PLAYING:
        if (mastermind_current_word(round).text[0])
            buffer_printf(text, "%2d  %s\n", made + 1, mastermind_current_word(round).text);
        buffer_printf(text, "%s left.\n",
                      format_counted(round_rows(round) - made, "guess", "guesses").text);
        break;
    }
}

static void add_picture(const Round *round, Buffer *text) {
    static const char *const MODE_LINES[ROUND_MODE_COUNT] = {
        [ROUND_MAKER] = "The guesses are the computer's.",
        [ROUND_DUEL] = "Two players.",
        [ROUND_PUZZLE] = "A puzzle.",
    };
    if (round->variant.digits)
        buffer_printf(text, "Bulls and Cows: %s\n", variant_label(round->variant).text);
    else
        buffer_printf(text, "Mastermind: %d pegs, %d colors, %s in the secret\n",
                      round->variant.pegs, round->variant.colors,
                      round->variant.repeats ? "repeats allowed" : "no repeats");
    if (MODE_LINES[round->mode])
        buffer_printf(text, "%s\n", MODE_LINES[round->mode]);
    for (int i = 0; i < round->guess_count; i++) {
        const Guess *guess = &round->guesses[i];
        buffer_printf(text, "%2d  %s  %s\n", i + 1, variant_word(round->variant, guess->code).text,
                      variant_hints_label(round->variant, guess->hints).text);
    }
    add_ending(round, text);
}

bool mastermind_show(const cJSON *state, cJSON *json, Buffer *text, Error *error) {
    static const char *const STATES[] = {
        [ROUND_PLAYING] = "playing", [ROUND_WON] = "won", [ROUND_LOST] = "lost"};
    MastermindState loaded;
    if (!mastermind_load(state, &loaded, error))
        return false;
    const Round *round = &loaded.round;
    json_add_string(json, "state", STATES[round_state(round)]);
    mastermind_add_board(round, json);
    if (round_state(round) != ROUND_PLAYING)
        json_add_string(json, "answer", variant_word(round->variant, round->secret).text);
    add_picture(round, text);
    return true;
}
