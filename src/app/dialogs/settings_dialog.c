#include "app/dialogs/settings_dialog.h"

#include "ui/art.h"

enum {
    VOLUME_STEP = 5,
    ZOOM_CHOICES = (ZOOM_MOST - ZOOM_LEAST) / ZOOM_STEP + 1,
};
static const Vec SIZE = {440, 420};
static const Sound SAMPLE = {
    .tones = {{.wave = WAVE_SINE, .length_ms = 90, .from_hz = 660, .to_hz = 660, .volume = 0.3F}},
};

typedef struct {
    Dialog dialog;
    DialogStack *dialogs;
    Preferences *preferences;
    const Viewport *viewport;
    Speaker speaker;
    KeysDialogSources keys;
} SettingsDialog;

static void choose_theme(Ui *ui, Rect *body, Preferences *wanted) {
    const char *names[THEME_COUNT];
    for (int i = 0; i < THEME_COUNT; i++)
        names[i] = theme_get((ThemeId)i)->name;
    const Rect rect = ui_field(ui, body, "Theme");
    ui_segments(ui, rect, "Theme", names, THEME_COUNT, &wanted->theme, NULL);
}

static void choose_zoom(Ui *ui, Rect *body, Preferences *wanted, const Viewport *viewport) {
    Label labels[ZOOM_CHOICES];
    const char *names[ZOOM_CHOICES];
    for (int i = 0; i < ZOOM_CHOICES; i++) {
        labels[i] = format_label("%d%%", ZOOM_LEAST + i * ZOOM_STEP);
        names[i] = labels[i].text;
    }
    int chosen = (wanted->zoom - ZOOM_LEAST) / ZOOM_STEP;
    const bool fits = viewport_fits(viewport, wanted->zoom);
    const Rect rect =
        ui_field(ui, body, fits ? "Zoom" : "Zoom (as far as this window has room for)");
    if (ui_segments(ui, rect, "Zoom", names, ZOOM_CHOICES, &chosen, NULL))
        wanted->zoom = ZOOM_LEAST + chosen * ZOOM_STEP;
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

static void switch_row(Ui *ui, Rect *body, const char *label, bool *value,
                       const char *explanation) {
    ui_toggle(ui, cut_top(body, CONTROL_HEIGHT, 0), label, value, NULL);
    ui_tooltip(ui, explanation);
}

static bool draw(Dialog *dialog, Ui *ui, Rect body) {
    SettingsDialog *own = (SettingsDialog *)dialog;
    Preferences *wanted = own->preferences;
    Rect row = cut_bottom(&body, CONTROL_HEIGHT, SPACE_GAP);
    choose_theme(ui, &body, wanted);
    choose_zoom(ui, &body, wanted, own->viewport);
    if (choose_volume(ui, &body, wanted)) {
        own->speaker.volume = wanted->volume;
        own->speaker.muted = wanted->muted;
        speaker_play(&own->speaker, &SAMPLE);
    }
    switch_row(ui, &body, "Mute", &wanted->muted, NULL);
    switch_row(ui, &body, "Reduced motion", &wanted->reduced_motion,
               "No sliding, shaking or confetti");
    switch_row(ui, &body, "Patterns on bricks", &wanted->patterns,
               "Tells pieces apart without color");
    switch_row(
        ui, &body, "Draw with the graphics card", &wanted->use_gpu,
        "Can be smoother on a very large screen. It uses more memory, and starts more slowly.");

    const Rect keys = cut_left(&row, ui_button_width(ui, "Change keys…"), SPACE);
    if (ui_button(ui, keys, "Change keys…", BUTTON_PLAIN, NULL))
        keys_dialog_open(own->dialogs, &own->keys);
    return !ui_dialog_button(ui, &row, "Close", BUTTON_PRIMARY, NULL);
}

void settings_dialog_open(DialogStack *dialogs, Preferences *preferences, const Viewport *viewport,
                          const Speaker *speaker, const KeysDialogSources *keys) {
    SettingsDialog *own = NEW(SettingsDialog);
    *own = (SettingsDialog){
        .dialog = {.title = format_label("Settings"),
                   .size = SIZE,
                   .draw = draw,
                   .focus = "Theme",
                   .dismissible = true},
        .dialogs = dialogs,
        .preferences = preferences,
        .viewport = viewport,
        .speaker = *speaker,
        .keys = *keys,
    };
    dialogs_push(dialogs, &own->dialog);
}
