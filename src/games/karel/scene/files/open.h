/* Puts a program or world file into the studio, without asking about what it replaces. */
#pragma once

#include "engine/host.h"
#include "games/karel/studio/studio.h"

typedef enum {
    OPEN_WORLD,
    OPEN_PROGRAM,    /* it may keep the world that is open */
    OPEN_ASSIGNMENT, /* a program with its own world */
} OpenKind;

/* OPEN_WORLD or OPEN_PROGRAM, by the name or else by the text. */
OpenKind karel_kind_of_file(const char *path, const char *text);

/* Whether the file is within its size limit and, if it is a world, sound. */
bool karel_check_file(const KarelStudio *studio, const char *path, const Text *text, Error *error);

bool karel_open_text(KarelStudio *studio, Host *host, OpenKind kind, const char *path,
                     const char *text, Error *error);
bool karel_open_path(KarelStudio *studio, Host *host, OpenKind kind, const char *path,
                     Error *error);
