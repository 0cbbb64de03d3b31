#include "app/chrome/logo.h"

#include "platform/painter.h"

static const Color BLUE = 0xFF2B59D9;
static const float ROUNDNESS = 0.25F;
static const float WEIGHT = 0.085F;

/* Strokes of the Q, in shares of the side. */
static const Vec STROKES[][2] = {
    {{0.25F, 0.25F}, {0.75F, 0.25F}}, {{0.25F, 0.25F}, {0.25F, 0.75F}},
    {{0.75F, 0.25F}, {0.75F, 0.54F}}, {{0.25F, 0.75F}, {0.54F, 0.75F}},
    {{0.53F, 0.53F}, {0.79F, 0.79F}},
};

static Vec place(Rect rect, Vec share) {
    return (Vec){rect.x + share.x * rect.w, rect.y + share.y * rect.h};
}

static void draw_letter(DrawList *list, Rect rect) {
    for (int i = 0; i < COUNT_OF(STROKES); i++) {
        draw_line(list, place(rect, STROKES[i][0]), place(rect, STROKES[i][1]), rect.w * WEIGHT,
                  COLOR_WHITE);
    }
}

void logo_draw(DrawList *list, Rect rect) {
    draw_round(list, rect, rect.w * ROUNDNESS, BLUE);
    draw_letter(list, rect);
}

Color *logo_pixels(Fonts *fonts, int side) {
    const Rect rect = {0, 0, (float)side, (float)side};
    Color *pixels = memory_new((size_t)side * (size_t)side, sizeof(Color));
    DrawList *list = draw_list_create(fonts);
    Painter painter = {0};
    draw_begin(list, side, side, 1, false);
    draw_rect(list, rect, BLUE);
    draw_letter(list, rect);
    painter_compare(&painter, list);
    painter_paint(&painter, list, (Canvas){.pixels = pixels, .stride = side});

    Mask *tile = mask_add(&list->shapes, 0, side, side);
    mask_fill_round(tile, rect, rect.w * ROUNDNESS, 0);
    for (int i = 0; i < side * side; i++)
        pixels[i] = (pixels[i] & ~COLOR_BLACK) | (Color)tile->alpha[i] << COLOR_ALPHA_SHIFT;
    painter_free(&painter);
    draw_list_destroy(list);
    return pixels;
}
