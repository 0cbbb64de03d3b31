/* Measures one line of a document, in pieces. Pieces follow each other from left to right, and
 * only within one can text run the other way. So a Hebrew string or an Arabic name never changes
 * places with its neighbours, and code reads in the order in which it runs. An `x` is in layout
 * units from the start of the line, and offsets are the document's. */
#pragma once

#include "games/karel/editor/document.h"

typedef struct {
    Font font;
    float advance;
    float line_height;
    float gutter;
} CodeMetrics;

/* Valid for one pass, until the document changes. Measuring leaves checkpoints in the document. */
typedef struct {
    CodeDocument *document;
    Fonts *fonts;
    Font font;
    double advance; /* as a share of the font's size */
    /* of the line */
    size_t start;
    size_t end;
} CodeRuler;

/* A token, the text of a comment, a tab, or a part of one that is very long. */
typedef struct {
    size_t start;
    size_t end; /* `start` at the end of the line */
    /* as shares of the font's size */
    double left;
    double right;
    const TextLayout *layout; /* NULL for ASCII, whose characters are all of one width */
} CodePiece;

CodeRuler code_ruler(Ui *ui, const CodeMetrics *metrics, CodeDocument *document, int line);

CodePiece code_piece_at(const CodeRuler *ruler, double x); /* the empty one past the end */
CodePiece code_piece_after(const CodeRuler *ruler, const CodePiece *piece);

double code_x_of(const CodeRuler *ruler, TextPosition position);
TextPosition code_position_at(const CodeRuler *ruler, double x);

/* Exact as far as `reach`. What lies beyond is estimated. */
double code_line_width(const CodeRuler *ruler, double reach);

/* A TextStep on a CodeRuler. */
bool code_position_step(const void *ruler, TextPosition *position, int way);
