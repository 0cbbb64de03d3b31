/* The Up button, and the way to the shown folder as names to click: "Downloads › Assignment1". */
#pragma once

#include "app/files/places.h"

/* The names start at `place`, which holds `folder`, or with NULL at the root. Returns the folder
 * chosen in this pass, which the caller frees; or NULL. Alt+Up presses the button. */
char *path_bar_draw(Ui *ui, Rect rect, const char *folder, const Place *place);
