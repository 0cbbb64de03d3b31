#include "games/mastermind/seal.h"

#include "games/mastermind/rules/row.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A seal is two 64-bit words in hexadecimal. The second holds the secret, and the first the seed.
 * Each is masked by a number drawn from the other, so equal secrets look different, and a change to
 * any digit garbles the secret. */
enum {
    WORD_DIGITS = SEAL_DIGITS / 2,
    PEG_BITS = 4,
    PEG_MASK = (1 << PEG_BITS) - 1,
};

/* The key keeps a mask apart from the numbers that dealt the secret. */
static uint64_t mask_from(uint64_t word) {
    const uint64_t key = 0x6D61737465726D69U;
    Random random = random_seeded(word ^ key);
    return random_next(&random);
}

/* Above the pegs is a bit for a chosen secret, and above that the mode. A code that is still being
 * set is sealed too. The maker's is in the player's head. */
static uint64_t pack_secret(const Round *round) {
    const bool setting = round_stage(round) == STAGE_SETTING;
    const bool hidden = round->mode != ROUND_MAKER;
    uint64_t packed = (uint64_t)round->mode << 1 | (hidden && round->chosen);
    for (int i = round->variant.pegs - 1; i >= 0; i--) {
        const int secret_color = hidden ? round->secret.pegs[i] : FRAME_EMPTY;
        const int color = setting ? round->frames[i] : secret_color;
        packed = packed << PEG_BITS | (uint64_t)(color == FRAME_EMPTY ? PEG_MASK : color);
    }
    return packed;
}

Seal mastermind_seal(const Round *round) {
    const uint64_t second = pack_secret(round) ^ mask_from(round->seed);
    const uint64_t first = round->seed ^ mask_from(second);
    Seal seal;
    snprintf(seal.text, sizeof seal.text, "%016" PRIx64 "%016" PRIx64, first, second);
    return seal;
}

static uint64_t read_word(const char *digits) {
    char word[WORD_DIGITS + 1] = {0};
    memcpy(word, digits, WORD_DIGITS);
    return strtoull(word, NULL, HEXADECIMAL);
}

/* Sealing the result again, and comparing, checks every digit and every unused bit at once. */
bool mastermind_unseal(const char *text, Variant variant, RoundMode mode, Round *round) {
    if (strlen(text) != SEAL_DIGITS)
        return false;
    const uint64_t second = read_word(text + WORD_DIGITS);
    const uint64_t seed = read_word(text) ^ mask_from(second);
    uint64_t packed = second ^ mask_from(seed);
    Code secret = {.length = (uint8_t)variant.pegs};
    for (int i = 0; i < variant.pegs; i++, packed >>= PEG_BITS)
        secret.pegs[i] = (uint8_t)(packed & PEG_MASK);
    Round begun = round_start(variant, mode, seed);
    if (packed & 1 && (mode == ROUND_SOLO || mode == ROUND_DUEL)) {
        if (!variant_allows_secret(variant, secret))
            return false;
        begun.secret = secret;
        begun.chosen = true;
    } else if (mode == ROUND_DUEL) {
        for (int i = 0; i < variant.pegs; i++)
            round_set_frame(&begun, i, secret.pegs[i]);
    }
    if (strcmp(mastermind_seal(&begun).text, text) != 0)
        return false;
    *round = begun;
    return true;
}
