/* A view onto content taller than itself, with the wheel and a bar to drag. The caller keeps the
 * Scroll. */
#pragma once

#include "ui/ui.h"

typedef struct {
    float offset;
} Scroll;

/* Clips to `view` and returns where the whole content lies, less the bar's width if there is one.
 */
Rect scroll_begin(Ui *ui, Scroll *scroll, Rect view, float content_height);
void scroll_end(Ui *ui);

/* Moves just far enough to show the content from `top` to `top + height`. */
void scroll_reveal(Scroll *scroll, float view_height, float top, float height);

/* Takes the up and down arrows, Page Up, Page Down, Home and End from the current event. */
void scroll_by_keys(Ui *ui, Scroll *scroll, float view_height);

/* Rows of equal height, one of them selected, by pointer or by keys. The caller keeps the List and
 * draws the rows:
 *
 *     const ListView view = list_begin(ui, "lessons", &list, rect, count, ROW_HEIGHT);
 *     for (int i = view.first; i < view.end; i++) ui_label(ui, list_row(&view, i), ...);
 *     list_end(ui); */
typedef struct {
    Scroll scroll;
    int selected; /* or -1 */
} List;

typedef struct {
    /* the rows in view */
    int first;
    int end;
    bool changed;   /* the selection moved, or was clicked again */
    bool clicked;   /* by the pointer */
    bool activated; /* by Enter or a double click */
    Rect content;
    float row_height;
} ListView;

ListView list_begin(Ui *ui, const char *name, List *list, Rect rect, int count, float row_height);
Rect list_row(const ListView *view, int index); /* inset for text */
void list_end(Ui *ui);
