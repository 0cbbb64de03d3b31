/* The band across a daily game: which it is, whether this try counts, and where to go from it. */
#pragma once

#include "app/shell_actions.h"

static const float DAILY_BAND_HEIGHT = 44;

/* Whether the game in front is a daily one. */
bool daily_band_is_wanted(const Switcher *switcher);

/* For a window with no room for the band: a few words for the hint bar while the try goes on, or
 * "" once the band has more to offer than the hints. */
Label daily_band_in_short(const Switcher *switcher);

/* Returns the shell's action that was chosen, or -1. */
int daily_band_draw(const ShellActions *shell, Ui *ui, Rect rect);
