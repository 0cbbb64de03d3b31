/* Carries out what the App's parts have asked for: the shell's actions, and the scenes' requests.
 */
#pragma once

#include "app/app.h"

/* A disabled action shows its reason instead. */
void perform_shell_action(App *app, int action);

/* After any change, and outside a pass: drops closed dialogs, performs what waits, applies the
 * preferences, and suspends or resumes the scene in front. */
void perform_waiting(App *app);
