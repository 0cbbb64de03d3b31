#include "app/files/name_prompt.h"

#include "base/str.h"
#include "ui/art.h"
#include "ui/text_field.h"

static const char FIELD[] = "Name";
static const Vec SIZE = {420, 124};

typedef struct {
    Dialog dialog;
    NamePrompt prompt;
    TextField field;
    char problem[ERROR_TEXT_SIZE];
} PromptDialog;

static bool deliver(PromptDialog *own) {
    Error error;
    char *name = string_trimmed(text_edit_text(&own->field.edit));
    const bool done = name[0] ? own->prompt.on_name(own->prompt.context, name, &error)
                              : error_set(&error, "Type a name first.");
    if (!done)
        error_sentence(&error, own->problem, sizeof own->problem);
    free(name);
    return done;
}

static bool draw(Dialog *dialog, Ui *ui, Rect body) {
    PromptDialog *own = (PromptDialog *)dialog;
    const Reply reply = ui_dialog_buttons(ui, &body, own->prompt.verb, NULL);
    if (ui_text_field(ui, ui_field(ui, &body, FIELD), FIELD, &own->field, NULL))
        own->problem[0] = '\0';
    dialog->size.y = SIZE.y;
    if (own->problem[0]) {
        dialog->size.y += ceilf(ui_paragraph_height(ui, body.w, STYLE_BODY, own->problem));
        dialog_problem(ui, body, own->problem);
    }
    return reply == REPLY_CONFIRM ? !deliver(own) : reply == REPLY_NONE;
}

static void release(Dialog *dialog) {
    text_edit_free(&((PromptDialog *)dialog)->field.edit);
}

void name_prompt_open(DialogStack *stack, const NamePrompt *prompt) {
    PromptDialog *own = NEW(PromptDialog);
    own->dialog = (Dialog){.title = format_label("%s", prompt->title),
                           .size = SIZE,
                           .draw = draw,
                           .release = release,
                           .focus = FIELD};
    own->prompt = *prompt;
    text_edit_set(&own->field.edit, prompt->initial);
    text_edit_select_all(&own->field.edit);
    dialogs_push(stack, &own->dialog);
}
