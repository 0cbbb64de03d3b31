/* Where everything lies, for any variant and any size of window. A MastermindLayout is a plain
 * value. */
#pragma once

#include "games/mastermind/rules/round.h"
#include "games/mastermind/scene/pieces.h"

typedef struct {
    Variant variant;

    /* The three columns. */
    Rect palette;
    Rect board;
    Rect side;

    Rect rows; /* all the guesses' rows */
    Rect secret_row;
    float pitch; /* from one row to the next; a row's parts are shares of it */
    float peg;
    float peg_step;
} MastermindLayout;

/* A length that can be centred on a whole pixel. */
static inline float round_to_even(float length) {
    return 2 * roundf(length / 2);
}

MastermindLayout mastermind_layout(const Ui *ui, Rect area, Variant variant);

/* `index` may lie between two rows, for a motion. */
Rect mastermind_row_rect(const MastermindLayout *layout, float index);

/* The row whose frames are being filled: the next guess's, or the secret's. */
Rect mastermind_current_rect(const MastermindLayout *layout, const Round *round);

/* The parts of a row, or of the secret's. */
Rect mastermind_number_rect(const MastermindLayout *layout, Rect row);
Rect mastermind_frame_rect(const MastermindLayout *layout, Rect row, int frame);
Rect mastermind_hint_rect(const MastermindLayout *layout, Rect row, HintKind kind);
