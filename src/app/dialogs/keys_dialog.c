#include "app/dialogs/keys_dialog.h"

#include "games/games.h"
#include "ui/art.h"
#include "ui/scroll.h"

static const Vec SIZE = {700, 480};
static const float ROW = 32;
static const float KEYS_WIDTH = 190;
static const float LABEL_SHARE = 0.56F;
static const char LIST[] = "actions";

typedef struct {
    Dialog dialog;
    KeysDialogSources sources;
    int game;
    List list;
    bool listening; /* for the selected action's new key */
    Label refusal;
} KeysDialog;

/* The shell's action or other meaning that a key has everywhere, or "" if it is free for a game. */
static Label reserved_for(const Keymap *shell_keys, Key key) {
    const int shell = keymap_find(shell_keys, key, UINT32_MAX);
    if (shell >= 0)
        return action_name(&shell_keys->actions[shell]);
    if (key_code(key) == KEY_TAB)
        return format_label("moving among controls");
    return format_label("%s", key == KEY_PAD_BACK || key & KEY_ALT ? "the menus" : "");
}

static void listen(KeysDialog *own, Ui *ui, Keymap *keys) {
    const Event event = *ui_event(ui);
    if (event.kind == EVENT_POINTER_DOWN)
        own->listening = false;
    if (event.kind != EVENT_KEY_DOWN)
        return;
    ui_take_event(ui);
    if (event.repeat)
        return;
    const Key key = *own->sources.raw_key;
    const bool cancelled = key == KEY_ESCAPE || key == KEY_PAD_BACK;
    const Label meaning = reserved_for(own->sources.shell_keys, key);
    const bool reserved = !cancelled && meaning.text[0];
    own->refusal = reserved ? format_label("%s is kept for %s. Press another key.",
                                           key_label(key).text, meaning.text)
                            : (Label){.text = ""};
    own->listening = reserved;
    if (!reserved && !cancelled)
        keymap_assign(keys, own->list.selected, key);
}

static void draw_row(const KeysDialog *own, Ui *ui, Rect row, const Keymap *keys, int action) {
    const Binding *binding = &keys->bindings[action];
    const int clash = keymap_clash(keys, action, games_get(own->game)->modes);
    Rect caps = cut_right(&row, KEYS_WIDTH, SPACE);
    const Rect name_room = {row.x, row.y, clash >= 0 ? row.w * LABEL_SHARE : row.w, row.h};
    cut_left(&row,
             ui_label(ui, name_room, STYLE_BODY, ALIGN_LEFT,
                      action_full_name(&keys->actions[action]).text),
             SPACE);
    if (clash >= 0) {
        ui_label_colored(
            ui, row, STYLE_SMALL, ALIGN_LEFT, ui->theme->bad,
            format_label("Clashes with %s", action_name(&keys->actions[clash]).text).text);
    }
    if (own->listening && own->list.selected == action) {
        ui_label_colored(ui, caps, STYLE_STRONG, ALIGN_LEFT, ui->theme->accent,
                         "Press a key or button…");
        return;
    }
    if (binding->count == 0)
        ui_label(ui, caps, STYLE_SMALL, ALIGN_LEFT, "No key");
    for (int i = 0; i < binding->count; i++) {
        const Label name = key_label(binding->keys[i]);
        const float width = ui_key_cap_width(ui, name.text);
        if (width <= caps.w)
            ui_key_cap(ui, (Vec){cut_left(&caps, width, SPACE_HALF).x, rect_center(row).y},
                       name.text);
    }
}

static void choose_game(KeysDialog *own, Ui *ui, Rect rect) {
    ARRAY(const char *) titles = {0};
    for (int i = 0; i < games_count(); i++)
        ARRAY_PUSH(&titles, games_get(i)->title);
    if (ui_segments(ui, rect, "game", titles.items, games_count(), &own->game, NULL))
        own->list = (List){0};
    ARRAY_FREE(&titles);
}

static Keymap *chosen_keys(const KeysDialog *own) {
    return &own->sources.switcher->slots[own->game].host.keys;
}

static bool draw(Dialog *dialog, Ui *ui, Rect body) {
    KeysDialog *own = (KeysDialog *)dialog;
    if (own->listening)
        listen(own, ui, chosen_keys(own));
    Rect row = cut_bottom(&body, CONTROL_HEIGHT, SPACE);
    const Rect note = cut_bottom(&body, ROW_HEIGHT, SPACE_HALF);
    choose_game(own, ui, cut_top(&body, CONTROL_HEIGHT, SPACE_GAP));

    Keymap *keys = chosen_keys(own);
    const ListView view =
        list_begin(ui, LIST, &own->list, rect_inset(body, -SPACE, 0), keys->count, ROW);
    for (int i = view.first; i < view.end; i++)
        draw_row(own, ui, list_row(&view, i), keys, i);
    list_end(ui);
    own->listening |= view.clicked || view.activated;
    if (own->listening && own->refusal.text[0])
        dialog_problem(ui, note, own->refusal.text);
    else
        ui_label(ui, note, STYLE_SMALL, ALIGN_LEFT,
                 own->listening
                     ? "Esc keeps the old one."
                     : "Click an action, or press Enter on it, and then press its new key.");

    const char *unchanged = keymap_is_changed(keys) ? NULL : "These are the default keys";
    if (ui_button(ui, cut_left(&row, ui_button_width(ui, "Restore defaults"), SPACE),
                  "Restore defaults", BUTTON_PLAIN, unchanged))
        keymap_reset(keys);
    return !ui_dialog_button(ui, &row, "Close", BUTTON_PRIMARY, NULL);
}

void keys_dialog_open(DialogStack *dialogs, const KeysDialogSources *sources) {
    const Switcher *switcher = sources->switcher;
    KeysDialog *own = NEW(KeysDialog);
    own->dialog = (Dialog){.title = format_label("Keys"),
                           .size = SIZE,
                           .draw = draw,
                           .dismissible = true,
                           .focus = LIST};
    own->sources = *sources;
    own->game = switcher_is_home(switcher) ? 0 : (int)(switcher->front - switcher->slots);
    dialogs_push(dialogs, &own->dialog);
}
