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

size_t karel_other_goal_name(const char *file) {
    if (!string_ends_with_folded(file, WORLD_EXTENSION))
        return 0;
    const size_t stem = strlen(file) - strlen(WORLD_EXTENSION);
    size_t end = stem;
    while (end > 0 && isdigit((unsigned char)file[end - 1]))
        end--;
    char *plain = string_printf("%.*s" WORLD_EXTENSION, (int)end, file);
    const bool is_goal = end < stem && string_ends_with_folded(plain, WORLD_GOAL_SUFFIX);
    const size_t length = is_goal ? strlen(plain) - strlen(WORLD_GOAL_SUFFIX) : 0;
    free(plain);
    return length;
}

/* NAME_end2.w is a world in its own right if it has a goal, or if there is no NAME.w. */
static bool becomes_other_goal(const WorldPairs *pairs, const WorldPair *pair) {
    const size_t length = pair->world && !pair->goal ? karel_other_goal_name(pair->world) : 0;
    char *name = string_copy_part(pair->name, length);
    WorldPair *owner = NULL;
    for (size_t i = 0; length > 0 && !owner && i < pairs->count; i++) {
        if (pairs->items[i].world && string_equal_folded(pairs->items[i].name, name))
            owner = &pairs->items[i];
    }
    free(name);
    if (owner)
        ARRAY_PUSH(&owner->other_goals, string_copy(pair->world));
    return owner != NULL;
}

static void free_pair(WorldPair *pair) {
    free(pair->name);
    free(pair->world);
    free(pair->goal);
    file_names_free(&pair->other_goals);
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
    for (size_t i = 0; i < pairs.count;) {
        if (becomes_other_goal(&pairs, &pairs.items[i])) {
            free_pair(&pairs.items[i]);
            ARRAY_REMOVE(&pairs, i);
        } else {
            i++;
        }
    }
    return pairs;
}

void karel_pairs_free(WorldPairs *pairs) {
    for (size_t i = 0; i < pairs->count; i++)
        free_pair(&pairs->items[i]);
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

int karel_name_order(const char *whole_a, const char *whole_b) {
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

static int compare_names(const void *first, const void *second) {
    return karel_name_order(*(const char *const *)first, *(const char *const *)second);
}

void karel_sort_names(FileNames *names) {
    if (names->count > 0)
        qsort(names->items, names->count, sizeof *names->items, compare_names);
}
