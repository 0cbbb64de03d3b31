/* Below the source: what the program has printed, how its run ended, and the compiler's errors and
 * warnings. A zeroed ResultPane is ready, and it holds no memory. */
#pragma once

#include "games/karel/scene/run_control.h"
#include "ui/scroll.h"

typedef struct {
    Scroll output;
    Scroll notice;
    uint64_t output_seen; /* new output scrolls into view */
} ResultPane;

/* Cuts the room that it needs, if any, off the bottom of `rest`. */
void karel_result_pane_draw(KarelScene *scene, Ui *ui, Rect *rest);

/* scroll_begin for a part that, when it scrolls, is a stop for Tab, so that the keys can scroll it.
 */
Rect karel_begin_scrolling(Ui *ui, const char *name, Scroll *scroll, Rect view, float height);
