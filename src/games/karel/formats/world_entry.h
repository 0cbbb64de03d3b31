/* Cuts the text of a world file into "Key: value" entries, and their values into parts. Entries
 * point into the text. */
#pragma once

#include "base/text.h"

typedef enum {
    ENTRY_DIMENSION,
    ENTRY_WALL,
    ENTRY_BEEPER,
    ENTRY_COLOR,
    ENTRY_KAREL,
    ENTRY_BAG,
    ENTRY_SPEED
} EntryKey;

typedef struct {
    EntryKey key;
    Line line;
    /* what is left of the value */
    const char *at;
    const char *end;
    const char *word; /* where the part last read began: errors point here */
} WorldEntry;

/* Start with {text}. */
typedef struct {
    const char *text;
    /* NULL to refuse a line with an unknown key. Otherwise such lines are skipped, and this gets a
     * notice of the first. */
    Error *skipped;
    bool skips_misspelt; /* even one whose key is close to a known one */
    Line line;
    /* what is left of the line, without its comment */
    const char *at;
    const char *end;
} WorldEntries;

typedef enum { ENTRIES_FOUND, ENTRIES_ENDED, ENTRIES_FAILED } EntriesStep;

EntriesStep world_entries_next(WorldEntries *entries, WorldEntry *entry, Error *error);

/* The next word, or all that is left, without the blanks and semicolons round it. Empty at the end
 * of the value. */
Line world_entry_word(WorldEntry *entry);
Line world_entry_rest(WorldEntry *entry);

/* Two whole numbers, as in "(9, 6)". */
bool world_entry_pair(WorldEntry *entry, int *first, int *second, Error *error);

/* Says that `wanted` should stand where `found` does, with an example of the entry. Returns false.
 */
bool world_entry_expected(const WorldEntry *entry, Line found, const char *wanted, Error *error);

int world_entry_column(const WorldEntry *entry);
