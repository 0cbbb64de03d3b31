/* For picture.c: each kind of picture file as pixels, through its own library. */
#pragma once

#include "base/error.h"

/* Grey, grey and alpha, RGB or RGBA. The caller frees `bytes`, after a failure too. */
typedef struct {
    int width;
    int height;
    int channels;
    uint8_t *bytes;
} Pixels;

enum { CHANNELS_RGB = 3, CHANNELS_RGBA = 4 };

bool pixels_from_png(const uint8_t *bytes, size_t length, Pixels *pixels, Error *error);
bool pixels_from_jpeg(const uint8_t *bytes, size_t length, Pixels *pixels, Error *error);
bool pixels_from_gif(const uint8_t *bytes, size_t length, Pixels *pixels, Error *error);
bool pixels_from_bmp(const uint8_t *bytes, size_t length, Pixels *pixels, Error *error);
