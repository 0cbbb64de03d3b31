#include "games/tetris/scene/options_dialog.h"

#include "games/tetris/preferences.h"
#include "games/tetris/scene/view/display.h"
#include "ui/art.h"

const DialogRequest TETRIS_OPTIONS_DIALOG = {
    .title = "Mode and well",
    .width = 680,
    .height = 372,
    .focus = "mode",
};

static const float SKETCH_WIDTH = 176;
static const float STEPPER_WIDTH = 136;
static const float SUMMARY_HEIGHT = 44;

static const char *const SHAPE_NAMES[] = {"Standard", "Wide", "Small", "Large"};
static const struct {
    int rows;
    int cols;
} SHAPES[COUNT_OF(SHAPE_NAMES)] = {
    {.rows = 20, .cols = 10},
    {.rows = 10, .cols = 20},
    {.rows = 12, .cols = 6},
    {.rows = 30, .cols = 16},
};

static const char *const SUMMARIES[TETRIS_MODE_COUNT] = {
    [TETRIS_CLASSIC] =
        "The plain rules: random bricks, one way to turn, and a speed that only you raise.",
    [TETRIS_MARATHON] = "Score all you can as the level rises. Like every modern mode, "
                        "it has bags of seven, hold, wall kicks, T-spins and combos.",
    [TETRIS_SPRINT] = "Clear the rows against the clock, at a speed that never rises, with splits "
                      "against your best.",
    [TETRIS_ULTRA] = "Score all you can in two minutes.",
    [TETRIS_DIG] = "Clear the garbage against the clock. More comes up as you dig.",
    [TETRIS_VERSUS] = "Your clears send garbage to the other well, and the last one standing wins. "
                      "Play the CPU at five strengths, or a friend at this keyboard.",
    [TETRIS_RETRO] = "The rules of the NES: one preview, and no hold, hard drop or wall kicks. "
                     "Each first level has its own leader board.",
};

static void edit_mode(Ui *ui, Rect *rest, TetrisOptions *options, const Settings *settings) {
    const Rect modes = cut_top(rest, CONTROL_HEIGHT, SPACE);
    const Rect summary = cut_top(rest, SUMMARY_HEIGHT, SPACE_HALF);
    int mode = (int)options->mode;
    if (ui_segments(ui, modes, "mode", TETRIS_MODE_TITLES, TETRIS_MODE_COUNT, &mode, NULL))
        *options = tetris_prefs_options(settings, (TetrisMode)mode);
    ui_paragraph(ui, summary, STYLE_MUTED, ALIGN_LEFT, 0, SUMMARIES[options->mode]);
}

/* There are too many for segments, and each one's position is its number. */
static void edit_level(Ui *ui, Rect rect, const TetrisChoice *choice, int *level) {
    const Rect stepper = cut_right(&rect, STEPPER_WIDTH, SPACE_GAP);
    int64_t slid = *level;
    ui_slider(ui, rect, choice->title, &slid, 0, choice->count - 1, 1, NULL);
    *level = (int)slid;
    ui_stepper(ui, stepper, choice->id, level, 0, choice->count - 1, NULL);
}

/* Side by side, in one line of fields. */
static void edit_choices(Ui *ui, Rect *rest, TetrisOptions *options) {
    int count = 0;
    int column = 0;
    for (int i = 0; i < TETRIS_CHOICE_COUNT; i++)
        count += TETRIS_CHOICES[i].mode == options->mode;
    float used = 0;
    for (int i = 0; i < TETRIS_CHOICE_COUNT; i++) {
        const TetrisChoice *choice = &TETRIS_CHOICES[i];
        if (choice->mode != options->mode)
            continue;
        Rect room = layout_column(*rest, column++, count, SPACE_GAP);
        const Rect field = ui_field(ui, &room, choice->title);
        int *value = &options->choices[i];
        if (i == TETRIS_RETRO_LEVEL)
            edit_level(ui, field, choice, value);
        else
            ui_segments(ui, field, choice->id, choice->titles, choice->count, value, NULL);
        used = room.y - rest->y;
    }
    cut_top(rest, used, 0);
}

static void edit_shape(Ui *ui, Rect rect, TetrisOptions *options) {
    int chosen = -1;
    for (int i = 0; i < COUNT_OF(SHAPES); i++)
        if (SHAPES[i].rows == options->rows && SHAPES[i].cols == options->cols)
            chosen = i;
    if (!ui_segments(ui, rect, "shape", SHAPE_NAMES, COUNT_OF(SHAPES), &chosen, NULL) || chosen < 0)
        return;
    options->rows = SHAPES[chosen].rows;
    options->cols = SHAPES[chosen].cols;
}

static void edit_size(Ui *ui, Rect rest, TetrisOptions *options) {
    Rect left = layout_column(rest, 0, 2, SPACE_GAP);
    Rect right = layout_column(rest, 1, 2, SPACE_GAP);
    ui_stepper(ui, ui_field(ui, &left, "Rows"), "rows", &options->rows, WELL_MIN_ROWS,
               WELL_MAX_ROWS, NULL);
    ui_stepper(ui, ui_field(ui, &right, "Columns"), "cols", &options->cols, WELL_MIN_COLS,
               WELL_MAX_COLS, NULL);
}

static void draw_sketch(Ui *ui, Rect rect, const TetrisOptions *options) {
    draw_round(ui->draw, rect, CONTROL_RADIUS, ui->theme->sunken);
    const Rect room = rect_inset(rect, SPACE_GAP, SPACE_GAP);
    const TetrisDisplay display = tetris_display_fit(ui, room, options->rows, options->cols);
    tetris_display_well(&display);
}

Reply tetris_options_dialog_draw(TetrisOptions *draft, const Settings *settings, Ui *ui,
                                 Rect body) {
    Rect fields = body;
    cut_bottom(&fields, CONTROL_HEIGHT, SPACE_MARGIN);
    edit_mode(ui, &fields, draft, settings);
    const Rect sketch = cut_right(&fields, SKETCH_WIDTH, SPACE_MARGIN);
    edit_choices(ui, &fields, draft);
    edit_shape(ui, ui_field(ui, &fields, "Well"), draft);
    edit_size(ui, fields, draft);
    draw_sketch(ui, sketch, draft);
    return ui_dialog_buttons(ui, &body, "Start", NULL);
}
