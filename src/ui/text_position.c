#include "ui/text_position.h"

#include <math.h>

static const float TOUCHING = 0.3F;
static const float ROUNDING = 0.001F;

static TextPosition edge_of(const TextCharacter *character, int way) {
    const bool leading = (way < 0) != character->right_to_left;
    return (TextPosition){.offset = leading ? character->start : character->end,
                          .leading = leading};
}

/* The character that a position touches, and on which side. The layout must have one. */
static const TextCharacter *touched(const TextLayout *layout, TextPosition position, int *side) {
    const TextCharacter *character = layout->characters.items;
    while (character < &ARRAY_LAST(&layout->characters) &&
           character->end < position.offset + position.leading)
        character++;
    *side = (position.offset <= character->start) != character->right_to_left ? -1 : 1;
    return character;
}

static const TextCharacter *at_place(const TextLayout *layout, int64_t place) {
    for (size_t i = 0; i < layout->characters.count; i++) {
        if (layout->characters.items[i].place == place)
            return &layout->characters.items[i];
    }
    return NULL;
}

float text_position_x(const TextLayout *layout, TextPosition position) {
    if (layout->characters.count == 0)
        return 0;
    int side = 0;
    const TextCharacter *character = touched(layout, position, &side);
    return side < 0 ? character->left : character->right;
}

TextPosition text_position_outermost(const TextLayout *layout, int way) {
    const TextCharacter *character =
        at_place(layout, way < 0 ? 0 : (int64_t)layout->characters.count - 1);
    return character ? edge_of(character, way) : (TextPosition){0};
}

TextPosition text_position_at(const TextLayout *layout, float x) {
    for (size_t i = 0; i < layout->characters.count; i++) {
        const TextCharacter *character = &layout->characters.items[i];
        if (x >= character->left && x < character->right + ROUNDING)
            return edge_of(character, x < (character->left + character->right) / 2 ? -1 : 1);
    }
    return text_position_outermost(layout, x < layout->width / 2 ? -1 : 1);
}

bool text_position_step(const TextLayout *layout, TextPosition *position, int way) {
    if (layout->characters.count == 0)
        return false;
    int side = 0;
    const TextCharacter *character = touched(layout, *position, &side);
    if (side == way)
        character = at_place(layout, (int64_t)character->place + way);
    if (character)
        *position = edge_of(character, way);
    return character != NULL;
}

void text_spans_add(TextSpans *spans, TextSpan span) {
    TextSpan *last = spans->count > 0 ? &ARRAY_LAST(spans) : NULL;
    if (last && span.left < last->right + TOUCHING && span.right > last->left - TOUCHING)
        *last = (TextSpan){.left = fminf(last->left, span.left),
                           .right = fmaxf(last->right, span.right)};
    else
        ARRAY_PUSH(spans, span);
}

void text_spans_cover(TextSpans *spans, const TextLayout *layout, size_t from, size_t to,
                      float left, float size) {
    for (size_t i = 0; from < to && i < layout->characters.count; i++) {
        const TextCharacter *character = &layout->characters.items[i];
        if (character->end > from && character->start < to) {
            text_spans_add(spans, (TextSpan){.left = left + character->left * size,
                                             .right = left + character->right * size});
        }
    }
}
