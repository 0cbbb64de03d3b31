/* Finds the world that belongs to a program, and the goal that belongs to a world. The caller frees
 * each path. */
#pragma once

#include "base/file.h"
#include "base/format.h"
#include "base/os.h"
#include "games/karel/formats/world_dialect.h"
#include "games/karel/formats/world_format.h"
#include "games/karel/machine/program.h"

/* The text of the world that a program gets when no file is found. */
static const char WORLD_EMPTY_TEXT[] =
    "Dimension: (10, 10)\nKarel: (1, 1) east\nBeeperBag: INFINITE\n";

typedef struct {
    char *path; /* NULL for an empty world, which then has this name and text */
    Label name;
    Label text;
    bool is_own;  /* the program names it or shares its name, so it is no guess */
    Error notice; /* why it may not be the world meant; its message is empty if there is no doubt */
} FoundWorld;

/* Looks beside the program's file, in worlds/, and in the folder above its src/: for the world that
 * it asks for, then for one with the name of its class or file, then for DefaultWorld, then for the
 * only one there is. `program` is NULL for one that does not compile. */
FoundWorld karel_find_world(const char *program_path, const Program *program);

/* Those places, nearest first. Release them with file_names_free. */
FileNames karel_world_folders(const char *program_path);

/* NAME_end.w for NAME.w, and likewise in the other formats; NULL if there is no such file. */
char *karel_find_goal(const char *world_path);

/* The paths of NAME_end2.w and the like. Release them with file_names_free. */
FileNames karel_find_other_goals(const char *world_path);

/* The file or folder of that name, in another letter case if need be; NULL if there is none. */
char *karel_find_entry(const char *folder, const char *name, FileKind kind);
