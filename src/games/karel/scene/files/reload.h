/* Notices what other programs do to the files that are open. */
#pragma once

#include "engine/host.h"
#include "games/karel/studio/studio.h"

/* Zeroed, it polls at its next call. */
typedef struct {
    int64_t polled_at;
} FilePoller;

/* Takes in another editor's change to the program's file, unless that would lose edits. */
void karel_reload_if_changed(KarelStudio *studio, Host *host);

/* Does that now and then, and checks the other files too. Call it in every pass. */
void karel_poll_files(FilePoller *poller, KarelStudio *studio, Host *host, bool suspended);

/* At the player's request, whatever has been edited. */
void karel_reload_program(KarelStudio *studio, Host *host);
