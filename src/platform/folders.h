/* The folders and drives that the desktop offers its user. Strings are the caller's to free. */
#pragma once

#include "base/common.h"

typedef enum { FOLDER_HOME, FOLDER_DESKTOP, FOLDER_DOCUMENTS, FOLDER_DOWNLOADS } UserFolder;

/* NULL where the system cannot say. The folder need not exist. */
char *folders_find(UserFolder folder);

/* Visits the root of each drive, the system's own first. */
typedef void (*DriveVisit)(void *context, const char *name, const char *path);
void folders_list_drives(DriveVisit visit, void *context);

/* Whether the system's file manager hides a file for another reason than a dot before its name. */
bool folders_is_hidden(const char *path);
