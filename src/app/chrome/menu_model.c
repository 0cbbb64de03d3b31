#include "app/chrome/menu_model.h"

#include "base/str.h"

#include <string.h>

static void add_item(MenuModel *model, MenuItem item, MenuChoice choice) {
    ARRAY_PUSH(&model->items, item);
    ARRAY_PUSH(&model->choices, choice);
    model->count++;
}

static bool has_submenu(const MenuModel *model, const char *name) {
    for (int i = 0; i < model->count; i++) {
        const MenuItem *item = &model->items.items[i];
        if (item->has_submenu && string_equal(item->label.text, name))
            return true;
    }
    return false;
}

static MenuItem action_item(const Action *action, Key key, ActionState state) {
    return (MenuItem){
        .label = format_label("%s", state.label ? state.label : action->label),
        .key = key_label(key),
        .disabled = state.disabled,
        .checked = state.checked && action->flags & ACTION_CHECK,
        .divider = action->flags & ACTION_DIVIDER,
    };
}

static void add_actions(MenuModel *model, const ShellActions *shell, ChoiceOwner owner,
                        const char *path) {
    const GameSlot *front = shell->switcher->front;
    const bool of_scene = owner == CHOSE_SCENE_ACTION;
    const Keymap *keys = of_scene ? &front->host.keys : &shell->keys;
    const uint32_t context = of_scene ? slot_context(front) : shell_context(shell);
    for (int i = 0; i < keys->count; i++) {
        const Action *action = &keys->actions[i];
        const bool exists = action_exists(action, context);
        if (!action->menu || !string_starts_with(action->menu, path) ||
            (!exists && !string_equal(path, EDIT_MENU)))
            continue;
        const MenuChoice choice = {.owner = owner, .action = i};
        const char *below = action->menu + strlen(path);
        if (*below == '\0') {
            ActionState state = {.disabled = "Click in the text first."};
            if (exists)
                state = of_scene ? slot_action_state(front, i) : shell_action_state(shell, i);
            const Key key = of_scene ? keymap_key(keys, i, false) : shell_action_key(shell, i);
            if (!state.label || state.label[0])
                add_item(model, action_item(action, key, state), choice);
        } else if (*below == '/' && !has_submenu(model, below + 1)) {
            const MenuItem submenu = {
                .label = format_label("%s", below + 1),
                .divider = action->flags & ACTION_DIVIDER,
                .has_submenu = true,
            };
            add_item(model, submenu, choice);
        }
    }
}

MenuModel menu_model_build(const ShellActions *shell, const char *path) {
    MenuModel model = {0};
    add_actions(&model, shell, CHOSE_SCENE_ACTION, path);
    add_actions(&model, shell, CHOSE_SHELL_ACTION, path);
    return model;
}

void menu_model_free(MenuModel *model) {
    ARRAY_FREE(&model->items);
    ARRAY_FREE(&model->choices);
}
