#include "games/mastermind/moves.h"

Code code_of(const char *word) {
    Code code = {0};
    Error error;
    assert_ok(code_parse(word, CODE_MAX_COLORS, &code, &error), &error);
    return code;
}

Round round_of(const char *secret) {
    return round_with_secret(variant_default(), 1, code_of(secret));
}

void round_play(Round *round, const char *moves) {
    for (; *moves; moves++)
        assert_true(*moves == '!' ? round_guess(round)
                                  : round_place(round, code_color(*moves)) != NO_FRAME);
}

Clues random_clues(Variant variant, int rows, Random *random) {
    const Code secret = variant_deal(variant, random);
    Clues clues = {variant};
    variant.repeats = true;
    while (clues.count < rows) {
        const Code guess = variant_deal(variant, random);
        clues.rows[clues.count++] = (Guess){guess, code_score(secret, guess)};
    }
    return clues;
}
