#include "app/chrome/hint_bar.h"
#include "app/chrome/home.h"
#include "app/dialogs/board_dialog.h"
#include "app/input.h"
#include "app/open.h"
#include "app/shell.h"
#include "app/shortcuts.h"
#include "base/path.h"
#include "base/str.h"
#include "games/games.h"
#include "platform/clock.h"

enum {
    FRAME_MS = 16,
    STALL_MS = 100,
    SETTINGS_DELAY_MS = 1000,
    MOST_PASSES = 5,
};
static const float PAPER_PITCH = 24;
static const float FULL_HD_WIDTH = 1920;
static const float FULL_HD_HEIGHT = 1080;
static const float SCALE_STEPS = 4;

static void report_trouble(void *context, const Error *error) {
    char text[ERROR_TEXT_SIZE];
    toast_show(context, error_sentence(error, text, sizeof text));
}

App *app_create(const char *saves_folder, int64_t now, Error *error) {
    Fonts *fonts = fonts_create(error);
    if (!fonts)
        return NULL;
    App *app = NEW(App);
    *app = (App){.saves_folder = string_copy(saves_folder),
                 .profile = {.folder = path_join(saves_folder, "profile"),
                             .report = report_trouble,
                             .context = app},
                 .seeds = random_seeded(clock_entropy()),
                 .fonts = fonts,
                 .draw = draw_list_create(fonts),
                 .seats = memory_new((size_t)games_count() + 1, sizeof(Seat)),
                 .focused = true};
    ui_init(&app->ui, app->draw);
    app->ui.now = now;
    app->settings = settings_open(&app->profile);
    app->boards = boards_create(&app->profile);
    app->preferences = preferences_read(app->settings);
    app_set_preferences(app, &app->preferences);
    const WindowPlace place = preferences_read_place(app->settings);
    app_resize(app, place.width, place.height, 1);
    shortcuts_init(app);
    app->home = &app->seats[games_count()];
    for (int i = 0; i < games_count(); i++)
        seat_init(&app->seats[i], app, games_get(i));
    seat_init(app->home, app, &HOME_SCREEN);
    seat_show(app->home);
    return app;
}

void app_destroy(App *app) {
    input_release_keys(app);
    dialog_close_all(app);
    board_settle_offers(app);
    for (int i = 0; i < games_count(); i++)
        resume_finish(&app->seats[i]);
    for (int i = 0; i <= games_count(); i++)
        seat_free(&app->seats[i]);
    settings_close(app->settings);
    boards_destroy(app->boards);
    keymap_free(&app->keys);
    ARRAY_FREE(&app->actions);
    ARRAY_FREE(&app->held);
    ARRAY_FREE(&app->triggers);
    ARRAY_FREE(&app->offers);
    ARRAY_FREE(&app->dialogs);
    toast_free(&app->toast);
    ui_free(&app->ui);
    draw_list_destroy(app->draw);
    fonts_destroy(app->fonts);
    free(app->seats);
    free(app->profile.folder);
    free(app->saves_folder);
    free(app);
}

bool app_launch(App *app, const Launch *launch, Console *console, Error *error) {
    if (launch->game >= 0) {
        Seat *seat = &app->seats[launch->game];
        Scene *scene = seat_scene(seat);
        cJSON *before = scene->vtable->in_progress(scene) ? seat_state(seat) : NULL;
        if (!seat_finish_change(seat, before, scene->vtable->launch(scene, launch->args, error)))
            return false;
    }
    for (size_t i = 0; i < launch->args->operands.count; i++) {
        if (!open_file_or_alert(app, launch->args->operands.items[i], error))
            console_report(console, error);
    }
    app_catch_up(app);
    return true;
}

void app_resize(App *app, int width, int height, float density) {
    app->stale |= width != app->width || height != app->height;
    app->width = MAX(width, 1);
    app->height = MAX(height, 1);
    app->density = density;
}

/* X11 says nothing of a screen's density, so a window beyond full HD is taken for a dense one. */
static float wanted_scale(const App *app) {
    const float by_size =
        fminf((float)app->width / FULL_HD_WIDTH, (float)app->height / FULL_HD_HEIGHT);
    return fmaxf(fmaxf(1, app->density), roundf(by_size * SCALE_STEPS) / SCALE_STEPS) *
           (float)app->preferences.zoom / PERCENT;
}

float app_scale(const App *app) {
    return fminf(wanted_scale(app), fminf((float)app->width / WINDOW_MIN_WIDTH,
                                          (float)app->height / WINDOW_MIN_HEIGHT));
}

bool app_zoom_fits(const App *app) {
    return app_scale(app) >= wanted_scale(app);
}

void app_set_preferences(App *app, const Preferences *preferences) {
    preferences_write(app->settings, &app->preferences, preferences);
    app->preferences = *preferences;
    app->ui.theme = theme_get((ThemeId)preferences->theme);
    app->ui.reduced_motion = preferences->reduced_motion;
    app->ui.patterns = preferences->patterns;
    ui_again(&app->ui);
}

void app_play(App *app, const Sound *sound) {
    if (app->speaker.play && !app->preferences.muted)
        app->speaker.play(app->speaker.context, sound, app->preferences.volume);
}

bool app_is_covered(const App *app) {
    return app->dialogs.count > 0 || menu_bar_is_open(&app->menu_bar) || ui_has_popup(&app->ui);
}

static void update_suspension(App *app) {
    for (Seat *seat = app->seats; seat <= app->home; seat++) {
        Scene *scene = seat->host.scene;
        const bool suspended = seat != app->front || !app->focused || app_is_covered(app);
        if (!scene || suspended == seat->suspended)
            continue;
        if (suspended && seat == app->front)
            input_release_keys(app);
        seat->suspended = suspended;
        if (scene->vtable->suspend)
            scene->vtable->suspend(scene, suspended);
        app->stale = true;
    }
}

void app_catch_up(App *app) {
    dialog_drop_closed(app);
    /* A menu's choice is performed on a scene that is running again. */
    update_suspension(app);
    for (size_t i = 0; i < app->triggers.count; i++) {
        const Trigger trigger = app->triggers.items[i];
        if (trigger.seat)
            seat_perform(trigger.seat, trigger.action);
        else
            shortcuts_perform(app, trigger.action);
        app->stale = true;
    }
    app->triggers.count = 0;
    board_open_due_offers(app);
    update_suspension(app);
}

void app_advance(App *app, int64_t now) {
    const int64_t before = app->ui.now;
    if (now <= before)
        return;
    Scene *scene = app->front->host.scene;
    const int64_t expected = MIN(MAX(app->next_frame, before) - before, INT32_MAX - STALL_MS);
    app->ui.now = now;
    if (now >= app->next_frame)
        resume_note_change(app->front);
    if (scene->vtable->advance && !app->front->suspended)
        scene->vtable->advance(scene, (int)MIN(now - before, expected + STALL_MS));
    app->stale = true;
}

static void draw_paper(Ui *ui, Rect area) {
    const float pitch = draw_snap(ui->draw, PAPER_PITCH);
    const float start = draw_snap(ui->draw, SPACE_GAP);
    draw_rect(ui->draw, ui->screen, ui->theme->page);
    for (int i = 0; start + (float)i * pitch < rect_right(area); i++) {
        draw_rect(ui->draw, (Rect){start + (float)i * pitch, area.y, 1, area.h}, ui->theme->grid);
    }
    for (int i = 1; (float)i * pitch < area.h; i++) {
        draw_rect(ui->draw, (Rect){area.x, area.y + (float)i * pitch, area.w, 1}, ui->theme->grid);
    }
}

static bool run_pass(App *app, const Event *event, bool drawing) {
    Ui *ui = &app->ui;
    const float scale = app_scale(app);
    draw_begin(app->draw, app->width, app->height, scale, !drawing);
    ui->screen = (Rect){0, 0, (float)app->width / scale, (float)app->height / scale};
    ui->drawing = drawing;
    app->stale = false;
    ui_begin_pass(ui, event);

    Rect area = ui->screen;
    const Rect menu_bar = cut_top(&area, MENU_BAR_HEIGHT, 0);
    const Rect hint_bar = cut_bottom(&area, HINT_BAR_HEIGHT, 0);
    Scene *scene = app->front->host.scene;
    draw_paper(ui, area);
    draw_clip_push(ui->draw, area);
    scene->vtable->draw(scene, ui, area);
    draw_clip_pop(ui->draw);
    hint_bar_draw(app, hint_bar);
    menu_bar_draw(app, menu_bar);
    dialog_draw_all(app);
    toast_draw(app, area);
    if (app->offers.count > 0)
        ui_wake_in(ui, app->offers.items[0].due - ui->now);

    const bool taken = ui_end_pass(ui);
    app->stale |= ui_wants_again(ui) || event != NULL;
    app_catch_up(app);
    return taken;
}

bool app_pass(App *app, const Event *event) {
    return run_pass(app, event, false);
}

void app_settle(App *app) {
    for (int i = 0; app->stale && i < MOST_PASSES; i++)
        run_pass(app, NULL, false);
}

const DrawList *app_frame(App *app, int64_t now) {
    app_advance(app, now);
    app_catch_up(app);
    app->stale = true;
    for (int i = 0; app->stale && i < MOST_PASSES; i++)
        run_pass(app, NULL, true);
    const int64_t wake = app->stale ? now : ui_wake_time(&app->ui);
    app->next_frame = wake > now ? wake : now + FRAME_MS;
    return app->draw;
}

int64_t app_next_frame(const App *app) {
    return app->next_frame;
}

int64_t app_housekeep(App *app, int64_t now) {
    if (!settings_changed(app->settings))
        app->settings_due = 0;
    else if (!app->settings_due)
        app->settings_due = now + SETTINGS_DELAY_MS;
    if (app->settings_due && now >= app->settings_due) {
        settings_flush(app->settings);
        app->settings_due = 0;
    }
    int64_t due = app->settings_due ? app->settings_due : INT64_MAX;
    for (int i = 0; i < games_count(); i++) {
        const int64_t next = resume_step(&app->seats[i], now);
        due = MIN(due, next);
    }
    if (app->toast.unseen)
        app->next_frame = now;
    return due;
}

WindowWishes app_wishes(const App *app) {
    const float scale = app_scale(app);
    const Rect caret = ui_caret(&app->ui);
    return (WindowWishes){
        .title = app->front == app->home
                     ? format_label("Quadrille")
                     : format_label("%s - Quadrille", app->front->host.game->title),
        .cursor = ui_cursor(&app->ui),
        .full_screen = app->full_screen,
        .use_gpu = app->preferences.use_gpu,
        .zoom = app->preferences.zoom,
        .typing = ui_is_typing(&app->ui),
        .caret = {caret.x * scale, caret.y * scale, caret.w * scale, caret.h * scale},
    };
}

bool app_has_quit(const App *app) {
    return app->quit;
}

void app_forget_changes(App *app) {
    for (int i = 0; i < games_count(); i++)
        app->seats[i].resume.due = 0;
}
