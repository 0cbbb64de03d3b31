/* Reads .w world files, in Java's dialect, Python's, or a mixture. The caller owns the WorldFile.
 */
#pragma once

#include "games/karel/formats/world_dialect.h"
#include "games/karel/rules/world.h"

#define WORLD_EXTENSION ".w"
enum { WORLD_FILE_MAX_BYTES = 32 * MIB };

typedef struct {
    World world;       /* release with world_free */
    bool places_karel; /* the file has a Karel line */
} WorldFile;

/* `text` is as base/text.h decodes it. The two libraries read a missing bag and a repeated pile
 * differently, so the result depends on the dialect. On failure `file` is untouched. */
bool karel_world_read(const char *text, WorldDialect dialect, WorldFile *file, Error *error);

/* Whether the text begins as a world file does, whatever its name. */
bool karel_world_recognize(const char *text);
