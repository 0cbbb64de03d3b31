#include "games/mastermind/puzzles/picker.h"

#include "ui/art.h"

static const float WIDTH = 820;
static const float HEIGHT = 456;
static const float TILE_HEIGHT = 52;
static const float TILE_GAP = 6;
static const float SIGN_SIZE = 14;
static const float SOLVED_TINT = 0.14F;
static const char GRID[] = "puzzles";

PuzzlePicker puzzle_picker_start(const Profile *profile, const Round *round) {
    PuzzlePicker picker = {.marks = puzzle_marks_read(profile), .selected = puzzle_number(round)};
    if (picker.selected == NO_PUZZLE || round_state(round) == ROUND_WON)
        picker.selected = MAX(puzzle_marks_next(&picker.marks, picker.selected), 1);
    return picker;
}

DialogRequest puzzle_picker_request(void) {
    return (DialogRequest){.title = "Puzzles", .width = WIDTH, .height = HEIGHT, .focus = GRID};
}

static void follow_keys(PuzzlePicker *picker, Ui *ui) {
    static const struct {
        Key key;
        int step;
    } STEPS[] = {
        {.key = KEY_LEFT, .step = -1},
        {.key = KEY_RIGHT, .step = 1},
        {.key = KEY_UP, .step = -PUZZLES_IN_CHAPTER},
        {.key = KEY_DOWN, .step = PUZZLES_IN_CHAPTER},
    };
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        const int number = picker->selected + STEPS[i].step;
        if (ui_take_key(ui, STEPS[i].key) && number >= 1 && number <= PUZZLE_COUNT)
            picker->selected = number;
    }
    if (ui_take_key(ui, KEY_HOME))
        picker->selected = 1;
    if (ui_take_key(ui, KEY_END))
        picker->selected = PUZZLE_COUNT;
}

static void draw_sign(Ui *ui, Vec center, PuzzleMark mark) {
    if (mark == MARK_STARRED)
        ui_star(ui, center, SIGN_SIZE / 2 + 1, ui->theme->good);
    else if (mark == MARK_SOLVED)
        ui_tick(ui, center, SIGN_SIZE, ui->theme->good);
}

static Label describe(const PuzzlePicker *picker, int number) {
    static const char *const STATES[] = {
        [MARK_NEW] = "",
        [MARK_TRIED] = " · begun",
        [MARK_SOLVED] = " · solved with help",
        [MARK_STARRED] = " · solved without help",
    };
    return format_label("%s%s", variant_label(puzzle_variant(number)).text,
                        STATES[puzzle_mark(&picker->marks, number)]);
}

/* Returns whether it was clicked. */
static bool draw_tile(const PuzzlePicker *picker, Ui *ui, Rect tile, int number, bool focused) {
    const Theme *theme = ui->theme;
    const PuzzleMark mark = puzzle_mark(&picker->marks, number);
    const bool selected = number == picker->selected;
    const Touch touch = ui_area(ui, "puzzle", tile, 0);
    ui_tooltip(ui, describe(picker, number).text);
    const Color plain =
        mark >= MARK_SOLVED ? color_mix(theme->panel, theme->good, SOLVED_TINT) : theme->panel;
    draw_round(ui->draw, tile, CONTROL_RADIUS, touch.hovered ? theme->tint : plain);
    draw_outline(ui->draw, tile, CONTROL_RADIUS, selected && focused ? 2 : 1,
                 selected ? theme->accent : theme->border);
    if (mark >= MARK_SOLVED) {
        cut_bottom(&tile, SPACE, 0);
        draw_sign(ui, rect_center(cut_bottom(&tile, SIGN_SIZE, 0)), mark);
    }
    ui_label(ui, tile, STYLE_NUMBER, ALIGN_CENTER, format_count(number).text);
    return touch.clicked;
}

/* Returns the puzzle that was clicked, or NO_PUZZLE. */
static int draw_chapter(const PuzzlePicker *picker, Ui *ui, Rect rest, int chapter, bool focused) {
    Rect line = cut_top(&rest, ROW_HEIGHT, 0);
    cut_left(&line, ui_label(ui, line, STYLE_STRONG, ALIGN_LEFT, PUZZLE_CHAPTERS[chapter].title),
             SPACE_GAP);
    ui_label(ui, line, STYLE_MUTED, ALIGN_LEFT, PUZZLE_CHAPTERS[chapter].advice);
    const Rect tiles = cut_top(&rest, TILE_HEIGHT, 0);
    int clicked = NO_PUZZLE;
    for (int i = 0; i < PUZZLES_IN_CHAPTER; i++) {
        const int number = chapter * PUZZLES_IN_CHAPTER + i + 1;
        const Rect tile = layout_column(tiles, i, PUZZLES_IN_CHAPTER, TILE_GAP);
        if (draw_tile(picker, ui, tile, number, focused))
            clicked = number;
    }
    return clicked;
}

static void draw_total(Ui *ui, Rect *line, PuzzleMark sign, const char *text) {
    draw_sign(ui, rect_center(cut_left(line, SIGN_SIZE, SPACE)), sign);
    cut_left(line, ui_label(ui, *line, STYLE_BODY, ALIGN_LEFT, text), SPACE_MARGIN);
}

static void draw_totals(const PuzzleMarks *marks, Ui *ui, Rect line) {
    const int solved = puzzle_marks_count(marks, MARK_SOLVED);
    const int starred = puzzle_marks_count(marks, MARK_STARRED);
    draw_total(ui, &line, MARK_SOLVED, format_label("%d of %d solved", solved, PUZZLE_COUNT).text);
    draw_total(ui, &line, MARK_STARRED,
               format_label("%d at the first try, with no hint", starred).text);
}

PickerReply puzzle_picker_draw(PuzzlePicker *picker, Ui *ui, Rect body) {
    Rect buttons = cut_bottom(&body, CONTROL_HEIGHT, SPACE);
    draw_totals(&picker->marks, ui, cut_top(&body, ROW_HEIGHT, SPACE));
    const Touch touch = ui_area(ui, GRID, body, AREA_FOCUSABLE | AREA_NO_CLICK);
    if (touch.focused)
        follow_keys(picker, ui);
    PickerReply reply = PICKER_STAYS;
    for (int chapter = 0; chapter < PUZZLE_CHAPTER_COUNT; chapter++) {
        const Rect rest = layout_row(body, chapter, PUZZLE_CHAPTER_COUNT, 0);
        const int clicked = draw_chapter(picker, ui, rest, chapter, touch.focused);
        if (clicked != NO_PUZZLE) {
            picker->selected = clicked;
            reply = PICKER_PLAY;
        }
    }
    const char *print = "Print puzzles…";
    if (ui_button(ui, cut_left(&buttons, ui_button_width(ui, print), 0), print, BUTTON_PLAIN, NULL))
        reply = PICKER_PRINT;
    const Reply pressed = ui_dialog_buttons(
        ui, &buttons, format_label("Play puzzle %d", picker->selected).text, NULL);
    if (pressed != REPLY_NONE)
        reply = pressed == REPLY_CONFIRM ? PICKER_PLAY : PICKER_CANCELLED;
    return reply;
}
