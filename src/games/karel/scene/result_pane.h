/* Below the source: what the program has printed, how its run ended, and before a run the compiler's warnings.
 * A zeroed ResultPane is ready, and it holds no memory. */
#pragma once

#include "games/karel/scene/run_control.h"
#include "ui/scroll.h"

typedef struct {
    Scroll output, notice;
    uint64_t output_seen; /* new output scrolls into view */
} ResultPane;

/* Cuts the room that it needs, if any, off the bottom of `rest`. */
void karel_result_pane_draw(ResultPane *pane, const KarelStudio *studio, Ui *ui, Rect *rest);
