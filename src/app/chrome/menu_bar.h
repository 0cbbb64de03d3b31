/* The bar along the top: the menus, and a tab for each game. A zeroed MenuBar is closed. */
#pragma once

#include "app/chrome/menu_model.h"

static const float MENU_BAR_HEIGHT = 44;

typedef struct {
    bool is_open;
    bool has_edit_menu; /* as it was last drawn */
    int open;           /* which menu */
    Menu menu;
    Menu submenu;
    int submenu_of;  /* the item whose submenu shows, or -1 */
    bool in_submenu; /* the keys are in it */
} MenuBar;

/* Returns the action chosen from a menu or by a tab. */
MenuChoice menu_bar_draw(MenuBar *state, Ui *ui, Rect bar, const ShellActions *shell);

/* Alt with a menu's first letter, or a controller's Back button. Returns whether it was such a key.
 */
bool menu_bar_open_by_key(MenuBar *bar, Key key);

void menu_bar_close(MenuBar *bar);
