#include "games/mastermind/options.h"

static const char PEGS_KEY[] = "mastermind.pegs";
static const char COLORS_KEY[] = "mastermind.colors";
static const char GUESSES_KEY[] = "mastermind.guesses";
static const char REPEATS_KEY[] = "mastermind.repeats";
static const char DIGITS_KEY[] = "mastermind.digits";

/* The mode is left out for a solo game, which keeps the usual code short. */
enum {
    SHARED_PEGS,
    SHARED_COLORS,
    SHARED_GUESSES,
    SHARED_REPEATS,
    SHARED_SEED,
    SHARED_MODE,
    SHARED_COUNT
};

/* What SHARED_REPEATS holds. */
enum { REPEATS_IN_GUESSES, REPEATS_ANYWHERE, REPEATS_NOWHERE };

Variant mastermind_remembered_variant(const Settings *settings) {
    const Variant usual = variant_default();
    const Variant variant = {
        .pegs = settings_int(settings, PEGS_KEY, CODE_MIN_PEGS, CODE_MAX_PEGS, usual.pegs),
        .colors =
            settings_int(settings, COLORS_KEY, CODE_MIN_COLORS, CODE_MAX_COLORS, usual.colors),
        .guesses = settings_int(settings, GUESSES_KEY, VARIANT_MIN_GUESSES, VARIANT_MAX_GUESSES,
                                usual.guesses),
        .repeats = settings_bool(settings, REPEATS_KEY, usual.repeats),
        .digits = settings_bool(settings, DIGITS_KEY, usual.digits),
    };
    return variant_check(variant, NULL) ? variant : usual;
}

void mastermind_remember_variant(Settings *settings, Variant variant) {
    settings_set_int(settings, PEGS_KEY, variant.pegs);
    settings_set_int(settings, COLORS_KEY, variant.colors);
    settings_set_int(settings, GUESSES_KEY, variant.guesses);
    settings_set_bool(settings, REPEATS_KEY, variant.repeats);
    settings_set_bool(settings, DIGITS_KEY, variant.digits);
}

/* A command that names a game gives the same one on every machine, whatever its settings. */
static Variant variant_from_args(const Settings *settings, const Args *args) {
    const bool named = args_has(args, "--seed") || args_has(args, "--secret") ||
                       args_has(args, "--pegs") || args_has(args, "--colors");
    Variant base = mastermind_remembered_variant(settings);
    if (args_has(args, "--bulls"))
        base = variant_preset(PRESET_BULLS);
    else if (named || (base.digits && args_has(args, "--repeats")))
        base = variant_default();
    return (Variant){.pegs = (int)args_int(args, "--pegs", base.pegs),
                     .colors = (int)args_int(args, "--colors", base.colors),
                     .guesses = (int)args_int(args, "--guesses", base.guesses),
                     .repeats = base.repeats || args_has(args, "--repeats"),
                     .digits = base.digits};
}

bool mastermind_round_from_args(Host *host, const Args *args, Round *round, Error *error) {
    Variant variant = variant_from_args(host->settings, args);
    const RoundMode mode = (RoundMode)args_choice(args, "--mode", ROUND_SOLO);
    const uint64_t seed = args_seed(args, "--seed", host_seed(host));
    Code secret = {0};
    if (args_has(args, "--secret")) {
        Error cause;
        if (mode != ROUND_SOLO)
            return error_set(error, "--secret is for --mode solo only");
        if (!variant_parse_guess(variant, args_text(args, "--secret", ""), &secret, &cause))
            return error_set(error, "--secret: %s", cause.message);
        variant.repeats |= code_has_repeats(secret);
    }
    if (!variant_check(variant, error))
        return false;
    *round =
        secret.length ? round_with_secret(variant, seed, secret) : round_start(variant, mode, seed);
    return true;
}

Share mastermind_share(const Round *round) {
    if (round->chosen || round->mode == ROUND_MAKER || round->mode == ROUND_DUEL)
        return (Share){.count = 0};
    const uint64_t repeats = round->variant.digits ? REPEATS_NOWHERE : round->variant.repeats;
    return (Share){.values = {[SHARED_PEGS] = (uint64_t)round->variant.pegs,
                              [SHARED_COLORS] = (uint64_t)round->variant.colors,
                              [SHARED_GUESSES] = (uint64_t)round->variant.guesses,
                              [SHARED_REPEATS] = repeats,
                              [SHARED_SEED] = round->seed,
                              [SHARED_MODE] = round->mode},
                   .count = round->mode == ROUND_SOLO ? SHARED_MODE : SHARED_COUNT};
}

static int shared_count(const Share *share, int index) {
    return (int)MIN(share->values[index], (uint64_t)INT32_MAX);
}

bool mastermind_round_from_share(const Share *share, Round *round, Error *error) {
    const bool puzzle = share->count == SHARED_COUNT && share->values[SHARED_MODE] == ROUND_PUZZLE;
    if ((share->count != SHARED_MODE && !puzzle) || share->values[SHARED_REPEATS] > REPEATS_NOWHERE)
        return error_set(error,
                         "this code is not for a game of Mastermind that this Quadrille knows");
    const Variant variant = {.pegs = shared_count(share, SHARED_PEGS),
                             .colors = shared_count(share, SHARED_COLORS),
                             .guesses = shared_count(share, SHARED_GUESSES),
                             .repeats = share->values[SHARED_REPEATS] == REPEATS_ANYWHERE,
                             .digits = share->values[SHARED_REPEATS] == REPEATS_NOWHERE};
    if (!variant_check(variant, error))
        return false;
    *round = round_start(variant, puzzle ? ROUND_PUZZLE : ROUND_SOLO, share->values[SHARED_SEED]);
    return true;
}
