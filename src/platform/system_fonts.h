/* Asks the system which of its fonts has a character. Its library is loaded only here, so the
 * program starts without it and runs where there is none. The opener owns the SystemFonts. */
#pragma once

#include "base/common.h"

typedef struct SystemFonts SystemFonts;

SystemFonts *system_fonts_open(void); /* NULL where the system cannot be asked */
void system_fonts_close(SystemFonts *fonts);

/* The path of an OpenType file, which the caller frees, and the face's index in it; or NULL. */
char *system_fonts_find(SystemFonts *fonts, uint32_t codepoint, bool bold, int *index);
