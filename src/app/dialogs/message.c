#include "app/dialogs/message.h"

#include "app/shell.h"
#include "base/str.h"

static const float WIDTH = 440;
static const float TALLEST_TEXT = 360;
static const float BUTTON_ROOM = 116;

typedef struct {
    Dialog dialog;
    char *text;
    Label answers[MAX_ANSWERS];
    int count;
    int answer;
    void (*answered)(void *context, int answer);
    void *context;
} Message;

static bool draw(Dialog *dialog, App *app, Rect body) {
    Message *message = (Message *)dialog;
    Ui *ui = &app->ui;
    Rect row = cut_bottom(&body, CONTROL_HEIGHT, SPACE_MARGIN);
    float buttons = BUTTON_ROOM;
    bool open = true;
    ui_paragraph(ui, body, STYLE_BODY, ALIGN_LEFT, 0, message->text);
    for (int i = 0; i < message->count; i++) {
        buttons += fmaxf(BUTTON_ROOM, ui_button_width(ui, message->answers[i].text) + SPACE);
        if (!ui_dialog_button(ui, &row, message->answers[i].text,
                              i == 0 ? BUTTON_PRIMARY : BUTTON_PLAIN, NULL))
            continue;
        message->answer = i;
        open = false;
    }
    if (message->answered && ui_dialog_button(ui, &row, "Cancel", BUTTON_PLAIN, NULL))
        open = false;
    dialog->size.x =
        fmaxf(WIDTH, fmaxf(buttons, ceilf(ui_text_width(ui, STYLE_TITLE, dialog->title.text))));
    dialog->size.y =
        fminf(TALLEST_TEXT, ui_paragraph_height(ui, dialog->size.x, STYLE_BODY, message->text)) +
        SPACE_MARGIN + CONTROL_HEIGHT;
    return open;
}

static void release(Dialog *dialog, App *app) {
    (void)app;
    Message *message = (Message *)dialog;
    if (message->answered)
        message->answered(message->context, message->answer);
    free(message->text);
}

void message_ask(App *app, const Question *question, void (*answered)(void *context, int answer),
                 void *context) {
    Message *message = NEW(Message);
    *message = (Message){.dialog = {.title = format_label("%s", question->title),
                                    .size = {WIDTH, TALLEST_TEXT},
                                    .draw = draw,
                                    .release = release,
                                    .leave = answered ? NULL : dialog_just_leave},
                         .text = string_copy(question->message ? question->message : ""),
                         .answer = ANSWER_CANCEL,
                         .answered = answered,
                         .context = context};
    for (; message->count < MAX_ANSWERS && question->answers[message->count]; message->count++) {
        message->answers[message->count] = format_label("%s", question->answers[message->count]);
    }
    dialog_open(app, &message->dialog);
}

void message_alert(App *app, const char *title, const char *message) {
    message_ask(app, &(Question){.title = title, .message = message, .answers = {"OK"}}, NULL,
                NULL);
}
