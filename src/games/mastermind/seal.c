#include "games/mastermind/seal.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A seal is two 64-bit words in hexadecimal. The second holds the secret, and the first the seed. Each is masked by a
 * number drawn from the other, so equal secrets look different, and a change to any digit garbles the secret. */
enum { WORD_DIGITS = SEAL_DIGITS / 2, PEG_BITS = 4, PEG_MASK = (1 << PEG_BITS) - 1 };

/* The key keeps a mask apart from the numbers that dealt the secret. */
static uint64_t mask_from(uint64_t word) {
    const uint64_t key = 0x6D61737465726D69U;
    Random random = random_seeded(word ^ key);
    return random_next(&random);
}

static uint64_t pack_secret(const Round *round) {
    uint64_t packed = round->chosen;
    for (int i = round->secret.length - 1; i >= 0; i--) packed = packed << PEG_BITS | round->secret.pegs[i];
    return packed;
}

Seal mastermind_seal(const Round *round) {
    const uint64_t second = pack_secret(round) ^ mask_from(round->seed), first = round->seed ^ mask_from(second);
    Seal seal;
    snprintf(seal.text, sizeof seal.text, "%016" PRIx64 "%016" PRIx64, first, second);
    return seal;
}

static uint64_t read_word(const char *digits) {
    char word[WORD_DIGITS + 1] = {0};
    memcpy(word, digits, WORD_DIGITS);
    return strtoull(word, NULL, HEXADECIMAL);
}

bool mastermind_unseal(const char *text, Variant variant, Round *round) {
    if (strlen(text) != SEAL_DIGITS) return false;
    const uint64_t second = read_word(text + WORD_DIGITS), seed = read_word(text) ^ mask_from(second);
    uint64_t packed = second ^ mask_from(seed);
    Code secret = {.length = (uint8_t)variant.pegs};
    for (int i = 0; i < variant.pegs; i++, packed >>= PEG_BITS) secret.pegs[i] = (uint8_t)(packed & PEG_MASK);
    if (!variant_allows_secret(variant, secret)) return false;
    const Round begun = packed ? round_with_secret(variant, seed, secret) : round_deal(variant, seed);
    if (strcmp(mastermind_seal(&begun).text, text) != 0) return false;
    *round = begun;
    return true;
}
