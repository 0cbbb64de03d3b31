/* The JSON worlds of Reeborg's World. Under the key "quadrille", which Reeborg ignores, a world may
 * ask for walls or a size drawn at random and for a path to be followed, in place of a script. */
#pragma once

#include "base/buffer.h"
#include "games/karel/formats/world_file.h"

#define REEBORG_OWN_KEY "quadrille"
enum { REEBORG_MAX_ITEMS = 10000 };

/* Whether it is JSON that has a world's keys. */
bool reeborg_recognize(const char *text);

/* On failure `file` is untouched. */
bool reeborg_read(const char *text, WorldFile *file, Error *error);

/* `old` is NULL, or the text that the world was read from: its description, scripts and whatever
 * else a World has no place for are kept. */
void reeborg_write(const World *world, const char *old, Buffer *out);
