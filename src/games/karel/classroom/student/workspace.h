/* Turns the zip that a course hands out into a folder to work in. */
#pragma once

#include "base/error.h"

typedef enum {
    ZIP_OF_LESSONS,  /* it has a lesson.txt: karel_course_open reads it, packed or not */
    ZIP_OF_PROGRAMS, /* starter programs with their worlds, as Stanford's assignments are */
    ZIP_OF_NEITHER,
} ZipContent;

typedef struct {
    ZipContent content;
    char *folder; /* the course, or the folder that holds the programs; the caller frees it */
    bool resumed; /* the zip had been unpacked before, and the work there was left as it is */
} Workspace;

/* Unpacks it into a folder of its own name in `parent`. No file is ever replaced, and the same zip
 * leads to the same folder again. Links, clutter and entries whose names would lead out of the
 * folder are left out. A zip with neither lessons nor programs is refused. */
bool karel_workspace_open(const char *zip, const char *parent, Workspace *workspace, Error *error);

/* Looks without unpacking. A zip of neither kind is refused, unless it holds other zips, as a
 * class's hand-ins may. */
bool karel_zip_content(const char *zip, ZipContent *content, Error *error);

/* Whether a file was unpacked from a zip, and has not been written since. */
bool karel_workspace_is_untouched(const char *path);
