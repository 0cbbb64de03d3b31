/* The program's source, coloured, with the current line lit. It follows a run into the files beside the program.
 * A zeroed CodePane is ready; karel_code_pane_free releases its index of lines and zeroes it. */
#pragma once

#include "games/karel/lang/highlight.h"
#include "games/karel/scene/run_control.h"
#include "ui/scroll.h"

typedef struct {
    size_t offset, length;
    SyntaxState state; /* at its start */
} CodeLine;

typedef struct {
    ARRAY(CodeLine) lines; /* of `file`; empty until it is first drawn */
    int file;
    int widest; /* columns */
    Scroll scroll;
    float sideways;
    float view_height;
    SourcePlace followed; /* the place last scrolled to, so that the player can scroll away from it */
} CodePane;

/* The header with the file's name, and the text below it. The caller draws the panel. */
void karel_code_pane_draw(CodePane *pane, const KarelStudio *studio, Ui *ui, Rect rect);
void karel_code_pane_page(CodePane *pane, int pages);
void karel_code_pane_free(CodePane *pane);
