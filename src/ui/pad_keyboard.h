/* The on-screen keyboard, shown while a controller is in use and a text field has the focus. It
 * types through the same events as a real one. A zeroed PadKeyboard is ready. */
#pragma once

#include "ui/ui.h"

static const float PAD_KEYBOARD_HEIGHT = 196;

typedef struct {
    int col;
    int row;
    bool capitals;
    Label typed; /* the text of the last event */
} PadKeyboard;

void pad_keyboard_draw(const PadKeyboard *keyboard, Ui *ui, Rect room);

/* Takes the directions, A (type), X (erase), Y (space) and Start (done), and gives the event that a
 * real keyboard would send, or one of kind EVENT_NONE. False for any other button. */
bool pad_keyboard_take(PadKeyboard *keyboard, Key button, Event *typed);
