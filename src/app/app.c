#include "app/perform.h"
#include "app/shell.h"
#include "base/path.h"
#include "base/str.h"
#include "engine/documents.h"
#include "engine/journal.h"
#include "platform/clock.h"

enum {
    SETTINGS_DELAY_MS = 1000,
    DATE_CHECK_MS = 10000,
};

static void report_trouble(void *toast, const Error *error) {
    char text[ERROR_TEXT_SIZE];
    toast_show(toast, error_sentence(error, text, sizeof text));
}

static void start_parts(App *app) {
    const Host shared = {
        .ui = &app->ui,
        .toast = &app->toast,
        .dialogs = &app->dialogs,
        .speaker = &app->speaker,
        .settings = app->settings,
        .profile = &app->profile,
        .boards = app->boards,
        .journal = app->journal,
        .dailies = app->dailies,
        .seeds = &app->seeds,
        .saves_folder = app->saves_folder,
    };
    switcher_init(&app->switcher, &shared);
    app->opener.switcher = &app->switcher;
    app->quit.switcher = &app->switcher;
    shell_actions_init(&app->actions, &app->switcher, &app->preferences, &app->viewport);
}

App *app_create(const char *saves_folder, int64_t now, Error *error) {
    Fonts *fonts = fonts_create(error);
    if (!fonts)
        return NULL;
    App *app = NEW(App);
    *app = (App){
        .saves_folder = string_copy(saves_folder),
        .profile = {.folder = path_join(saves_folder, "profile"),
                    .report = report_trouble,
                    .context = &app->toast},
        .seeds = random_seeded(clock_entropy()),
        .fonts = fonts,
        .draw = draw_list_create(fonts),
        .focused = true,
    };
    ui_init(&app->ui, app->draw);
    app->ui.now = now;
    app->settings = settings_open(&app->profile);
    app->boards = boards_create(&app->profile);
    app->journal = journal_create(&app->profile);
    app->dailies = daily_record_create(&app->profile);
    app->preferences = preferences_read(app->settings);
    app->applied = app->preferences;
    const WindowPlace place = preferences_read_place(app->settings);
    app_resize(app, place.width, place.height, 1);
    start_parts(app);
    perform_waiting(app);
    return app;
}

void app_destroy(App *app) {
    dialogs_cancel_all(&app->dialogs);
    switcher_free(&app->switcher);
    dialogs_free(&app->dialogs);
    opener_free(&app->opener);
    shell_actions_free(&app->actions);
    settings_close(app->settings);
    boards_destroy(app->boards);
    journal_destroy(app->journal);
    daily_record_destroy(app->dailies);
    toast_free(&app->toast);
    ui_free(&app->ui);
    draw_list_destroy(app->draw);
    fonts_destroy(app->fonts);
    free(app->profile.folder);
    free(app->saves_folder);
    free(app);
}

bool app_launch(App *app, const Launch *launch, Console *console, Error *error) {
    if (launch->game >= 0) {
        GameSlot *slot = &app->switcher.slots[launch->game];
        if (!slot_launch(slot, launch->args, error))
            return false;
        switcher_show(&app->switcher, slot);
    }
    for (size_t i = 0; i < launch->args->operands.count; i++) {
        if (!open_path_or_alert(&app->opener, launch->args->operands.items[i], error))
            console_report(console, error);
    }
    perform_waiting(app);
    return true;
}

void app_resize(App *app, int width, int height, float density) {
    Viewport *viewport = &app->viewport;
    app->stale |=
        width != viewport->width || height != viewport->height || density != viewport->density;
    viewport->width = MAX(width, 1);
    viewport->height = MAX(height, 1);
    viewport->density = density;
}

static int64_t flush_settings_when_due(App *app, int64_t now) {
    if (!settings_changed(app->settings))
        app->settings_due = 0;
    else if (!app->settings_due)
        app->settings_due = now + SETTINGS_DELAY_MS;
    if (app->settings_due && now >= app->settings_due) {
        settings_flush(app->settings);
        app->settings_due = 0;
    }
    return app->settings_due ? app->settings_due : INT64_MAX;
}

/* The clock can be set and the machine can sleep, so midnight cannot be waited for. */
static int64_t follow_date(App *app, int64_t now) {
    if (now >= app->date_due) {
        app->date_due = now + DATE_CHECK_MS;
        if (switcher_follow_date(&app->switcher))
            app->next_frame = now;
    }
    return app->date_due;
}

int64_t app_housekeep(App *app, int64_t now) {
    const int64_t date_due = follow_date(app, now);
    int64_t due = flush_settings_when_due(app, now);
    due = MIN(due, date_due);
    for (GameSlot *slot = app->switcher.slots; slot < app->switcher.home; slot++) {
        const int64_t next = resume_step(&slot->resume, &slot->host, now);
        due = MIN(due, next);
    }
    if (app->toast.unseen)
        app->next_frame = now;
    return due;
}

/* "*Checkerboard.java - Karel - Quadrille": the star is for unsaved edits. */
static Label window_title(const Switcher *switcher) {
    const Host *host = &switcher->front->host;
    Document document;
    if (switcher_is_home(switcher))
        return format_label("Quadrille");
    if (documents_current(host, &document) < 0 || !document.path)
        return format_label("%s - Quadrille", host->game->title);
    return format_label("%s%s - %s - Quadrille", document.edited ? "*" : "",
                        document_name(&document).text, host->game->title);
}

WindowState app_window_state(const App *app) {
    const float scale = app_scale(app);
    const Rect caret = ui_caret(&app->ui);
    return (WindowState){
        .title = window_title(&app->switcher),
        .cursor = ui_cursor(&app->ui),
        .full_screen = app->viewport.full_screen,
        .use_gpu = app->preferences.use_gpu,
        .zoom = app->preferences.zoom,
        .typing = ui_is_typing(&app->ui),
        .caret = {caret.x * scale, caret.y * scale, caret.w * scale, caret.h * scale},
    };
}

void app_set_speaker(App *app, SoundPlayer play, void *context) {
    app->speaker.play = play;
    app->speaker.context = context;
}

bool app_has_quit(const App *app) {
    return app->quit.state == QUIT_NOW;
}

void app_forget_changes(App *app) {
    for (GameSlot *slot = app->switcher.slots; slot < app->switcher.home; slot++) {
        slot->resume.due = 0;
        slot->resume.failing = false;
    }
}
