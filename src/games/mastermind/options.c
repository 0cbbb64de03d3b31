#include "games/mastermind/options.h"

static const char REPEATS_KEY[] = "mastermind.repeats";

enum { SHARED_PEGS, SHARED_COLORS, SHARED_GUESSES, SHARED_REPEATS, SHARED_SEED, SHARED_COUNT };

Variant mastermind_remembered_variant(const Settings *settings) {
    Variant variant = variant_default();
    variant.repeats = settings_bool(settings, REPEATS_KEY, variant.repeats);
    return variant;
}

void mastermind_remember_variant(Settings *settings, Variant variant) {
    settings_set_bool(settings, REPEATS_KEY, variant.repeats);
}

bool mastermind_round_from_args(Host *host, const Args *args, Round *round, Error *error) {
    /* A command that names a game gives the same one on every machine, whatever its settings. */
    const bool named = args_has(args, "--seed") || args_has(args, "--secret");
    Variant variant = named ? variant_default() : mastermind_remembered_variant(host->settings);
    variant.repeats |= args_has(args, "--repeats");
    const uint64_t seed = args_seed(args, "--seed", host_seed(host));
    if (!args_has(args, "--secret")) {
        *round = round_deal(variant, seed);
        return true;
    }
    Code secret = {0};
    Error cause;
    if (!variant_parse_guess(variant, args_text(args, "--secret", ""), &secret, &cause))
        return error_set(error, "--secret: %s", cause.message);
    variant.repeats |= code_has_repeats(secret);
    *round = round_with_secret(variant, seed, secret);
    return true;
}

Share mastermind_share(const Round *round) {
    if (round->chosen) return (Share){.count = 0};
    return (Share){{[SHARED_PEGS] = (uint64_t)round->variant.pegs,
                    [SHARED_COLORS] = (uint64_t)round->variant.colors,
                    [SHARED_GUESSES] = (uint64_t)round->variant.guesses,
                    [SHARED_REPEATS] = round->variant.repeats,
                    [SHARED_SEED] = round->seed},
                   SHARED_COUNT};
}

static int shared_count(const Share *share, int index) { return (int)MIN(share->values[index], (uint64_t)INT32_MAX); }

bool mastermind_round_from_share(const Share *share, Round *round, Error *error) {
    if (share->count != SHARED_COUNT || share->values[SHARED_REPEATS] > 1)
        return error_set(error, "this code is not for a game of Mastermind that this Quadrille knows");
    const Variant variant = {shared_count(share, SHARED_PEGS), shared_count(share, SHARED_COLORS),
                             shared_count(share, SHARED_GUESSES), share->values[SHARED_REPEATS] == 1};
    if (!variant_check(variant, error)) return false;
    *round = round_deal(variant, share->values[SHARED_SEED]);
    return true;
}
