/* What a typed name means, and which files it could be the start of. A bare name lies in the
 * dialog's folder; one with a separator is a path, in which ~ is the home folder. */
#pragma once

#include "base/file.h"
#include "engine/host.h"

/* Where names are looked for. It owns nothing. */
typedef struct {
    FilePurpose purpose;
    const char *folder;
    const char *extensions;
} NameRules;

/* The file meant, which the caller frees; NULL with the reason if the name is empty, cannot be a
 * file's, or names nothing to open. */
char *file_name_resolve(const NameRules *rules, const char *typed, Error *error);

typedef struct {
    char *name;  /* on the disk */
    char *shown; /* without the extension of a save */
    FileInfo info;
    Label description;
    bool described;
} Listed;

/* One folder's files of the wanted kinds, the newest first, then its folders. Release with
 * listing_free. */
typedef struct {
    char *folder;
    ARRAY(Listed) entries;
    ARRAY(size_t) matches; /* those that fit what is typed */
} Listing;

/* Reads the folder if the typed name leads to another than before, and narrows the matches. */
void listing_update(Listing *listing, const NameRules *rules, const char *typed);
void listing_free(Listing *listing);

/* A match, with its description filled in: "Tetris · 8,900". */
const Listed *listing_get(Listing *listing, int match);

/* What to put in the field for a match, which the caller frees. */
char *listing_pick(const Listing *listing, const NameRules *rules, int match);
