#include "games/karel/formats/world_folder.h"

#include "base/path.h"
#include "base/str.h"
#include "base/text.h"
#include "games/karel/formats/world_read.h"

#include <ctype.h>
#include <string.h>

static const char DIGITS[] = "0123456789";

/* The length of a world file's name without its extension; 0 for any other file. */
static size_t stem_length(const char *file) {
    WorldFormat format;
    return world_format_of_file(file, &format)
               ? strlen(file) - strlen(world_format_extension(format))
               : 0;
}

/* The length of NAME, if the first `length` bytes are NAME_end; otherwise 0. */
static size_t before_goal_mark(const char *file, size_t length) {
    char *stem = string_copy_part(file, length);
    const bool is_goal = string_ends_with_folded(stem, WORLD_GOAL_MARK);
    free(stem);
    return is_goal ? length - strlen(WORLD_GOAL_MARK) : 0;
}

size_t karel_goal_name(const char *file) {
    return before_goal_mark(file, stem_length(file));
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
    char *name = string_copy_part(file, karel_goal_name(file));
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
    const size_t stem = stem_length(file);
    size_t end = stem;
    while (end > 0 && isdigit((unsigned char)file[end - 1]))
        end--;
    return end < stem ? before_goal_mark(file, end) : 0;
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
        if (stem_length(file) > 0 && karel_goal_name(file) == 0) {
            ARRAY_PUSH(&pairs, (WorldPair){.name = string_copy_part(file, stem_length(file)),
                                           .world = string_copy(file)});
        }
    }
    for (size_t i = 0; i < files->count; i++) {
        if (karel_goal_name(files->items[i]) > 0)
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

bool karel_may_be_world(const char *path) {
    if (world_is_file_name(path))
        return true;
    Text text = {0};
    const bool is_world = world_format_of_file(path, NULL) &&
                          file_info(path).kind == FILE_REGULAR &&
                          text_read_file(path, WORLD_FILE_MAX_BYTES, &text, NULL) &&
                          karel_json_may_be_world(text.chars);
    text_free(&text);
    return is_world;
}

bool karel_json_may_be_world(const char *text) {
    return karel_world_recognize(text) || strstr(text, "\"robots\"");
}

bool karel_list_worlds(const char *folder, WorldPairs *pairs, Error *error) {
    FileNames files = {0};
    const bool listed = file_list(folder, &files, error);
    size_t kept = 0;
    for (size_t i = 0; i < files.count; i++) {
        char *path = path_join(folder, files.items[i]);
        if (karel_may_be_world(path))
            files.items[kept++] = files.items[i];
        else
            free(files.items[i]);
        free(path);
    }
    files.count = kept;
    karel_sort_names(&files);
    *pairs = karel_pair_worlds(&files);
    file_names_free(&files);
    return listed;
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
