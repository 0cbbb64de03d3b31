#include "games/karel/scene/run/bar.h"

#include "ui/art.h"

static const float BUTTON_SHARE = 0.1F;
static const float BUTTON_MIN_WIDTH = 56;
static const float BUTTON_MAX_WIDTH = 72;
static const float SPEED_SHARE = 0.3F;
static const float SPEED_MAX_WIDTH = 200;
static const float BAR_CONTENT_HEIGHT = 44;
static const float TITLE_INSET = 7; /* to line up with the track of a slider */

static const char *status_word(const RunControl *control) {
    static const char *const ENDINGS[] = {[MACHINE_RUNNING] = "Paused",
                                          [MACHINE_FINISHED] = "Finished",
                                          [MACHINE_CRASHED] = "Crashed",
                                          [MACHINE_LIMIT] = "Stopped"};
    const KarelRun *run = &control->studio->run;
    if (control->playing)
        return "Running";
    if (karel_run_is_seeking(run))
        return "Seeking";
    if (karel_studio_run_is_stale(control->studio))
        return "Edited";
    return run->stop == STOP_BREAKPOINT ? "Breakpoint" : ENDINGS[machine_status(run->machine)];
}

/* In as many words as fit. */
static Label action_label(const KarelRun *run, Ui *ui, float width) {
    const Label action = format_count(karel_timeline_action(run));
    const Label total = format_count(run->history.actions);
    const Label whole =
        run->history.complete ? format_label("%s of %s", action.text, total.text) : action;
    const Label worded = format_label("Action %s", whole.text);
    if (ui_text_width(ui, STYLE_CAPTION, worded.text) + SPACE <= width)
        return worded;
    return ui_text_width(ui, STYLE_CAPTION, whole.text) + SPACE <= width ? whole : action;
}

static void draw_timeline(RunControl *control, Ui *ui, Rect rect) {
    const KarelRun *run = &control->studio->run;
    Rect title = rect_inset(cut_top(&rect, CAPTION_HEIGHT, 0), TITLE_INSET, 0);
    int64_t action = karel_timeline_action(run);
    const char *refusal = karel_timeline_refusal(control->studio);
    if (ui_slider(ui, rect, "Timeline", &action, 0, run->history.actions, 1, refusal))
        karel_control_go_to(control, action);
    Font font = ui_font(STYLE_CAPTION);
    font.tabular = true;
    const Label label = action_label(run, ui, title.w);
    const float width = ui_label_font(ui, title, font, ALIGN_LEFT, ui->theme->muted, label.text);
    cut_left(&title, width, SPACE);
    const char *status = status_word(control);
    if (ui_text_width(ui, STYLE_SMALL, status) <= title.w)
        ui_label(ui, title, STYLE_SMALL, ALIGN_RIGHT, status);
}

static void draw_speed(RunControl *control, Ui *ui, Rect rect) {
    Rect title = rect_inset(cut_top(&rect, CAPTION_HEIGHT, 0), TITLE_INSET, 0);
    int64_t speed = control->speed;
    if (ui_slider(ui, rect, "Speed", &speed, 0, SPEED_INSTANT, 1, NULL)) {
        karel_control_set_speed(control, (int)speed);
    }
    const Label rate = karel_control_speed_label(control);
    cut_left(&title, ui_label(ui, title, STYLE_CAPTION, ALIGN_LEFT, "Speed"), SPACE_HALF);
    if (ui_text_width(ui, STYLE_SMALL, rate.text) <= title.w)
        ui_label(ui, title, STYLE_SMALL, ALIGN_RIGHT, rate.text);
    else
        ui_tooltip(ui, rate.text);
}

/* What goes back through a run comes with the run, and moves none of the other controls. */
void karel_run_bar_draw(RunControl *control, Ui *ui, Rect rect) {
    const KarelRun *run = &control->studio->run;
    Host *host = control->host;
    const float width = ui_panel(ui, rect, NULL).w;
    const float button = roundf(CLAMP(width * BUTTON_SHARE, BUTTON_MIN_WIDTH, BUTTON_MAX_WIDTH));
    Rect buttons = layout_center(rect, width, CONTROL_HEIGHT);
    host_button(host, cut_left(&buttons, button + SPACE_HALF, SPACE), KAREL_DO_RUN, NULL,
                BUTTON_PRIMARY);
    host_button(host, cut_left(&buttons, button, SPACE), KAREL_DO_STEP, NULL, BUTTON_PLAIN);
    const Rect back = cut_left(&buttons, button, SPACE);
    const Rect reset = cut_left(&buttons, button, SPACE);
    if (run->machine)
        host_button(host, back, KAREL_DO_BACK, "Back", BUTTON_PLAIN);
    if (run->machine || run->driven)
        host_button(host, run->machine ? reset : back, KAREL_DO_RESET, "Reset", BUTTON_PLAIN);
    Rect rest = rect_around(rect_center(buttons), buttons.w, BAR_CONTENT_HEIGHT);
    rest.w += TITLE_INSET;
    const Rect speed =
        cut_right(&rest, roundf(fminf(rest.w * SPEED_SHARE, SPEED_MAX_WIDTH)), SPACE_HALF);
    if (run->machine)
        draw_timeline(control, ui, rest);
    else if (run->driven)
        ui_label(ui, rest, STYLE_SMALL, ALIGN_LEFT, "Driven by hand");
    draw_speed(control, ui, speed);
}

void karel_run_bar_wake(const RunControl *control, Ui *ui) {
    if (karel_run_has_work(&control->studio->run))
        ui_wake_in(ui, 0);
    if (control->playing)
        ui_wake_in(ui, MAX(control->wait_ms, 0));
}
