#include "games/maze/stencils.h"

#include "base/utf8.h"
#include "games/maze/rules/flood.h"
#include "platform/picture.h"
#include "platform/text_mask.h"

#include <string.h>

/* Pixels. Letters are thickened and spaced, so that a stroke is three cells wide and a gap one. */
enum { LETTER_SIZE = 128, THICKENING = 3, TRACKING = 4, LARGEST_LETTER_CELL = 7 };

enum {
    LONGEST_SIDE = 600,
    SPECK_SHARE = 300, /* a piece under this part of the whole silhouette is a speck */
    FEWEST_CELLS_ALONG = 24,
    LEAST_CONTRAST = 24,
    CLEAR_CONTRAST = 40,
    MIDDLE_GREY = 128,
};

/* A byte for each pixel, not 0 inside the shape. */
typedef struct {
    uint8_t *pixels;
    int width;
    int height;
} Bitmap;

static uint8_t *pixel_at(const Bitmap *bitmap, int x, int y) {
    return &bitmap->pixels[(size_t)y * (size_t)bitmap->width + (size_t)x];
}

/* False if it is empty. */
static bool crop(const Bitmap *bitmap, MazeStencil *stencil) {
    int left = bitmap->width;
    int top = bitmap->height;
    int right = 0;
    int bottom = 0;
    for (int y = 0; y < bitmap->height; y++) {
        for (int x = 0; x < bitmap->width; x++) {
            if (!*pixel_at(bitmap, x, y))
                continue;
            left = MIN(left, x);
            top = MIN(top, y);
            right = MAX(right, x + 1);
            bottom = y + 1;
        }
    }
    if (right == 0)
        return false;
    *stencil = (MazeStencil){.width = right - left, .height = bottom - top};
    stencil->bits = memory_new(bits_size((size_t)stencil->width * (size_t)stencil->height), 1);
    size_t index = 0;
    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++, index++) {
            if (*pixel_at(bitmap, x, y))
                bits_set(stencil->bits, index);
        }
    }
    return true;
}

static void stamp(const Bitmap *bitmap, const Mask *mask, int left, int top) {
    for (int row = 0; row < mask->height; row++) {
        for (int col = 0; col < mask->width; col++) {
            const int x = left + col;
            const int y = top + row;
            const bool fits = x >= 0 && y >= 0 && x + 2 * THICKENING < bitmap->width &&
                              y + 2 * THICKENING < bitmap->height;
            if (!fits || mask->alpha[row * mask->width + col] < MIDDLE_GREY)
                continue;
            for (int down = 0; down < 2 * THICKENING; down++)
                memset(pixel_at(bitmap, x, y + down), 1, 2 * THICKENING);
        }
    }
}

/* False if no font has one of the characters. Scripts that run from the right join their letters,
 * so they are not spaced. */
static bool stamp_word(const Bitmap *bitmap, Fonts *fonts, const TextLayout *layout) {
    int spacing = LETTER_SIZE;
    bool found = true;
    for (size_t i = 0; i < layout->runs.count; i++) {
        const TextRun *run = &layout->runs.items[i];
        for (size_t j = 0; j < run->glyph_count; j++) {
            const TextGlyph *glyph = &layout->glyphs.items[run->first_glyph + j];
            const Mask *mask = text_glyph_mask(fonts, run, glyph, LETTER_SIZE);
            found &= glyph->id != 0;
            if (!run->right_to_left && (j == 0 || glyph->cluster != glyph[-1].cluster))
                spacing += TRACKING;
            stamp(bitmap, mask, spacing + (int)(glyph->x * LETTER_SIZE) + mask->left,
                  2 * LETTER_SIZE + (int)(glyph->y * LETTER_SIZE) + mask->top);
        }
    }

    return found;
}

bool maze_stencil_of_word(const char *word, MazeStencil *stencil, Error *error) {
    const size_t length = strlen(word);
    if (!utf8_valid(word, length))
        return error_set(error, "the word is not UTF-8");
    if (utf8_count(word, length) > MAZE_LONGEST_WORD)
        return error_set(error, "a word can have at most %d characters", MAZE_LONGEST_WORD);
    Fonts *fonts = fonts_create(error);
    if (!fonts)
        return false;
    const TextLayout *layout = text_layout(fonts, (Font){.face = FACE_BOLD, .size = LETTER_SIZE},
                                           TEXT_PROSE, word, length);
    Bitmap bitmap = {
        .width = (int)((layout->width + 2) * LETTER_SIZE) + TRACKING * (int)layout->glyphs.count,
        .height = 2 * LETTER_SIZE + LETTER_SIZE,
    };
    bitmap.pixels = memory_new((size_t)bitmap.width, (size_t)bitmap.height);
    const bool made = (stamp_word(&bitmap, fonts, layout) ||
                       error_set(error, "no font here has all the letters of this word")) &&
                      (crop(&bitmap, stencil) || error_set(error, "the word has no letters"));
    if (made)
        stencil->fewest_rows = MAX(1, stencil->height / LARGEST_LETTER_CELL);
    free(bitmap.pixels);
    fonts_destroy(fonts);
    return made;
}

/* Each pixel is the mean of a square block. */
static Bitmap shrink(const uint8_t *greys, int width, int height) {
    const int block = (MAX(width, height) + LONGEST_SIDE - 1) / LONGEST_SIDE;
    Bitmap small = {.width = (width + block - 1) / block, .height = (height + block - 1) / block};
    small.pixels = memory_new((size_t)small.width, (size_t)small.height);
    for (int y = 0; y < small.height; y++) {
        for (int x = 0; x < small.width; x++) {
            uint64_t sum = 0;
            uint64_t count = 0;
            for (int row = y * block; row < MIN(height, (y + 1) * block); row++) {
                for (int col = x * block; col < MIN(width, (x + 1) * block); col++, count++)
                    sum += greys[(size_t)row * (size_t)width + (size_t)col];
            }
            *pixel_at(&small, x, y) = (uint8_t)(sum / MAX(count, 1U));
        }
    }
    return small;
}

/* The ground is the grey that a fifth of the edge is as light as: a dark shape that is cropped
 * tight can have most of the edge. The shape is what differs clearly from it, or in a faint picture
 * by a third of the most that anything does. Returns the shape's size. */
static size_t separate(const Bitmap *bitmap) {
    const size_t count = (size_t)bitmap->width * (size_t)bitmap->height;
    int on_edge[UINT8_MAX + 1] = {0};
    for (int x = 0; x < bitmap->width; x++) {
        on_edge[*pixel_at(bitmap, x, 0)]++;
        on_edge[*pixel_at(bitmap, x, bitmap->height - 1)]++;
    }
    for (int y = 0; y < bitmap->height; y++) {
        on_edge[*pixel_at(bitmap, 0, y)]++;
        on_edge[*pixel_at(bitmap, bitmap->width - 1, y)]++;
    }

    enum { LIGHT_PART = 5, SHAPE_PART = 3 };
    int ground = UINT8_MAX;
    for (int lighter = on_edge[ground];
         lighter * LIGHT_PART < 2 * (bitmap->width + bitmap->height);)
        lighter += on_edge[--ground];
    int contrast = 0;
    for (size_t i = 0; i < count; i++)
        contrast = MAX(contrast, abs(bitmap->pixels[i] - ground));
    size_t inside = 0;
    for (size_t i = 0; i < count; i++) {
        bitmap->pixels[i] =
            contrast >= LEAST_CONTRAST &&
            abs(bitmap->pixels[i] - ground) > MIN(contrast / SHAPE_PART, CLEAR_CONTRAST);
        inside += bitmap->pixels[i];
    }
    return inside;
}

/* Pixels of 1 become 2 as their piece is gathered. */
static void drop_specks(const Bitmap *bitmap, size_t smallest) {
    const uint32_t width = (uint32_t)bitmap->width;
    const uint32_t count = width * (uint32_t)bitmap->height;
    SquareList piece = {0};
    for (uint32_t first = 0; first < count; first++) {
        if (bitmap->pixels[first] != 1)
            continue;
        piece.count = 0;
        bitmap->pixels[first] = 2;
        ARRAY_PUSH(&piece, first);
        for (size_t i = 0; i < piece.count; i++) {
            const uint32_t at = piece.items[i];
            const uint32_t around[] = {at - (at % width > 0), at + ((at + 1) % width > 0),
                                       at - width, at + width};
            for (int side = 0; side < COUNT_OF(around); side++) {
                if (around[side] >= count || bitmap->pixels[around[side]] != 1)
                    continue;
                bitmap->pixels[around[side]] = 2;
                ARRAY_PUSH(&piece, around[side]);
            }
        }
        for (size_t i = 0; piece.count < smallest && i < piece.count; i++)
            bitmap->pixels[piece.items[i]] = 0;
    }
    ARRAY_FREE(&piece);
}

bool maze_stencil_of_greys(const uint8_t *greys, int width, int height, MazeStencil *stencil,
                           Error *error) {
    const Bitmap bitmap = shrink(greys, width, height);
    drop_specks(&bitmap, separate(&bitmap) / SPECK_SHARE);
    const bool made = crop(&bitmap, stencil);
    free(bitmap.pixels);
    if (!made)
        return error_set(error, "no shape stands out from this picture's background");
    stencil->fewest_rows =
        MAX(1, FEWEST_CELLS_ALONG * stencil->height / MAX(stencil->width, stencil->height));
    return true;
}

bool maze_stencil_of_picture(const char *path, MazeStencil *stencil, Error *error) {
    Picture picture;
    if (!picture_read_file(path, &picture, error))
        return false;
    /* A strong colour stands out from a ground that has none, even yellow from white. */
    const uint8_t opposite = picture.greys[0] < MIDDLE_GREY ? UINT8_MAX : 0;
    for (size_t i = 0;
         picture.hues[0] == HUE_NONE && i < (size_t)picture.width * (size_t)picture.height; i++)
        picture.greys[i] = picture.hues[i] == HUE_NONE ? picture.greys[i] : opposite;
    const bool made =
        maze_stencil_of_greys(picture.greys, picture.width, picture.height, stencil, error);
    picture_free(&picture);
    return made || error_in_file(error, path);
}
