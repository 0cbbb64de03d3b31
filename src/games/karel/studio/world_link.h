/* The tie between the world in the studio and a file: where that is, and whether either has changed
 * since the two last agreed. A zeroed WorldLink is no file; it owns its path. */
#pragma once

#include "base/file.h"
#include "games/karel/formats/world_dialect.h"
#include "games/karel/rules/world.h"

typedef struct {
    char *path;
    uint64_t text_hash; /* of the file's text, as it was read or written */
    /* A lesson keeps its own world, so edits that were saved stay edits. This is their hash. */
    uint64_t saved_edits;
    FileInfo stamp; /* of the file when it was last polled; zeroed before that */
    bool changed;   /* the file holds something else now */
} WorldLink;

/* Ties it to a file with that text, or to none if the path names no regular file. */
void karel_link_set(WorldLink *link, const char *path, const char *text);
void karel_link_free(WorldLink *link);

/* Brings `changed` up to date. */
void karel_link_poll(WorldLink *link);

/* Writes a world, and returns the text for the caller to free; NULL on failure. Over the link's own
 * file it keeps that file's dialect, encoding, line ends, comment lines and speed. `source` and
 * `caveat` are as for karel_world_export. */
char *karel_link_write(const WorldLink *link, const char *path, const World *world,
                       WorldDialect dialect, const char *source, Error *caveat, Error *error);

/* An absolute path, since the program may next start in another folder. The caller frees it. */
char *karel_whole_path(const char *path);

/* Whether a file looks untouched between two readings of its information. */
bool karel_same_stamp(FileInfo a, FileInfo b);
