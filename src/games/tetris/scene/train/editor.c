#include "games/tetris/scene/train/editor.h"

#include "ui/art.h"
#include "ui/widgets.h"

static const char PAINTS[] = "XIOTSZLJ.";
enum {
    PAINT_COUNT = sizeof PAINTS - 1,
    PALETTE_COLS = 5,
    PALETTE_ROWS = 2,
    LONGEST_QUEUE_TEXT = 4 * TRAIN_MAX_BRICKS,
};
static const float PALETTE_HEIGHT = 60;
static const float SWATCH = 22;
static const float SWATCH_MARGIN = 3;
static const char QUEUE_FIELD[] = "queue";

void train_editor_free(TrainEditor *editor) {
    text_edit_free(&editor->queue.edit);
}

void train_editor_begin(TrainEditor *editor, Training *training) {
    sandbox_begin_editing(training);
    editor->cursor = (TetrisCell){0, TRAIN_ROWS - 1};
    editor->shows_cursor = true;
    editor->queue_revision = 0;
}

void train_editor_move(TrainEditor *editor, int cols, int rows) {
    editor->cursor.col = CLAMP(editor->cursor.col + cols, 0, TRAIN_COLS - 1);
    editor->cursor.row = CLAMP(editor->cursor.row + rows, 0, TRAIN_ROWS - 1);
    editor->shows_cursor = true;
}

/* Painting a cell in the colour that it has rubs it out. */
static char paint_for(const TrainEditor *editor, const Training *training, TetrisCell cell) {
    const char paint = PAINTS[editor->paint];
    return (char)(tetris_well_row(&training->now.well, cell.row)[cell.col] == paint ? WELL_EMPTY
                                                                                    : paint);
}

void train_editor_paint(TrainEditor *editor, Training *training) {
    sandbox_paint(training, editor->cursor, paint_for(editor, training, editor->cursor), false);
    editor->shows_cursor = true;
}

void train_editor_next_paint(TrainEditor *editor) {
    editor->paint = (editor->paint + 1) % PAINT_COUNT;
}

void train_editor_focus_queue(Ui *ui) {
    ui_focus(ui, QUEUE_FIELD);
}

static TetrisCell cell_at(const TetrisDisplay *display, Vec point) {
    const int col = (int)floorf((point.x - display->inside.x) / display->cell);
    const int row = (int)floorf((point.y - display->inside.y) / display->cell);
    return (TetrisCell){CLAMP(col, 0, TRAIN_COLS - 1), CLAMP(row, 0, TRAIN_ROWS - 1)};
}

/* A quick drag reports points far apart, so the cells between them are painted too. */
static void stroke_to(TrainEditor *editor, Training *training, TetrisCell end) {
    const TetrisCell start = editor->cursor;
    const int steps = MAX(1, MAX(abs(end.col - start.col), abs(end.row - start.row)));
    for (int i = 1; i <= steps; i++) {
        const TetrisCell cell = {start.col + (end.col - start.col) * i / steps,
                                 start.row + (end.row - start.row) * i / steps};
        editor->stroke_changed |=
            sandbox_paint(training, cell, editor->stroke, editor->stroke_changed);
    }
    editor->cursor = end;
}

static void outline_cell(const TetrisDisplay *display, TetrisCell cell) {
    const Rect rect = {display->inside.x + (float)cell.col * display->cell,
                       display->inside.y + (float)cell.row * display->cell, display->cell,
                       display->cell};
    draw_outline(display->ui->draw, rect, SPACE_HALF, 2, display->ui->theme->accent);
}

void train_editor_well(TrainEditor *editor, Training *training, const TetrisDisplay *display) {
    const Touch touch = ui_area(display->ui, "sandbox", display->inside, 0);
    const TetrisCell cell = cell_at(display, touch.pointer);
    if (touch.pressed) {
        if (!training->editing)
            train_editor_begin(editor, training);
        editor->cursor = cell;
        editor->shows_cursor = false;
        editor->stroke = WELL_EMPTY;
        if (touch.button == POINTER_LEFT)
            editor->stroke = paint_for(editor, training, cell);
        editor->stroke_changed = false;
    }
    if (!training->editing)
        return;
    if (touch.pressed || touch.moved)
        stroke_to(editor, training, cell);
    if (editor->shows_cursor)
        outline_cell(display, editor->cursor);
    else if (touch.hovered)
        outline_cell(display, cell);
}

static Label paint_name(char paint) {
    if (paint == WELL_EMPTY)
        return format_label("Rub out");
    return paint == WELL_GARBAGE ? format_label("Grey") : format_label("The color of %c", paint);
}

/* A swatch is a well of one cell. */
static void draw_swatch(TetrisDisplay display, Rect rect, char paint) {
    TetrisWell well;
    tetris_well_init(&well, 1, 1);
    tetris_well_push_row(&well, &paint);
    display.cell = SWATCH;
    display.inside = rect;
    tetris_display_frozen(&display, &well);
    if (paint == WELL_EMPTY)
        ui_cross(display.ui, rect_center(rect), SWATCH / 2, display.ui->theme->muted);
}

static void draw_palette(TrainEditor *editor, const TetrisDisplay *display, Rect room) {
    Ui *ui = display->ui;
    for (int i = 0; i < PAINT_COUNT; i++) {
        const Rect row = layout_row(room, i / PALETTE_COLS, PALETTE_ROWS, 0);
        const Rect place = layout_column(row, i % PALETTE_COLS, PALETTE_COLS, 0);
        Rect rect = rect_around(rect_center(place), SWATCH, SWATCH);
        rect.x = draw_snap(ui->draw, rect.x);
        rect.y = draw_snap(ui->draw, rect.y);
        if (ui_area(ui, "paint", place, 0).clicked)
            editor->paint = i;
        ui_tooltip(ui, paint_name(PAINTS[i]).text);
        draw_swatch(*display, rect, PAINTS[i]);
        if (i == editor->paint)
            draw_outline(ui->draw, rect_inset(rect, -SWATCH_MARGIN, -SWATCH_MARGIN), SPACE_HALF + 2,
                         2, ui->theme->accent);
    }
}

/* The field follows the position through undo and redo. A run of typing is one change. */
static void edit_queue(TrainEditor *editor, Training *training, Ui *ui, Rect rect) {
    TextEdit *edit = &editor->queue.edit;
    if (editor->queue_revision != training->revision) {
        char *text = sandbox_queue_text(training);
        edit->limit = LONGEST_QUEUE_TEXT;
        text_edit_set(edit, text);
        free(text);
        editor->queue_typed = false;
        editor->problem.message[0] = '\0';
    }
    if (ui_text_field(ui, rect, QUEUE_FIELD, &editor->queue, "Random bags") &&
        sandbox_set_queue(training, text_edit_text(edit), editor->queue_typed, &editor->problem)) {
        editor->queue_typed = true;
        editor->problem.message[0] = '\0';
    }
    editor->queue_revision = training->revision;
    if (ui_has_focus(ui, QUEUE_FIELD) && ui_take_key(ui, KEY_ENTER))
        ui_focus(ui, NULL);
}

/* A problem makes the panel grow upwards, so the field stays where it is. */
Rect train_editor_panel(TrainEditor *editor, Training *training, const TetrisDisplay *display,
                        Rect *column) {
    Ui *ui = display->ui;
    char problem[ERROR_TEXT_SIZE] = "";
    float problem_height = 0;
    if (editor->problem.message[0]) {
        error_sentence(&editor->problem, problem, sizeof problem);
        problem_height = ui_paragraph_height(ui, column->w - 2 * SPACE_GAP, STYLE_SMALL, problem);
    }
    const float height =
        PALETTE_HEIGHT + problem_height + CAPTION_HEIGHT + 2 * (CONTROL_HEIGHT + SPACE);
    Rect rest = ui_panel(ui, cut_bottom(column, ui_panel_height(height), SPACE_GAP), "PAINT");
    draw_palette(editor, display, cut_top(&rest, PALETTE_HEIGHT, SPACE));
    ui_paragraph(ui, cut_top(&rest, problem_height, 0), STYLE_SMALL, ALIGN_LEFT, ui->theme->bad,
                 problem);
    ui_label(ui, cut_top(&rest, CAPTION_HEIGHT, 0), STYLE_SMALL, ALIGN_LEFT,
             "Queue, like [T]IOS to hold T");
    edit_queue(editor, training, ui, cut_top(&rest, CONTROL_HEIGHT, SPACE));
    return rest;
}
