#include "games/karel/editor/ruler.h"

#include "base/grapheme.h"
#include "base/utf8.h"
#include "platform/draw_text.h"

#include <string.h>

enum { TAB_COLUMNS = 4 };
static const double TAB_SLACK = 0.07;

CodeRuler code_ruler(Ui *ui, const CodeMetrics *metrics, CodeDocument *document, int line) {
    Fonts *fonts = draw_fonts(ui->draw);
    const size_t start = code_line_start(document, line);
    return (CodeRuler){.document = document,
                       .fonts = fonts,
                       .font = metrics->font,
                       .advance = text_layout(fonts, metrics->font, TEXT_LABEL, "0", 1)->width,
                       .start = start,
                       .end = start + code_line(document, line).length};
}

static const char *text_of(const CodeRuler *ruler) {
    return buffer_text(&ruler->document->indexed);
}

/* The end of the text of one kind from `start`. What is too long is cut after a blank, or else
 * between characters. */
static size_t stretch_end(const CodeRuler *ruler, size_t start) {
    const char *text = text_of(ruler);
    const uint8_t *kinds = code_kinds(ruler->document);
    const size_t limit = MIN(ruler->end, start + CODE_PIECE_BYTES);
    size_t end = start + 1;
    while (end < limit && kinds[end] == kinds[start] && text[end] != '\t')
        end++;
    if (end < limit || end == ruler->end)
        return end;
    for (size_t at = end; at > start + CODE_PIECE_BYTES / 2; at--) {
        if (text[at - 1] == ' ')
            return at;
    }
    return grapheme_previous(text, utf8_previous(text, end + 1));
}

/* Narrows a stretch that is not all ASCII to its first piece, and says which way that runs. */
static TextDirection narrow(const CodeRuler *ruler, CodePiece *piece) {
    const char *text = text_of(ruler);
    const uint8_t kind = code_kinds(ruler->document)[piece->start];
    size_t at = piece->start;
    if (kind == SYNTAX_STRING)
        return TEXT_LEFT_TO_RIGHT;
    if (kind == SYNTAX_COMMENT) {
        /* Its markers stay where they are, and what is between them is prose. */
        while (strchr("#/* ", text[at]))
            at++;
        if (at > piece->start)
            piece->end = at;
        else if (strncmp(text + piece->end - 2, "*/", 2) == 0)
            piece->end -= text[piece->end - 2 - 1] == ' ' ? 2 + 1 : 2;
        return TEXT_PROSE;
    }
    const bool is_word = code_is_word_byte(text[at]);
    while (at < piece->end && code_is_word_byte(text[at]) == is_word)
        at++;
    piece->end = at;
    return TEXT_LABEL;
}

static bool is_ascii(const CodeRuler *ruler, const CodePiece *piece) {
    const size_t length = piece->end - piece->start;
    return utf8_ascii_length(text_of(ruler) + piece->start, length) == length;
}

static CodePiece piece_from(const CodeRuler *ruler, size_t start, double left) {
    CodePiece piece = {.start = start, .end = start, .left = left, .right = left};
    if (start >= ruler->end)
        return piece;
    if (text_of(ruler)[start] == '\t') {
        const double stop = TAB_COLUMNS * ruler->advance;
        piece.end++;
        piece.right = (floor((left + TAB_SLACK) / stop) + 1) * stop;
        return piece;
    }
    piece.end = stretch_end(ruler, start);
    const TextDirection direction = is_ascii(ruler, &piece) ? TEXT_LABEL : narrow(ruler, &piece);
    const size_t length = piece.end - start;
    if (!is_ascii(ruler, &piece))
        piece.layout =
            text_layout(ruler->fonts, ruler->font, direction, text_of(ruler) + start, length);
    piece.right += piece.layout ? (double)piece.layout->width : (double)length * ruler->advance;
    return piece;
}

/* How many of the document's checkpoints lie before the line, or on it up to `offset` and `x`. */
static size_t checkpoints_up_to(const CodeRuler *ruler, size_t offset, double x) {
    const CodeCheckpoints *checkpoints = &ruler->document->checkpoints;
    size_t low = 0;
    size_t high = checkpoints->count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        const CodeCheckpoint *point = &checkpoints->items[middle];
        if (point->offset < ruler->start || (point->offset <= offset && point->x <= x))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void add_checkpoint(const CodeRuler *ruler, CodeCheckpoint point) {
    CodeCheckpoints *checkpoints = &ruler->document->checkpoints;
    const size_t at = checkpoints_up_to(ruler, point.offset, HUGE_VAL);
    if (at > 0 && checkpoints->items[at - 1].offset == point.offset)
        return;
    ARRAY_PUSH(checkpoints, point);
    memmove(checkpoints->items + at + 1, checkpoints->items + at,
            (checkpoints->count - 1 - at) * sizeof point);
    checkpoints->items[at] = point;
}

CodePiece code_piece_after(const CodeRuler *ruler, const CodePiece *piece) {
    if ((piece->start - ruler->start) / CODE_PIECE_BYTES !=
        (piece->end - ruler->start) / CODE_PIECE_BYTES)
        add_checkpoint(ruler, (CodeCheckpoint){.offset = piece->end, .x = piece->right});
    return piece_from(ruler, piece->end, piece->right);
}

/* The piece that holds the byte at `offset` or the place `x`, whichever comes first. */
static CodePiece find_piece(const CodeRuler *ruler, size_t offset, double x) {
    const size_t before = checkpoints_up_to(ruler, offset, x);
    CodeCheckpoint from = {.offset = ruler->start, .x = 0};
    if (before > 0 && ruler->document->checkpoints.items[before - 1].offset > ruler->start)
        from = ruler->document->checkpoints.items[before - 1];
    CodePiece piece = piece_from(ruler, from.offset, from.x);
    while (piece.start < ruler->end && piece.end <= offset && piece.right <= x)
        piece = code_piece_after(ruler, &piece);
    return piece;
}

CodePiece code_piece_at(const CodeRuler *ruler, double x) {
    return find_piece(ruler, ruler->end, x / (double)ruler->font.size);
}

static CodePiece touched_piece(const CodeRuler *ruler, TextPosition position) {
    const size_t offset = CLAMP(position.offset, ruler->start, ruler->end);
    const bool before = offset > ruler->start && (!position.leading || offset == ruler->end);
    return find_piece(ruler, offset - before, HUGE_VAL);
}

static TextPosition within(const CodePiece *piece, TextPosition position) {
    position.offset = CLAMP(position.offset, piece->start, piece->end) - piece->start;
    return position;
}

static TextPosition outside(const CodePiece *piece, TextPosition position) {
    position.offset += piece->start;
    return position;
}

static double column_width(const CodePiece *piece) {
    return (piece->right - piece->left) / (double)MAX(piece->end - piece->start, 1);
}

double code_x_of(const CodeRuler *ruler, TextPosition position) {
    const CodePiece piece = touched_piece(ruler, position);
    position = within(&piece, position);
    const double x = piece.layout ? (double)text_position_x(piece.layout, position)
                                  : (double)position.offset * column_width(&piece);
    return (piece.left + x) * (double)ruler->font.size;
}

TextPosition code_position_at(const CodeRuler *ruler, double x) {
    const CodePiece piece = code_piece_at(ruler, x);
    const double inside = fmax(0, x / (double)ruler->font.size - piece.left);
    if (piece.start == piece.end)
        return (TextPosition){.offset = piece.start};
    if (piece.layout)
        return outside(&piece, text_position_at(piece.layout, (float)inside));
    const size_t column = (size_t)lround(inside / column_width(&piece));
    return (TextPosition){.offset = piece.start + column, .leading = column == 0};
}

double code_line_width(const CodeRuler *ruler, double reach) {
    const CodePiece piece = code_piece_at(ruler, reach);
    const double rest = (double)(ruler->end - piece.end) * ruler->advance;
    return (piece.right + rest) * (double)ruler->font.size;
}

static bool step_within(const CodePiece *piece, TextPosition *position, int way) {
    TextPosition inside = within(piece, *position);
    if (piece->layout) {
        if (!text_position_step(piece->layout, &inside, way))
            return false;
    } else {
        if (inside.offset == (way < 0 ? 0 : piece->end - piece->start))
            return false;
        inside = (TextPosition){.offset = inside.offset + (size_t)way, .leading = way < 0};
    }
    *position = outside(piece, inside);
    return true;
}

bool code_position_step(const void *ruler, TextPosition *position, int way) {
    const CodeRuler *line = ruler;
    CodePiece piece = touched_piece(line, *position);
    if (step_within(&piece, position, way))
        return true;
    if (way < 0 ? piece.start == line->start : piece.end == line->end)
        return false;
    piece = find_piece(line, way < 0 ? piece.start - 1 : piece.end, HUGE_VAL);
    if (piece.layout)
        *position = outside(&piece, text_position_outermost(piece.layout, -way));
    else
        position->offset = way < 0 ? piece.end : piece.start;
    return step_within(&piece, position, way);
}
