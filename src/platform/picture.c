#include "platform/picture.h"

#include "base/file.h"
#include "platform/picture_formats.h"

#include <string.h>

enum {
    SIGNATURE_BYTES = 18,
    STRONG_COLOR = 64, /* the least difference between its parts */
    LIGHT = 200,
};

typedef bool (*Decoder)(const uint8_t *bytes, size_t length, Pixels *pixels, Error *error);

/* A text can begin with the letters of the last two, but has no NUL. */
static Decoder decoder_for(const void *bytes, size_t length) {
    static const struct {
        const char *signature;
        Decoder decode;
    } FORMATS[] = {
        {.signature = "\x89PNG", .decode = pixels_from_png},
        {.signature = "\xFF\xD8\xFF", .decode = pixels_from_jpeg},
        {.signature = "GIF87a", .decode = pixels_from_gif},
        {.signature = "GIF89a", .decode = pixels_from_gif},
        {.signature = "BM", .decode = pixels_from_bmp},
    };
    for (int i = 0; i < COUNT_OF(FORMATS); i++) {
        const size_t size = strlen(FORMATS[i].signature);
        if (length >= size && memcmp(bytes, FORMATS[i].signature, size) == 0 &&
            (FORMATS[i].decode != pixels_from_bmp ||
             memchr(bytes, 0, MIN(length, (size_t)SIGNATURE_BYTES))))
            return FORMATS[i].decode;
    }
    return NULL;
}

bool picture_recognize(const void *bytes, size_t length) {
    return decoder_for(bytes, length) != NULL;
}

bool picture_recognize_file(const char *path) {
    char start[SIGNATURE_BYTES + 1] = {0};
    return picture_recognize(start, file_read_start(path, start, sizeof start));
}

/* The weights of Rec. 601, in 256ths. */
static int grey_of(const uint8_t *pixel, int channels) {
    enum { RED = 77, GREEN = 150, BLUE = 29 };
    if (channels < CHANNELS_RGB)
        return pixel[0];
    return (RED * pixel[0] + GREEN * pixel[1] + BLUE * pixel[2]) / (RED + GREEN + BLUE);
}

static Hue hue_of(const uint8_t *pixel, int alpha) {
    const int most = MAX(pixel[0], MAX(pixel[1], pixel[2]));
    const int least = MIN(pixel[0], MIN(pixel[1], pixel[2]));
    if ((most - least) * alpha < STRONG_COLOR * UINT8_MAX)
        return HUE_NONE;
    return most == pixel[2] ? HUE_BLUE : most == pixel[1] ? HUE_GREEN : HUE_RED;
}

static int ground_of(const Pixels *pixels, size_t count) {
    const int channels = pixels->channels;
    const uint8_t *pixel = pixels->bytes;
    for (size_t i = 0; i < count; i++, pixel += channels) {
        if (pixel[channels - 1] > UINT8_MAX / 2 && grey_of(pixel, channels) < LIGHT)
            return UINT8_MAX;
    }
    return 0;
}

/* The greys take the place of the pixels. */
static bool flatten(Pixels *pixels, Picture *picture, Error *error) {
    const size_t count = (size_t)pixels->width * (size_t)pixels->height;
    const int channels = pixels->channels;
    const bool has_alpha = channels % 2 == 0;
    const int ground = has_alpha ? ground_of(pixels, count) : 0;
    uint8_t *hues = memory_try(count, 1, error);
    if (!hues)
        return false;
    const uint8_t *pixel = pixels->bytes;
    for (size_t i = 0; channels > 1 && i < count; i++, pixel += channels) {
        const int alpha = has_alpha ? pixel[channels - 1] : UINT8_MAX;
        if (channels >= CHANNELS_RGB)
            hues[i] = (uint8_t)hue_of(pixel, alpha);
        pixels->bytes[i] =
            (uint8_t)(ground + (grey_of(pixel, channels) - ground) * alpha / UINT8_MAX);
    }
    *picture = (Picture){
        .width = pixels->width,
        .height = pixels->height,
        .greys = memory_resize(pixels->bytes, count, 1),
        .hues = hues,
    };
    pixels->bytes = NULL;
    return true;
}

bool picture_decode(const void *bytes, size_t length, Picture *picture, Error *error) {
    const Decoder decode = decoder_for(bytes, length);
    if (!decode)
        return error_set(error, "this is not a PNG, JPEG, GIF or BMP picture");
    Pixels pixels = {0};
    const bool decoded = decode(bytes, length, &pixels, error) && flatten(&pixels, picture, error);
    free(pixels.bytes);
    return decoded;
}

bool picture_read_file(const char *path, Picture *picture, Error *error) {
    size_t length = 0;
    char *bytes = file_read(path, PICTURE_MAX_BYTES, &length, error);
    const bool read = bytes && picture_decode(bytes, length, picture, error);
    free(bytes);
    return read || error_in_file(error, path);
}

void picture_free(Picture *picture) {
    free(picture->greys);
    free(picture->hues);
    *picture = (Picture){0};
}
