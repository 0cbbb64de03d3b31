#include "games/tetris/scene/handling_dialog.h"

#include "games/tetris/preferences.h"
#include "ui/art.h"

static const float WIDTH = 520;
static const float HEIGHT = 424;
static const float STEPPER_WIDTH = 136;

enum {
    STOPS = 16,
    SLIDER_COUNT = TETRIS_EARLY_TURNS, /* that one is a switch */
};

/* A slider goes through the values that players use, from very slow to instant. The stepper beside
 * it takes any. */
typedef struct {
    const char *title;
    const char *unit;
    int stops[STOPS];
} Slider;

static const Slider SLIDERS[SLIDER_COUNT] = {
    {.title = "DAS (repeat delay)",
     .unit = "ms until a held key moves again",
     .stops = {1000, 750, 500, 400, 300, 250, 200, 167, 150, 133, 117, 100, 83, 67, 33, 0}},
    {.title = "ARR (repeat rate)",
     .unit = "ms from one move to the next",
     .stops = {1000, 500, 300, 200, 150, 100, 83, 67, 50, 33, 25, 17, 10, 5, 2, 0}},
    {.title = "SDF (soft drop)",
     .unit = "times gravity, in the modern modes",
     .stops = {1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 25, 30, 40, 60, 100, 0}},
};

static const char *const PRESETS[] = {"Enter drops, Space pauses", "Space drops, P pauses"};

/* The last stop is 0, for instant, and no other value counts as near to it. */
static int nearest_stop(const int *stops, int value) {
    if (value == 0)
        return STOPS - 1;
    int nearest = 0;
    for (int i = 1; i < STOPS - 1; i++)
        if (abs(stops[i] - value) < abs(stops[nearest] - value))
            nearest = i;
    return nearest;
}

static bool edit_param(Ui *ui, Rect *rest, TetrisParamId id, int *value) {
    const Slider *slider = &SLIDERS[id];
    const TetrisParam *param = &TETRIS_HANDLING_PARAMS[id];
    const Label title = *value ? format_label("%s: %d %s", slider->title, *value, slider->unit)
                               : format_label("%s: instant", slider->title);
    Rect line = ui_field(ui, rest, title.text);
    const Rect stepper = cut_right(&line, STEPPER_WIDTH, SPACE_GAP);
    int64_t stop = nearest_stop(slider->stops, *value);
    const bool slid = ui_slider(ui, line, slider->title, &stop, 0, STOPS - 1, 1, NULL);
    if (slid)
        *value = slider->stops[stop];
    const bool stepped = ui_stepper(ui, stepper, param->id, value, 0, param->max, NULL);
    return slid || stepped;
}

static bool edit_early_turns(Ui *ui, Rect rect, TetrisHandling *handling) {
    bool on = handling->params[TETRIS_EARLY_TURNS];
    const bool changed = ui_toggle(
        ui, rect, "IRS and IHS: a turn or hold key that is down acts on a new brick", &on, NULL);
    handling->params[TETRIS_EARLY_TURNS] = on;
    return changed;
}

static bool offer_defaults(Ui *ui, Rect row, TetrisHandling *handling) {
    static const char LABEL[] = "Usual handling";
    bool usual = true;
    for (int i = 0; i < TETRIS_PARAM_COUNT; i++)
        usual &= handling->params[i] == TETRIS_HANDLING_PARAMS[i].default_value;
    const Rect rect = cut_left(&row, ui_button_width(ui, LABEL), 0);
    if (!ui_button(ui, rect, LABEL, BUTTON_PLAIN, usual ? "This is the usual handling" : NULL))
        return false;
    for (int i = 0; i < TETRIS_PARAM_COUNT; i++)
        handling->params[i] = TETRIS_HANDLING_PARAMS[i].default_value;
    return true;
}

static bool draw(void *context, Ui *ui, Rect body) {
    Settings *settings = context;
    Rect row = cut_bottom(&body, CONTROL_HEIGHT, SPACE_GAP);
    TetrisHandling handling = tetris_prefs_handling(settings);
    bool changed = false;
    for (int i = 0; i < SLIDER_COUNT; i++)
        changed |= edit_param(ui, &body, (TetrisParamId)i, &handling.params[i]);
    int preset = tetris_prefs_switch(settings, TETRIS_SPACE_DROPS);
    const Rect keys = ui_field(ui, &body, "Keys");
    if (ui_segments(ui, keys, "preset", PRESETS, COUNT_OF(PRESETS), &preset, NULL))
        tetris_prefs_set_switch(settings, TETRIS_SPACE_DROPS, preset);
    bool shift_holds = tetris_prefs_switch(settings, TETRIS_SHIFT_HOLDS);
    if (ui_toggle(ui, cut_top(&body, CONTROL_HEIGHT, 0), "Shift holds too", &shift_holds, NULL))
        tetris_prefs_set_switch(settings, TETRIS_SHIFT_HOLDS, shift_holds);
    ui_tooltip(ui, "Shift+Down is then no longer a sonic drop");
    changed |= edit_early_turns(ui, cut_top(&body, CONTROL_HEIGHT, 0), &handling);
    if (offer_defaults(ui, row, &handling) || changed)
        tetris_prefs_set_handling(settings, &handling);
    return !ui_dialog_button(ui, &row, "Close", BUTTON_PRIMARY, NULL);
}

void tetris_handling_dialog_open(Host *host) {
    const DialogRequest request = {
        .title = "Handling",
        .width = WIDTH,
        .height = HEIGHT,
        .on_draw = draw,
        .context = host->settings,
        .focus = SLIDERS[0].title,
    };
    host_dialog(host, &request);
}
