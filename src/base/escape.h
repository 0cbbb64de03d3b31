/* Users' text, written into other formats so that it stays text. */
#pragma once

#include "base/buffer.h"

/* For HTML and SVG, in content or a quoted attribute. Control characters and malformed bytes become
 * U+FFFD. */
void escape_markup(Buffer *out, const char *text);

/* One CSV field, quoted if need be. One that a spreadsheet would run as a formula gets an
 * apostrophe in front. Control characters other than tab and line feed become '?'. */
void escape_csv(Buffer *out, const char *text);

/* For a terminal: control characters become '?'. */
void escape_terminal(Buffer *out, const char *text);
