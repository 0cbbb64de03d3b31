#include "games/tetris/scene/view/pattern.h"

/* Shares of the tile's side. */
static const float REACH = 0.22F;
static const float LINE = 0.11F;

/* Black, since it lies on the bricks' colours, which are the same in every theme. */
static const Color MARK = 0xB4000000U;

typedef struct {
    char letter;
    uint8_t stroke_count;
    bool ring;
    bool dot;
    Vec strokes[2]; /* each runs through the middle, from this point to the opposite one */
} Pattern;

static const Pattern PATTERNS[BRICK_KINDS] = {
    {.letter = 'I', .stroke_count = 1, .strokes = {{1, 0}}},
    {.letter = 'O', .ring = true},
    {.letter = 'T', .stroke_count = 2, .strokes = {{1, 0}, {0, 1}}},
    {.letter = 'S', .stroke_count = 1, .strokes = {{1, -1}}},
    {.letter = 'Z', .stroke_count = 1, .strokes = {{1, 1}}},
    {.letter = 'L', .stroke_count = 1, .strokes = {{0, 1}}},
    {.letter = 'J', .dot = true},
};

static void draw_pattern(Ui *ui, Rect tile, const Pattern *pattern) {
    const Vec middle = rect_center(tile);
    const float reach = tile.w * REACH;
    const float line = fmaxf(1, tile.w * LINE);
    if (pattern->ring)
        draw_ring(ui->draw, middle, reach + line / 2, line, MARK);
    if (pattern->dot)
        draw_disc(ui->draw, middle, reach - line / 2, MARK);
    for (int i = 0; i < pattern->stroke_count; i++) {
        const float dx = pattern->strokes[i].x * reach;
        const float dy = pattern->strokes[i].y * reach;
        draw_line(ui->draw, (Vec){middle.x - dx, middle.y - dy},
                  (Vec){middle.x + dx, middle.y + dy}, line, MARK);
    }
}

void tetris_pattern_draw(Ui *ui, Rect tile, const TetrisBrickVtable *kind) {
    for (int i = 0; i < BRICK_KINDS; i++)
        if (PATTERNS[i].letter == kind->letter)
            draw_pattern(ui, tile, &PATTERNS[i]);
}
