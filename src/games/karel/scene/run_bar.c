#include "games/karel/scene/scene.h"
#include "ui/art.h"

static const float BUTTON_SHARE = 0.1F;
static const float BUTTON_MIN_WIDTH = 56;
static const float BUTTON_MAX_WIDTH = 72;
static const float SPEED_SHARE = 0.3F;
static const float SPEED_MAX_WIDTH = 200;
static const float BAR_CONTENT_HEIGHT = 44;
static const float KNOB_RADIUS = 9;

static const char *status_word(const KarelScene *scene) {
    static const char *const ENDINGS[] = {[MACHINE_RUNNING] = "Paused",
                                          [MACHINE_FINISHED] = "Finished",
                                          [MACHINE_CRASHED] = "Crashed",
                                          [MACHINE_LIMIT] = "Stopped"};
    const KarelRun *run = &scene->studio.run;
    if (scene->control.playing)
        return "Running";
    if (karel_run_is_travelling(run))
        return "Seeking";
    if (karel_studio_run_is_stale(&scene->studio))
        return "Edited";
    if (run->machine)
        return run->stop == STOP_BREAKPOINT ? "Breakpoint" : ENDINGS[machine_status(run->machine)];
    return run->driven ? "Driven by hand" : "Ready";
}

/* In as many words as fit. */
static Label action_label(const KarelScene *scene, Ui *ui, float width) {
    const KarelHistory *history = &scene->studio.run.history;
    const Label action = format_count(karel_control_action(scene));
    const Label whole = history->complete ? format_label("%s of %s", action.text,
                                                         format_count(history->actions).text)
                                          : action;
    const Label worded = format_label("Action %s", whole.text);
    if (ui_text_width(ui, STYLE_CAPTION, worded.text) + SPACE <= width)
        return worded;
    return ui_text_width(ui, STYLE_CAPTION, whole.text) + SPACE <= width ? whole : action;
}

static void draw_timeline(KarelScene *scene, Ui *ui, Rect rect) {
    const KarelRun *run = &scene->studio.run;
    Rect title = rect_inset(cut_top(&rect, CAPTION_HEIGHT, 0), KNOB_RADIUS - 2, 0);
    int64_t action = karel_control_action(scene);
    if (ui_slider(ui, rect, "Timeline", &action, 0, run->history.actions, 1,
                  karel_control_travel_refusal(scene))) {
        karel_control_go_to(scene, action);
    }
    Font font = ui_font(STYLE_CAPTION);
    font.tabular = true;
    const Label label = run->machine ? action_label(scene, ui, title.w) : format_label("Timeline");
    cut_left(&title, ui_label_font(ui, title, font, ALIGN_LEFT, ui->theme->muted, label.text),
             SPACE);
    const char *status = status_word(scene);
    if (ui_text_width(ui, STYLE_SMALL, status) <= title.w)
        ui_label(ui, title, STYLE_SMALL, ALIGN_RIGHT, status);
}

static void draw_speed(KarelScene *scene, Ui *ui, Rect rect) {
    Rect title = rect_inset(cut_top(&rect, CAPTION_HEIGHT, 0), KNOB_RADIUS - 2, 0);
    int64_t speed = scene->control.speed;
    if (ui_slider(ui, rect, "Speed", &speed, 0, SPEED_INSTANT, 1, NULL)) {
        karel_control_set_speed(&scene->control, scene->base.host, (int)speed);
    }
    const Label rate = karel_control_speed_label(&scene->control);
    cut_left(&title, ui_label(ui, title, STYLE_CAPTION, ALIGN_LEFT, "Speed"), SPACE_HALF);
    if (ui_text_width(ui, STYLE_SMALL, rate.text) <= title.w)
        ui_label(ui, title, STYLE_SMALL, ALIGN_RIGHT, rate.text);
    else
        ui_tooltip(ui, rate.text);
}

void karel_run_bar_draw(KarelScene *scene, Ui *ui, Rect rect) {
    Host *host = scene->base.host;
    const float width = ui_panel(ui, rect, NULL).w;
    const float button = roundf(CLAMP(width * BUTTON_SHARE, BUTTON_MIN_WIDTH, BUTTON_MAX_WIDTH));
    Rect buttons = layout_center(rect, width, CONTROL_HEIGHT);
    host_button(host, cut_left(&buttons, button + SPACE_HALF, SPACE), KAREL_DO_RUN, NULL,
                BUTTON_PRIMARY);
    host_button(host, cut_left(&buttons, button, SPACE), KAREL_DO_BACK, "Back", BUTTON_PLAIN);
    host_button(host, cut_left(&buttons, button, SPACE), KAREL_DO_STEP, NULL, BUTTON_PLAIN);
    host_button(host, cut_left(&buttons, button, SPACE), KAREL_DO_RESET, "Reset", BUTTON_PLAIN);
    Rect rest = rect_around(rect_center(buttons), buttons.w, BAR_CONTENT_HEIGHT);
    rest.w += KNOB_RADIUS - 2;
    const Rect speed =
        cut_right(&rest, roundf(fminf(rest.w * SPEED_SHARE, SPEED_MAX_WIDTH)), SPACE_HALF);
    draw_timeline(scene, ui, rest);
    draw_speed(scene, ui, speed);
    if (scene->suspended)
        return;
    if (karel_run_has_work(&scene->studio.run))
        ui_wake_in(ui, 0);
    if (scene->control.playing)
        ui_wake_in(ui, MAX(scene->control.wait_ms, 0));
}
