#include "app/perform.h"

#include "app/chrome/home.h"
#include "app/dialogs/board_dialog.h"
#include "app/dialogs/code_dialog.h"
#include "app/dialogs/help_dialog.h"
#include "app/dialogs/keys_dialog.h"
#include "app/dialogs/settings_dialog.h"
#include "app/progress/progress_dialog.h"
#include "app/saving.h"
#include "app/shell.h"
#include "app/today/calendar.h"
#include "engine/documents.h"

static void set_zoom(App *app, int zoom) {
    app->preferences.zoom = CLAMP(zoom, ZOOM_LEAST, ZOOM_MOST);
    toast_show(&app->toast, format_label("Zoom %d%%", app->preferences.zoom).text);
}

static void toggle_mute(App *app) {
    app->preferences.muted = !app->preferences.muted;
    toast_show(&app->toast, app->preferences.muted ? "Sound off" : "Sound on");
}

static void copy_code(GameSlot *slot) {
    const Label code = slot_share_code(slot);
    ui_set_clipboard(slot->host.ui, code.text);
    host_toast(&slot->host, "Copied %s. Whoever pastes it into Quadrille plays this same game.",
               code.text);
}

static void save_current_document(GameSlot *slot) {
    Document document;
    const int current = documents_current(&slot->host, &document);
    if (current >= 0)
        documents_save(&slot->host, current);
    slot_note_change(slot);
}

/* Once the day's games are done, it leads from the last of them home, and else to the calendar. */
static void play_next_daily(App *app) {
    Switcher *switcher = &app->switcher;
    const int next = switcher_next_daily(switcher);
    if (next >= 0)
        open_daily(&app->opener, next, switcher_day(switcher));
    else if (switcher->front->daily.day != NO_DAY)
        switcher_show(switcher, switcher->home);
    else
        calendar_open(&app->dialogs, &app->opener, switcher->today);
}

void perform_shell_action(App *app, int action) {
    Switcher *switcher = &app->switcher;
    GameSlot *front = switcher->front;
    const KeysDialogSources keys = {
        .switcher = switcher, .shell_keys = &app->actions.keys, .raw_key = &app->raw_key};
    const char *disabled = shell_action_state(&app->actions, action).disabled;
    if (disabled) {
        toast_refuse(&app->toast, disabled);
        return;
    }
    toast_end_refusal(&app->toast);
    switch (action) {
    case SHELL_BRING_BACK: slot_bring_back(front); break;
    case SHELL_SAVE_DOCUMENT: save_current_document(front); break;
    case SHELL_SAVE:
    case SHELL_SAVE_GAME: saving_save_game(front, NULL, NULL); break;
    case SHELL_LOAD: open_by_dialog(&app->opener, NULL); break;
    case SHELL_COPY_CODE: copy_code(front); break;
    case SHELL_PLAY_CODE: code_dialog_open(&app->dialogs, &app->opener, ""); break;
    case SHELL_NEXT_DAILY: play_next_daily(app); break;
    case SHELL_CALENDAR: calendar_open(&app->dialogs, &app->opener, switcher_day(switcher)); break;
    case SHELL_COPY_RESULT: calendar_copy_result(switcher, switcher_day(switcher)); break;
    case SHELL_QUIT: quit_begin(&app->quit); break;
    case SHELL_SETTINGS:
        settings_dialog_open(&app->dialogs, &app->preferences, &app->viewport, &app->speaker,
                             &keys);
        break;
    case SHELL_KEYS: keys_dialog_open(&app->dialogs, &keys); break;
    case SHELL_MUTE: toggle_mute(app); break;
    case SHELL_HELP: help_dialog_open(&app->dialogs, front, &app->actions); break;
    case SHELL_ABOUT: about_dialog_open(&app->dialogs, app->saves_folder); break;
    case SHELL_FULL_SCREEN: app->viewport.full_screen = !app->viewport.full_screen; break;
    case SHELL_ZOOM_IN: set_zoom(app, app->preferences.zoom + ZOOM_STEP); break;
    case SHELL_ZOOM_OUT: set_zoom(app, app->preferences.zoom - ZOOM_STEP); break;
    case SHELL_ZOOM_RESET: set_zoom(app, PERCENT); break;
    case SHELL_PROGRESS: progress_dialog_open(&app->dialogs, switcher); break;
    case SHELL_HOME: switcher_show(switcher, switcher->home); break;
    default: switcher_show(switcher, &switcher->slots[action - SHELL_FIRST_GAME]); break;
    }
}

static void open_requested(App *app, Host *host, const HostRequest *request) {
    Error error;
    if (!request->text)
        open_path_or_alert(&app->opener, request->path, &error);
    else if (!open_text(&app->opener, request->path, request->text, &error))
        host_alert(host, "That cannot be opened", &error);
}

static void perform_request(App *app, GameSlot *slot, const HostRequest *request) {
    switch (request->kind) {
    case REQUEST_ACTION: slot_perform(slot, request->action); break;
    case REQUEST_FILE: saving_ask_file(slot, &request->file); break;
    case REQUEST_BOARD:
        result_entry_accept(&slot->host.result);
        board_dialog_open(&slot->host, &request->board);
        break;
    case REQUEST_PROGRESS: perform_shell_action(app, SHELL_PROGRESS); break;
    case REQUEST_OPEN: open_requested(app, &slot->host, request); break;
    }
}

static bool perform_next_request(App *app) {
    for (GameSlot *slot = app->switcher.slots; slot <= app->switcher.home; slot++) {
        HostRequest request;
        if (!host_next_request(&slot->host, &request))
            continue;
        perform_request(app, slot, &request);
        host_request_free(&request);
        return true;
    }
    return false;
}

static bool perform_menu_choice(App *app) {
    const MenuChoice choice = app->chosen;
    app->chosen = (MenuChoice){.owner = CHOSE_NOTHING};
    if (choice.owner == CHOSE_SHELL_ACTION)
        perform_shell_action(app, choice.action);
    if (choice.owner == CHOSE_SCENE_ACTION)
        slot_perform(app->switcher.front, choice.action);
    return choice.owner != CHOSE_NOTHING;
}

static bool perform_home_choice(App *app) {
    Switcher *switcher = &app->switcher;
    const HomeChoice choice = home_take_choice(switcher->home->host.scene);
    switch (choice.kind) {
    case HOME_CHOSE_NOTHING: return false;
    case HOME_CHOSE_GAME: switcher_play(switcher, choice.game, false); break;
    case HOME_CHOSE_NEXT_STEP: switcher_play(switcher, choice.game, true); break;
    case HOME_CHOSE_DAILY: open_daily(&app->opener, choice.game, switcher->today); break;
    case HOME_CHOSE_NEXT_DAILY: perform_shell_action(app, SHELL_NEXT_DAILY); break;
    case HOME_CHOSE_CALENDAR: perform_shell_action(app, SHELL_CALENDAR); break;
    case HOME_CHOSE_COPY: perform_shell_action(app, SHELL_COPY_RESULT); break;
    }
    return true;
}

static void apply_preferences(App *app) {
    const Preferences *wanted = &app->preferences;
    if (preferences_write(app->settings, &app->applied, wanted))
        app->stale = true;
    app->applied = *wanted;
    app->ui.theme = theme_get((ThemeId)wanted->theme);
    app->ui.reduced_motion = wanted->reduced_motion;
    app->ui.patterns = wanted->patterns;
    app->speaker.volume = wanted->volume;
    app->speaker.muted = wanted->muted;
}

/* One step may lead to another, so each is followed by a look from the top. A scene is resumed
 * before a menu's choice is performed on it. */
static bool perform_next(App *app) {
    return switcher_follow_dailies(&app->switcher) || dialogs_drop_closed(&app->dialogs) ||
           switcher_suspend(&app->switcher, !app->focused || app_is_covered(app)) ||
           perform_menu_choice(app) || perform_home_choice(app) || perform_next_request(app) ||
           opener_step(&app->opener) || quit_step(&app->quit);
}

void perform_waiting(App *app) {
    while (perform_next(app))
        app->stale = true;
    apply_preferences(app);
}
