/* The bar along the bottom: the keys that matter now, and the game's share code. */
#pragma once

#include "app/shell_actions.h"

static const float HINT_BAR_HEIGHT = 32;

typedef struct {
    const GameSlot *front;
    const ShellActions *shell;
    Label note; /* "", or words to show in place of the code */
    bool using_pad;
    bool typing; /* into the scene itself, not into a dialog */
} HintBar;

/* Returns whether the code was clicked. */
bool hint_bar_draw(const HintBar *bar, Ui *ui, Rect rect);
