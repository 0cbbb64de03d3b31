#include "games/karel/formats/world_folder.h"

#include "base/str.h"
#include "games/karel/formats/world_read.h"
#include "games/karel/formats/world_search.h"

#include <ctype.h>
#include <string.h>

static const char DIGITS[] = "0123456789";

static char *name_without(const char *file, const char *suffix) {
    return string_copy_part(file, strlen(file) - strlen(suffix));
}

/* Where a disk tells "A.w" from "a.w", each gets its own goal. */
static WorldPair *find_pair_for_goal(const WorldPairs *pairs, const char *name) {
    WorldPair *found = NULL;
    for (size_t i = 0; i < pairs->count; i++) {
        WorldPair *pair = &pairs->items[i];
        if (string_equal(pair->name, name))
            return pair;
        if (!pair->goal && string_equal_folded(pair->name, name))
            found = pair;
    }
    return found;
}

static void add_goal(WorldPairs *pairs, const char *file) {
    char *name = name_without(file, WORLD_GOAL_SUFFIX);
    WorldPair *pair = find_pair_for_goal(pairs, name);
    if (!pair) {
        ARRAY_PUSH(pairs, (WorldPair){.name = name, .goal = string_copy(file)});
        return;
    }
    free(pair->goal);
    pair->goal = string_copy(file);
    free(name);
}

WorldPairs karel_pair_worlds(const FileNames *files) {
    WorldPairs pairs = {0};
    for (size_t i = 0; i < files->count; i++) {
        const char *file = files->items[i];
        if (string_ends_with_folded(file, WORLD_EXTENSION) &&
            !string_ends_with_folded(file, WORLD_GOAL_SUFFIX)) {
            ARRAY_PUSH(&pairs, (WorldPair){.name = name_without(file, WORLD_EXTENSION),
                                           .world = string_copy(file)});
        }
    }
    for (size_t i = 0; i < files->count; i++) {
        if (string_ends_with_folded(files->items[i], WORLD_GOAL_SUFFIX))
            add_goal(&pairs, files->items[i]);
    }
    return pairs;
}

void karel_pairs_free(WorldPairs *pairs) {
    for (size_t i = 0; i < pairs->count; i++) {
        free(pairs->items[i].name);
        free(pairs->items[i].world);
        free(pairs->items[i].goal);
    }
    ARRAY_FREE(pairs);
}

/* Compares the numbers that both begin with, and moves past them. Without leading zeros the longer
 * is the larger, and equal lengths compare as text, so no number is too long. */
static int compare_numbers(const char **a, const char **b) {
    const char *left = *a + strspn(*a, "0");
    const char *right = *b + strspn(*b, "0");
    const size_t left_digits = strspn(left, DIGITS);
    const size_t right_digits = strspn(right, DIGITS);
    *a = left + left_digits;
    *b = right + right_digits;
    if (left_digits != right_digits)
        return left_digits < right_digits ? -1 : 1;
    return strncmp(left, right, left_digits);
}

static int compare_names(const void *first, const void *second) {
    const char *const whole_a = *(const char *const *)first;
    const char *const whole_b = *(const char *const *)second;
    const char *a = whole_a;
    const char *b = whole_b;
    int order = 0;
    while (order == 0 && (*a || *b)) {
        if (isdigit((unsigned char)*a) && isdigit((unsigned char)*b))
            order = compare_numbers(&a, &b);
        else
            order = tolower((unsigned char)*a++) - tolower((unsigned char)*b++);
    }
    return order != 0 ? order : strcmp(whole_a, whole_b);
}

void karel_sort_names(FileNames *names) {
    if (names->count > 0)
        qsort(names->items, names->count, sizeof *names->items, compare_names);
}
