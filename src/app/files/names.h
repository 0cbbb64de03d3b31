/* Which file a typed name means. A `char *` result is the caller's to free. */
#pragma once

#include "base/memory.h"

/* Without outer blanks, or the quotes that a copied path comes in, and with ~ spelt out. The
 * functions below take a name that has been through this. */
NEVER_NULL char *name_tidy(const char *typed);

typedef struct {
    /* Where a relative name starts. */
    const char *folder;
    /* The kinds asked for, the default first: ".svg .png". */
    const char *extensions;
    /* For writing: other kinds that may be typed; or NULL. */
    const char *also_written;
    /* For opening: where a bare name is also looked for as a saved game; either may be NULL. */
    const char *save_folders[2];
    bool takes_folders; /* a folder can be chosen too */
} NameRules;

/* A name of a kind that can be written stays as it is, and one of no kind gets the default. NULL,
 * with the reason, for any other kind and for a name that no file can have. */
char *name_to_write(const NameRules *rules, const char *name, Error *error);

/* A file or folder that exists, whose extension and letter case need not be typed; or NULL with
 * the reason. */
char *name_to_open(const NameRules *rules, const char *name, Error *error);
