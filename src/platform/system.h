/* What the desktop knows: the clipboard and the usual folders. Every string returned is the
 * caller's to free. */
#pragma once

#include "base/common.h"

/* Without a window there is no clipboard: these give NULL and false. */
char *system_clipboard(void);
bool system_set_clipboard(const char *text);

/* NULL where the system cannot say. */
char *system_program_folder(void);
char *system_user_folder(void); /* made if it is missing */
