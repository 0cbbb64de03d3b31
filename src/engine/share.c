#include "engine/share.h"

#include "base/utf8.h"

#include <ctype.h>
#include <string.h>

/* Crockford's base 32. A value is written four bits to a sign, lowest first; the fifth bit says
 * that more follow. */
static const char SIGNS[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
enum {
    BASE = 32,
    VALUE_BITS = 4,
    MORE = 1 << VALUE_BITS,
    WORD_BITS = 64,
};
enum {
    TAG_SIGNS = 2,
    CHECK_SIGNS = 2,
    GROUP = 4,
    MOST_SIGNS = 72,
    CHECK_PRIME = 1021,
    CHECK_FACTOR = 37,
};

static Label tag_of(const char *game) {
    return format_label("%c%c", toupper((unsigned char)game[0]),
                        toupper((unsigned char)game[strlen(game) - 1]));
}

/* Modulo a prime, so that any one wrong sign or swap of neighbours changes it. */
static unsigned check_of(const uint8_t *signs, int count) {
    unsigned check = 1;
    for (int i = 0; i < count; i++)
        check = (check * CHECK_FACTOR + signs[i]) % CHECK_PRIME;
    return check;
}

Label share_write(const char *game, const Share *share) {
    uint8_t signs[SHARE_MAX_VALUES * WORD_BITS / VALUE_BITS + CHECK_SIGNS];
    int count = 0;
    for (int i = 0; i < share->count; i++) {
        uint64_t value = share->values[i];
        for (; value >= MORE; value >>= VALUE_BITS)
            signs[count++] = (uint8_t)(MORE | (value % MORE));
        signs[count++] = (uint8_t)value;
    }
    if (count == 0 || count + CHECK_SIGNS > MOST_SIGNS)
        return (Label){.text = ""};
    const unsigned check = check_of(signs, count);
    signs[count++] = (uint8_t)(check / BASE);
    signs[count++] = (uint8_t)(check % BASE);
    Label code = tag_of(game);
    char *out = code.text + TAG_SIGNS;
    for (int i = 0; i < count; i++) {
        if (i % GROUP == 0)
            *out++ = '-';
        *out++ = SIGNS[signs[i]];
    }
    *out = '\0';
    return code;
}

/* Its letters and digits, in capitals. */
static Label squeezed(const char *code) {
    Label kept = {.text = ""};
    size_t length = 0;
    for (; *code && length < LABEL_SIZE - 1; code++) {
        const unsigned char byte = (unsigned char)*code;
        if (byte < ASCII_END && isalnum(byte))
            kept.text[length++] = (char)toupper(byte);
    }
    return kept;
}

bool share_is_for(const char *game, const char *code) {
    return strncmp(squeezed(code).text, tag_of(game).text, TAG_SIGNS) == 0;
}

static bool read_values(const uint8_t *signs, int count, Share *share) {
    unsigned shift = 0;
    *share = (Share){0};
    for (int i = 0; i < count; i++) {
        if (share->count == SHARE_MAX_VALUES || shift >= WORD_BITS)
            return false;
        share->values[share->count] |= (uint64_t)(signs[i] % MORE) << shift;
        shift = signs[i] & MORE ? shift + VALUE_BITS : 0;
        if (shift == 0)
            share->count++;
    }
    return shift == 0;
}

bool share_read(const char *game, const char *code, Share *share, Error *error) {
    const Label text = squeezed(code);
    uint8_t signs[LABEL_SIZE];
    int count = 0;
    if (!share_is_for(game, code))
        return error_set(error, "this code is not for %s", game);
    for (const char *at = text.text + TAG_SIGNS; *at; at++) {
        const char *found = strchr(SIGNS, *at == 'O' ? '0' : *at == 'I' || *at == 'L' ? '1' : *at);
        if (!found)
            return error_set(error, "a code has no letter %c", *at);
        signs[count++] = (uint8_t)(found - SIGNS);
    }
    count -= CHECK_SIGNS;
    if (count < 1 || check_of(signs, count) != signs[count] * (unsigned)BASE + signs[count + 1] ||
        !read_values(signs, count, share)) {
        return error_set(error, "this code is mistyped or cut short");
    }
    return true;
}
