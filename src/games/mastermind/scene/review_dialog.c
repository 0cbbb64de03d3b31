#include "games/mastermind/scene/review_dialog.h"

#include "games/mastermind/scene/pieces.h"

static const float WIDTH = 840;
static const float MOST_HEIGHT = 470;
static const float LINE_HEIGHT = 40;
static const float PEG_SIDE = 24;
static const float LEGEND_HEIGHT = 56;
static const double NOTICEABLE = 0.005; /* guesses */
static const char TABLE[] = "review";

typedef enum { NUMBER, GUESS, HINTS, CODES, BEST, SKILL, LUCK, COLUMN_COUNT } Column;

static const struct {
    const char *title;
    float width;
    Align align;
} COLUMNS[COLUMN_COUNT] = {
    [NUMBER] = {.title = "", .width = 24, .align = ALIGN_LEFT},
    [GUESS] = {.title = "GUESS", .width = 168, .align = ALIGN_LEFT},
    [HINTS] = {.title = "MARKS", .width = 64, .align = ALIGN_LEFT},
    [CODES] = {.title = "CODES LEFT", .width = 180, .align = ALIGN_LEFT},
    [BEST] = {.title = "BEST GUESS", .width = 168, .align = ALIGN_LEFT},
    [SKILL] = {.title = "SKILL", .width = 72, .align = ALIGN_RIGHT},
    [LUCK] = {.title = "LUCK", .width = 72, .align = ALIGN_RIGHT},
};

DialogRequest mastermind_review_request(const Round *round) {
    const float lines = (float)(round->guess_count + 1) * LINE_HEIGHT;
    const float height = CAPTION_HEIGHT + SPACE_HALF + lines + SPACE + LEGEND_HEIGHT;
    return (DialogRequest){
        .title = "Review",
        .width = WIDTH,
        .height = fminf(height, MOST_HEIGHT),
        .focus = TABLE,
    };
}

static Label signed_guesses(double guesses) {
    if (fabs(guesses) < NOTICEABLE)
        return format_label("0.00");
    return format_label("%s%.2f", guesses > 0 ? "+" : "−", fabs(guesses));
}

static void cut_cells(Rect line, Rect *cells) {
    for (int column = 0; column < COLUMN_COUNT; column++)
        cells[column] = cut_left(&line, COLUMNS[column].width, SPACE);
}

static Rect peg_line(Rect cell) {
    return layout_center(cell, cell.w, PEG_SIDE);
}

static void draw_gain(Ui *ui, Rect cell, double gain) {
    Color color = ui->theme->muted;
    if (fabs(gain) >= NOTICEABLE)
        color = gain > 0 ? ui->theme->good : ui->theme->bad;
    ui_label_colored(ui, cell, STYLE_NUMBER, ALIGN_RIGHT, color, signed_guesses(gain).text);
}

static void draw_hints(Ui *ui, Rect cell, Hints hints) {
    Rect line = peg_line(cell);
    mastermind_draw_hint(ui, cut_left(&line, PEG_SIDE, SPACE_HALF), HINT_BLACK, hints.black, 1);
    mastermind_draw_hint(ui, cut_left(&line, PEG_SIDE, 0), HINT_GREY, hints.grey, 1);
}

static void draw_codes_left(Ui *ui, Rect cell, const ReviewRow *row) {
    if (row->contradicts != NO_ROW) {
        const Label remark = format_label("contradicts row %d", row->contradicts + 1);
        cell = rect_inset(cell, 0, 2);
        ui_label(ui, cut_bottom(&cell, SPACE_GAP, 0), STYLE_SMALL, ALIGN_LEFT, remark.text);
    }
    const Label before = format_count(row->before);
    const Label after = format_count(row->after);
    const Label change = format_label("%s → %s", before.text, after.text);
    ui_label(ui, cell, STYLE_BODY, ALIGN_LEFT, change.text);
}

static void draw_best(Ui *ui, bool digits, Rect cell, Code best, Code played) {
    if (code_equal(best, played))
        ui_label_colored(ui, cell, STYLE_BODY, ALIGN_LEFT, ui->theme->good, "None was better");
    else
        mastermind_draw_code(ui, digits, peg_line(cell), best);
}

static void draw_row(Ui *ui, bool digits, Rect line, int index, Guess guess, const ReviewRow *row) {
    Rect cells[COLUMN_COUNT];
    cut_cells(line, cells);
    draw_rect(ui->draw, (Rect){line.x, line.y, line.w, 1}, ui->theme->grid);
    ui_label(ui, cells[NUMBER], STYLE_MUTED, ALIGN_LEFT, format_label("%d", index + 1).text);
    mastermind_draw_code(ui, digits, peg_line(cells[GUESS]), guess.code);
    draw_hints(ui, cells[HINTS], guess.hints);
    draw_codes_left(ui, cells[CODES], row);
    draw_best(ui, digits, cells[BEST], row->best, guess.code);
    draw_gain(ui, cells[SKILL], -row->wasted);
    draw_gain(ui, cells[LUCK], row->luck);
}

static void draw_heading(Ui *ui, Rect line) {
    Rect cells[COLUMN_COUNT];
    cut_cells(line, cells);
    for (int column = 0; column < COLUMN_COUNT; column++)
        ui_label(ui, cells[column], STYLE_CAPTION, COLUMNS[column].align, COLUMNS[column].title);
}

static void draw_totals(Ui *ui, Rect line, const Review *review) {
    Rect cells[COLUMN_COUNT];
    cut_cells(line, cells);
    draw_rect(ui->draw, (Rect){line.x, line.y, line.w, 1}, ui->theme->border);
    Label made = format_counted(review->count, "guess", "guesses");
    if (review->still_needed > 0)
        made = format_label("%s, and about %.1f short", made.text, review->still_needed);
    const char *about = review->basis == BASIS_OPTIMAL ? "" : "about ";
    const Label summary =
        format_label("%s. Perfect play averages %s%.2f.", made.text, about, review->par);
    ui_label(ui, line, STYLE_STRONG, ALIGN_LEFT, summary.text);
    draw_gain(ui, cells[SKILL], -review->wasted);
    draw_gain(ui, cells[LUCK], review->luck);
}

static void draw_legend(Ui *ui, Rect rect, Basis basis) {
    static const char *const CAVEATS[] = {
        [BASIS_ESTIMATE] =
            "This game is too large to search to the end, so the early figures are estimates.",
        [BASIS_SAMPLE] = "This game is too large to try every guess, so the early figures are "
                         "estimates from a sample.",
    };
    const char *meanings =
        "Skill: the guesses that your choice cost on average, against the best one.\n"
        "Luck: the guesses that its marks saved or cost, against average marks.";
    cut_top(&rect, ui_paragraph(ui, rect, STYLE_SMALL, ALIGN_LEFT, 0, meanings), 0);
    if (CAVEATS[basis])
        ui_paragraph(ui, rect, STYLE_SMALL, ALIGN_LEFT, 0, CAVEATS[basis]);
}

Reply mastermind_draw_review(const Review *review, const Round *round, Scroll *scroll, Ui *ui,
                             Rect body) {
    Rect foot = cut_bottom(&body, LEGEND_HEIGHT, SPACE);
    const Rect legend = foot;
    const Reply reply = ui_dialog_buttons(ui, &foot, NULL, NULL);
    const Rect totals = cut_bottom(&body, LINE_HEIGHT, 0);
    draw_heading(ui, cut_top(&body, CAPTION_HEIGHT, SPACE_HALF));
    if (ui_area(ui, TABLE, body, AREA_FOCUSABLE | AREA_NO_CLICK).focused)
        scroll_by_keys(ui, scroll, body.h);
    if (!review) {
        ui_label(ui, body, STYLE_MUTED, ALIGN_CENTER, "Going over the game…");
        return reply;
    }
    Rect lines = scroll_begin(ui, scroll, body, (float)review->count * LINE_HEIGHT);
    for (int i = 0; i < review->count; i++)
        draw_row(ui, round->variant.digits, cut_top(&lines, LINE_HEIGHT, 0), i, round->guesses[i],
                 &review->rows[i]);
    scroll_end(ui);
    draw_totals(ui, totals, review);
    draw_legend(ui, legend, review->basis);
    return reply;
}
