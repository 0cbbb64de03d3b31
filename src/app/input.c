/* Routes events: to the open dialog or menu, the control with the focus, the shell's shortcuts,
 * then the scene. Its entry is app_handle. */
#include "app/dialogs/code_dialog.h"
#include "app/frame.h"
#include "app/perform.h"
#include "app/shell.h"
#include "base/utf8.h"
#include "ui/caret.h"

enum { BRING_BACK_MS = 10000 };

static bool is_character(Key key) {
    return key_code(key) < ASCII_END && !(key & (KEY_CTRL | KEY_ALT));
}

static bool is_arrow(Key key) {
    return key_for_pad(key) >= KEY_LEFT && key_for_pad(key) <= KEY_DOWN;
}

static int scene_match(const GameSlot *slot, const Event *event) {
    return keymap_match(&slot->host.keys, event, slot_context(slot));
}

/* The scene's action for a key, if it may have it just now; else -1. */
static int scene_action(const GameSlot *slot, const Event *event) {
    const int action = scene_match(slot, event);
    if (action < 0 || !ui_is_typing(slot->host.ui))
        return action;
    const unsigned flags = slot->host.game->actions[action].flags;
    const bool allowed =
        flags & ACTION_TYPING || (flags & ACTION_REPLACES && event->key & KEY_CTRL);
    return allowed && !is_character(event->key) ? action : -1;
}

static int action_beside_modifier(const GameSlot *slot, const Event *event) {
    if (ui_is_typing(slot->host.ui))
        return -1;
    return keymap_match_beside_modifier(&slot->host.keys, event, slot_context(slot));
}

static int shell_action(const ShellActions *actions, const Event *event) {
    return event->repeat ? -1 : keymap_match(&actions->keys, event, shell_context(actions));
}

static void press_action(GameSlot *slot, const Event *event, int action) {
    Host *host = &slot->host;
    if (event->repeat && !(host->game->actions[action].flags & ACTION_REPEATS))
        return;
    /* Playing on gives the keyboard back to the game, or the next Enter would press a button. */
    if (!ui_is_typing(host->ui) && is_arrow(event->key))
        ui_focus(host->ui, NULL);
    if (event->second_pad && host->game->second_pad_action)
        action = host->game->second_pad_action(action);
    slot_press(slot, action, event);
}

static bool step_focus(Ui *ui, Key key, bool by_arrows) {
    const bool forward = key == KEY_TAB || (by_arrows && (key == KEY_DOWN || key == KEY_RIGHT));
    const bool back =
        key == (KEY_SHIFT | KEY_TAB) || (by_arrows && (key == KEY_UP || key == KEY_LEFT));
    if (forward || back)
        ui_step_focus(ui, forward ? 1 : -1);
    return forward || back;
}

/* What a dialog's controls left. True if the dialog has made way, and the key should go on. */
static bool pass_dialog(App *app, const Event *event) {
    const Key key = key_for_pad(event->key);
    if (step_focus(&app->ui, key, true))
        return false;
    if (key == KEY_ESCAPE) {
        if (!event->repeat)
            dialogs_cancel_top(&app->dialogs);
        return false;
    }
    const int action = shell_action(&app->actions, event);
    if (action >= 0 && shell_action_works_in_dialogs(action)) {
        perform_shell_action(app, action);
        return false;
    }
    const bool is_shortcut = event->key & KEY_CTRL && !event->repeat;
    const bool wanted = action >= 0 || scene_match(app->switcher.front, event) >= 0;
    return is_shortcut && wanted && dialogs_dismiss(&app->dialogs);
}

/* Ctrl+Z is the shell's straight after a new game and during a replay, and otherwise the scene's.
 */
static bool wants_last_game(const GameSlot *slot, bool scene_wants) {
    const Host *host = &slot->host;
    const History *history = &host->history;
    const bool recent = host->ui->now - history->replaced_at < BRING_BACK_MS;
    return history->states.count > 0 &&
           (slot->resume.parked || history->just_replaced || (recent && !scene_wants));
}

/* The shell's action for a key, unless the scene's own action comes first; else -1. */
static int prevailing_shell_action(const App *app, const Event *event, int own) {
    const GameSlot *front = app->switcher.front;
    if (own >= 0 && slot_keeps_key(front, event->key))
        return -1;
    if (own >= 0 && key_is_pad(event->key) &&
        binding_has(&front->host.keys.bindings[own], event->key))
        return -1;
    const int action = shell_action(&app->actions, event);
    if (action != SHELL_BRING_BACK && action != SHELL_HOME)
        return action;
    const bool scene_wants = own >= 0 && !slot_action_state(front, own).disabled;
    const bool prevails = action == SHELL_HOME ? !scene_wants : wants_last_game(front, scene_wants);
    return prevails ? action : -1;
}

/* A game's code comes before whatever else a scene would paste. False if there is none. */
static bool paste_code(App *app) {
    const Label code = format_label("%s", ui_clipboard(&app->ui));
    if (!open_is_code(code.text))
        return false;
    code_dialog_open(&app->dialogs, &app->opener, code.text);
    return true;
}

static void route_key(App *app, const Event *event) {
    const Key key = key_for_pad(event->key);
    result_entry_note_key(&app->switcher.front->host.result, app->ui.now);
    const int beside = action_beside_modifier(app->switcher.front, event);
    const bool pastes =
        key == (KEY_CTRL | 'V') && beside < 0 && !slot_keeps_key(app->switcher.front, key);
    if (pastes && !ui_is_typing(&app->ui) && paste_code(app))
        return;
    const int own = beside >= 0 ? beside : scene_action(app->switcher.front, event);
    const int shell = beside >= 0 ? -1 : prevailing_shell_action(app, event, own);
    if (key == KEY_ESCAPE && ui_any_focus(&app->ui))
        ui_focus(&app->ui, NULL);
    else if (shell >= 0)
        perform_shell_action(app, shell);
    else if (own >= 0)
        press_action(app->switcher.front, event, own);
    else if (!step_focus(&app->ui, key, false) && !event->repeat)
        menu_bar_open_by_key(&app->menu_bar, event->key);
}

static History *front_history(App *app) {
    return &app->switcher.front->host.history;
}

static bool offer_to_controls(App *app, const Event *event) {
    frame_settle(app);
    /* What is typed into a new game counts as playing it, so that Ctrl+Z will not throw it away. */
    if (event->kind == EVENT_TEXT && !app_is_covered(app))
        front_history(app)->just_replaced = false;
    return frame_offer_event(app, event);
}

static bool offer_to_pad_keyboard(App *app, Key button) {
    Event typed;
    if (!app_shows_pad_keyboard(app) || !pad_keyboard_take(&app->pad_keyboard, button, &typed))
        return false;
    if (typed.kind != EVENT_NONE)
        frame_offer_event(app, &typed);
    return true;
}

static bool offer_key_to_controls(App *app, const Event *event) {
    Event as_key = *event;
    as_key.key = key_for_pad(event->key);
    frame_settle(app);
    const bool for_scene = !app_is_covered(app);
    const int64_t replaced_at = front_history(app)->replaced_at;
    if (!offer_to_pad_keyboard(app, event->key) && !offer_to_controls(app, &as_key))
        return false;
    if (for_scene && front_history(app)->replaced_at == replaced_at)
        front_history(app)->just_replaced = false;
    return true;
}

/* Some systems also pass on the keys that an input method uses, such as Backspace and Enter. */
static bool goes_to_input_method(Ui *ui, Key key) {
    if (!ui_is_composing(ui) || key & KEY_CTRL || key_is_pad(key))
        return false;
    if (key == KEY_ESCAPE)
        ui_set_composition(ui, "", 0);
    return true;
}

static void key_down(App *app, const Event *event) {
    if (goes_to_input_method(&app->ui, event->key))
        return;
    app->raw_key = keymap_key_to_assign(event);
    app->using_pad = key_is_pad(event->key);
    if ((app_is_covered(app) || ui_any_focus(&app->ui)) && offer_key_to_controls(app, event))
        return;
    if (ui_has_popup(&app->ui))
        return;
    if (app->menu_bar.is_open) {
        if (menu_bar_open_by_key(&app->menu_bar, event->key) ||
            shell_action(&app->actions, event) < 0)
            return;
        menu_bar_close(&app->menu_bar);
    }
    if (dialogs_any(&app->dialogs)) {
        if (!pass_dialog(app, event))
            return;
        app->stale = true;
    }
    perform_waiting(app);
    if (key_code(key_for_pad(event->key)) == KEY_TAB || ui_any_focus(&app->ui))
        frame_settle(app);
    route_key(app, event);
}

/* Shift, Ctrl or Alt. A game hears of it at once, unless it is part of typing. */
static void modifier_down(App *app, const Event *event) {
    GameSlot *front = app->switcher.front;
    if (event->repeat)
        return;
    app->raw_key = event->key;
    if (app_is_covered(app) || ui_has_popup(&app->ui) || ui_is_typing(&app->ui))
        return;
    const int action = scene_match(front, event);
    if (action >= 0)
        press_action(front, event, action);
}

/* A dialog hears of a modifier only when it goes up, and then only if no other key came between. */
static void key_up(App *app, const Event *event) {
    slot_release(app->switcher.front, event);
    if (key_is_modifier(event->key) && event->key == app->raw_key && dialogs_any(&app->dialogs) &&
        !ui_is_typing(&app->ui))
        offer_to_controls(app, &(Event){.kind = EVENT_KEY_DOWN, .key = event->key});
}

static void pointer_event(App *app, Event event) {
    const float scale = app_scale(app);
    event.position = (Vec){event.position.x / scale, event.position.y / scale};
    if (event.kind == EVENT_POINTER_MOVE && !ui_is_dragging(&app->ui)) {
        ui_move_pointer(&app->ui, event.position);
        return;
    }
    if (event.kind == EVENT_POINTER_DOWN)
        app->using_pad = false;
    if (event.kind == EVENT_POINTER_DOWN && !app_is_covered(app))
        front_history(app)->just_replaced = false;
    offer_to_controls(app, &event);
    slot_note_change(app->switcher.front);
}

/* A dialog of the old game must not outlive it. Files that are dropped together come one by one,
 * though, so the question about the first stays, and the others wait behind it. */
static void drop_file(App *app, const char *path) {
    Error error;
    menu_bar_close(&app->menu_bar);
    while (!app->opener.asking && dialogs_any(&app->dialogs)) {
        dialogs_cancel_all(&app->dialogs);
        perform_waiting(app);
    }
    open_path_or_alert(&app->opener, path, &error);
}

static void lose_focus(App *app, const Event *event) {
    app->focused = false;
    ui_set_composition(&app->ui, "", 0);
    menu_bar_close(&app->menu_bar);
    if (ui_is_dragging(&app->ui))
        offer_to_controls(app, event);
}

void app_handle(App *app, const Event *event, int64_t now) {
    frame_advance(app, now);
    if (event->kind == EVENT_TEXT || !ui_is_typing(&app->ui))
        ui_set_composition(&app->ui, "", 0);
    switch (event->kind) {
    case EVENT_COMPOSITION:
        frame_settle(app);
        if (ui_is_typing(&app->ui))
            ui_set_composition(&app->ui, event->text, event->cursor);
        break;
    case EVENT_KEY_DOWN:
        if (key_is_modifier(event->key)) {
            modifier_down(app, event);
            break;
        }
        slot_note_change(app->switcher.front);
        key_down(app, event);
        break;
    case EVENT_KEY_UP: key_up(app, event); break;
    case EVENT_TEXT:
        if (ui_is_typing(&app->ui))
            offer_to_controls(app, event);
        slot_note_change(app->switcher.front);
        break;
    case EVENT_FOCUS_GAINED:
        app->focused = true;
        switcher_follow_date(&app->switcher);
        break;
    case EVENT_FOCUS_LOST: lose_focus(app, event); break;
    case EVENT_DROP: drop_file(app, event->text); break;
    case EVENT_QUIT: quit_begin(&app->quit); break;
    case EVENT_TERMINATE: quit_at_once(&app->quit); break;
    case EVENT_REFRESH:
        /* A scene's worker may have changed the game; the resume file's own has not. */
        if (!switcher_is_writing(&app->switcher))
            slot_note_change(app->switcher.front);
        break;
    case EVENT_NONE: break;
    default: pointer_event(app, *event); break;
    }
    app->stale = true;
    perform_waiting(app);
}
