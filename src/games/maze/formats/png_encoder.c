#include "games/maze/formats/png_encoder.h"

#include "base/memory.h"
#include "games/maze/formats/png_record.h"

#include <limits.h>
#define ZLIB_CONST
#include <zlib.h>

enum {
    WORD_SIZE = 4,
    DATA_CHUNK_SIZE = 16 * KIB,
    COLOR_TYPE_GREY = 0,
    COLOR_TYPE_RGB = 2,
    FILTER_UP = 2,
};

typedef struct {
    MazeSink *sink;
    const char *chunk_type;
    z_stream stream;
    uint8_t data[DATA_CHUNK_SIZE];
} Encoder;

static void store_big_endian(uint8_t *out, uint32_t word) {
    for (int i = 0; i < WORD_SIZE; i++)
        out[i] = (uint8_t)(word >> (CHAR_BIT * (WORD_SIZE - 1 - i)));
}

static void put_word(MazeSink *sink, uint32_t word) {
    uint8_t bytes[WORD_SIZE];
    store_big_endian(bytes, word);
    maze_sink_put(sink, (const char *)bytes, sizeof bytes);
}

/* A chunk is its length, its four-letter type, its data, and a checksum of the last two. */
static void put_chunk(MazeSink *sink, const char *type, const uint8_t *data, uInt length) {
    const uLong type_checksum = crc32(0, (const Bytef *)type, WORD_SIZE);
    put_word(sink, length);
    maze_sink_put(sink, type, WORD_SIZE);
    maze_sink_put(sink, (const char *)data, length);
    put_word(sink, (uint32_t)crc32(type_checksum, data, length));
}

static void put_header(MazeSink *sink, int width, int height, int channels) {
    static const char SIGNATURE[] = "\x89PNG\r\n\x1A\n";
    /* The three bytes left at 0 say: deflate, the usual filters, no interlacing. */
    enum { WIDTH = 0, HEIGHT = 4, BIT_DEPTH = 8, COLOR_TYPE = 9, HEADER_SIZE = 13 };
    uint8_t header[HEADER_SIZE] = {
        [BIT_DEPTH] = CHAR_BIT,
        [COLOR_TYPE] = channels == 1 ? COLOR_TYPE_GREY : COLOR_TYPE_RGB,
    };
    store_big_endian(&header[WIDTH], (uint32_t)width);
    store_big_endian(&header[HEIGHT], (uint32_t)height);
    maze_sink_put(sink, SIGNATURE, sizeof SIGNATURE - 1);
    put_chunk(sink, "IHDR", header, sizeof header);
}

/* Compresses the stream's input, and writes a chunk whenever the output is full, and at the end. */
static void compress_input(Encoder *encoder, bool last) {
    z_stream *stream = &encoder->stream;
    bool ended = false;
    while (last ? !ended : stream->avail_in > 0) {
        ended = deflate(stream, last ? Z_FINISH : Z_NO_FLUSH) == Z_STREAM_END;
        if (stream->avail_out > 0 && !ended)
            continue;
        put_chunk(encoder->sink, encoder->chunk_type, encoder->data,
                  DATA_CHUNK_SIZE - stream->avail_out);
        stream->next_out = encoder->data;
        stream->avail_out = DATA_CHUNK_SIZE;
    }
}

/* Most of a maze's rows of pixels repeat the one above, so each is stored as its difference from
 * that: long runs of zeros. */
static void filter_row(uint8_t *out, const uint8_t *row, size_t size, bool first) {
    *out++ = FILTER_UP;
    if (first) {
        memcpy(out, row, size);
        return;
    }
    const uint8_t *above = row - size;
    for (size_t i = 0; i < size; i++)
        out[i] = (uint8_t)(row[i] - above[i]);
}

static bool compress_record(void *context, const char *bytes, size_t length) {
    Encoder *encoder = context;
    encoder->stream.next_in = (const Bytef *)bytes;
    encoder->stream.avail_in = (uInt)length;
    compress_input(encoder, false);
    return !encoder->sink->stopped;
}

static void put_record(Encoder *encoder, const Maze *maze) {
    MazeSink record = {.write = compress_record, .context = encoder};
    deflateReset(&encoder->stream);
    encoder->chunk_type = MAZE_PNG_RECORD_CHUNK;
    maze_png_record_write(maze, &record);
    compress_input(encoder, true);
}

bool maze_png_encode(const uint8_t *pixels, int width, int height, int channels, const Maze *maze,
                     MazeSink *sink) {
    Encoder encoder = {.sink = sink, .chunk_type = "IDAT", .stream.avail_out = DATA_CHUNK_SIZE};
    encoder.stream.next_out = encoder.data;
    if (deflateInit(&encoder.stream, Z_DEFAULT_COMPRESSION) != Z_OK)
        return false;
    const size_t row_size = (size_t)width * (size_t)channels;
    uint8_t *filtered = memory_new(1 + row_size, 1);
    const double share_before = sink->share_done;
    put_header(sink, width, height, channels);
    for (int y = 0; y < height && !sink->stopped; y++) {
        filter_row(filtered, pixels + (size_t)y * row_size, row_size, y == 0);
        encoder.stream.next_in = filtered;
        encoder.stream.avail_in = (uInt)(1 + row_size);
        compress_input(&encoder, y == height - 1);
        sink->share_done = share_before + (1 - share_before) * y / height;
        maze_sink_report(sink);
    }
    if (maze && !sink->stopped)
        put_record(&encoder, maze);
    put_chunk(sink, "IEND", encoder.data, 0);
    maze_sink_flush(sink);
    deflateEnd(&encoder.stream);
    free(filtered);
    return true;
}
