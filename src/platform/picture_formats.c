#include "platform/picture_formats.h"

#include "base/format.h"
#include "base/memory.h"
#include "platform/picture.h"

#include <SDL.h>
#include <gif_lib.h>
#include <png.h>
#include <setjmp.h>
#include <stdio.h>
#include <string.h>

/* It needs stdio.h first. */
#include <jerror.h>
#include <jpeglib.h>

static bool make_room(Pixels *pixels, int64_t width, int64_t height, int channels, Error *error) {
    if (width < 1 || height < 1)
        return error_set(error, "this picture has no pixels");
    if (width > PICTURE_MAX_PIXELS / height) {
        return error_set(error, "this picture has %s x %s pixels, and the limit is %s in all",
                         format_count(width).text, format_count(height).text,
                         format_count(PICTURE_MAX_PIXELS).text);
    }
    *pixels = (Pixels){.width = (int)width, .height = (int)height, .channels = channels};
    pixels->bytes = memory_try((size_t)(width * height), (size_t)channels, error);
    return pixels->bytes != NULL;
}

static uint8_t *row_of(const Pixels *pixels, int row) {
    return pixels->bytes + (size_t)row * (size_t)pixels->width * (size_t)pixels->channels;
}

static bool refuse(const char *kind, const char *cause, Error *error) {
    return error_set(error, "this %s picture is damaged or cut short (%s)", kind,
                     cause ? cause : "it has no image");
}

bool pixels_from_png(const uint8_t *bytes, size_t length, Pixels *pixels, Error *error) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&image, bytes, length))
        return refuse("PNG", image.message, error);
    image.format &= PNG_FORMAT_FLAG_COLOR | PNG_FORMAT_FLAG_ALPHA;
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    const int channels = (int)PNG_IMAGE_PIXEL_CHANNELS(image.format);
    const bool read = make_room(pixels, image.width, image.height, channels, error) &&
                      (png_image_finish_read(&image, NULL, pixels->bytes, 0, NULL) ||
                       refuse("PNG", image.message, error));
    png_image_free(&image);
    return read;
}

typedef struct {
    struct jpeg_decompress_struct decoder;
    struct jpeg_error_mgr errors;
    jmp_buf escape;
} Jpeg;

static void leave_jpeg(j_common_ptr decoder) {
    longjmp(((Jpeg *)decoder)->escape, 1);
}

/* The library would make up the rest of a picture whose data ends early. */
static void note_jpeg_message(j_common_ptr decoder, int level) {
    const int code = decoder->err->msg_code;
    if (level < 0 && (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER))
        leave_jpeg(decoder);
}

static bool decode_jpeg(Jpeg *jpeg, const uint8_t *bytes, size_t length, Pixels *pixels,
                        Error *error) {
    struct jpeg_decompress_struct *decoder = &jpeg->decoder;
    if (setjmp(jpeg->escape)) {
        char cause[JMSG_LENGTH_MAX];
        jpeg->errors.format_message((j_common_ptr)decoder, cause);
        return refuse("JPEG", cause, error);
    }
    jpeg_create_decompress(decoder);
    jpeg_mem_src(decoder, bytes, (unsigned long)length);
    jpeg_read_header(decoder, TRUE);
    if (decoder->num_components > CHANNELS_RGB)
        return error_set(error, "this JPEG picture is in CMYK: save it in RGB, or as PNG");
    if (!make_room(pixels, decoder->image_width, decoder->image_height, CHANNELS_RGB, error))
        return false;
    decoder->out_color_space = JCS_RGB;
    jpeg_start_decompress(decoder);
    while (decoder->output_scanline < decoder->output_height) {
        JSAMPROW row = row_of(pixels, (int)decoder->output_scanline);
        jpeg_read_scanlines(decoder, &row, 1);
    }
    return true;
}

bool pixels_from_jpeg(const uint8_t *bytes, size_t length, Pixels *pixels, Error *error) {
    Jpeg jpeg = {0};
    jpeg.decoder.err = jpeg_std_error(&jpeg.errors);
    jpeg.errors.error_exit = leave_jpeg;
    jpeg.errors.emit_message = note_jpeg_message;
    const bool read = decode_jpeg(&jpeg, bytes, length, pixels, error);
    jpeg_destroy_decompress(&jpeg.decoder);
    return read;
}

typedef struct {
    const uint8_t *bytes;
    size_t left;
} Unread;

static int take_gif_bytes(GifFileType *gif, GifByteType *out, int wanted) {
    Unread *unread = gif->UserData;
    const size_t count = MIN((size_t)wanted, unread->left);
    memcpy(out, unread->bytes, count);
    unread->bytes += count;
    unread->left -= count;
    return (int)count;
}

static bool find_first_frame(GifFileType *gif, GraphicsControlBlock *control) {
    GifRecordType record = UNDEFINED_RECORD_TYPE;
    while (DGifGetRecordType(gif, &record) && record == EXTENSION_RECORD_TYPE) {
        int code = 0;
        GifByteType *block = NULL;
        if (!DGifGetExtension(gif, &code, &block))
            return false;
        if (block && code == GRAPHICS_EXT_FUNC_CODE)
            DGifExtensionToGCB(block[0], block + 1, control);
        while (block) {
            if (!DGifGetExtensionNext(gif, &block))
                return false;
        }
    }
    return record == IMAGE_DESC_RECORD_TYPE && DGifGetImageDesc(gif);
}

/* The row's indexes are read into its start, and spread from the right. */
static bool read_gif_row(GifFileType *gif, int transparent, uint8_t *row) {
    const ColorMapObject *map = gif->Image.ColorMap ? gif->Image.ColorMap : gif->SColorMap;
    if (!map || !DGifGetLine(gif, row, gif->Image.Width))
        return false;
    for (int x = gif->Image.Width - 1; x >= 0; x--) {
        const GifColorType color = map->Colors[MIN(row[x], map->ColorCount - 1)];
        const uint8_t pixel[] = {color.Red, color.Green, color.Blue,
                                 row[x] == transparent ? 0 : UINT8_MAX};
        memcpy(row + (size_t)x * sizeof pixel, pixel, sizeof pixel);
    }
    return true;
}

static bool read_gif_rows(GifFileType *gif, int transparent, const Pixels *pixels) {
    static const struct {
        int first;
        int step;
    } PASSES[] = {{0, 1}, {0, 8}, {4, 8}, {2, 4}, {1, 2}}; /* plain, then the four interlaced */
    const bool interlaced = gif->Image.Interlace;
    for (int pass = interlaced; pass < (interlaced ? COUNT_OF(PASSES) : 1); pass++) {
        for (int row = PASSES[pass].first; row < pixels->height; row += PASSES[pass].step) {
            if (!read_gif_row(gif, transparent, row_of(pixels, row)))
                return false;
        }
    }
    return true;
}

bool pixels_from_gif(const uint8_t *bytes, size_t length, Pixels *pixels, Error *error) {
    Unread unread = {.bytes = bytes, .left = length};
    int code = 0;
    GifFileType *gif = DGifOpen(&unread, take_gif_bytes, &code);
    if (!gif)
        return refuse("GIF", GifErrorString(code), error);
    GraphicsControlBlock control = {.TransparentColor = NO_TRANSPARENT_COLOR};
    const bool read =
        (find_first_frame(gif, &control) || refuse("GIF", GifErrorString(gif->Error), error)) &&
        make_room(pixels, gif->Image.Width, gif->Image.Height, CHANNELS_RGBA, error) &&
        (read_gif_rows(gif, control.TransparentColor, pixels) ||
         refuse("GIF", GifErrorString(gif->Error), error));
    DGifCloseFile(gif, &code);
    return read;
}

/* The size is read first, since the library would allocate whatever the header asks for. */
bool pixels_from_bmp(const uint8_t *bytes, size_t length, Pixels *pixels, Error *error) {
    enum { FILE_HEADER = 14, OLDEST_HEADER = 12 };
    SDL_RWops *stream = memory_or_give_up(SDL_RWFromConstMem(bytes, (int)length));
    SDL_RWseek(stream, FILE_HEADER, RW_SEEK_SET);
    const bool oldest = SDL_ReadLE32(stream) == OLDEST_HEADER;
    const int64_t width = oldest ? SDL_ReadLE16(stream) : (int32_t)SDL_ReadLE32(stream);
    const int64_t height = oldest ? SDL_ReadLE16(stream) : (int32_t)SDL_ReadLE32(stream);
    SDL_RWseek(stream, 0, RW_SEEK_SET);
    if (!make_room(pixels, width, llabs(height), CHANNELS_RGBA, error)) {
        SDL_RWclose(stream);
        return false;
    }
    SDL_Surface *stored = SDL_LoadBMP_RW(stream, 1);
    SDL_Surface *rgba = stored ? SDL_ConvertSurfaceFormat(stored, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
    const bool read = rgba && rgba->w == pixels->width && rgba->h == pixels->height;
    for (int row = 0; read && row < pixels->height; row++) {
        memcpy(row_of(pixels, row), (const uint8_t *)rgba->pixels + (ptrdiff_t)row * rgba->pitch,
               (size_t)pixels->width * CHANNELS_RGBA);
    }
    SDL_FreeSurface(stored);
    SDL_FreeSurface(rgba);
    return read || refuse("BMP", SDL_GetError(), error);
}
