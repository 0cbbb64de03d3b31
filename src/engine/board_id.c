#include "engine/board_id.h"

#include "base/format.h"
#include "base/str.h"

#include <string.h>

enum { MOST_DIGITS = 8 };

bool board_id_take(const char **rest, const char *text) {
    if (!string_starts_with(*rest, text))
        return false;
    const char *after = *rest + strlen(text);
    if (*after && *after != '-')
        return false;
    *rest = after;
    return true;
}

bool board_id_take_number(const char **rest, const char *before, int *number) {
    if (!string_starts_with(*rest, before))
        return false;
    const char *digits = *rest + strlen(before);
    const size_t length = strspn(digits, "0123456789");
    int64_t value = 0;
    if (length > MOST_DIGITS || !string_to_int(digits, length, &value))
        return false;
    *number = (int)value;
    *rest = digits + length;
    return true;
}

int board_id_take_name(const char **rest, const char *const *names, int count, int otherwise) {
    for (int i = 0; i < count; i++) {
        if (board_id_take(rest, format_label("-%s", names[i]).text))
            return i;
    }
    return otherwise;
}
