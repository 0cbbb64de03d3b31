/* Draws the lines of a document: numbers, breakpoints, colours, the selection and
 * marks. It keeps no state. */
#pragma once

#include "games/karel/editor/find.h"
#include "games/karel/editor/ruler.h"
#include "games/karel/lang/diagnostics.h"

/* What to show besides the text. */
typedef struct {
    SourcePlace place; /* the code to light up; line 0 for none */
    /* its underline, and its line */
    Color place_ink;
    Color place_tint;
    const Diagnostics *problems; /* of this very text, or NULL */
} CodeMarks;

typedef struct {
    CodeDocument *document;
    CodeMetrics metrics;
    CodeMarks marks;
    const FindBar *find; /* NULL while closed */
    float sideways;
    bool focused;
} Listing;

CodeMetrics code_metrics(Ui *ui, const CodeDocument *document, float width);
Color code_syntax_color(const Theme *theme, SyntaxKind kind);

/* The worst problem on a line, counted from 0, or NULL. */
const Diagnostic *code_problem_on(const Listing *listing, int line);

void code_draw_line(const Listing *listing, Ui *ui, int line, Rect rect);
void code_draw_breakpoint(Ui *ui, Rect row, float opacity);
