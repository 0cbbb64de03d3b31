/* The shell's side of a Ui: making one, running its passes, and stacking menus and dialogs on it.
 */
#pragma once

#include "ui/ui.h"

void ui_init(Ui *ui, DrawList *draw);
void ui_free(Ui *ui);

/* Call draw_begin and set the Ui's fields first. `event` may be NULL; its positions are in layout
 * units. ui_end_pass returns whether a control took the event. */
void ui_begin_pass(Ui *ui, const Event *event);
bool ui_end_pass(Ui *ui);

/* What follows lies on top of what came before, which gets no input. Each layer has its own focus,
 * kept for as long as its `key` stays the same. Returns true in its first pass. */
bool ui_begin_layer(Ui *ui, uint64_t key);
bool ui_layer_is_top(const Ui *ui);

/* For an event that no pass is needed for. */
void ui_move_pointer(Ui *ui, Vec position);
Vec ui_pointer(const Ui *ui);

/* Moves the top layer's focus to the next control, or with -1 the previous. */
void ui_step_focus(Ui *ui, int direction);
bool ui_any_focus(const Ui *ui);
bool ui_enter_is_free(const Ui *ui); /* the control with the focus has no use for Enter */

/* Gives up the focus, any drag and any open list: another screen is coming. */
void ui_reset(Ui *ui);

/* Something changed after it was drawn, so the pass should be run again. */
void ui_again(Ui *ui);
bool ui_wants_again(const Ui *ui);

bool ui_is_dragging(const Ui *ui);
bool ui_has_popup(const Ui *ui);
int64_t ui_wake_time(const Ui *ui); /* INT64_MAX at rest */
Cursor ui_cursor(const Ui *ui);
Rect ui_caret(const Ui *ui);
