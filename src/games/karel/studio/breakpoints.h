/* Where a document's breakpoints hold in the program compiled from it: before the first statement
 * of the marked line, or of the next line that has one. A zeroed list is empty; release it with
 * ARRAY_FREE. */
#pragma once

#include "games/karel/editor/document.h"
#include "games/karel/machine/machine.h"

typedef ARRAY(int) KarelBreakpoints; /* the statements' offsets, in order */

void karel_breakpoints_resolve(KarelBreakpoints *breakpoints, const CodeDocument *document,
                               const Program *program);

/* Adds them to a machine's reasons to stop. The list must stay in place while that is used. */
MachineUntil karel_breakpoints_add(KarelBreakpoints *breakpoints, MachineUntil until);

/* Sets or clears the mark on a line, from 0. With a program, a new one moves down to where it will
 * hold. */
void karel_breakpoints_toggle(CodeDocument *document, const Program *program, int line);

bool karel_breakpoints_exist(const CodeDocument *document);
void karel_breakpoints_clear(CodeDocument *document);
