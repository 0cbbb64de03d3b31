/* Below the source: what the program has printed, how its run ended, and the compiler's errors and
 * warnings. A zeroed ResultPane is ready, and it holds no memory. */
#pragma once

#include "engine/host.h"
#include "games/karel/studio/studio.h"
#include "ui/scroll.h"

typedef struct {
    Scroll output;
    Scroll notice;
    uint64_t output_seen; /* new output scrolls into view */
} ResultPane;

/* Cuts the room that it needs, if any, off the bottom of `rest`. `failed` has a bit for each of the
 * lesson's worlds that a finished Check has failed. */
void karel_result_pane_draw(ResultPane *pane, Host *host, const KarelStudio *studio,
                            uint32_t failed, Rect *rest);
