/* Tidies a program's indentation. Only the blanks at the start of lines change, never those within
 * a string, so the program means what it did and every line keeps its number. */
#pragma once

#include "games/karel/editor/document.h"

/* One step of undo; the caret stays where it was in its line's code. Where indentation makes the
 * blocks and is itself wrong, nothing changes, and the error names the line. */
bool code_tidy(CodeDocument *document, Error *error);
