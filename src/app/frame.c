#include "app/frame.h"

#include "app/chrome/hint_bar.h"
#include "app/perform.h"
#include "app/shell.h"
#include "app/today/band.h"
#include "platform/system.h"

enum {
    FRAME_MS = 16,
    /* The most that a scene's clock runs on past the frame that it asked for. */
    STALL_MS = 100,
    MOST_PASSES = 5,
};
static const float PAPER_PITCH = 24;

void frame_advance(App *app, int64_t now) {
    const int64_t before = app->ui.now;
    if (now <= before)
        return;
    GameSlot *front = app->switcher.front;
    Scene *scene = front->host.scene;
    const int64_t expected = MIN(MAX(app->next_frame, before) - before, INT32_MAX - STALL_MS);
    app->ui.now = now;
    if (now >= app->next_frame)
        slot_note_change(front);
    if (scene->vtable->advance && !front->suspended)
        scene->vtable->advance(scene, (int)MIN(now - before, expected + STALL_MS));
    app->stale = true;
}

static void draw_paper(Ui *ui, Rect area) {
    const float pitch = draw_snap(ui->draw, PAPER_PITCH);
    const float start = draw_snap(ui->draw, SPACE_GAP);
    draw_rect(ui->draw, ui->screen, ui->theme->page);
    for (int i = 0; start + (float)i * pitch < rect_right(area); i++)
        draw_rect(ui->draw, (Rect){start + (float)i * pitch, area.y, 1, area.h}, ui->theme->grid);
    for (int i = 1; (float)i * pitch < area.h; i++)
        draw_rect(ui->draw, (Rect){area.x, area.y + (float)i * pitch, area.w, 1}, ui->theme->grid);
}

static void draw_daily_band(App *app, Rect rect) {
    const int action = daily_band_draw(&app->actions, &app->ui, rect);
    if (action >= 0)
        app->chosen = (MenuChoice){.owner = CHOSE_SHELL_ACTION, .action = action};
}

/* `with_band` is for a daily game in a window too low for its band. */
static void draw_bars(App *app, Rect menu_bar, Rect hint_bar, bool with_band) {
    Ui *ui = &app->ui;
    const HintBar hints = {
        .note = with_band ? daily_band_in_short(&app->switcher) : (Label){.text = ""},
        .front = app->switcher.front,
        .shell = &app->actions,
        .using_pad = app->using_pad,
        .typing = ui_is_typing(ui) && !app_is_covered(app),
    };
    if (with_band && !hints.note.text[0])
        draw_daily_band(app, hint_bar);
    else if (hint_bar_draw(&hints, ui, hint_bar))
        app->chosen = (MenuChoice){.owner = CHOSE_SHELL_ACTION, .action = SHELL_COPY_CODE};
    if (dialogs_any(&app->dialogs))
        menu_bar_close(&app->menu_bar);
    const MenuChoice choice = menu_bar_draw(&app->menu_bar, ui, menu_bar, &app->actions);
    if (choice.owner != CHOSE_NOTHING)
        app->chosen = choice;
}

static void draw_overlays(App *app, Rect scene_area) {
    Ui *ui = &app->ui;
    Rect room = rect_inset(ui->screen, SPACE, SPACE);
    const bool with_keyboard = app_shows_pad_keyboard(app);
    const Rect keyboard = with_keyboard ? cut_bottom(&room, PAD_KEYBOARD_HEIGHT, SPACE) : room;
    dialogs_draw(&app->dialogs, ui, room);
    if (with_keyboard)
        pad_keyboard_draw(&app->pad_keyboard, ui, keyboard);
    if (dialogs_any(&app->dialogs))
        toast_stay_above(&app->toast, 0); /* higher up it would cover the dialog's buttons */
    if (toast_draw(&app->toast, ui, scene_area) && !system_show_in_folder(app->toast.file))
        toast_show(&app->toast, "This system has no file manager that Quadrille can start");
}

static bool run_pass(App *app, const Event *event, bool drawing) {
    Ui *ui = &app->ui;
    const Viewport *viewport = &app->viewport;
    const float scale = app_scale(app);
    const uint64_t dialogs_before = app->dialogs.opened;
    draw_begin(app->draw, viewport->width, viewport->height, scale, !drawing);
    ui->screen = (Rect){0, 0, (float)viewport->width / scale, (float)viewport->height / scale};
    ui->drawing = drawing;
    app->stale = false;
    ui_begin_pass(ui, event);

    Rect area = ui->screen;
    const Rect menu_bar = cut_top(&area, MENU_BAR_HEIGHT, 0);
    const Rect hint_bar = cut_bottom(&area, HINT_BAR_HEIGHT, 0);
    const bool is_daily = daily_band_is_wanted(&app->switcher);
    const bool has_room = ui->screen.h >= WINDOW_MIN_HEIGHT + DAILY_BAND_HEIGHT;
    draw_paper(ui, area);
    if (is_daily && has_room)
        draw_daily_band(app, cut_top(&area, DAILY_BAND_HEIGHT, 0));
    switcher_draw(&app->switcher, ui, area);
    draw_bars(app, menu_bar, hint_bar, is_daily && !has_room);
    draw_overlays(app, area);

    const bool taken = ui_end_pass(ui);
    app->stale = ui_wants_again(ui) || event != NULL || app->dialogs.opened != dialogs_before;
    perform_waiting(app);
    return taken;
}

bool frame_offer_event(App *app, const Event *event) {
    return run_pass(app, event, false);
}

void frame_settle(App *app) {
    for (int i = 0; app->stale && i < MOST_PASSES; i++)
        run_pass(app, NULL, false);
}

const DrawList *app_frame(App *app, int64_t now) {
    frame_advance(app, now);
    perform_waiting(app);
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
