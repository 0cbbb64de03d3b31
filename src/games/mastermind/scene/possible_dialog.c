/* Every code that still fits, as a grid from which one can be taken into the row. */
#include "games/mastermind/scene/dialogs.h"
#include "games/mastermind/scene/moves.h"
#include "games/mastermind/scene/pieces.h"

static const float WIDTH = 680;
static const float MOST_HEIGHT = 440;
static const float PEG_SIDE = 24;
static const float CELL_HEIGHT = 36;
static const float CELL_PADDING = 10;
static const char GRID[] = "codes";

typedef struct {
    Rect content;
    int columns;
    int count;
} Grid;

static Grid grid_for(const CodeList *codes, int pegs) {
    const float cell_width = mastermind_code_width(pegs, PEG_SIDE) + 2 * CELL_PADDING;
    return (Grid){.columns = (int)((WIDTH - SPACE_GAP) / cell_width), .count = (int)codes->count};
}

static float grid_height(const Grid *grid) {
    const int rows = (grid->count + grid->columns - 1) / grid->columns;
    return (float)rows * CELL_HEIGHT;
}

static Rect cell_rect(const Grid *grid, int index) {
    const int row = index / grid->columns;
    const Rect line = {grid->content.x, grid->content.y + (float)row * CELL_HEIGHT, grid->content.w,
                       CELL_HEIGHT};
    return layout_column(line, index % grid->columns, grid->columns, 0);
}

static int step_by_keys(Ui *ui, const Grid *grid, int page_rows) {
    const struct {
        Key key;
        int step;
    } steps[] = {{.key = KEY_LEFT, .step = -1},
                 {.key = KEY_RIGHT, .step = 1},
                 {.key = KEY_UP, .step = -grid->columns},
                 {.key = KEY_DOWN, .step = grid->columns},
                 {.key = KEY_PAGE_UP, .step = -page_rows * grid->columns},
                 {.key = KEY_PAGE_DOWN, .step = page_rows * grid->columns},
                 {.key = KEY_HOME, .step = -grid->count},
                 {.key = KEY_END, .step = grid->count}};
    for (int i = 0; i < COUNT_OF(steps); i++)
        if (ui_take_key(ui, steps[i].key))
            return steps[i].step;
    return 0;
}

static void follow_keys(MastermindDialog *dialog, Ui *ui, const Grid *grid, float view_height) {
    const int step = step_by_keys(ui, grid, (int)(view_height / CELL_HEIGHT));
    if (step == 0)
        return;
    dialog->chosen_code = CLAMP(dialog->chosen_code + step, 0, grid->count - 1);
    const int row = dialog->chosen_code / grid->columns;
    scroll_reveal(&dialog->scroll, view_height, (float)row * CELL_HEIGHT, CELL_HEIGHT);
}

/* Returns whether a code was clicked. */
static bool draw_grid(MastermindDialog *dialog, Ui *ui, Rect view, int pegs) {
    const float code_width = mastermind_code_width(pegs, PEG_SIDE);
    Grid grid = grid_for(&dialog->codes, pegs);
    const Touch touch = ui_area(ui, GRID, view, AREA_FOCUSABLE | AREA_NO_CLICK);
    if (touch.focused)
        follow_keys(dialog, ui, &grid, view.h);
    grid.content = scroll_begin(ui, &dialog->scroll, view, grid_height(&grid));
    const int first = (int)(dialog->scroll.offset / CELL_HEIGHT) * grid.columns;
    bool clicked = false;
    for (int i = first; i < grid.count && cell_rect(&grid, i).y < rect_bottom(view); i++) {
        const Rect cell = cell_rect(&grid, i);
        const bool pointed = touch.hovered && rect_contains(cell, touch.pointer);
        if (pointed && touch.clicked) {
            dialog->chosen_code = i;
            clicked = true;
        }
        if (pointed || i == dialog->chosen_code)
            draw_round(ui->draw, cell, CONTROL_RADIUS, ui->theme->tint);
        if (i == dialog->chosen_code)
            draw_outline(ui->draw, cell, CONTROL_RADIUS, touch.focused ? 2 : 1, ui->theme->accent);
        mastermind_draw_code(ui, layout_center(cell, code_width, PEG_SIDE), dialog->codes.items[i]);
    }
    scroll_end(ui);
    return clicked;
}

static bool draw(Scene *base, Ui *ui, Rect body) {
    MastermindScene *scene = (MastermindScene *)base;
    MastermindDialog *dialog = &scene->dialog;
    const Round *round = &scene->state.round;
    const bool usable = round_stage(round) == STAGE_GUESSING;
    const Label count = format_counted((int64_t)dialog->codes.count, "code fits", "codes fit");
    ui_label(ui, cut_top(&body, CAPTION_HEIGHT, SPACE), STYLE_MUTED, ALIGN_LEFT,
             format_label("%s every hint so far.%s", count.text,
                          usable ? " Click one to put it in the row." : "")
                 .text);
    const Reply reply = ui_dialog_buttons(ui, &body, usable ? "Use code" : NULL, NULL);
    const bool taken = draw_grid(dialog, ui, body, round->variant.pegs) || reply == REPLY_CONFIRM;
    if (!taken || !usable)
        return reply == REPLY_NONE;
    mastermind_fill(scene, dialog->codes.items[dialog->chosen_code]);
    return false;
}

void mastermind_open_possible(MastermindScene *scene) {
    const Clues clues = round_clues(&scene->state.round);
    if (scene->state.round.mode != ROUND_MAKER)
        mastermind_show_coach(scene, true);
    ARRAY_FREE(&scene->dialog.codes);
    scene->dialog = (MastermindDialog){.codes = clues_solutions(&clues, ALL_CODES)};
    const Grid grid = grid_for(&scene->dialog.codes, clues.variant.pegs);
    const float height = CAPTION_HEIGHT + SPACE + grid_height(&grid) + SPACE_GAP + CONTROL_HEIGHT;
    host_dialog(scene->base.host, &(DialogRequest){.title = "Possible codes",
                                                   .width = WIDTH,
                                                   .height = fminf(height, MOST_HEIGHT),
                                                   .draw = draw,
                                                   .focus = GRID});
}
