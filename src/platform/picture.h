/* The one decoder for users' pictures: PNG, JPEG, GIF and BMP, told from their content. It needs no
 * window. A Picture owns its planes: release it with picture_free, which also takes a zeroed one.
 */
#pragma once

#include "base/error.h"

enum {
    PICTURE_MAX_PIXELS = 80000000,
    PICTURE_MAX_BYTES = 320 * MIB,
};

#define PICTURE_EXTENSIONS ".png .jpg .jpeg .gif .bmp"

/* A strong colour goes by its greatest part. */
typedef enum { HUE_NONE, HUE_RED, HUE_GREEN, HUE_BLUE, HUE_COUNT } Hue;

/* A byte for each pixel, row by row. What is transparent shows white, or black if all the rest is
 * light. */
typedef struct {
    int width;
    int height;
    uint8_t *greys; /* 0 is black */
    uint8_t *hues;
} Picture;

/* Whether the bytes, or the file, begin as a picture does. */
bool picture_recognize(const void *bytes, size_t length);
bool picture_recognize_file(const char *path);

/* Of an animation, the first frame. The error of picture_read_file names the file. */
bool picture_decode(const void *bytes, size_t length, Picture *picture, Error *error);
bool picture_read_file(const char *path, Picture *picture, Error *error);

void picture_free(Picture *picture);
