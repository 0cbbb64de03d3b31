/* Where a student is to begin writing in a starter program. */
#pragma once

#include "games/karel/editor/document.h"

/* Puts the caret there, so that the first keys do not land before the imports. A `pass` that stands
 * for the missing code is selected. */
void code_go_to_gap(CodeDocument *document);
