/* Where offsets lie on a line whose characters may run both ways. An `x` is a share of the font's
 * size, from the left end of the layout. A `way` is -1 for leftwards and 1 for rightwards. */
#pragma once

#include "platform/text_layout.h"

/* Where the direction changes, the two characters round an offset lie apart. So a position also
 * says which of them it touches. */
typedef struct {
    size_t offset;
    bool leading; /* it touches the one after it */
} TextPosition;

typedef struct {
    float left;
    float right;
} TextSpan;

typedef ARRAY(TextSpan) TextSpans;

float text_position_x(const TextLayout *layout, TextPosition position);
TextPosition text_position_at(const TextLayout *layout, float x); /* the nearest */
TextPosition text_position_outermost(const TextLayout *layout, int way);

/* Moves over one character, and then touches it. False if there is none that way. */
bool text_position_step(const TextLayout *layout, TextPosition *position, int way);

/* Adds a span, or widens the last one if they meet. */
void text_spans_add(TextSpans *spans, TextSpan span);

/* Adds what the text between two offsets covers, when set at `size` from `left`. */
void text_spans_cover(TextSpans *spans, const TextLayout *layout, size_t from, size_t to,
                      float left, float size);
