#include "games/mastermind/solver/split.h"

#include "base/memory.h"

static void insert_group(Split *split, int start, int size) {
    int at = split->count++;
    for (; at > 0 && split->groups[at - 1].size < size; at--)
        split->groups[at] = split->groups[at - 1];
    split->groups[at].start = start;
    split->groups[at].size = size;
}

/* A counting sort by mark. */
Split split_codes(const Code *secrets, int count, Code guess, Code *sorted) {
    const int winning = mark_of((Hints){.black = guess.length, .grey = 0});
    uint8_t *marks = memory_new((size_t)count, 1);
    int sizes[MARK_LIMIT] = {0};
    int next[MARK_LIMIT] = {0};
    for (int i = 0; i < count; i++) {
        marks[i] = (uint8_t)mark_of(code_score(secrets[i], guess));
        sizes[marks[i]]++;
    }
    Split split = {.wins = sizes[winning] > 0};
    int start = 0;
    for (int mark = 0; mark <= winning; mark++) {
        next[mark] = start;
        if (sizes[mark] && mark != winning)
            insert_group(&split, start, sizes[mark]);
        start += sizes[mark];
    }
    for (int i = 0; sorted && i < count; i++)
        sorted[next[marks[i]]++] = secrets[i];
    free(marks);
    return split;
}
