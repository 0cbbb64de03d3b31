#include "games/mastermind/rules/round.h"

#include "games/mastermind/rules/row.h"

#include <string.h>

const char *const ROUND_MODE_NAMES[ROUND_MODE_COUNT] = {"solo", "maker", "two-players", "puzzle"};

/* `kept` has a bit for each frame whose peg stays. */
static void empty_row(Round *round, unsigned kept) {
    for (int frame = 0; frame < CODE_MAX_PEGS; frame++)
        if (!(kept >> frame & 1))
            round->frames[frame] = FRAME_EMPTY;
    round->held = kept;
    round->selected = NO_FRAME;
}

Round round_start(Variant variant, RoundMode mode, uint64_t seed) {
    Random random = random_seeded(seed);
    Round round = {.variant = variant, .mode = mode, .seed = seed};
    empty_row(&round, 0);
    if (mode == ROUND_SOLO || mode == ROUND_PUZZLE)
        round.secret = variant_deal(variant, &random);
    if (mode == ROUND_PUZZLE) {
        const Clues clues = clues_for_puzzle(variant, round.secret, &random);
        memcpy(round.guesses, clues.rows, (size_t)clues.count * sizeof(Guess));
        round.guess_count = clues.count;
        round.given = clues.count;
    }
    return round;
}

Round round_deal(Variant variant, uint64_t seed) {
    return round_start(variant, ROUND_SOLO, seed);
}

Round round_with_secret(Variant variant, uint64_t seed, Code secret) {
    Round round = round_deal(variant, seed);
    round.secret = secret;
    round.chosen = true;
    return round;
}

int round_rows(const Round *round) {
    return round->mode == ROUND_PUZZLE ? round->given + 1 : round->variant.guesses;
}

static bool is_found(const Round *round) {
    const int count = round->guess_count;
    return count > 0 && round->guesses[count - 1].hints.black == round->variant.pegs &&
           !round->stuck;
}

RoundStage round_stage(const Round *round) {
    const bool known = round->secret.length > 0;
    const bool full = round->guess_count == round_rows(round);
    if (round->mode == ROUND_MAKER) {
        if (known)
            return STAGE_OVER;
        return round->stuck || full ? STAGE_SHOWING : STAGE_HINTING;
    }
    if (!known)
        return STAGE_SETTING;
    return is_found(round) || round->given_up || full ? STAGE_OVER : STAGE_GUESSING;
}

RoundState round_state(const Round *round) {
    if (round_stage(round) != STAGE_OVER)
        return ROUND_PLAYING;
    return is_found(round) ? ROUND_WON : ROUND_LOST;
}

bool round_takes_pegs(const Round *round) {
    return round_stage(round) != STAGE_OVER && round_stage(round) != STAGE_HINTING;
}

bool round_wants_code(const Round *round) {
    return round_stage(round) == STAGE_SETTING || round_stage(round) == STAGE_SHOWING;
}

bool round_is_begun(const Round *round) {
    if (round->mode == ROUND_MAKER)
        return round->guess_count > 0;
    if (round->mode == ROUND_DUEL && round->secret.length > 0)
        return true;
    return round->guess_count > 0 || round_last_filled(round) != NO_FRAME || round->crossed;
}

bool round_is_under_way(const Round *round) {
    return round->guess_count > round->given || round->coached || round->given_up;
}

Clues round_clues(const Round *round) {
    Clues clues = {.variant = round->variant, .count = round->guess_count};
    clues.variant.guesses = round_rows(round);
    memcpy(clues.rows, round->guesses, sizeof clues.rows);
    return clues;
}

bool round_guess(Round *round) {
    const RoundStage stage = round_stage(round);
    Code code;
    if (!round_takes_pegs(round) || !round_row_code(round, &code) ||
        !variant_allows_guess(round->variant, code))
        return false;
    if (stage == STAGE_SETTING && !variant_allows_secret(round->variant, code))
        return false;
    if (stage == STAGE_GUESSING) {
        round->guesses[round->guess_count++] =
            (Guess){.code = code, .hints = code_score(round->secret, code)};
    } else {
        round->secret = code;
        round->chosen = true;
    }
    empty_row(round, round_stage(round) == STAGE_GUESSING ? round->held : 0);
    return true;
}

void round_give_up(Round *round) {
    if (round_stage(round) != STAGE_GUESSING)
        return;
    round->given_up = true;
    empty_row(round, 0);
}

bool round_answer(Round *round, Hints hints) {
    Code code;
    if (round_stage(round) != STAGE_HINTING || !round_row_code(round, &code) ||
        !hints_check(hints, code.length, NULL))
        return false;
    round->guesses[round->guess_count++] = (Guess){.code = code, .hints = hints};
    const Clues clues = round_clues(round);
    round->stuck = clues_count(&clues, 1) == 0;
    if (is_found(round))
        round->secret = code;
    empty_row(round, 0);
    return true;
}

bool round_take_back(Round *round) {
    if (round->mode != ROUND_MAKER || round->guess_count == 0)
        return false;
    round->secret = (Code){0};
    round->stuck = false;
    round->chosen = false;
    round->guess_count--;
    return round_fill(round, round->guesses[round->guess_count].code);
}
