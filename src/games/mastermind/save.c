#include "games/mastermind/save.h"

#include "games/mastermind/seal.h"

static const char EMPTY_CHARACTER = '.';

CodeWord mastermind_current_word(const Round *round) {
    CodeWord word = {.text = {0}};
    if (round_stage(round) == STAGE_SETTING)
        return word;
    for (int frame = round_last_filled(round); frame >= 0; frame--) {
        const int color = round->frames[frame];
        if (color == FRAME_EMPTY)
            word.text[frame] = EMPTY_CHARACTER;
        else
            word.text[frame] = round->variant.digits ? code_digit(color) : code_letter(color);
    }
    return word;
}

void mastermind_add_board(const Round *round, cJSON *json) {
    json_add_string(json, "mode", ROUND_MODE_NAMES[round->mode]);
    json_add_int(json, "pegs", round->variant.pegs);
    json_add_int(json, "colors", round->variant.colors);
    json_add_int(json, "max_guesses", round->variant.guesses);
    json_add_bool(json, "repeats", round->variant.repeats);
    if (round->variant.digits)
        json_add_bool(json, "digits", true);
    json_add_string(json, "current", mastermind_current_word(round).text);
    cJSON *guesses = cJSON_AddArrayToObject(json, "guesses");
    for (int i = 0; i < round->guess_count; i++) {
        cJSON *guess = cJSON_CreateObject();
        json_add_string(guess, "code", variant_word(round->variant, round->guesses[i].code).text);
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
    json_add_int(json, "selected", round->selected);
    json_add_int(json, "held", round->held);
    json_add_int(json, "crossed", round->crossed);
    json_add_bool(json, "coach", state->coach_on);
    json_add_bool(json, "coached", round->coached);
    if (round->seen)
        json_add_bool(json, "seen", true);
    if (round->mode == ROUND_MAKER) {
        json_add_string(json, "shown",
                        round->chosen ? variant_word(round->variant, round->secret).text : "");
        json_add_ints(json, "hints", (int[]){state->answer.black, state->answer.grey}, 2);
        json_add_bool(json, "on_grey", state->answer_grey);
    } else if (round->mode == ROUND_DUEL) {
        json_add_int(json, "setter", state->match.setter);
        json_add_ints(json, "points", state->match.points, 2);
    }
}

static bool load_start(const cJSON *json, Round *round, Error *error) {
    Variant variant = {0};
    const char *seal = "";
    int mode = 0;
    if (!json_get_int(json, "pegs", CODE_MIN_PEGS, CODE_MAX_PEGS, &variant.pegs, error) ||
        !json_get_int(json, "colors", CODE_MIN_COLORS, CODE_MAX_COLORS, &variant.colors, error) ||
        !json_get_int(json, "max_guesses", VARIANT_MIN_GUESSES, VARIANT_MAX_GUESSES,
                      &variant.guesses, error) ||
        !json_get_bool(json, "repeats", &variant.repeats, error) ||
        (json_has(json, "digits") && !json_get_bool(json, "digits", &variant.digits, error)) ||
        !variant_check(variant, error) ||
        !json_get_choice(json, "mode", ROUND_MODE_NAMES, ROUND_MODE_COUNT, &mode, error) ||
        !json_get_string(json, "seal", SEAL_DIGITS, &seal, error))
        return false;
    if (mastermind_unseal(seal, variant, (RoundMode)mode, round))
        return true;
    return error_set(error, "\"seal\" is damaged, or does not fit this game's mode, pegs, colors "
                            "and repeats");
}

static bool replay(Round *round, Guess saved, Error *error) {
    const RoundStage stage = round_stage(round);
    if (stage == STAGE_SETTING)
        return error_set(error, "it comes before the code is set");
    if (stage != STAGE_GUESSING && stage != STAGE_HINTING)
        return error_set(error, "it comes after the end of the game");
    round_fill(round, saved.code);
    if (stage == STAGE_HINTING)
        return hints_check(saved.hints, saved.code.length, error) &&
               round_answer(round, saved.hints);
    return (clue_fits(saved, round->secret) && round_guess(round)) ||
           error_set(error, "its hints are not those that the secret gives");
}

static bool load_guess(const cJSON *json, int index, Round *round, Error *error) {
    const int pegs = round->variant.pegs;
    const char *word = "";
    Guess saved = {0};
    if (!json_get_string(json, "code", CODE_MAX_PEGS, &word, error) ||
        !variant_parse_guess(round->variant, word, &saved.code, error) ||
        !json_get_int(json, "black", 0, pegs, &saved.hints.black, error) ||
        !json_get_int(json, "grey", 0, pegs, &saved.hints.grey, error))
        return false;
    if (index >= round->given)
        return replay(round, saved, error);
    return (code_equal(saved.code, round->guesses[index].code) &&
            clue_fits(saved, round->secret)) ||
           error_set(error, "it is not the row that this puzzle gives");
}

static bool load_guesses(const cJSON *json, Round *round, Error *error) {
    const cJSON *guesses = NULL;
    if (!json_get_array(json, "guesses", round->given, round_rows(round), &guesses, error))
        return false;
    int index = 0;
    for (const cJSON *guess = guesses->child; guess; guess = guess->next, index++) {
        Error cause;
        if (!load_guess(guess, index, round, &cause))
            return error_set(error, "guess %d: %s", index + 1, cause.message);
    }
    return true;
}

static bool load_maker(const cJSON *json, MastermindState *state, Error *error) {
    Round *round = &state->round;
    const char *shown = "";
    int hints[2] = {0};
    if (!json_get_string(json, "shown", CODE_MAX_PEGS, &shown, error) ||
        !json_get_ints(json, "hints", 0, round->variant.pegs, hints, 2, error) ||
        !json_get_bool(json, "on_grey", &state->answer_grey, error))
        return false;
    state->answer = (Hints){.black = hints[0], .grey = hints[1]};
    if (!shown[0])
        return true;
    Code code = {0};
    const bool is_wanted = round_stage(round) == STAGE_SHOWING &&
                           variant_parse_guess(round->variant, shown, &code, NULL);
    if (is_wanted && round_fill(round, code) && round_guess(round))
        return true;
    return error_set(error,
                     "\"shown\" is not a code of this game, or the computer had not asked for it");
}

static bool load_match(const cJSON *json, Match *match, Error *error) {
    return json_get_int(json, "setter", 0, 1, &match->setter, error) &&
           json_get_ints(json, "points", 0, MATCH_MOST_POINTS, match->points, 2, error);
}

static bool load_notes(const cJSON *json, Round *round, Error *error) {
    const Variant variant = round->variant;
    int selected = NO_FRAME;
    int held = 0;
    int crossed = 0;
    if (!json_get_int(json, "selected", NO_FRAME, variant.pegs - 1, &selected, error) ||
        !json_get_int(json, "held", 0, (1 << variant.pegs) - 1, &held, error) ||
        !json_get_int(json, "crossed", 0, (1 << variant.colors) - 1, &crossed, error))
        return false;
    round->crossed = (unsigned)crossed;
    for (int frame = 0; frame < variant.pegs; frame++) {
        if (held >> frame & 1 && !round_toggle_hold(round, frame))
            return error_set(error, "\"held\" has frame %d, where there is no peg to hold",
                             frame + 1);
    }
    return round_select(round, selected) ||
           error_set(error, "\"selected\" is a frame, but no row is being filled");
}

static bool load_given_up(const cJSON *json, Round *round, Error *error) {
    bool given_up = false;
    if (!json_get_bool(json, "given_up", &given_up, error))
        return false;
    if (given_up)
        round_give_up(round);
    return round->given_up == given_up ||
           error_set(error,
                     "\"given_up\" is true, but the guesses ended the game or nobody was guessing");
}

static bool load_current(const cJSON *json, Round *round, Error *error) {
    const char *word = "";
    if (!json_get_string(json, "current", (size_t)round->variant.pegs, &word, error))
        return false;
    if (word[0] && round_state(round) != ROUND_PLAYING)
        return error_set(error, "\"current\" must be empty, since the game is over");
    if (word[0] && round_stage(round) == STAGE_SETTING)
        return error_set(error, "\"current\" must be empty while the code is being set");
    for (int frame = 0; word[frame]; frame++) {
        if (word[frame] == EMPTY_CHARACTER)
            continue;
        const int color = code_color(word[frame]);
        if (color < 0 || !round_set_frame(round, frame, color))
            return error_set(error, "\"current\" is \"%s\", but peg %d is not a color of this game",
                             word, frame + 1);
    }
    return true;
}

bool mastermind_load(const cJSON *json, MastermindState *state, Error *error) {
    MastermindState loaded = {0};
    Round *round = &loaded.round;
    if (!load_start(json, round, error) || !load_guesses(json, round, error) ||
        !load_given_up(json, round, error) ||
        (round->mode == ROUND_MAKER && !load_maker(json, &loaded, error)) ||
        (round->mode == ROUND_DUEL && !load_match(json, &loaded.match, error)) ||
        !load_current(json, round, error) || !load_notes(json, round, error) ||
        !json_get_bool(json, "coach", &loaded.coach_on, error) ||
        !json_get_bool(json, "coached", &round->coached, error) ||
        (json_has(json, "seen") && !json_get_bool(json, "seen", &round->seen, error)) ||
        !json_get_i64(json, "elapsed_ms", 0, JSON_MAX_INT, &round->elapsed_ms, error) ||
        !json_get_int(json, "cursor", 0, round->variant.colors - 1, &loaded.cursor, error) ||
        !json_get_bool(json, "paused", &loaded.paused, error))
        return false;
    if (loaded.paused && round_state(round) != ROUND_PLAYING)
        return error_set(error, "\"paused\" is true, but the game is over");
    *state = loaded;
    return true;
}
