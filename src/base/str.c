#include "base/str.h"

#include "base/buffer.h"
#include "base/utf8.h"

#include <string.h>

enum { LONGEST_COMPARED_WORD = 64 };

char *string_copy(const char *text) {
    return string_copy_part(text, strlen(text));
}

char *string_copy_part(const char *text, size_t length) {
    char *copy = memory_new(length + 1, 1);
    if (length > 0)
        memcpy(copy, text, length);
    return copy;
}

char *string_printf(const char *format, ...) {
    Buffer buffer = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&buffer, format, arguments);
    va_end(arguments);
    return buffer_take(&buffer);
}

char *string_trimmed(const char *text) {
    const size_t length = strlen(text);
    size_t start = 0;
    size_t end = 0;
    for (size_t offset = 0; offset < length;) {
        const size_t before = offset;
        if (utf8_is_space(utf8_next(text, length, &offset)))
            continue;
        if (end == 0)
            start = before;
        end = offset;
    }
    return string_copy_part(text + start, end - start);
}

bool string_equal(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

bool string_starts_with(const char *text, const char *prefix) {
    return (!*prefix || *text == *prefix) && strncmp(text, prefix, strlen(prefix)) == 0;
}

/* Orders two strings, or with `b_is_prefix` only as much of `a` as `b` is long. */
static int compare_folded(const char *a, const char *b, bool b_is_prefix) {
    const size_t a_length = strlen(a);
    const size_t b_length = strlen(b);
    size_t in_a = 0;
    size_t in_b = 0;
    while (in_a < a_length && in_b < b_length) {
        const uint32_t from_a = utf8_lower(utf8_next(a, a_length, &in_a));
        const uint32_t from_b = utf8_lower(utf8_next(b, b_length, &in_b));
        if (from_a != from_b)
            return from_a < from_b ? -1 : 1;
    }
    if (in_b < b_length)
        return -1;
    return in_a < a_length && !b_is_prefix;
}

int string_compare_folded(const char *a, const char *b) {
    return compare_folded(a, b, false);
}

bool string_equal_folded(const char *a, const char *b) {
    return compare_folded(a, b, false) == 0;
}

bool string_ends_with_folded(const char *text, const char *suffix) {
    const size_t length = strlen(text);
    const size_t suffix_length = strlen(suffix);
    return length >= suffix_length && string_equal_folded(text + length - suffix_length, suffix);
}

bool string_contains_folded(const char *text, const char *part) {
    for (; compare_folded(text, part, true) != 0; text++)
        if (!*text)
            return false;
    return true;
}

int string_index(const char *text, const char *const *names, int count) {
    for (int i = 0; i < count; i++)
        if (string_equal_folded(text, names[i]))
            return i;
    return -1;
}

bool string_to_u64(const char *text, size_t length, uint64_t *value) {
    uint64_t sum = 0;
    for (size_t i = 0; i < length; i++) {
        if (text[i] < '0' || text[i] > '9')
            return false;
        const uint64_t digit = (uint64_t)(text[i] - '0');
        if (sum > (UINT64_MAX - digit) / DECIMAL)
            return false;
        sum = sum * DECIMAL + digit;
    }
    if (length > 0)
        *value = sum;
    return length > 0;
}

bool string_to_int(const char *text, size_t length, int64_t *value) {
    const bool negative = length > 0 && text[0] == '-';
    const size_t sign = negative || (length > 0 && text[0] == '+');
    uint64_t size = 0;
    if (!string_to_u64(text + sign, length - sign, &size) || size > (uint64_t)INT64_MAX + negative)
        return false;
    /* Negated in two steps, because the size of INT64_MIN does not fit an int64_t. */
    *value = negative && size > 0 ? -(int64_t)(size - 1) - 1 : (int64_t)size;
    return true;
}

static int ascii_lower(char byte) {
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
}

static bool same_letter(char a, char b) {
    return ascii_lower(a) == ascii_lower(b);
}

/* Edit distance, with a swap of two neighbours as one edit (optimal string alignment).
 * cost[row][col] is the distance between that many letters of `a` and of `b`. */
int string_distance(const char *a, const char *b) {
    const size_t rows = strlen(a);
    const size_t cols = strlen(b);
    if (rows > LONGEST_COMPARED_WORD || cols > LONGEST_COMPARED_WORD)
        return LONGEST_COMPARED_WORD;
    int cost[LONGEST_COMPARED_WORD + 1][LONGEST_COMPARED_WORD + 1];
    for (size_t row = 0; row <= rows; row++) {
        for (size_t col = 0; col <= cols; col++) {
            int best = (int)(row + col);
            if (row > 0 && col > 0) {
                best = MIN(cost[row - 1][col], cost[row][col - 1]) + 1;
                best = MIN(best, cost[row - 1][col - 1] + !same_letter(a[row - 1], b[col - 1]));
            }
            if (row > 1 && col > 1 && same_letter(a[row - 1], b[col - 2]) &&
                same_letter(a[row - 2], b[col - 1]))
                best = MIN(best, cost[row - 2][col - 2] + 1);
            cost[row][col] = best;
        }
    }
    return cost[rows][cols];
}
