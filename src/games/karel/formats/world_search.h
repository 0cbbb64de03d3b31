/* Finds the world that belongs to a program, and the goal that belongs to a world. The caller frees
 * each path. */
#pragma once

#include "base/os.h"
#include "games/karel/formats/world_dialect.h"
#include "games/karel/machine/program.h"

#define WORLD_GOAL_SUFFIX "_end.w"

/* The text of the world that a program gets when no file is found. */
static const char WORLD_EMPTY_TEXT[] =
    "Dimension: (10, 10)\nKarel: (1, 1) east\nBeeperBag: INFINITE\n";

/* Looks beside the program's file and in worlds/ for the world that it asks for, then for one with
 * the name of its class or file, then for DefaultWorld.w. NULL if there is none. `program` is NULL
 * for one that does not compile. */
char *karel_find_world(const char *program_path, const Program *program);

/* NAME_end.w for NAME.w, or NULL if there is no such file. */
char *karel_find_goal(const char *world_path);

/* The file or folder of that name, in another letter case if need be; NULL if there is none. */
char *karel_find_entry(const char *folder, const char *name, FileKind kind);
