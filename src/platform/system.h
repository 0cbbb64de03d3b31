/* What the desktop offers: the clipboard, the program's folders and the file manager. Every string
 * returned is the caller's to free. */
#pragma once

#include "base/common.h"

/* Without a window there is no clipboard: these give NULL and false. */
char *system_clipboard(void);
bool system_set_clipboard(const char *text);

/* NULL where the system cannot say. */
char *system_program_folder(void);
char *system_user_folder(void); /* made if it is missing */

/* Opens the system's file manager on the folder that holds `path`. False if that folder is gone,
 * if no file manager answers, and without a window. */
bool system_show_in_folder(const char *path);

/* Opens a file whose name ends in .pdf in the system's viewer. False as for a folder. */
bool system_show_pdf(const char *path);

/* The "file:" URL of an absolute path. */
char *system_file_url(const char *path);
