/* Routes events: to the open dialog or menu, the control with the focus, the shell's shortcuts,
 * then the scene. Its entry is app_handle. */
#pragma once

#include "app/app.h"

/* Tells the scene in front that every key it holds is up. */
void input_release_keys(App *app);
