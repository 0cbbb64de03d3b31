#include "app/dialogs/code_dialog.h"

#include "ui/art.h"
#include "ui/text_field.h"

static const char FIELD[] = "Code";
static const Vec SIZE = {420, 156};

typedef struct {
    Dialog dialog;
    Opener *opener;
    TextField field;
    char problem[ERROR_TEXT_SIZE];
} CodeDialog;

static bool draw(Dialog *dialog, Ui *ui, Rect body) {
    CodeDialog *own = (CodeDialog *)dialog;
    char *problem = own->problem;
    const Reply reply = ui_dialog_buttons(ui, &body, "Play", NULL);
    if (ui_text_field(ui, ui_field(ui, &body, FIELD), FIELD, &own->field, NULL))
        problem[0] = '\0';
    body = rect_inset(rect_moved(body, 0, -SPACE_HALF), 0, -SPACE_HALF);
    if (problem[0])
        dialog_problem(ui, body, problem);
    else
        ui_paragraph(ui, body, STYLE_MUTED, ALIGN_LEFT, 0,
                     "Each game shows its code at the bottom right. The same code gives the same "
                     "maze, bricks or secret.");
    if (reply != REPLY_CONFIRM)
        return reply == REPLY_NONE;
    Error error;
    if (open_code(own->opener, text_edit_text(&own->field.edit), &error))
        return false;
    error_sentence(&error, own->problem, sizeof own->problem);
    return true;
}

static void release(Dialog *dialog) {
    text_edit_free(&((CodeDialog *)dialog)->field.edit);
}

void code_dialog_open(DialogStack *dialogs, Opener *opener, const char *code) {
    CodeDialog *own = NEW(CodeDialog);
    own->dialog = (Dialog){.title = format_label("Play a code"),
                           .size = SIZE,
                           .draw = draw,
                           .release = release,
                           .focus = FIELD};
    own->opener = opener;
    text_edit_set(&own->field.edit, code);
    dialogs_push(dialogs, &own->dialog);
}
