#include "games/tetris/scene/mode_bar.h"

#include "games/tetris/scene/actions.h"
#include "ui/pass.h"

#include <string.h>

static const float TAB_WIDTH = 82;
static const float HEIGHT = 32;
static const float MARGIN = 10;
static const float CHOOSER_WIDTH = 132;

enum { TRAIN_TAB = TETRIS_MODE_COUNT, TABS };

static const char *const TIPS[TABS] = {
    [TETRIS_CLASSIC] = "The plain rules: last as long as you can",
    [TETRIS_MARATHON] = "Modern rules, for points, as the level rises",
    [TETRIS_SPRINT] = "Modern rules: 20, 40 or 100 rows against the clock",
    [TETRIS_ULTRA] = "Modern rules: score all you can in two minutes",
    [TETRIS_DIG] = "Modern rules: a cheese race through rows of garbage",
    [TETRIS_VERSUS] = "Modern rules, against the CPU or a friend",
    [TETRIS_RETRO] = "The rules of the NES",
    [TRAIN_TAB] = "Finesse, perfect clears, T-spins, openers and a sandbox",
};

/* What was chosen, which is also what the button changes. */
static Label choice_label(const TetrisOptions *options) {
    const int *choices = options->choices;
    switch (options->mode) {
    case TETRIS_CLASSIC:
        return format_label("%s…",
                            TETRIS_CHOICES[TETRIS_DIFFICULTY].titles[choices[TETRIS_DIFFICULTY]]);
    case TETRIS_MARATHON:
        return format_label("%s…", TETRIS_CHOICES[TETRIS_LENGTH].titles[choices[TETRIS_LENGTH]]);
    case TETRIS_SPRINT: return format_label("%d rows…", tetris_options_sprint_rows(options));
    case TETRIS_DIG: return format_label("%d rows…", tetris_options_garbage(options));
    case TETRIS_VERSUS:
        return format_label("%s…",
                            TETRIS_CHOICES[TETRIS_OPPONENT].titles[choices[TETRIS_OPPONENT]]);
    case TETRIS_RETRO: return format_label("Level %d…", choices[TETRIS_RETRO_LEVEL]);
    default: return format_label("Well…");
    }
}

/* Not the chosen one, since the pointer rests there after a click. */
static void explain_pointed_tab(Ui *ui, Rect tabs, int chosen) {
    for (int i = 0; i < TABS; i++) {
        if (i != chosen && rect_contains(layout_column(tabs, i, TABS, 0), ui_pointer(ui)))
            ui_tooltip(ui, TIPS[i]);
    }
}

Rect tetris_mode_bar_draw(Host *host, Ui *ui, Rect *area, const TetrisOptions *options,
                          bool explains) {
    cut_top(area, MARGIN, 0);
    const Rect row = cut_top(area, HEIGHT, 0);
    const Rect tabs = layout_center(row, TAB_WIDTH * TABS, HEIGHT);
    const char *titles[TABS] = {[TRAIN_TAB] = "Train"};
    memcpy(titles, TETRIS_MODE_TITLES, sizeof TETRIS_MODE_TITLES);
    int tab = options ? (int)options->mode : TRAIN_TAB;
    if (ui_segments(ui, tabs, "modes", titles, TABS, &tab, NULL))
        host_trigger(host, tab == TRAIN_TAB ? TETRIS_DO_TRAIN : TETRIS_DO_MODE + tab);
    if (explains)
        explain_pointed_tab(ui, tabs, tab);
    draw_outline(ui->draw, tabs, CONTROL_RADIUS, 1, ui->theme->border);
    if (!options)
        return (Rect){rect_right(tabs) + SPACE, row.y, CHOOSER_WIDTH, HEIGHT};
    const Label label = choice_label(options);
    const Rect button = {rect_right(tabs) + SPACE, row.y, ui_button_width(ui, label.text), HEIGHT};
    host_button(host, button, TETRIS_DO_OPTIONS, label.text, BUTTON_PLAIN);
    return button;
}
