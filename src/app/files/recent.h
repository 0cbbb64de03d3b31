/* What the settings remember of files: the latest ones, and where each kind was last used. */
#pragma once

#include "base/file.h"
#include "engine/file_request.h"
#include "engine/settings.h"

typedef enum { FILE_WAS_OPENED, FILE_WAS_WRITTEN } FileUse;

/* Call for every file or folder that the user opens or writes, by whatever way. */
void recent_note(Settings *settings, const char *path, FileUse use);

/* A file that was listed as recent stays so under its new path. Both are locations. */
void recent_rename(Settings *settings, const char *from, const char *to);

/* Absolute paths, the latest first. Some may be gone. Release with file_names_free. */
FileNames recent_paths(const Settings *settings);

/* Where the kind of file that a request asks for was last used, which the caller frees; NULL if
 * there is no such folder. For a saved game to write, only writing counts. */
char *recent_folder(const Settings *settings, FilePurpose purpose, const char *extensions);
