#include "app/shell.h"
#include "app/shortcuts.h"
#include "base/str.h"

#include <string.h>

static void add_submenu(MenuModel *model, const char *name, Trigger first, bool divider) {
    for (size_t i = 0; i < model->items.count; i++) {
        if (model->items.items[i].has_submenu &&
            string_equal(model->items.items[i].label.text, name))
            return;
    }
    ARRAY_PUSH(
        &model->items,
        (MenuItem){.label = format_label("%s", name), .divider = divider, .has_submenu = true});
    ARRAY_PUSH(&model->triggers, first);
}

static void add_actions(MenuModel *model, App *app, Seat *seat, const char *path) {
    const Keymap *keys = seat ? &seat->keys : &app->keys;
    const uint32_t context = seat ? seat_context(seat) : shortcuts_context(app);
    for (int i = 0; i < keys->count; i++) {
        const Action *action = &keys->actions[i];
        if (!action->menu || !action_exists(action, context) ||
            !string_starts_with(action->menu, path))
            continue;
        const char *below = action->menu + strlen(path);
        const bool divider = action->flags & ACTION_DIVIDER;
        if (*below == '/')
            add_submenu(model, below + 1, (Trigger){.seat = seat, .action = i}, divider);
        if (*below)
            continue;
        const ActionState state = seat ? seat_action_state(seat, i) : shortcuts_state(app, i);
        ARRAY_PUSH(&model->items,
                   (MenuItem){format_label("%s", state.label ? state.label : action->label),
                              key_label(keymap_key(keys, i, false)), state.disabled,
                              state.checked && action->flags & ACTION_CHECK, divider});
        ARRAY_PUSH(&model->triggers, (Trigger){seat, i});
    }
}

MenuModel menu_model_build(App *app, const char *path) {
    MenuModel model = {0};
    add_actions(&model, app, app->front, path);
    add_actions(&model, app, NULL, path);
    model.count = (int)model.items.count;
    return model;
}

void menu_model_free(MenuModel *model) {
    ARRAY_FREE(&model->items);
    ARRAY_FREE(&model->triggers);
}
