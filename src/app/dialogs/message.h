/* Dialogs that only say or ask something. */
#pragma once

#include "app/app.h"
#include "engine/host.h"

void message_alert(App *app, const char *title, const char *message);

/* `answered` is called exactly once, after the dialog has gone. The question's own callback is not
 * used. */
void message_ask(App *app, const Question *question, void (*answered)(void *context, int answer),
                 void *context);
