/* The controls. Each draws itself and returns true in the pass in which it was used or its value
 * changed. `disabled` is NULL, or the reason that its tooltip gives. */
#pragma once

#include "ui/label.h"

typedef enum { BUTTON_PLAIN, BUTTON_PRIMARY, BUTTON_QUIET /* no frame until hovered */ } ButtonKind;

bool ui_button(Ui *ui, Rect rect, const char *label, ButtonKind kind, const char *disabled);
float ui_button_width(Ui *ui, const char *label);

/* The label at the left of the rectangle, the switch at its right. */
bool ui_toggle(Ui *ui, Rect rect, const char *label, bool *value, const char *disabled);

/* Reports each change while it is dragged. An arrow key moves it by `step`. */
bool ui_slider(Ui *ui, Rect rect, const char *name, int64_t *value, int64_t low, int64_t high,
               int64_t step, const char *disabled);

/* A number between a minus and a plus button; it can also be typed. */
bool ui_stepper(Ui *ui, Rect rect, const char *name, int *value, int low, int high,
                const char *disabled);

/* A few choices side by side, or many in a list that drops down. `chosen` may be -1 for none. */
bool ui_segments(Ui *ui, Rect rect, const char *name, const char *const *choices, int count,
                 int *chosen, const char *disabled);
bool ui_dropdown(Ui *ui, Rect rect, const char *name, const char *const *choices, int count,
                 int *chosen, const char *disabled);

/* A dialog's Cancel and main button, cut from the bottom of `body`. Enter presses the main one.
 * With a NULL `verb` there is only Close. */
typedef enum { REPLY_NONE, REPLY_CANCEL, REPLY_CONFIRM } Reply;
Reply ui_dialog_buttons(Ui *ui, Rect *body, const char *verb, const char *disabled);

/* One such button, cut from the right of `row`. Enter presses a primary one. */
bool ui_dialog_button(Ui *ui, Rect *row, const char *label, ButtonKind kind, const char *disabled);

/* The ring round a control of one's own that has the focus. */
void ui_focus_ring(Ui *ui, Rect rect, float radius);
