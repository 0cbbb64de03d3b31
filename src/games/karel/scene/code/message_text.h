/* Sets a compiler's message as a paragraph, with the code that it quotes in `backquotes` in the
 * code face. */
#pragma once

#include "ui/ui.h"

/* From the top of `rect`, however tall it gets. Returns the height; without `shown` it only
 * measures. */
float karel_message_text(Ui *ui, Rect rect, const char *text, bool shown);
