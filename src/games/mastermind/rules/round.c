#include "games/mastermind/rules/round.h"

static void empty_row(Round *round) {
    for (int frame = 0; frame < CODE_MAX_PEGS; frame++) round->frames[frame] = FRAME_EMPTY;
}

Round round_deal(Variant variant, uint64_t seed) {
    Random random = random_seeded(seed);
    Round round = {.variant = variant, .seed = seed, .secret = variant_deal(variant, &random)};
    empty_row(&round);
    return round;
}

Round round_with_secret(Variant variant, uint64_t seed, Code secret) {
    Round round = round_deal(variant, seed);
    round.secret = secret;
    round.chosen = true;
    return round;
}

RoundState round_state(const Round *round) {
    const int count = round->guess_count;
    if (count > 0 && round->guesses[count - 1].hints.black == round->variant.pegs) return ROUND_WON;
    return round->given_up || count == round->variant.guesses ? ROUND_LOST : ROUND_PLAYING;
}

bool round_is_begun(const Round *round) { return round->guess_count > 0 || round_last_filled(round) != NO_FRAME; }

int round_next_empty(const Round *round) {
    for (int frame = 0; frame < round->variant.pegs; frame++)
        if (round->frames[frame] == FRAME_EMPTY) return frame;
    return NO_FRAME;
}

int round_last_filled(const Round *round) {
    for (int frame = round->variant.pegs - 1; frame >= 0; frame--)
        if (round->frames[frame] != FRAME_EMPTY) return frame;
    return NO_FRAME;
}

bool round_set_frame(Round *round, int frame, int color) {
    if (round_state(round) != ROUND_PLAYING || frame < 0 || frame >= round->variant.pegs) return false;
    if (color < FRAME_EMPTY || color >= round->variant.colors) return false;
    round->frames[frame] = color;
    return true;
}

int round_place(Round *round, int color) {
    const int frame = round_next_empty(round);
    return color != FRAME_EMPTY && round_set_frame(round, frame, color) ? frame : NO_FRAME;
}

int round_clear(Round *round) {
    const int frame = round_last_filled(round);
    return round_set_frame(round, frame, FRAME_EMPTY) ? frame : NO_FRAME;
}

bool round_guess(Round *round) {
    if (round_state(round) != ROUND_PLAYING || round_next_empty(round) != NO_FRAME) return false;
    Code code = {.length = (uint8_t)round->variant.pegs};
    for (int frame = 0; frame < code.length; frame++) code.pegs[frame] = (uint8_t)round->frames[frame];
    round->guesses[round->guess_count++] = (Guess){code, code_score(round->secret, code)};
    empty_row(round);
    return true;
}

void round_give_up(Round *round) {
    if (round_state(round) != ROUND_PLAYING) return;
    round->given_up = true;
    empty_row(round);
}
