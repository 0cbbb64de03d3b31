/* What a menu holds just now: the front scene's actions that name it, then the shell's. Release
 * with menu_model_free.
 */
#pragma once

#include "app/app.h"
#include "ui/menu.h"

typedef struct Seat Seat;

typedef struct {
    Seat *seat; /* NULL for the shell's own */
    int action;
} Trigger;

typedef struct {
    ARRAY(MenuItem) items;
    ARRAY(Trigger) triggers; /* one for each item; for a submenu, that of its first */
    int count;
} MenuModel;

/* `path` is "Options", or "Options/Difficulty" for a submenu. */
MenuModel menu_model_build(App *app, const char *path);
void menu_model_free(MenuModel *model);
