#include "games/tetris/scene/mode_bar.h"

#include "games/tetris/scene/actions.h"

#include <string.h>

static const float TAB_WIDTH = 82;
static const float HEIGHT = 32;
static const float MARGIN = 10;
static const float CHOOSER_WIDTH = 132;

enum { TRAIN_TAB = TETRIS_MODE_COUNT, TABS };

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

Rect tetris_mode_bar_draw(Host *host, Ui *ui, Rect *area, const TetrisOptions *options) {
    cut_top(area, MARGIN, 0);
    const Rect row = cut_top(area, HEIGHT, 0);
    const Rect tabs = layout_center(row, TAB_WIDTH * TABS, HEIGHT);
    const char *titles[TABS] = {[TRAIN_TAB] = "Train"};
    memcpy(titles, TETRIS_MODE_TITLES, sizeof TETRIS_MODE_TITLES);
    int tab = options ? (int)options->mode : TRAIN_TAB;
    if (ui_segments(ui, tabs, "modes", titles, TABS, &tab, NULL))
        host_trigger(host, tab == TRAIN_TAB ? TETRIS_DO_TRAIN : TETRIS_DO_MODE + tab);
    draw_outline(ui->draw, tabs, CONTROL_RADIUS, 1, ui->theme->border);
    if (!options)
        return (Rect){rect_right(tabs) + SPACE, row.y, CHOOSER_WIDTH, HEIGHT};
    const Label label = choice_label(options);
    const Rect button = {rect_right(tabs) + SPACE, row.y, ui_button_width(ui, label.text), HEIGHT};
    host_button(host, button, TETRIS_DO_OPTIONS, label.text, BUTTON_PLAIN);
    return button;
}
