/* Plays the coach against seeded secrets, after a careless opening, and prints the slowest answers
 * in milliseconds: "ADVICE COUNT PUZZLE". Usage: mastermind_bench PEGS COLORS repeats|unique */
#include "games/mastermind/coach/advice.h"
#include "platform/clock.h"

#include <stdio.h>
#include <string.h>

enum { GAMES = 8 };

static void note(int64_t *slowest, int64_t start) {
    const int64_t taken = clock_us() - start;
    *slowest = MAX(*slowest, taken);
}

int main(int argc, char **argv) {
    if (argc != 4)
        return 2;
    const Variant variant = {(int)strtol(argv[1], NULL, 10), (int)strtol(argv[2], NULL, 10),
                             VARIANT_MAX_GUESSES, strcmp(argv[3], "repeats") == 0};
    if (!variant_check(variant, NULL))
        return 2;
    Random random = random_seeded(1);
    int64_t advising = 0;
    int64_t counting = 0;
    int64_t puzzling = 0;
    for (int game = 0; game < GAMES; game++) {
        const Code secret = variant_deal(variant, &random);
        int64_t start = clock_us();
        clues_for_puzzle(variant, secret, &random);
        note(&puzzling, start);
        Clues clues = {variant};
        for (Advice advice = {0};
             !code_equal(advice.guess, secret) && clues.count < variant.guesses;) {
            start = clock_us();
            coach_advise(&clues, (Progress){0}, &advice);
            note(&advising, start);
            if (clues.count < game % 4)
                advice.guess = variant_deal(variant, &random);
            clues.rows[clues.count++] = (Guess){advice.guess, code_score(secret, advice.guess)};
            start = clock_us();
            clues_count(&clues, ALL_CODES);
            note(&counting, start);
        }
    }
    printf("%.1f %.1f %.1f\n", advising / 1e3, counting / 1e3, puzzling / 1e3);
    return 0;
}
