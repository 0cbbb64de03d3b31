#include "games/tetris/remembered.h"
#include "games/tetris/scene/dialogs.h"
#include "games/tetris/scene/display.h"
#include "ui/art.h"

static const float WIDTH = 680;
static const float HEIGHT = 372;
static const float SKETCH_WIDTH = 176;
static const float SUMMARY_HEIGHT = 44;

static const char *const SHAPE_NAMES[] = {"Standard", "Wide", "Small", "Large"};
static const struct {
    int rows;
    int cols;
} SHAPES[COUNT_OF(SHAPE_NAMES)] = {{.rows = 20, .cols = 10},
                                   {.rows = 10, .cols = 20},
                                   {.rows = 12, .cols = 6},
                                   {.rows = 30, .cols = 16}};

static const char *const SUMMARIES[TETRIS_MODE_COUNT] = {
    [TETRIS_CLASSIC] =
        "The plain rules: random bricks, one way to turn, and a speed that only you raise.",
    [TETRIS_MARATHON] = "Score all you can as the level rises. Like every mode but Classic, it has "
                        "bags of seven, hold, "
                        "wall kicks, T-spins and combos.",
    [TETRIS_SPRINT] = "Clear 40 rows against the clock, with splits against your best.",
    [TETRIS_ULTRA] = "Score all you can in two minutes.",
    [TETRIS_DIG] = "Clear the garbage against the clock. More comes up as you dig.",
    [TETRIS_VERSUS] = "Your clears send garbage to the other well, and the last one standing wins. "
                      "Play the CPU at five "
                      "strengths, or a friend at this keyboard.",
};

static void edit_mode(TetrisScene *scene, Ui *ui, Rect *rest) {
    int mode = (int)scene->draft.mode;
    if (ui_segments(ui, cut_top(rest, CONTROL_HEIGHT, SPACE), "mode", TETRIS_MODE_TITLES,
                    TETRIS_MODE_COUNT, &mode, NULL))
        scene->draft = tetris_recall_options(scene->base.host->settings, (TetrisMode)mode);
    ui_paragraph(ui, cut_top(rest, SUMMARY_HEIGHT, SPACE_HALF), STYLE_MUTED, ALIGN_LEFT, 0,
                 SUMMARIES[scene->draft.mode]);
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
        ui_segments(ui, ui_field(ui, &room, choice->title), choice->id, choice->titles,
                    choice->count, &options->choices[i], NULL);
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
    const TetrisDisplay display = tetris_display_fit(ui, rect_inset(rect, SPACE_GAP, SPACE_GAP),
                                                     options->rows, options->cols);
    tetris_display_well(&display);
}

static bool draw(Scene *base, Ui *ui, Rect body) {
    TetrisScene *scene = (TetrisScene *)base;
    Rect fields = body;
    cut_bottom(&fields, CONTROL_HEIGHT, SPACE_MARGIN);
    edit_mode(scene, ui, &fields);
    const Rect sketch = cut_right(&fields, SKETCH_WIDTH, SPACE_MARGIN);
    edit_choices(ui, &fields, &scene->draft);
    edit_shape(ui, ui_field(ui, &fields, "Well"), &scene->draft);
    edit_size(ui, fields, &scene->draft);
    draw_sketch(ui, sketch, &scene->draft);
    const Reply reply = ui_dialog_buttons(ui, &body, "Start", NULL);
    if (reply == REPLY_CONFIRM) {
        host_keep_for_undo(base->host);
        tetris_scene_choose(scene, scene->draft);
    }
    return reply == REPLY_NONE;
}

void tetris_open_options_dialog(TetrisScene *scene) {
    scene->draft = *tetris_match_options(tetris_scene_match(scene));
    host_dialog(scene->base.host, &(DialogRequest){.title = "Mode and well",
                                                   .width = WIDTH,
                                                   .height = HEIGHT,
                                                   .draw = draw,
                                                   .focus = "mode"});
}
