/* Measures and draws the lines of a document: numbers, breakpoints, colours, the selection and
 * marks. It keeps no state. An `x` is measured from the start of its line. */
#pragma once

#include "games/karel/editor/find.h"
#include "games/karel/lang/diagnostics.h"

typedef struct {
    Font font;
    float advance;
    float line_height;
    float gutter;
} CodeMetrics;

/* What to show besides the text. */
typedef struct {
    SourcePlace place; /* the code to light up; line 0 for none */
    /* its underline, and its line */
    Color place_ink;
    Color place_tint;
    const Diagnostics *problems; /* of this very text, or NULL */
} CodeMarks;

typedef struct {
    const CodeDocument *document;
    CodeMetrics metrics;
    CodeMarks marks;
    const FindBar *find; /* NULL while closed */
    float sideways;
    bool focused;
} Listing;

CodeMetrics code_metrics(Ui *ui, const CodeDocument *document, float width);
float code_x_of(Ui *ui, const CodeMetrics *metrics, Line line, size_t column);
size_t code_column_at(Ui *ui, const CodeMetrics *metrics, Line line, float x);
Color code_syntax_color(const Theme *theme, SyntaxKind kind);

/* The worst problem on a line, counted from 0, or NULL. */
const Diagnostic *code_problem_on(const Listing *listing, int line);

void code_draw_line(const Listing *listing, Ui *ui, int line, Rect rect);
void code_draw_breakpoint(Ui *ui, Rect row, float opacity);
