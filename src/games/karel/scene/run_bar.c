#include "games/karel/scene/actions.h"
#include "games/karel/scene/scene.h"
#include "ui/art.h"

#define BUTTON_WIDTH 72.0F
#define SPEED_WIDTH_SHARE 0.5F
#define SPEED_MAX_WIDTH 200.0F
#define BAR_CONTENT_HEIGHT 44.0F

static const char *status_word(const KarelScene *scene) {
    static const char *const ENDINGS[] = {[MACHINE_RUNNING] = "Paused",
                                          [MACHINE_FINISHED] = "Finished",
                                          [MACHINE_CRASHED] = "Crashed",
                                          [MACHINE_LIMIT] = "Stopped"};
    const KarelRun *run = &scene->studio.run;
    if (scene->control.playing) return "Running";
    if (run->machine) return ENDINGS[machine_status(run->machine)];
    return run->driven ? "Driven by hand" : "Ready";
}

static void draw_status(const KarelScene *scene, Ui *ui, Rect rect) {
    const int64_t actions = karel_run_actions(&scene->studio.run);
    const Label counted = format_counted(actions, "action", "actions");
    const bool fits = ui_text_width(ui, STYLE_NUMBER, counted.text) <= rect.w;
    ui_label(ui, cut_top(&rect, CAPTION_HEIGHT, 0), STYLE_CAPTION, ALIGN_LEFT, status_word(scene));
    ui_label(ui, rect, STYLE_NUMBER, ALIGN_LEFT, fits ? counted.text : format_count(actions).text);
}

static void draw_speed(KarelScene *scene, Ui *ui, Rect rect) {
    const Rect title = cut_top(&rect, CAPTION_HEIGHT, 0);
    int64_t speed = scene->control.speed;
    if (ui_slider(ui, rect, "Speed", &speed, 0, SPEED_INSTANT, 1, NULL)) {
        karel_control_set_speed(&scene->control, scene->base.host, (int)speed);
    }
    ui_label(ui, title, STYLE_CAPTION, ALIGN_LEFT, "Speed");
    ui_label(ui, title, STYLE_SMALL, ALIGN_RIGHT, karel_control_speed_label(&scene->control).text);
}

void karel_run_bar_draw(KarelScene *scene, Ui *ui, Rect rect) {
    Host *host = scene->base.host;
    const float width = ui_panel(ui, rect, NULL).w;
    Rect buttons = layout_center(rect, width, CONTROL_HEIGHT);
    host_button(host, cut_left(&buttons, BUTTON_WIDTH, SPACE), KAREL_DO_RUN, NULL, BUTTON_PRIMARY);
    host_button(host, cut_left(&buttons, BUTTON_WIDTH, SPACE), KAREL_DO_STEP, NULL, BUTTON_PLAIN);
    host_button(host, cut_left(&buttons, BUTTON_WIDTH, SPACE_MARGIN), KAREL_DO_RESET, "Reset", BUTTON_PLAIN);
    Rect rest = rect_around(rect_center(buttons), buttons.w, BAR_CONTENT_HEIGHT);
    draw_speed(scene, ui, cut_right(&rest, fminf(rest.w * SPEED_WIDTH_SHARE + SPACE, SPEED_MAX_WIDTH), SPACE));
    draw_status(scene, ui, rest);
    if (scene->control.playing) ui_wake_in(ui, MAX(scene->control.wait_ms, 0));
}
