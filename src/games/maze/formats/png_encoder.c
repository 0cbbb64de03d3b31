#include "games/maze/formats/png_encoder.h"

/* The static analyzer is shown the library's declarations, not its body. */
#ifndef __clang_analyzer__
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#define STBI_WRITE_NO_STDIO
#include <stb/stb_image_write.h>

static void pass_on(void *context, void *bytes, int length) {
    MazeSink *sink = context;
    sink->stopped = sink->stopped || !sink->write(sink->context, bytes, (size_t)length, 1);
}

bool maze_png_encode(const uint8_t *pixels, int width, int height, int channels, MazeSink *sink) {
    const int difference_from_row_above =
        2; /* most of a maze's rows of pixels repeat the one before */
    stbi_write_force_png_filter = difference_from_row_above;
    return stbi_write_png_to_func(pass_on, sink, width, height, channels, pixels,
                                  width * channels) != 0;
}
