/* The studio's programs and its world as the shell's documents: describing them, and writing them.
 */
#pragma once

#include "engine/host.h"
#include "games/karel/studio/studio.h"

/* Each language's program has that language's number, and the world comes after them. */
enum { WORLD_DOCUMENT = LANGUAGE_COUNT, KAREL_DOCUMENT_COUNT };
enum {
    WORLD_ONLY = 1 << WORLD_DOCUMENT,
    ALL_PROGRAMS = WORLD_ONLY - 1,
};

/* Those that the world can be saved with, its own first. */
const char *karel_world_extensions(const KarelStudio *studio);

/* `building` says that the world editor is open. Returns the count. */
int karel_documents_list(const KarelStudio *studio, const Settings *settings, bool building,
                         Document documents[MAX_DOCUMENTS]);
bool karel_document_write(KarelStudio *studio, Host *host, int document, const char *path,
                          Error *error);

/* Writes the world if the name has a world's extension, and otherwise the program, and tells the
 * player. The world is written as it stands, so that a run can make a goal. */
bool karel_write_by_extension(KarelStudio *studio, Host *host, const char *path, Error *error);
