/* A stack of modal dialogs. A kind of dialog embeds Dialog as the first member of one allocation,
 * which the stack takes over when it is opened. A zeroed DialogStack is empty. */
#pragma once

#include "base/array.h"
#include "ui/widgets.h"

typedef struct Dialog Dialog;

struct Dialog {
    Label title;
    /* Of the body. `draw` may change it. */
    Vec size;
    /* False closes it. */
    bool (*draw)(Dialog *dialog, Ui *ui, Rect body);
    /* Optional. However it closed: frees what it holds, but not itself. It may open another. */
    void (*release)(Dialog *dialog);
    /* NULL, or the control that starts with the focus. */
    const char *focus;
    /* It holds nothing that could be lost, so a shortcut may close it. */
    bool dismissible;

    /* The stack's own. */
    uint64_t layer;
    bool closed;
};

typedef struct {
    ARRAY(Dialog *) open;
    uint64_t opened; /* how many there have been */
} DialogStack;

void dialogs_push(DialogStack *stack, Dialog *dialog);
bool dialogs_any(const DialogStack *stack);

/* Each is centred in `room`, over a veil across the screen. */
void dialogs_draw(DialogStack *stack, Ui *ui, Rect room);

/* Closes the top one, as Esc does. */
void dialogs_cancel_top(DialogStack *stack);

/* Closes them all, if each is dismissible. */
bool dialogs_dismiss(DialogStack *stack);

/* Releases those that have closed; call it outside a pass. Returns whether there were any. */
bool dialogs_drop_closed(DialogStack *stack);

void dialogs_cancel_all(DialogStack *stack);
void dialogs_free(DialogStack *stack);

/* The cause of a failure as a sentence, in red, from the top of `rect`. Returns the height. */
float dialog_problem(Ui *ui, Rect rect, const char *text);
