/* A floating list of commands or choices, for the menu bar and for drop-downs. The caller keeps the
 * Menu. */
#pragma once

#include "ui/scroll.h"

typedef struct {
    Label label;
    Label key;
    const char *disabled; /* NULL, or why not */
    bool checked;
    bool divider;
    bool has_submenu;
} MenuItem;

typedef struct {
    int selected; /* or -1 */
    bool reveal;  /* scroll to the selection */
    Scroll scroll;
    /* Where it last was: only a pointer that moves takes the selection from the keys. */
    Vec pointer;
    bool pointer_known;
    Rect selected_row;
} Menu;

typedef enum { MENU_BELOW, MENU_BESIDE } MenuSide;

/* Where a menu goes next to `anchor`, kept on the screen. */
Rect menu_place(Ui *ui, const MenuItem *items, int count, Rect anchor, MenuSide side);

/* Returns the item chosen in this pass, or -1. With `keys` it takes Up, Down, Home, End, Enter,
 * Space and letters. */
int ui_menu(Ui *ui, Menu *menu, Rect rect, const MenuItem *items, int count, bool keys);
