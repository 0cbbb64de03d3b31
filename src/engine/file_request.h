/* What a scene or the shell wants of the file dialog. */
#pragma once

#include "base/error.h"

typedef enum { FILE_TO_OPEN, FILE_TO_WRITE, FOLDER_TO_OPEN } FilePurpose;

typedef struct {
    FilePurpose purpose;
    const char *title; /* "Export maze" */
    const char *verb;  /* "Export" */
    /* Those listed, as ".svg .png". The first is added to a name to write that has none. */
    const char *extensions;
    /* Where it starts; NULL for where that kind of file was last used. */
    const char *folder;
    /* NULL, or the name that the field starts with. A saved game never has one. */
    const char *suggested;
    /* With FILE_TO_OPEN: a folder can be chosen too. */
    bool takes_folders;

    /* On false the dialog stays, with the error. */
    bool (*on_choose)(void *context, const char *path, Error *error);
    /* Optional. Called exactly once, after the dialog has gone, whether or not a file was chosen.
     */
    void (*on_close)(void *context);
    void *context;
} FileRequest;

/* A copy that owns its strings, for file_request_free. */
FileRequest file_request_copy(const FileRequest *request);
void file_request_free(FileRequest *request);

/* Whether a name ends in one of the extensions of a list such as ".svg .png", in any case. */
bool extensions_match(const char *extensions, const char *name);
