#include "games/karel/editor/listing.h"

#include "base/format.h"
#include "platform/draw_text.h"
#include "ui/caret.h"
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
static const float MATCH_OPACITY = 0.3F;

static const Font NUMBER_FONT = {.face = FACE_MONO, .size = SMALL_SIZE};

/* One line on its way to the screen. Offsets are the document's. */
typedef struct {
    Ui *ui;
    const Listing *listing;
    CodeRuler ruler;
    int number; /* from 1 */
    Rect rect;
    double left;             /* where its first character goes */
    ARRAY(CodePiece) pieces; /* those in view */
    /* the text of those, and a SyntaxKind for each of its bytes */
    size_t start;
    size_t end;
    uint8_t *kinds;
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

static float piece_x(const Row *row, double x) {
    return (float)(row->left + x * (double)row->ruler.font.size);
}

static float position_x(const Row *row, TextPosition position) {
    return (float)(row->left + code_x_of(&row->ruler, position));
}

/* What the text between two offsets covers of the row. The caller frees it. */
static TextSpans spans_of(const Row *row, size_t from, size_t to) {
    TextSpans spans = {0};
    for (size_t i = 0; i < row->pieces.count; i++) {
        const CodePiece *piece = &row->pieces.items[i];
        const size_t first = CLAMP(from, piece->start, piece->end) - piece->start;
        const size_t last = CLAMP(to, piece->start, piece->end) - piece->start;
        const double each = (piece->right - piece->left) / (double)(piece->end - piece->start);
        if (piece->layout) {
            text_spans_cover(&spans, piece->layout, first, last, piece_x(row, piece->left),
                             row->ruler.font.size);
        } else if (first < last) {
            text_spans_add(&spans,
                           (TextSpan){.left = piece_x(row, piece->left + (double)first * each),
                                      .right = piece_x(row, piece->left + (double)last * each)});
        }
    }
    return spans;
}

static TextSpans place_spans(const Row *row, SourcePlace place) {
    return spans_of(row, (size_t)place.offset, (size_t)place.offset + (size_t)place.length);
}

static Rect span_rect(const Row *row, TextSpan span) {
    return (Rect){span.left, row->rect.y, span.right - span.left, row->rect.h};
}

/* A piece is shaped whole and coloured in runs, so that a selection does not part joined letters.
 */
static void draw_piece(const Row *row, const CodePiece *piece) {
    Ui *ui = row->ui;
    const char *text = code_text(row->listing->document) + piece->start;
    const uint8_t *kinds = row->kinds + (piece->start - row->start);
    const size_t length = piece->end - piece->start;
    const Vec pen = {piece_x(row, piece->left), rect_center(row->rect).y};
    const TextLayout *layout = piece->layout;
    for (size_t end = 0; end < length;) {
        const size_t start = end++;
        if (!piece->layout && (text[start] == '\t' || text[start] == ' '))
            continue;
        while (end < length && kinds[end] == kinds[start])
            end++;
        if (!layout)
            layout = text_layout(row->ruler.fonts, row->ruler.font, TEXT_LABEL, text, length);
        draw_text_part(ui->draw, row->ruler.font.size, pen, layout, start, end,
                       code_syntax_color(ui->theme, (SyntaxKind)kinds[start]));
    }
}

/* Text on a coloured ground is set in plain ink, since the syntax colours would be too faint there.
 */
static void make_plain(const Row *row, size_t from, size_t to) {
    for (size_t at = MAX(from, row->start); at < MIN(to, row->end); at++)
        row->kinds[at - row->start] = SYNTAX_PLAIN;
}

static void draw_matches(const Row *row, const FindBar *find) {
    Ui *ui = row->ui;
    const size_t length = find->query.edit.text.length;
    for (size_t i = find_bar_first_from(find, row->start - MIN(row->start, length));
         i < find->matches.count && find->matches.items[i] < row->end; i++) {
        const size_t offset = find->matches.items[i];
        TextSpans spans = spans_of(row, offset, offset + length);
        for (size_t j = 0; j < spans.count; j++) {
            draw_round(ui->draw, rect_inset(span_rect(row, spans.items[j]), 0, 1), 2,
                       color_fade(ui->theme->warning, MATCH_OPACITY));
        }
        ARRAY_FREE(&spans);
        make_plain(row, offset, offset + length);
    }
}

static void draw_selection(const Row *row, const TextEdit *edit) {
    const size_t from = text_edit_selection_start(edit);
    const size_t to = text_edit_selection_end(edit);
    if (from == to || to <= row->ruler.start || from > row->ruler.end)
        return;
    TextSpans spans = spans_of(row, from, to);
    if (to > row->ruler.end && row->end == row->ruler.end) {
        const float end = (float)(row->left + code_line_width(&row->ruler, HUGE_VAL));
        text_spans_add(&spans,
                       (TextSpan){.left = end, .right = end + row->listing->metrics.advance / 2});
    }
    for (size_t i = 0; i < spans.count; i++)
        draw_rect(row->ui->draw, span_rect(row, spans.items[i]), row->ui->theme->trail);
    ARRAY_FREE(&spans);
    make_plain(row, from, to);
}

static void draw_wave(const Row *row, TextSpan span, Color color) {
    Ui *ui = row->ui;
    Rect rect = span_rect(row, span);
    rect.w = fmaxf(rect.w, row->listing->metrics.advance);
    rect = rect_intersection(rect, draw_clip(ui->draw));
    const float y = rect_bottom(row->rect) - MARK_HEIGHT;
    for (int i = 0; (float)i * WAVE_STEP < rect.w; i++) {
        const float x = roundf(rect.x) + (float)i * WAVE_STEP;
        const float rise = i % 2 ? 1 : -1;
        draw_line(ui->draw, (Vec){x, y - rise}, (Vec){x + WAVE_STEP, y + rise}, 1, color);
    }
}

static void draw_problem(const Row *row, const Diagnostic *problem) {
    TextSpans spans = place_spans(row, problem->place);
    const size_t offset = MIN((size_t)problem->place.offset, row->ruler.end);
    if (spans.count == 0 && offset >= row->start && offset <= row->end) {
        const float x = position_x(row, (TextPosition){.offset = offset, .leading = true});
        text_spans_add(&spans, (TextSpan){.left = x, .right = x});
    }
    for (size_t i = 0; i < spans.count; i++)
        draw_wave(row, spans.items[i], problem_color(row->ui->theme, problem));
    ARRAY_FREE(&spans);
}

static void draw_marks(const Row *row, const CodeMarks *marks) {
    if (marks->place.line == row->number) {
        TextSpans spans = place_spans(row, marks->place);
        for (size_t i = 0; i < spans.count; i++) {
            Rect rect = span_rect(row, spans.items[i]);
            draw_rect(row->ui->draw, cut_bottom(&rect, MARK_HEIGHT, 0), marks->place_ink);
        }
        ARRAY_FREE(&spans);
    }
    for (size_t i = 0; marks->problems && i < marks->problems->count; i++) {
        if (lies_on(&marks->problems->items[i], row->number - 1))
            draw_problem(row, &marks->problems->items[i]);
    }
}

static void gather_pieces(Row *row) {
    const Rect clip = draw_clip(row->ui->draw);
    CodePiece piece = code_piece_at(&row->ruler, (double)clip.x - row->left);
    row->start = piece.start;
    for (; piece.start < piece.end && piece_x(row, piece.left) < rect_right(clip);
         piece = code_piece_after(&row->ruler, &piece))
        ARRAY_PUSH(&row->pieces, piece);
    row->end = piece.start;
    row->kinds =
        memory_copy(code_kinds(row->listing->document) + row->start, row->end - row->start + 1);
}

static void draw_content(const void *context, float shift) {
    Row row = *(const Row *)context;
    const Listing *listing = row.listing;
    row.left += (double)shift;
    gather_pieces(&row);
    if (listing->find)
        draw_matches(&row, listing->find);
    draw_selection(&row, &listing->document->edit);
    draw_marks(&row, &listing->marks);
    for (size_t i = 0; i < row.pieces.count; i++)
        draw_piece(&row, &row.pieces.items[i]);
    ARRAY_FREE(&row.pieces);
    free(row.kinds);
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
                     .listing = listing,
                     .ruler = code_ruler(ui, &listing->metrics, listing->document, line),
                     .number = line + 1,
                     .rect = rect,
                     .left = (double)rect.x - (double)listing->sideways};
    draw_clip_push(ui->draw, rect_inset(rect, -2, 0));
    if (has_caret) {
        rect.x = position_x(&row, text_edit_position(&document->edit));
        ui_draw_caret_line(ui, listing->metrics.font, rect, draw_content, &row);
    } else {
        draw_content(&row, 0);
    }
    draw_clip_pop(ui->draw);
}
