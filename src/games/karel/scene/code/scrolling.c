#include "games/karel/scene/code/scrolling.h"

#include "ui/widgets.h"

Rect karel_begin_scrolling(Ui *ui, const char *name, Scroll *scroll, Rect view, float height) {
    if (height > view.h && ui_area(ui, name, view, AREA_FOCUSABLE).focused) {
        scroll_by_keys(ui, scroll, view.h);
        ui_focus_ring(ui, view, SPACE_HALF);
    }
    return scroll_begin(ui, scroll, view, height);
}
