/* The on-screen keyboard, shown while a controller is in use and a text field has the focus. It
 * types through the same events as a real one. A zeroed PadKeyboard is ready. */
#pragma once

#include "app/app.h"

static const float PAD_KEYBOARD_HEIGHT = 196;

typedef struct {
    int col;
    int row;
    bool capitals;
} PadKeyboard;

bool pad_keyboard_is_shown(const App *app);
void pad_keyboard_draw(App *app, Rect room);

/* Takes the directions, A (type), X (erase), Y (space) and Start (done) while it is shown. */
bool pad_keyboard_take(App *app, const Event *event);
