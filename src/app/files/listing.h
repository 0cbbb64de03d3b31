/* The files and folders that the browser lists, and those of them that fit what is typed. Only the
 * entries that might be shown are looked up on the disk. A zeroed Listing is empty. */
#pragma once

#include "base/file.h"
#include "base/format.h"

/* More names than this are only reached by typing a part of them. */
enum { LISTING_MOST = 10000 };

typedef struct {
    char *path;
    char *shown; /* its name as valid UTF-8, without the extension of a save */
    /* A saved game from another folder: listed only when a name is typed. */
    bool elsewhere;

    /* The listing's own. */
    bool examined;
    bool hidden;
    FileInfo info;
    Label description; /* empty until it is asked for */
} Entry;

typedef enum { ORDER_BY_NAME, ORDER_NEWEST_FIRST, ORDER_AS_ADDED } ListingOrder;

typedef struct {
    ListingOrder order;
    ARRAY(Entry) entries;
    ARRAY(Entry *) matches;
    bool cut_short; /* more would match than LISTING_MOST */
} Listing;

typedef struct {
    const char *part;       /* of the name; "" for all */
    const char *extensions; /* NULL for every kind */
    bool only_folders;
    bool every_folder; /* whatever `part` is */
} ListingFilter;

void listing_free(Listing *listing);

/* Adding empties the matches. A path is added once. */
void listing_add(Listing *listing, const char *path);

/* All but hidden names, and but `left_out`, which may be NULL. */
bool listing_add_folder(Listing *listing, const char *folder, const char *left_out, Error *error);
void listing_add_saves_elsewhere(Listing *listing, const char *folder);

/* But for ORDER_AS_ADDED, folders come first. */
void listing_narrow(Listing *listing, const ListingFilter *filter);

/* A match, with its description. */
const Entry *listing_get(Listing *listing, int match);

/* The match that has this path, or -1. */
int listing_find(const Listing *listing, const char *path);
