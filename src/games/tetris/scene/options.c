#include "games/tetris/scene/options.h"

#include "games/tetris/scene/display.h"
#include "ui/art.h"

static const float SKETCH_WIDTH = 200.0F;

static const char *const SHAPE_NAMES[] = {"Standard", "Wide", "Small", "Large"};
static const struct { int rows, cols; } SHAPES[COUNT_OF(SHAPE_NAMES)] = {{20, 10}, {10, 20}, {12, 6}, {30, 16}};

TetrisOptions tetris_options_recall(const Settings *settings) {
    TetrisOptions options = tetris_default_options();
    options.rows = settings_int(settings, "tetris.rows", WELL_MIN_ROWS, WELL_MAX_ROWS, options.rows);
    options.cols = settings_int(settings, "tetris.cols", WELL_MIN_COLS, WELL_MAX_COLS, options.cols);
    options.difficulty = (TetrisDifficulty)settings_choice(settings, "tetris.difficulty", TETRIS_DIFFICULTY_IDS,
                                                           TETRIS_DIFFICULTY_COUNT, (int)options.difficulty);
    return options;
}

void tetris_options_remember(Settings *settings, TetrisOptions options) {
    settings_set_int(settings, "tetris.rows", options.rows);
    settings_set_int(settings, "tetris.cols", options.cols);
    settings_set_text(settings, "tetris.difficulty", TETRIS_DIFFICULTY_IDS[options.difficulty]);
}

static void edit_shape(Ui *ui, Rect rect, TetrisOptions *options) {
    int chosen = -1;
    for (int i = 0; i < COUNT_OF(SHAPES); i++)
        if (SHAPES[i].rows == options->rows && SHAPES[i].cols == options->cols) chosen = i;
    if (!ui_segments(ui, rect, "shape", SHAPE_NAMES, COUNT_OF(SHAPES), &chosen, NULL) || chosen < 0) return;
    options->rows = SHAPES[chosen].rows;
    options->cols = SHAPES[chosen].cols;
}

static void edit_size(Ui *ui, Rect *rest, TetrisOptions *options) {
    Rect left = layout_column(*rest, 0, 2, SPACE_GAP), right = layout_column(*rest, 1, 2, SPACE_GAP);
    ui_stepper(ui, ui_field(ui, &left, "Rows"), "rows", &options->rows, WELL_MIN_ROWS, WELL_MAX_ROWS, NULL);
    ui_stepper(ui, ui_field(ui, &right, "Columns"), "cols", &options->cols, WELL_MIN_COLS, WELL_MAX_COLS, NULL);
    cut_top(rest, left.y - rest->y, 0);
}

static void edit_difficulty(Ui *ui, Rect rect, TetrisOptions *options) {
    int chosen = (int)options->difficulty;
    if (ui_segments(ui, rect, "difficulty", TETRIS_DIFFICULTY_TITLES, TETRIS_DIFFICULTY_COUNT, &chosen, NULL))
        options->difficulty = (TetrisDifficulty)chosen;
}

static void draw_sketch(Ui *ui, Rect rect, TetrisOptions options) {
    draw_round(ui->draw, rect, CONTROL_RADIUS, ui->theme->sunken);
    const TetrisDisplay display =
        tetris_display_fit(ui, rect_inset(rect, SPACE_GAP, SPACE_GAP), options.rows, options.cols);
    tetris_display_well(&display);
}

Reply tetris_options_edit(Ui *ui, Rect body, TetrisOptions *options) {
    Rect fields = body;
    cut_bottom(&fields, CONTROL_HEIGHT, SPACE_MARGIN);
    const Rect sketch = cut_right(&fields, SKETCH_WIDTH, SPACE_MARGIN);
    edit_shape(ui, ui_field(ui, &fields, "Well"), options);
    edit_size(ui, &fields, options);
    edit_difficulty(ui, ui_field(ui, &fields, "Difficulty"), options);
    draw_sketch(ui, sketch, *options);
    return ui_dialog_buttons(ui, &body, "Start", NULL);
}

BoardKind tetris_options_board(TetrisOptions options) {
    return (BoardKind){
        .id = format_label("tetris-%s-%dx%d", TETRIS_MODE_IDS[options.mode], options.rows, options.cols),
        .title = format_label("%s, %d × %d", TETRIS_MODE_TITLES[options.mode], options.rows, options.cols),
        .score = SCORE_POINTS,
    };
}
