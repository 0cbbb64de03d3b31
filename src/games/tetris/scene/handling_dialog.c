#include "games/tetris/remembered.h"
#include "games/tetris/scene/dialogs.h"
#include "ui/art.h"

#include <limits.h>

static const float WIDTH = 520;
static const float HEIGHT = 344;
static const float STEPPER_WIDTH = 136;

enum { STOPS = 16 };

/* A slider goes through the values that players use, from very slow to instant. The stepper beside
 * it takes any. */
static const struct {
    const char *title;
    const char *unit;
    int stops[STOPS];
} KNOBS[TETRIS_KNOB_COUNT] = {
    {.title = "Repeat delay",
     .unit = "ms until a held key moves again",
     .stops = {1000, 750, 500, 400, 300, 250, 200, 167, 150, 133, 117, 100, 83, 67, 33, 0}},
    {.title = "Repeat rate",
     .unit = "ms from one move to the next",
     .stops = {1000, 500, 300, 200, 150, 100, 83, 67, 50, 33, 25, 17, 10, 5, 2, 0}},
    {.title = "Soft drop",
     .unit = "times gravity, in the modern modes",
     .stops = {1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 25, 30, 40, 60, 100, 0}},
};

static const char *const PRESETS[] = {"Enter drops, Space pauses", "Space drops, P pauses"};

static int nearest_stop(const int *stops, int value) {
    int nearest = STOPS - 1;
    for (int i = 0, distance = INT_MAX; value != 0 && i < STOPS - 1; i++) {
        if (abs(stops[i] - value) >= distance)
            continue;
        distance = abs(stops[i] - value);
        nearest = i;
    }
    return nearest;
}

static bool edit_knob(Ui *ui, Rect *rest, TetrisKnobId knob, int *value) {
    const Label title = *value
                            ? format_label("%s: %d %s", KNOBS[knob].title, *value, KNOBS[knob].unit)
                            : format_label("%s: instant", KNOBS[knob].title);
    Rect line = ui_field(ui, rest, title.text);
    const Rect stepper = cut_right(&line, STEPPER_WIDTH, SPACE_GAP);
    int64_t stop = nearest_stop(KNOBS[knob].stops, *value);
    const bool slid = ui_slider(ui, line, KNOBS[knob].title, &stop, 0, STOPS - 1, 1, NULL);
    if (slid)
        *value = KNOBS[knob].stops[stop];
    return ui_stepper(ui, stepper, TETRIS_KNOBS[knob].id, value, 0, TETRIS_KNOBS[knob].most,
                      NULL) ||
           slid;
}

static bool offer_defaults(Ui *ui, Rect row, TetrisHandling *handling) {
    static const char LABEL[] = "Usual handling";
    bool usual = true;
    for (int i = 0; i < TETRIS_KNOB_COUNT; i++)
        usual &= handling->knobs[i] == TETRIS_KNOBS[i].usual;
    if (!ui_button(ui, cut_left(&row, ui_button_width(ui, LABEL), 0), LABEL, BUTTON_PLAIN,
                   usual ? "This is the usual handling" : NULL))
        return false;
    for (int i = 0; i < TETRIS_KNOB_COUNT; i++)
        handling->knobs[i] = TETRIS_KNOBS[i].usual;
    return true;
}

static bool draw(Scene *base, Ui *ui, Rect body) {
    Settings *settings = base->host->settings;
    Rect row = cut_bottom(&body, CONTROL_HEIGHT, SPACE_GAP);
    TetrisHandling handling = tetris_recall_handling(settings);
    bool changed = false;
    for (int i = 0; i < TETRIS_KNOB_COUNT; i++)
        changed |= edit_knob(ui, &body, (TetrisKnobId)i, &handling.knobs[i]);
    int preset = tetris_recall_switch(settings, TETRIS_SPACE_DROPS);
    if (ui_segments(ui, ui_field(ui, &body, "Keys"), "preset", PRESETS, COUNT_OF(PRESETS), &preset,
                    NULL))
        tetris_remember_switch(settings, TETRIS_SPACE_DROPS, preset);
    if (offer_defaults(ui, row, &handling) || changed)
        tetris_remember_handling(settings, &handling);
    return !ui_dialog_button(ui, &row, "Close", BUTTON_PRIMARY, NULL);
}

void tetris_open_handling_dialog(TetrisScene *scene) {
    host_dialog(scene->base.host, &(DialogRequest){.title = "Handling",
                                                   .width = WIDTH,
                                                   .height = HEIGHT,
                                                   .draw = draw,
                                                   .focus = KNOBS[0].title});
}
