/* libunistring's functions for one step look at two code points only, which splits joined emoji and
 * merges flags. So the breaks are found in a stretch of text beside the offset. */
#include "base/grapheme.h"

#include "base/utf8.h"

#include <unigbrk.h>

/* A whole number of flags, which pair up from the start of the stretch. */
enum { STRETCH = 128 };

size_t grapheme_next(const char *text, size_t length, size_t offset) {
    char starts[STRETCH];
    const size_t size = MIN(length - offset, STRETCH);
    u8_grapheme_breaks((const uint8_t *)text + offset, size, starts);
    size_t end = 1;
    while (end < size && !starts[end])
        end++;
    return offset + MIN(end, size);
}

size_t grapheme_previous(const char *text, size_t offset) {
    char starts[STRETCH + UTF8_MAX_BYTES];
    size_t first = offset > STRETCH ? utf8_previous(text, offset - STRETCH + 1) : 0;
    first = MAX(first, offset - MIN(offset, sizeof starts)); /* in case the text is malformed */
    u8_grapheme_breaks((const uint8_t *)text + first, offset - first, starts);
    size_t start = offset - (offset > 0);
    while (start > first && !starts[start - first])
        start--;
    return start;
}
