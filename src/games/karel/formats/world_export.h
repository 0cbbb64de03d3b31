/* Writes a world in the format that a file's name asks for, and says what the library that reads
 * such files would miss or refuse. */
#pragma once

#include "base/buffer.h"
#include "games/karel/formats/world_dialect.h"
#include "games/karel/rules/world.h"

typedef struct {
    const char *path;     /* a name without a world's extension gets the world's own format */
    WorldDialect dialect; /* for a .w file */
    const char *source;   /* NULL, or the text that the world came from, whose form is kept */
} WorldExport;

/* `caveat` gets the reasons why the file is not the whole world to its library, or an empty
 * message. It may be NULL. */
void karel_world_export(const World *world, const WorldExport *request, Buffer *out, Error *caveat);
