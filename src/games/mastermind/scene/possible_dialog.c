#include "games/mastermind/scene/possible_dialog.h"

#include "games/mastermind/scene/pieces.h"

static const float WIDTH = 680;
static const float MOST_HEIGHT = 440;
static const float PEG_SIDE = 24;
static const float CELL_HEIGHT = 36;
static const float CELL_PADDING = 10;
static const char GRID[] = "codes";

void mastermind_possible_list(PossibleDialog *dialog, const Round *round) {
    const Clues clues = round_clues(round);
    mastermind_possible_free(dialog);
    *dialog = (PossibleDialog){
        .codes = clues_solutions(&clues, ALL_CODES),
        .pegs = round->variant.pegs,
        .digits = round->variant.digits,
        .can_use = round_stage(round) == STAGE_GUESSING,
    };
}

void mastermind_possible_free(PossibleDialog *dialog) {
    ARRAY_FREE(&dialog->codes);
}

static int column_count(const PossibleDialog *dialog) {
    const float cell_width = mastermind_code_width(dialog->pegs, PEG_SIDE) + 2 * CELL_PADDING;
    return (int)((WIDTH - SPACE_GAP) / cell_width);
}

static float grid_height(const PossibleDialog *dialog) {
    const int columns = column_count(dialog);
    const int rows = ((int)dialog->codes.count + columns - 1) / columns;
    return (float)rows * CELL_HEIGHT;
}

DialogRequest mastermind_possible_request(const PossibleDialog *dialog) {
    const float height = CAPTION_HEIGHT + SPACE + grid_height(dialog) + SPACE_GAP + CONTROL_HEIGHT;
    return (DialogRequest){
        .title = "Possible codes",
        .width = WIDTH,
        .height = fminf(height, MOST_HEIGHT),
        .focus = GRID,
    };
}

static Rect cell_rect(Rect grid, int columns, int index) {
    const int row = index / columns;
    const Rect line = {grid.x, grid.y + (float)row * CELL_HEIGHT, grid.w, CELL_HEIGHT};
    return layout_column(line, index % columns, columns, 0);
}

static int step_by_keys(Ui *ui, int count, int columns, int page_rows) {
    const struct {
        Key key;
        int step;
    } steps[] = {
        {.key = KEY_LEFT, .step = -1},
        {.key = KEY_RIGHT, .step = 1},
        {.key = KEY_UP, .step = -columns},
        {.key = KEY_DOWN, .step = columns},
        {.key = KEY_PAGE_UP, .step = -page_rows * columns},
        {.key = KEY_PAGE_DOWN, .step = page_rows * columns},
        {.key = KEY_HOME, .step = -count},
        {.key = KEY_END, .step = count},
    };
    for (int i = 0; i < COUNT_OF(steps); i++)
        if (ui_take_key(ui, steps[i].key))
            return steps[i].step;
    return 0;
}

static void follow_keys(PossibleDialog *dialog, Ui *ui, float view_height) {
    const int count = (int)dialog->codes.count;
    const int columns = column_count(dialog);
    const int step = step_by_keys(ui, count, columns, (int)(view_height / CELL_HEIGHT));
    if (step == 0)
        return;
    dialog->selected = CLAMP(dialog->selected + step, 0, count - 1);
    const int row = dialog->selected / columns;
    scroll_reveal(&dialog->scroll, view_height, (float)row * CELL_HEIGHT, CELL_HEIGHT);
}

/* There can be a million codes, so only those in view are drawn. Returns whether one was clicked.
 */
static bool draw_grid(PossibleDialog *dialog, Ui *ui, Rect view) {
    const float code_width = mastermind_code_width(dialog->pegs, PEG_SIDE);
    const int columns = column_count(dialog);
    const Touch touch = ui_area(ui, GRID, view, AREA_FOCUSABLE | AREA_NO_CLICK);
    if (touch.focused)
        follow_keys(dialog, ui, view.h);
    const Rect grid = scroll_begin(ui, &dialog->scroll, view, grid_height(dialog));
    const int first = (int)(dialog->scroll.offset / CELL_HEIGHT) * columns;
    bool clicked = false;
    for (int i = first; i < (int)dialog->codes.count; i++) {
        const Rect cell = cell_rect(grid, columns, i);
        if (cell.y >= rect_bottom(view))
            break;
        const bool pointed = touch.hovered && rect_contains(cell, touch.pointer);
        if (pointed && touch.clicked) {
            dialog->selected = i;
            clicked = true;
        }
        if (pointed || i == dialog->selected)
            draw_round(ui->draw, cell, CONTROL_RADIUS, ui->theme->tint);
        if (i == dialog->selected)
            draw_outline(ui->draw, cell, CONTROL_RADIUS, touch.focused ? 2 : 1, ui->theme->accent);
        mastermind_draw_code(ui, dialog->digits, layout_center(cell, code_width, PEG_SIDE),
                             dialog->codes.items[i]);
    }
    scroll_end(ui);
    return clicked;
}

Reply mastermind_draw_possible(PossibleDialog *dialog, Ui *ui, Rect body, Code *chosen) {
    const Label count = format_counted((int64_t)dialog->codes.count, "code fits", "codes fit");
    const char *offer = dialog->can_use ? " Click one to put it in the row." : "";
    const Label caption = format_label("%s every row so far.%s", count.text, offer);
    ui_label(ui, cut_top(&body, CAPTION_HEIGHT, SPACE), STYLE_MUTED, ALIGN_LEFT, caption.text);
    Reply reply = ui_dialog_buttons(ui, &body, dialog->can_use ? "Use code" : NULL, NULL);
    if (draw_grid(dialog, ui, body) && dialog->can_use)
        reply = REPLY_CONFIRM;
    if (reply == REPLY_CONFIRM)
        *chosen = dialog->codes.items[dialog->selected];
    return reply;
}
