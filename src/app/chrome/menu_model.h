/* What a menu holds just now: the front scene's actions that name it, then the shell's. Release
 * with menu_model_free. */
#pragma once

#include "app/shell_actions.h"
#include "ui/menu.h"

typedef enum { CHOSE_NOTHING, CHOSE_SCENE_ACTION, CHOSE_SHELL_ACTION } ChoiceOwner;

typedef struct {
    ChoiceOwner owner;
    int action;
} MenuChoice;

typedef struct {
    ARRAY(MenuItem) items;
    ARRAY(MenuChoice) choices; /* one for each item; for a submenu, that of its first */
    int count;
} MenuModel;

/* `path` is "Options", or "Options/Difficulty" for a submenu. */
MenuModel menu_model_build(const ShellActions *shell, const char *path);
void menu_model_free(MenuModel *model);
