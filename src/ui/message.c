#include "ui/message.h"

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
    void (*on_answer)(void *context, int answer);
    void *context;
} Message;

static bool draw(Dialog *dialog, Ui *ui, Rect body) {
    Message *message = (Message *)dialog;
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
    if (message->on_answer && ui_dialog_button(ui, &row, "Cancel", BUTTON_PLAIN, NULL))
        open = false;
    dialog->size.x =
        fmaxf(WIDTH, fmaxf(buttons, ceilf(ui_text_width(ui, STYLE_TITLE, dialog->title.text))));
    dialog->size.y =
        fminf(TALLEST_TEXT, ui_paragraph_height(ui, dialog->size.x, STYLE_BODY, message->text)) +
        SPACE_MARGIN + CONTROL_HEIGHT;
    return open;
}

static void release(Dialog *dialog) {
    Message *message = (Message *)dialog;
    if (message->on_answer)
        message->on_answer(message->context, message->answer);
    free(message->text);
}

void message_ask(DialogStack *stack, const Question *question) {
    Message *message = NEW(Message);
    *message = (Message){
        .dialog = {.title = format_label("%s", question->title),
                   .size = {WIDTH, TALLEST_TEXT},
                   .draw = draw,
                   .release = release,
                   .dismissible = !question->on_answer},
        .text = string_copy(question->message ? question->message : ""),
        .answer = ANSWER_CANCEL,
        .on_answer = question->on_answer,
        .context = question->context,
    };
    for (int i = 0; i < MAX_ANSWERS && question->answers[i]; i++)
        message->answers[message->count++] = format_label("%s", question->answers[i]);
    dialogs_push(stack, &message->dialog);
}

void message_alert(DialogStack *stack, const char *title, const char *message) {
    message_ask(stack, &(Question){.title = title, .message = message, .answers = {"OK"}});
}

void message_alert_error(DialogStack *stack, const char *title, const Error *error) {
    char text[ERROR_TEXT_SIZE];
    message_alert(stack, title, error_sentence(error, text, sizeof text));
}
