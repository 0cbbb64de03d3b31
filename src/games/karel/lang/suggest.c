#include "games/karel/lang/suggest.h"

#include "base/str.h"

#include <string.h>

enum {
    LONGEST_NAME = 64,
    LETTERS_PER_TYPO = 3,
    MOST_TYPOS = 3,
};

static bool drop_underscores(const char *name, char out[LONGEST_NAME]) {
    size_t length = 0;
    for (; *name && length < LONGEST_NAME - 1; name++)
        if (*name != '_')
            out[length++] = *name;
    out[length] = '\0';
    return *name == '\0';
}

/* Edit distance, without case and underscores, so that `turn_left` finds `turnLeft`. A short name
 * is allowed fewer typos, or it would be near everything. */
void suggestion_offer(Suggestion *suggestion, const char *name) {
    char unknown[LONGEST_NAME];
    char offered[LONGEST_NAME];
    if (string_equal(name, suggestion->unknown))
        return;
    if (!drop_underscores(suggestion->unknown, unknown) || !drop_underscores(name, offered))
        return;
    const int allowed = MIN((int)strlen(unknown) / LETTERS_PER_TYPO, MOST_TYPOS);
    const int distance = string_distance(unknown, offered);
    if (distance > allowed || (suggestion->best && distance >= suggestion->distance))
        return;
    suggestion->best = name;
    suggestion->distance = distance;
}

Label suggestion_text(const Suggestion *suggestion) {
    return suggestion->best ? format_label("; did you mean `%s`?", suggestion->best)
                            : (Label){.text = ""};
}
