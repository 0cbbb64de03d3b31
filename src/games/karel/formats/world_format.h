/* The kinds of world file, and how to tell them apart. */
#pragma once

#include "games/karel/rules/world.h"

#define WORLD_EXTENSION ".w"
#define WORLD_EXTENSIONS ".w .kwld .json"
#define WORLD_GOAL_MARK "_end"
#define WORLD_GOAL_SUFFIX WORLD_GOAL_MARK WORLD_EXTENSION

typedef enum {
    WORLD_FORMAT_STANFORD,
    WORLD_FORMAT_KWLD,
    WORLD_FORMAT_REEBORG,
    WORLD_FORMAT_COUNT
} WorldFormat;

const char *world_format_extension(WorldFormat format);

/* By the name's extension, in any case. `format` may be NULL. Not every .json file is a world. */
bool world_format_of_file(const char *name, WorldFormat *format);

/* By the look of the text; Stanford's unless it is plainly another. */
WorldFormat world_format_of_text(const char *text);

/* The one that holds all of this world. */
WorldFormat world_format_of_world(const World *world);

/* Whether the name alone says that this is a world. */
bool world_is_file_name(const char *name);
