#include "app/dialogs/settings_dialog.h"

#include "app/dialogs/keys_dialog.h"
#include "app/shell.h"
#include "ui/art.h"

enum {
    VOLUME_STEP = 5,
    ZOOM_CHOICES = (ZOOM_MOST - ZOOM_LEAST) / ZOOM_STEP + 1,
};
static const Vec SIZE = {440, 420};
static const Sound SAMPLE = {.tones = {{.wave = WAVE_SINE,
                                        .start_ms = 0,
                                        .length_ms = 90,
                                        .from_hz = 660,
                                        .to_hz = 660,
                                        .volume = 0.3F}}};

static bool choose_theme(Ui *ui, Rect *body, Preferences *wanted) {
    const char *names[THEME_COUNT];
    for (int i = 0; i < THEME_COUNT; i++)
        names[i] = theme_get((ThemeId)i)->name;
    return ui_segments(ui, ui_field(ui, body, "Theme"), "Theme", names, THEME_COUNT, &wanted->theme,
                       NULL);
}

static bool choose_zoom(App *app, Rect *body, Preferences *wanted) {
    Label labels[ZOOM_CHOICES];
    const char *names[ZOOM_CHOICES];
    for (int i = 0; i < ZOOM_CHOICES; i++) {
        labels[i] = format_label("%d%%", ZOOM_LEAST + i * ZOOM_STEP);
        names[i] = labels[i].text;
    }
    int chosen = (wanted->zoom - ZOOM_LEAST) / ZOOM_STEP;
    const Rect rect = ui_field(
        &app->ui, body, app_zoom_fits(app) ? "Zoom" : "Zoom (as far as this window has room for)");
    if (!ui_segments(&app->ui, rect, "Zoom", names, ZOOM_CHOICES, &chosen, NULL))
        return false;
    wanted->zoom = ZOOM_LEAST + chosen * ZOOM_STEP;
    return true;
}

static bool choose_volume(Ui *ui, Rect *body, Preferences *wanted) {
    int64_t volume = wanted->volume;
    ui_label(ui, cut_top(body, CAPTION_HEIGHT, 0), STYLE_CAPTION, ALIGN_LEFT,
             format_label("Volume %d%%", wanted->volume).text);
    const bool changed =
        ui_slider(ui, cut_top(body, ROW_HEIGHT, SPACE), "Volume", &volume, 0, PERCENT, VOLUME_STEP,
                  wanted->muted ? "The sound is muted" : NULL);
    wanted->volume = (int)volume;
    return changed;
}

static bool switch_row(Ui *ui, Rect *body, const char *label, bool *value,
                       const char *explanation) {
    const bool changed = ui_toggle(ui, cut_top(body, CONTROL_HEIGHT, 0), label, value, NULL);
    ui_tooltip(ui, explanation);
    return changed;
}

static bool draw(Dialog *dialog, App *app, Rect body) {
    (void)dialog;
    Ui *ui = &app->ui;
    Preferences wanted = app->preferences;
    Rect row = cut_bottom(&body, CONTROL_HEIGHT, SPACE_GAP);
    bool changed = choose_theme(ui, &body, &wanted);
    changed |= choose_zoom(app, &body, &wanted);
    const bool louder = choose_volume(ui, &body, &wanted);
    changed |= switch_row(ui, &body, "Mute", &wanted.muted, NULL);
    changed |= switch_row(ui, &body, "Reduced motion", &wanted.reduced_motion,
                          "No sliding, shaking or confetti");
    changed |= switch_row(ui, &body, "Patterns on bricks", &wanted.patterns,
                          "Tells pieces apart without color");
    changed |= switch_row(
        ui, &body, "Draw with the graphics card", &wanted.use_gpu,
        "Can be smoother on a very large screen. It uses more memory, and starts more slowly.");
    if (changed || louder)
        app_set_preferences(app, &wanted);
    if (louder)
        app_play(app, &SAMPLE);
    if (ui_button(ui, cut_left(&row, ui_button_width(ui, "Change keys…"), SPACE), "Change keys…",
                  BUTTON_PLAIN, NULL))
        keys_dialog_open(app);
    return !ui_dialog_button(ui, &row, "Close", BUTTON_PRIMARY, NULL);
}

void settings_dialog_open(App *app) {
    Dialog *dialog = NEW(Dialog);
    *dialog = (Dialog){.title = format_label("Settings"),
                       .size = SIZE,
                       .draw = draw,
                       .release = NULL,
                       .leave = dialog_just_leave,
                       .focus = "Theme"};
    dialog_open(app, dialog);
}
