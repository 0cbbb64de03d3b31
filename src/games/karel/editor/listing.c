#include "games/karel/editor/listing.h"

#include "base/format.h"
#include "base/utf8.h"
#include "ui/label.h"

#include <string.h>

static const float NARROW_WIDTH = 440;
static const float SMALL_SIZE = 12;
static const float LINE_SPACING = 1.5F;
static const float BREAKPOINT_RADIUS = 5;
static const float BREAKPOINT_ROOM = 24;
static const float NUMBER_GAP = 14;
static const float MARK_HEIGHT = 2;
static const float WAVE_STEP = 3;
static const float CARET_WIDTH = 1.5F;
static const float MATCH_OPACITY = 0.3F;
enum { TAB_COLUMNS = 4 };

static const Font NUMBER_FONT = {.face = FACE_MONO, .size = SMALL_SIZE};

/* One line on its way to the screen. */
typedef struct {
    Ui *ui;
    const CodeMetrics *metrics;
    Line line;
    size_t start; /* its offset in the document */
    Rect rect;    /* x is where its first character goes */
} Row;

CodeMetrics code_metrics(Ui *ui, const CodeDocument *document, float width) {
    CodeMetrics metrics = {.font = width < NARROW_WIDTH ? NUMBER_FONT : ui_font(STYLE_CODE)};
    const Label widest = format_label("%02d", code_line_count(document));
    metrics.advance = draw_text_width(ui->draw, metrics.font, "0", 1);
    metrics.line_height = roundf(metrics.font.size * LINE_SPACING);
    metrics.gutter =
        BREAKPOINT_ROOM +
        ceilf(draw_text_width(ui->draw, NUMBER_FONT, widest.text, strlen(widest.text))) +
        NUMBER_GAP;
    return metrics;
}

/* Moves past the character at *at, which is drawn at x. */
static float next_x(Ui *ui, const CodeMetrics *metrics, Line line, size_t *at, float x) {
    const size_t start = *at;
    const uint32_t character = utf8_next(line.chars, line.length, at);
    const float stop = TAB_COLUMNS * metrics->advance;
    if (character == '\t')
        return (floorf((x + 1) / stop) + 1) * stop;
    if (character < ASCII_END)
        return x + metrics->advance;
    return x + draw_text_width(ui->draw, metrics->font, line.chars + start, *at - start);
}

float code_x_of(Ui *ui, const CodeMetrics *metrics, Line line, size_t column) {
    float x = 0;
    for (size_t at = 0; at < MIN(column, line.length);)
        x = next_x(ui, metrics, line, &at, x);
    return x;
}

size_t code_column_at(Ui *ui, const CodeMetrics *metrics, Line line, float x) {
    size_t column = 0;
    for (float left = 0; column < line.length;) {
        size_t next = column;
        const float right = next_x(ui, metrics, line, &next, left);
        if (x < (left + right) / 2)
            break;
        left = right;
        column = next;
    }
    return column;
}

Color code_syntax_color(const Theme *theme, SyntaxKind kind) {
    const Color colors[SYNTAX_KINDS] = {
        [SYNTAX_PLAIN] = theme->ink,       [SYNTAX_KEYWORD] = theme->keyword,
        [SYNTAX_COMMAND] = theme->accent,  [SYNTAX_CONDITION] = theme->good,
        [SYNTAX_CONSTANT] = theme->number, [SYNTAX_NUMBER] = theme->number,
        [SYNTAX_STRING] = theme->string,   [SYNTAX_COMMENT] = theme->muted,
        [SYNTAX_INVALID] = theme->bad};
    return colors[kind];
}

static bool lies_on(const Diagnostic *problem, int line) {
    return problem->place.file == 0 && problem->place.line == line + 1;
}

const Diagnostic *code_problem_on(const Listing *listing, int line) {
    const Diagnostics *problems = listing->marks.problems;
    const Diagnostic *worst = NULL;
    for (size_t i = 0; problems && i < problems->count; i++) {
        const Diagnostic *problem = &problems->items[i];
        if (lies_on(problem, line) && (!worst || problem->level < worst->level))
            worst = problem;
    }
    return worst;
}

static Color problem_color(const Theme *theme, const Diagnostic *problem) {
    return problem->level == DIAGNOSTIC_ERROR ? theme->bad : theme->warning;
}

/* The part of the row that lies between two offsets of the document. */
static Rect span(const Row *row, size_t from, size_t to) {
    const float left =
        code_x_of(row->ui, row->metrics, row->line, MAX(from, row->start) - row->start);
    const float right =
        code_x_of(row->ui, row->metrics, row->line, MAX(to, row->start) - row->start);
    return (Rect){row->rect.x + left, row->rect.y, right - left, row->rect.h};
}

static Rect place_span(const Row *row, SourcePlace place) {
    return span(row, (size_t)place.offset, (size_t)place.offset + (size_t)place.length);
}

/* Runs of one colour, as far as the clip reaches. */
static void draw_text_runs(const Row *row, const uint8_t *kinds) {
    Ui *ui = row->ui;
    const Line line = row->line;
    const Rect clip = rect_moved(draw_clip(ui->draw), -row->rect.x, 0);
    float x = 0;
    for (size_t end = 0; end < line.length && x < rect_right(clip);) {
        const size_t start = end;
        const Vec pen = {row->rect.x + x, rect_center(row->rect).y};
        x = next_x(ui, row->metrics, line, &end, x);
        if (line.chars[start] == '\t' || line.chars[start] == ' ' || x < clip.x)
            continue;
        while (end < line.length && line.chars[end] != '\t' && kinds[end] == kinds[start] &&
               x < rect_right(clip)) {
            x = next_x(ui, row->metrics, line, &end, x);
        }
        draw_text(ui->draw, row->metrics->font, pen, line.chars + start, end - start,
                  code_syntax_color(ui->theme, (SyntaxKind)kinds[start]));
    }
}

/* Text on a coloured ground is set in plain ink, since the syntax colours would be too faint there.
 */
static void make_plain(const Row *row, uint8_t *kinds, size_t from, size_t to) {
    for (size_t at = MAX(from, row->start); at < MIN(to, row->start + row->line.length); at++)
        kinds[at - row->start] = SYNTAX_PLAIN;
}

static void draw_matches(const Row *row, const FindBar *find, float sideways, uint8_t *kinds) {
    Ui *ui = row->ui;
    const size_t length = find->query.edit.text.length;
    const size_t first = row->start + code_column_at(ui, row->metrics, row->line, sideways);
    for (size_t i = find_bar_first_from(find, MAX(first, row->start + length) - length);
         i < find->matches.count; i++) {
        const size_t offset = find->matches.items[i];
        if (offset >= row->start + row->line.length)
            return;
        const Rect rect = span(row, offset, offset + length);
        if (rect.x > rect_right(draw_clip(ui->draw)))
            return;
        draw_round(ui->draw, rect_inset(rect, 0, 1), 2,
                   color_fade(ui->theme->warning, MATCH_OPACITY));
        make_plain(row, kinds, offset, offset + length);
    }
}

static void draw_selection(const Row *row, const TextEdit *edit, uint8_t *kinds) {
    const size_t from = text_edit_selection_start(edit);
    const size_t to = text_edit_selection_end(edit);
    const size_t end = row->start + row->line.length;
    if (from == to || to <= row->start || from > end)
        return;
    Rect rect = span(row, from, to);
    if (to > end)
        rect.w += row->metrics->advance / 2;
    draw_rect(row->ui->draw, rect, row->ui->theme->trail);
    make_plain(row, kinds, from, to);
}

static void draw_wave(const Row *row, const Diagnostic *problem) {
    Ui *ui = row->ui;
    Rect rect = place_span(row, problem->place);
    rect.w = fmaxf(rect.w, row->metrics->advance);
    rect = rect_intersection(rect, draw_clip(ui->draw));
    const float y = rect_bottom(row->rect) - MARK_HEIGHT;
    for (int i = 0; (float)i * WAVE_STEP < rect.w; i++) {
        const float x = roundf(rect.x) + (float)i * WAVE_STEP;
        const float rise = i % 2 ? 1 : -1;
        draw_line(ui->draw, (Vec){x, y - rise}, (Vec){x + WAVE_STEP, y + rise}, 1,
                  problem_color(ui->theme, problem));
    }
}

static void draw_marks(const Row *row, const CodeMarks *marks) {
    if (marks->place.line == row->line.number) {
        Rect rect = place_span(row, marks->place);
        if (rect.w > 0)
            draw_rect(row->ui->draw, cut_bottom(&rect, MARK_HEIGHT, 0), marks->place_ink);
    }
    for (size_t i = 0; marks->problems && i < marks->problems->count; i++) {
        if (lies_on(&marks->problems->items[i], row->line.number - 1))
            draw_wave(row, &marks->problems->items[i]);
    }
}

static void draw_caret(const Row *row, size_t caret) {
    if (caret < row->start || caret > row->start + row->line.length)
        return;
    Rect rect = span(row, caret, caret);
    rect.w = CARET_WIDTH;
    draw_rect(row->ui->draw, rect, row->ui->theme->ink);
    ui_set_caret(row->ui, rect);
}

void code_draw_breakpoint(Ui *ui, Rect row, float opacity) {
    draw_disc(ui->draw, rect_center(cut_left(&row, BREAKPOINT_ROOM, 0)), BREAKPOINT_RADIUS,
              color_fade(ui->theme->bad, opacity));
}

static void draw_gutter(const Listing *listing, Ui *ui, int line, Rect gutter, bool current) {
    const Diagnostic *problem = code_problem_on(listing, line);
    Color ink = current ? ui->theme->ink : ui->theme->muted;
    if (problem) {
        ink = problem_color(ui->theme, problem);
        draw_rect(ui->draw,
                  (Rect){rect_right(gutter) - SPACE, gutter.y + 1, WAVE_STEP, gutter.h - 2}, ink);
    }
    if (listing->document->lines.items[line].breakpoint)
        code_draw_breakpoint(ui, gutter, 1);
    cut_right(&gutter, NUMBER_GAP, 0);
    ui_label_font(ui, gutter, NUMBER_FONT, ALIGN_RIGHT, ink, format_label("%d", line + 1).text);
}

void code_draw_line(const Listing *listing, Ui *ui, int line, Rect rect) {
    const CodeDocument *document = listing->document;
    const bool lit = listing->marks.place.line == line + 1;
    const bool has_caret = listing->focused && code_line_at(document, document->edit.caret) == line;
    if (lit)
        draw_rect(ui->draw, rect, listing->marks.place_tint);
    else if (has_caret)
        draw_rect(ui->draw, rect, color_fade(ui->theme->sunken, 0.5F));
    draw_gutter(listing, ui, line, cut_left(&rect, listing->metrics.gutter, 0), lit || has_caret);

    const Row row = {.ui = ui,
                     .metrics = &listing->metrics,
                     .line = code_line(document, line),
                     .start = code_line_start(document, line),
                     .rect = rect_moved(rect, -listing->sideways, 0)};
    uint8_t *kinds = code_line_kinds(document, line);
    draw_clip_push(ui->draw, rect_inset(rect, -2, 0));
    if (listing->find)
        draw_matches(&row, listing->find, listing->sideways, kinds);
    draw_selection(&row, &document->edit, kinds);
    draw_marks(&row, &listing->marks);
    draw_text_runs(&row, kinds);
    if (has_caret)
        draw_caret(&row, document->edit.caret);
    draw_clip_pop(ui->draw);
    free(kinds);
}
