/* The edits that know about code: indentation, comments and whole lines. Each is one step of undo.
 */
#pragma once

#include "games/karel/editor/document.h"

/* Enter: the new line is indented as the language and the file's own habit suggest. */
void code_break_line(CodeDocument *document);

/* Call after a character has been typed: a `}`, or the colon of an `else`, lines up with what it
 * belongs to. */
void code_align_typed(CodeDocument *document);

/* Tab: indents the selected lines, or without a selection goes on to the next stop. */
void code_indent_more(CodeDocument *document);
void code_indent_less(CodeDocument *document);

/* Backspace among leading spaces takes a whole level. False if the caret is elsewhere. */
bool code_erase_indent(CodeDocument *document);

void code_toggle_comment(CodeDocument *document);

/* The selection, or without one the caret's line. */
void code_copy(CodeDocument *document, Ui *ui, bool cut);
void code_paste(CodeDocument *document, Ui *ui);
