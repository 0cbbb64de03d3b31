#include "base/hash.h"

#include <string.h>

/* Mixes a word at a time. The last word is padded with zeros, so the length goes in too: otherwise
 * trailing zero bytes would make no difference. */
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length) {
    const unsigned char *at = bytes;
    uint64_t word = 0;
    hash = hash_mix(hash, length);
    for (; length >= sizeof word; length -= sizeof word, at += sizeof word) {
        memcpy(&word, at, sizeof word);
        hash = hash_mix(hash, word);
    }
    word = 0;
    if (length > 0)
        memcpy(&word, at, length);
    return hash_mix(hash, word);
}

uint64_t hash_string(uint64_t hash, const char *text) {
    return hash_bytes(hash, text, strlen(text));
}
