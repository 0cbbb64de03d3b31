/* Draws pegs and hints at any size. Pegs keep their own colours in every theme. */
#pragma once

#include "games/mastermind/rules/variant.h"
#include "ui/art.h"

static const float PEG_ROUNDNESS = 0.24F; /* a corner's share of the side */

typedef enum { HINT_BLACK, HINT_GREY } HintKind;

/* A tile with its letter, or with `digits` a plain one with its digit. `strength` is 1 for the
 * plain peg; less fades it into the panel. */
void mastermind_draw_peg(Ui *ui, bool digits, Rect rect, int color, float strength);

/* A peg on its way in: `shown` runs from 0 to 1. The letter keeps its size, so that no new glyphs
 * are needed. */
void mastermind_draw_arriving_peg(Ui *ui, bool digits, Rect rect, int color, float shown);

/* A row of pegs as high as `rect`, from its left. */
void mastermind_draw_code(Ui *ui, bool digits, Rect rect, Code code);
float mastermind_code_width(int pegs, float side);

/* A padlock at the corner of a held peg; and a peg of a colour that is crossed out, faded and
 * struck through. */
void mastermind_draw_padlock(Ui *ui, Rect peg);
void mastermind_draw_crossed_peg(Ui *ui, bool digits, Rect peg, int color);

/* The mark that fits in `rect`, and the same with a number on it. In every theme the right place is
 * a solid disc of ink, and the wrong place a grey ring. */
void mastermind_draw_hint_disc(Ui *ui, Rect rect, HintKind kind);
void mastermind_draw_hint(Ui *ui, Rect rect, HintKind kind, int count, float shown);

/* Hints for a sentence beside the board: "1 solid, 2 hollow". Black is not black in every theme. */
Label mastermind_marks_label(Variant variant, Hints hints);

/* Lettering to suit a piece of that side. */
Font mastermind_piece_font(float side);
