/* The stack of open dialogs. A kind of dialog embeds Dialog as the first member of one allocation,
 * which the App takes over when it is opened. */
#pragma once

#include "app/app.h"
#include "ui/widgets.h"

typedef struct Dialog Dialog;

struct Dialog {
    Label title;
    Vec size;                                          /* of the body; `draw` may change it */
    bool (*draw)(Dialog *dialog, App *app, Rect body); /* false closes it */

    /* Optional. */
    void (*release)(Dialog *dialog,
                    App *app); /* however it closed: frees what it holds, but not itself */
    void (*leave)(Dialog *dialog,
                  App *app); /* with this, a shortcut or quitting closes it, after calling this */
    bool urgent;             /* Save and Load open above it instead */
    const char *focus;       /* the control that starts with the focus */

    uint64_t key;
    bool closed;
};

void dialog_open(App *app, Dialog *dialog);
void dialog_draw_all(App *app);

/* Closes the top one, as Esc does. */
void dialog_cancel(App *app);

/* Closes them all if each has a `leave`. */
bool dialog_make_way(App *app);
void dialog_just_leave(Dialog *dialog, App *app); /* a `leave` for those with nothing to lose */

void dialog_drop_closed(App *app);
void dialog_close_all(App *app);

/* The cause of a failure as a sentence, in red, from the top of `rect`. Returns the height. */
float dialog_problem(Ui *ui, Rect rect, const char *text);
