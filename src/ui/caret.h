/* The caret of the control that is being typed into, and an input method's composition: text that
 * shows at the caret, but is no part of the control's own until the user confirms it. */
#pragma once

#include "ui/ui.h"

/* `cursor` counts code points, and -1 is the end. "" ends the composition. */
void ui_set_composition(Ui *ui, const char *text, int cursor);
bool ui_is_composing(const Ui *ui);
float ui_composition_width(Ui *ui, Font font);

/* Draws the caret's line, moved so far to the right. */
typedef void (*CaretLine)(const void *context, float shift);

/* Draws the line, opened at the caret for the composition if there is one, and the caret, whose
 * width is not read. The input method's list of candidates opens there. */
void ui_draw_caret_line(Ui *ui, Font font, Rect caret, CaretLine show_line, const void *context);
