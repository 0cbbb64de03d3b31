#include "games/karel/classroom/names.h"

#include "base/buffer.h"
#include "base/path.h"
#include "base/str.h"
#include "base/utf8.h"
#include "games/karel/languages/table.h"

#include <ctype.h>
#include <string.h>
#include <unictype.h>
#include <uninorm.h>
#include <zlib.h>

enum {
    SAFE_NAME_BYTES = 100,
    COPY_DIGITS = 3,
    UUID_LENGTH = 36,
    UUID_COPY = 8, /* Canvas counts up to 7, and then adds a UUID */
};

char *karel_name_key(const char *name) {
    size_t length = 0;
    char *apart = memory_or_give_up(
        u8_normalize(UNINORM_NFKD, (const uint8_t *)name, strlen(name) + 1, NULL, &length));
    Buffer key = {0};
    for (size_t at = 0; at + 1 < length;) {
        const uint32_t character = utf8_next(apart, length, &at);
        if (uc_is_alnum(character) && uc_combining_class(character) == UC_CCC_NR)
            buffer_add_codepoint(&key, utf8_lower(character));
    }
    free(apart);
    return buffer_take(&key);
}

char *karel_name_words(const char *name) {
    size_t length = 0;
    char *composed = memory_or_give_up(
        u8_normalize(UNINORM_NFC, (const uint8_t *)name, strlen(name) + 1, NULL, &length));
    Buffer words = {0};
    bool apart = false;
    for (size_t at = 0; at + 1 < length;) {
        const uint32_t character = utf8_next(composed, length, &at);
        if (utf8_is_space(character) || (character < ASCII_END && strchr("_-.,", (int)character))) {
            apart = words.length > 0;
            continue;
        }
        if (apart)
            buffer_add_char(&words, ' ');
        buffer_add_codepoint(&words, utf8_lower(character));
        apart = false;
    }
    free(composed);
    return buffer_take(&words);
}

char *karel_safe_file_name(const char *name, const char *fallback) {
    char cut[SAFE_NAME_BYTES];
    utf8_copy(cut, sizeof cut, name);
    utf8_mend(cut);
    for (char *at = cut; *at; at++) {
        if ((unsigned char)*at < ASCII_END && !isalnum((unsigned char)*at) && !strchr(" -,", *at))
            *at = '_';
    }
    char *safe = string_trimmed(cut + strspn(cut, "_- "));
    if (*safe && path_check_name(safe, NULL))
        return safe;
    char *other = *safe ? string_printf("%s-%s", fallback, safe) : string_copy(fallback);
    free(safe);
    return other;
}

static void drop_extensions(char *name) {
    static const char *const OTHERS[] = {".txt", ".zip", ".quadrille"};
    for (char *dot; (dot = strrchr(name, '.')) && dot > name; *dot = '\0') {
        if (!language_of_file(dot, NULL) && string_index(dot, OTHERS, COUNT_OF(OTHERS)) < 0)
            return;
    }
}

/* The length of the name before a number of a few digits that stands between the marks at its end;
 * or 0. */
static size_t before_number(const char *name, char opening, const char *closing, int *number) {
    const char *mark = strrchr(name, opening);
    const size_t digits = mark ? strspn(mark + 1, "0123456789") : 0;
    int64_t value = 0;
    if (digits == 0 || digits > COPY_DIGITS || !string_equal(mark + 1 + digits, closing) ||
        !string_to_int(mark + 1, digits, &value))
        return 0;
    *number = (int)value;
    return (size_t)(mark - name);
}

/* Takes one addition off the end of `plain`, if there is one. */
static bool drop_addition(FileStem *stem) {
    char *name = stem->plain;
    const size_t whole = strlen(name);
    int copy = 1;
    size_t length = before_number(name, '(', ")", &copy);
    if (length == 0 && string_ends_with_folded(name, " copy"))
        length = whole - strlen(" copy");
    stem->bracketed = stem->bracketed || length > 0;
    if (length == 0 && whole > UUID_LENGTH + 1 && name[whole - UUID_LENGTH - 1] == '-' &&
        strspn(name + whole - UUID_LENGTH, "0123456789abcdef-") == UUID_LENGTH) {
        length = whole - UUID_LENGTH - 1;
        copy = UUID_COPY;
    }
    if (length == 0)
        length = before_number(name, '-', "", &copy);
    while (length > 0 && strchr(" -", name[length - 1]))
        length--;
    if (length == 0)
        return false;
    name[length] = '\0';
    stem->copy += copy;
    return true;
}

FileStem karel_file_stem(const char *name) {
    FileStem stem = {.whole = string_copy(name)};
    drop_extensions(stem.whole);
    stem.plain = string_copy(stem.whole);
    if (drop_addition(&stem) && stem.bracketed)
        drop_addition(&stem);
    drop_extensions(stem.plain); /* as in "Line.java (1).txt" */
    return stem;
}

void karel_file_stem_free(FileStem *stem) {
    free(stem->whole);
    free(stem->plain);
    *stem = (FileStem){0};
}

bool karel_same_code(const char *a, const char *b) {
    for (;; a++, b++) {
        a += strspn(a, " \t\n");
        b += strspn(b, " \t\n");
        if (*a != *b || !*a)
            return *a == *b;
    }
}

uint32_t karel_checksum(const char *text) {
    return (uint32_t)crc32(0, (const Bytef *)text, (uInt)strlen(text));
}
