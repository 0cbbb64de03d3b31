/* Kinds of file, as told by the ends of their names. A list of them is text: ".svg .png". */
#pragma once

#include "base/buffer.h"
#include "base/format.h"

/* Steps through a list, which may be NULL: start with `rest` at the whole of it. */
bool kinds_next(const char **rest, Label *extension);

/* Adds the list as a sentence has it: ".svg, .png or .txt". Each is named once. */
void kinds_spell_out(const char *extensions, Buffer *text);

/* Whether what follows the last dot is meant as a kind of file, as in "sheet.pdf", rather than as
 * a part of the name, as in "v1.2" or "Mr. Smith". */
bool kind_is_named(const char *name);

bool kind_is_save(const char *name);

/* "Karel program", or for a save its game and progress: "Tetris · 8,900". It may read the file. */
Label kind_describe(const char *path);
