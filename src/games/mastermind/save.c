#include "games/mastermind/save.h"

#include "games/mastermind/seal.h"

static const char EMPTY_SIGN = '.';

CodeWord mastermind_current_word(const Round *round) {
    CodeWord word = {{0}};
    for (int frame = round_last_filled(round); frame >= 0; frame--) {
        const int color = round->frames[frame];
        word.text[frame] = color == FRAME_EMPTY ? EMPTY_SIGN : code_letter(color);
    }
    return word;
}

void mastermind_add_board(const Round *round, cJSON *json) {
    json_add_int(json, "pegs", round->variant.pegs);
    json_add_int(json, "colors", round->variant.colors);
    json_add_int(json, "max_guesses", round->variant.guesses);
    json_add_bool(json, "repeats", round->variant.repeats);
    json_add_string(json, "current", mastermind_current_word(round).text);
    cJSON *guesses = cJSON_AddArrayToObject(json, "guesses");
    for (int i = 0; i < round->guess_count; i++) {
        cJSON *guess = cJSON_CreateObject();
        json_add_string(guess, "code", code_word(round->guesses[i].code).text);
        json_add_int(guess, "black", round->guesses[i].hints.black);
        json_add_int(guess, "grey", round->guesses[i].hints.grey);
        cJSON_AddItemToArray(guesses, guess);
    }
}

void mastermind_save(const MastermindState *state, cJSON *json) {
    const Round *round = &state->round;
    mastermind_add_board(round, json);
    json_add_string(json, "seal", mastermind_seal(round).text);
    json_add_bool(json, "given_up", round->given_up);
    json_add_int(json, "elapsed_ms", round->elapsed_ms);
    json_add_int(json, "cursor", state->cursor);
    json_add_bool(json, "paused", state->paused);
}

static bool load_start(const cJSON *json, Round *round, Error *error) {
    Variant variant = {0};
    const char *seal = "";
    if (!json_get_int(json, "pegs", CODE_MIN_PEGS, CODE_MAX_PEGS, &variant.pegs, error) ||
        !json_get_int(json, "colors", CODE_MIN_COLORS, CODE_MAX_COLORS, &variant.colors, error) ||
        !json_get_int(json, "max_guesses", VARIANT_MIN_GUESSES, VARIANT_MAX_GUESSES, &variant.guesses, error) ||
        !json_get_bool(json, "repeats", &variant.repeats, error) || !variant_check(variant, error) ||
        !json_get_string(json, "seal", SEAL_DIGITS, &seal, error))
        return false;
    return mastermind_unseal(seal, variant, round) ||
           error_set(error, "\"seal\" is damaged, or does not fit this game's pegs, colors and repeats");
}

static bool load_guess(const cJSON *json, Round *round, Error *error) {
    const int pegs = round->variant.pegs;
    const char *word = "";
    Code code = {0};
    Hints stated = {0};
    if (!json_get_string(json, "code", CODE_MAX_PEGS, &word, error) ||
        !variant_parse_guess(round->variant, word, &code, error) ||
        !json_get_int(json, "black", 0, pegs, &stated.black, error) ||
        !json_get_int(json, "grey", 0, pegs, &stated.grey, error))
        return false;
    for (int frame = 0; frame < pegs; frame++) round_set_frame(round, frame, code.pegs[frame]);
    if (!round_guess(round)) return error_set(error, "it comes after the end of the game");
    const Hints earned = round->guesses[round->guess_count - 1].hints;
    return (earned.black == stated.black && earned.grey == stated.grey) ||
           error_set(error, "its hints are not those that the secret gives");
}

static bool load_guesses(const cJSON *json, Round *round, Error *error) {
    const cJSON *guesses = NULL;
    if (!json_get_array(json, "guesses", 0, round->variant.guesses, &guesses, error)) return false;
    int number = 1;
    for (const cJSON *guess = guesses->child; guess; guess = guess->next, number++) {
        Error cause;
        if (!load_guess(guess, round, &cause)) return error_set(error, "guess %d: %s", number, cause.message);
    }
    return true;
}

static bool load_given_up(const cJSON *json, Round *round, Error *error) {
    bool given_up = false;
    if (!json_get_bool(json, "given_up", &given_up, error)) return false;
    if (given_up) round_give_up(round);
    return round->given_up == given_up || error_set(error, "\"given_up\" is true, but the guesses ended the game");
}

static bool load_current(const cJSON *json, Round *round, Error *error) {
    const char *word = "";
    if (!json_get_string(json, "current", (size_t)round->variant.pegs, &word, error)) return false;
    if (word[0] && round_state(round) != ROUND_PLAYING)
        return error_set(error, "\"current\" must be empty, since the game is over");
    for (int frame = 0; word[frame]; frame++) {
        if (word[frame] == EMPTY_SIGN) continue;
        const int color = code_color(word[frame]);
        if (color < 0 || !round_set_frame(round, frame, color))
            return error_set(error, "\"current\" is \"%s\", but peg %d is not a color of this game", word, frame + 1);
    }
    return true;
}

bool mastermind_load(const cJSON *json, MastermindState *state, Error *error) {
    MastermindState loaded = {0};
    Round *round = &loaded.round;
    if (!load_start(json, round, error) || !load_guesses(json, round, error) || !load_given_up(json, round, error) ||
        !load_current(json, round, error) ||
        !json_get_i64(json, "elapsed_ms", 0, JSON_MAX_INT, &round->elapsed_ms, error) ||
        !json_get_int(json, "cursor", 0, round->variant.colors - 1, &loaded.cursor, error) ||
        !json_get_bool(json, "paused", &loaded.paused, error))
        return false;
    if (loaded.paused && round_state(round) != ROUND_PLAYING)
        return error_set(error, "\"paused\" is true, but the game is over");
    *state = loaded;
    return true;
}
