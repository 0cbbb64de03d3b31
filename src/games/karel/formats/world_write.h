/* Writes a world as a file, as JSON and as a picture in text. */
#pragma once

#include "base/buffer.h"
#include "base/format.h"
#include "base/json.h"
#include "games/karel/formats/world_dialect.h"
#include "games/karel/rules/world.h"

/* In the world's own format, so that the text reads back as the same world in either dialect. */
void karel_world_write(const World *world, WorldDialect dialect, Buffer *out);

/* The WORLD of the command line's JSON. The caller releases it. */
cJSON *karel_world_json(const World *world);

/* A drawing, unless the world is too large for a terminal, and a line on Karel. */
void karel_world_picture(const World *world, Buffer *out);

Label karel_color_label(CornerColor color); /* "dark_gray", or "#ff8000" for one without a name */
Label karel_corner_label(const World *world, int corner); /* "(3, 1)" */

/* "no beepers", "1 ball", "infinitely many tokens": in the words of the world's course. */
Label karel_objects_label(const World *world, const char *kind, int32_t count);
Label karel_piles_label(const World *world, ItemPlace place); /* "2 apples, 1 star" */
