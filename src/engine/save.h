/* The save file: a JSON envelope that names the format, its version and the game, round that game's
 * own state. A Save owns its document. */
#pragma once

#include "base/format.h"
#include "base/json.h"
#include "base/text.h"
#include "engine/claim.h"

static const char SAVE_EXTENSION[] = ".quadrille";
enum {
    SAVE_VERSION = 1,
    SAVE_MAX_BYTES = 64 * MIB,
};

typedef struct {
    cJSON *document;
    const char *game;
    const cJSON *state;
    bool newer; /* why it could not be read: it may well be sound */
} Save;

/* Takes `state` over. The caller releases the document. */
cJSON *save_wrap(const char *game, const char *progress, cJSON *state);
bool save_write(const char *path, const cJSON *document, Error *error);
bool save_write_text(const char *path, const char *text,
                     Error *error); /* a document already printed */

/* A save is named as one by its extension or its "format". Any other JSON object is perhaps a
 * damaged save, but may as well be a world or a class's marks. */
Claim save_claim(const char *path, const Text *text);

bool save_parse(const Text *text, Save *save, Error *error);
bool save_read(const char *path, Save *save, Error *error); /* the error names the file */
void save_free(Save *save);

/* The game and progress from the first bytes of a file, for a list. False if it does not start like
 * a save. */
bool save_peek(const char *path, Label *game, Label *progress);
