/* Changing the case of a string by Unicode's full rules, for no language in particular: one
 * character may become several (ß, SS), and a capital sigma at the end of a word becomes ς. */
#pragma once

#include "games/karel/machine/strings.h"

typedef enum {
    CASING_UPPER,
    CASING_LOWER,
    CASING_FOLD,       /* for comparing without regard to case */
    CASING_CAPITALIZE, /* title case for the first character, lower case for the rest */
    CASING_TITLE,      /* the same for each run of cased letters */
    CASING_SWAP,
} Casing;

/* Makes the string and returns it from the call. False if the run has failed for want of memory. */
bool casing_return(NativeCall *call, Units text, Casing casing);
