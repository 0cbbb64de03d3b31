/* Dialogs that only say or ask something. Their strings are copied. */
#pragma once

#include "ui/dialog.h"

enum {
    MAX_ANSWERS = 3,
    ANSWER_CANCEL = -1,
};

typedef struct {
    const char *title;
    const char *message;
    /* The first is the default. A Cancel button is added. */
    const char *answers[MAX_ANSWERS];
    /* Called exactly once, after the dialog has gone, with the answer's position or ANSWER_CANCEL.
     */
    void (*on_answer)(void *context, int answer);
    void *context;
} Question;

void message_alert(DialogStack *stack, const char *title, const char *message);
void message_alert_error(DialogStack *stack, const char *title, const Error *error);
void message_ask(DialogStack *stack, const Question *question);
