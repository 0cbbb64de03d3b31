#include "app/input.h"

#include "app/dialogs/code_dialog.h"
#include "app/dialogs/pad_keyboard.h"
#include "app/open.h"
#include "app/shell.h"
#include "app/shortcuts.h"
#include "base/utf8.h"
#include "games/games.h"

enum { BRING_BACK_MS = 10000 };

void input_release_keys(App *app) {
    while (app->held.count > 0)
        seat_release(app->front, ARRAY_POP(&app->held).action);
}

static void release_key(App *app, const Event *event) {
    for (size_t i = 0; i < app->held.count; i++) {
        const HeldKey held = app->held.items[i];
        if (held.code != key_code(event->key) || held.second_pad != event->second_pad)
            continue;
        ARRAY_REMOVE(&app->held, i);
        seat_release(app->front, held.action);
        return;
    }
}

static bool is_character(Key key) {
    return key_code(key) < ASCII_END && !(key & (KEY_CTRL | KEY_ALT));
}

/* The scene's action for a key, if it may have it just now; else -1. */
static int scene_action(const App *app, const Event *event) {
    const int action = keymap_match(&app->front->keys, event, seat_context(app->front));
    if (action < 0 || !ui_is_typing(&app->ui))
        return action;
    const unsigned flags = app->front->host.game->actions[action].flags;
    const bool allowed =
        flags & ACTION_TYPING || (flags & ACTION_REPLACES && event->key & KEY_CTRL);
    return allowed && !is_character(event->key) ? action : -1;
}

static void press_action(App *app, const Event *event, int action) {
    Seat *seat = app->front;
    if (event->repeat && !(seat->host.game->actions[action].flags & ACTION_REPEATS))
        return;
    /* Playing on gives the keyboard back to the game, or the next Enter would press a button. */
    if (!ui_is_typing(&app->ui) && key_for_pad(event->key) >= KEY_LEFT &&
        key_for_pad(event->key) <= KEY_DOWN)
        ui_focus(&app->ui, NULL);
    release_key(app, event);
    if (event->second_pad && seat->host.game->second_pad_action)
        action = seat->host.game->second_pad_action(action);
    if (!seat_press(seat, action))
        return;
    if (app->front == seat)
        ARRAY_PUSH(&app->held, (HeldKey){key_code(event->key), event->second_pad, action});
    else
        seat_release(seat, action);
}

static bool step_focus(App *app, Key key, bool by_arrows) {
    const bool forward = key == KEY_TAB || (by_arrows && (key == KEY_DOWN || key == KEY_RIGHT));
    const bool back =
        key == (KEY_SHIFT | KEY_TAB) || (by_arrows && (key == KEY_UP || key == KEY_LEFT));
    if (forward || back)
        ui_step_focus(&app->ui, forward ? 1 : -1);
    return forward || back;
}

static int shell_action(const App *app, const Event *event) {
    return event->repeat ? -1 : keymap_match(&app->keys, event, shortcuts_context(app));
}

/* What a dialog's controls left. True if the dialog has made way, and the key should go on. */
static bool pass_dialog(App *app, const Event *event) {
    const Key key = key_for_pad(event->key);
    if (step_focus(app, key, true))
        return false;
    if (key == KEY_ESCAPE) {
        if (!event->repeat)
            dialog_cancel(app);
        return false;
    }
    const int action = shell_action(app, event);
    const Dialog *top = ARRAY_LAST(&app->dialogs);
    const bool stacks = top->leave && (action == SHELL_SAVE || action == SHELL_LOAD) && top->urgent;
    if (stacks || (action >= 0 && shortcuts_work_in_dialogs(action))) {
        shortcuts_perform(app, action);
        return false;
    }
    const bool wanted =
        event->key & KEY_CTRL && !event->repeat &&
        (action >= 0 || keymap_match(&app->front->keys, event, seat_context(app->front)) >= 0);
    return wanted && dialog_make_way(app);
}

/* Ctrl+Z is the shell's straight after a new game, and otherwise the scene's. */
static bool wants_last_game(const App *app, int own_action) {
    const Seat *seat = app->front;
    const bool scene_wants = own_action >= 0 && !seat_action_state(seat, own_action).disabled;
    return seat->earlier.count > 0 &&
           (seat->just_replaced ||
            (!scene_wants && app->ui.now - seat->replaced_at < BRING_BACK_MS));
}

static void route_key(App *app, const Event *event) {
    const Key key = key_for_pad(event->key);
    const int own = scene_action(app, event);
    const bool own_button = key_is_pad(event->key) && own >= 0 &&
                            binding_has(&app->front->keys.bindings[own], event->key);
    int shell = own_button ? -1 : shell_action(app, event);
    if (shell == SHELL_BRING_BACK && !wants_last_game(app, own))
        shell = -1;
    if (shell == SHELL_HOME && own >= 0 && !seat_action_state(app->front, own).disabled)
        shell = -1;

    if (key == KEY_ESCAPE && ui_any_focus(&app->ui))
        ui_focus(&app->ui, NULL);
    else if (shell >= 0)
        shortcuts_perform(app, shell);
    else if (own >= 0)
        press_action(app, event, own);
    else if (key == (KEY_CTRL | 'V'))
        code_dialog_offer_clipboard(app);
    else if (!step_focus(app, key, false) && !event->repeat)
        menu_bar_open_by_key(&app->menu_bar, event->key);
}

static bool offer_to_controls(App *app, const Event *event) {
    app_settle(app);
    /* What is typed into a new game counts as playing it, so that Ctrl+Z will not throw it away. */
    if (event->kind == EVENT_TEXT && !app_is_covered(app))
        app->front->just_replaced = false;
    return app_pass(app, event);
}

static void key_down(App *app, const Event *event) {
    Event for_controls = *event;
    for_controls.key = key_for_pad(event->key);
    app->raw_key = event->key;
    app->using_pad = key_is_pad(event->key);
    if (app_is_covered(app) || ui_any_focus(&app->ui)) {
        app_settle(app);
        const bool for_scene = !app_is_covered(app);
        const int64_t replaced_at = app->front->replaced_at;
        if (pad_keyboard_take(app, event) || offer_to_controls(app, &for_controls)) {
            if (for_scene && app->front->replaced_at == replaced_at)
                app->front->just_replaced = false;
            return;
        }
    }
    if (ui_has_popup(&app->ui))
        return;
    if (menu_bar_is_open(&app->menu_bar)) {
        if (menu_bar_open_by_key(&app->menu_bar, event->key) || shell_action(app, event) < 0)
            return;
        menu_bar_close(&app->menu_bar);
    }
    if (app->dialogs.count > 0 && !pass_dialog(app, event))
        return;
    app_catch_up(app);
    if (key_code(for_controls.key) == KEY_TAB || ui_any_focus(&app->ui))
        app_settle(app);
    route_key(app, event);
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
        app->front->just_replaced = false;
    offer_to_controls(app, &event);
    resume_note_change(app->front);
}

static void drop_file(App *app, const char *path) {
    Error error;
    menu_bar_close(&app->menu_bar);
    /* A dialog of the old game must not outlive it. */
    while (app->dialogs.count > 0) {
        if (!dialog_make_way(app))
            dialog_cancel(app);
        app_catch_up(app);
    }
    open_file_or_alert(app, path, &error);
}

static bool any_resume_is_writing(const App *app) {
    for (int i = 0; i < games_count(); i++) {
        if (resume_is_writing(&app->seats[i]))
            return true;
    }
    return false;
}

void app_handle(App *app, const Event *event, int64_t now) {
    app_advance(app, now);
    switch (event->kind) {
    case EVENT_KEY_DOWN:
        resume_note_change(app->front);
        key_down(app, event);
        break;
    case EVENT_KEY_UP: release_key(app, event); break;
    case EVENT_TEXT:
        if (ui_is_typing(&app->ui))
            offer_to_controls(app, event);
        resume_note_change(app->front);
        break;
    case EVENT_FOCUS_GAINED: app->focused = true; break;
    case EVENT_FOCUS_LOST:
        app->focused = false;
        menu_bar_close(&app->menu_bar);
        if (ui_is_dragging(&app->ui))
            offer_to_controls(app, event);
        break;
    case EVENT_DROP: drop_file(app, event->text); break;
    case EVENT_QUIT: app->quit = true; break;
    case EVENT_REFRESH: /* A scene's worker may have changed the game; the resume file's own has
                           not. */
        if (!any_resume_is_writing(app))
            resume_note_change(app->front);
        break;
    case EVENT_NONE: break;
    default: pointer_event(app, *event); break;
    }
    app->stale = true;
    app_catch_up(app);
}
