/* A course's folder as students get it: programs at its top or in src/, and their worlds beside
 * them or in worlds/. A ProgramFolder owns its strings; a zeroed one is empty. */
#pragma once

#include "base/array.h"
#include "base/error.h"
#include "games/karel/machine/program.h"

enum { FOLDER_MAX_PROGRAMS = 500 };

typedef struct {
    char *path;
    char *name;  /* within the folder: "src/Walk.java" */
    char *world; /* its path, or NULL */
} FolderProgram;

typedef struct {
    char *path;
    ARRAY(FolderProgram) programs;
} ProgramFolder;

/* Fills an empty one, which is to be freed whatever happens. A folder without programs is an error.
 */
bool karel_folder_read(ProgramFolder *folder, const char *path, Error *error);
void karel_folder_free(ProgramFolder *folder);

/* Whether the folder, or one directly in it, is a lesson. */
bool karel_folder_has_lessons(const char *path);
