/* Sorts the files of a folder into worlds and their goals. A WorldPairs owns its strings. */
#pragma once

#include "base/file.h"

typedef struct {
    char *name; /* without its extension */
    /* the names of the files; either may be NULL */
    char *world;
    char *goal;
    FileNames other_goals; /* NAME_end2.w and so on */
} WorldPair;

typedef ARRAY(WorldPair) WorldPairs;

/* Pairs NAME.w with NAME_end.w, NAME_end2.w and so on, in any letter case, in the order of `files`.
 * Likewise for the other formats; other files are left out. */
WorldPairs karel_pair_worlds(const FileNames *files);
void karel_pairs_free(WorldPairs *pairs);

/* The same for a folder, in the order of karel_sort_names, without the .json files that are not
 * worlds. Free the pairs whatever happens. */
bool karel_list_worlds(const char *folder, WorldPairs *pairs, Error *error);

/* By its name or, for a .json file, by its text. A damaged world counts, so that it is reported. */
bool karel_may_be_world(const char *path);
bool karel_json_may_be_world(const char *text);

/* For "NAME_end.w" and the like, the length of NAME; otherwise 0. */
size_t karel_goal_name(const char *file);

/* For "NAME_end2.w" and the like, the length of NAME; otherwise 0. */
size_t karel_other_goal_name(const char *file);

/* Orders names as people count: "2-flat" comes before "10-tall". */
void karel_sort_names(FileNames *names);
int karel_name_order(const char *whole_a, const char *whole_b); /* negative if the first is first */
