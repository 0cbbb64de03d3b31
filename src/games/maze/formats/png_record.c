#include "games/maze/formats/png_record.h"

#include "base/str.h"
#include "games/maze/formats/grid_text.h"

#include <limits.h>
#define ZLIB_CONST
#include <zlib.h>

enum {
    SIGNATURE_SIZE = 8,
    WORD_SIZE = 4,
    CHUNK_FRAME = 3 * WORD_SIZE, /* length, name and checksum */
    BYTES_TO_A_CELL = 2,         /* at most, in a maze of one column */
};

/* A title of the grid form, where its solid squares are drawn rather than cut away. */
static const char RECTANGLE[] = "rectangle\n";

void maze_png_record_write(const Maze *maze, MazeSink *sink) {
    if (maze_is_rectangle(maze))
        maze_sink_put(sink, RECTANGLE, sizeof RECTANGLE - 1);
    maze_grid_text_write(maze, NULL, sink);
}

static size_t big_endian_at(const uint8_t *bytes) {
    size_t word = 0;
    for (int i = 0; i < WORD_SIZE; i++)
        word = word << CHAR_BIT | bytes[i];
    return word;
}

static int inflate_chunk(z_stream *stream, Buffer *record, size_t limit) {
    uint8_t piece[MAZE_SINK_SIZE];
    int status = Z_OK;
    do {
        stream->next_out = piece;
        stream->avail_out = sizeof piece;
        status = inflate(stream, Z_NO_FLUSH);
        buffer_add_bytes(record, piece, sizeof piece - stream->avail_out);
    } while (status == Z_OK && stream->avail_out == 0 && record->length <= limit);
    if (record->length > limit)
        return Z_DATA_ERROR;
    return status == Z_BUF_ERROR ? Z_OK : status;
}

/* The record follows the pixels, so a file that is cut short has none. */
static bool gather(const uint8_t *bytes, size_t length, size_t limit, Buffer *record) {
    z_stream stream = {0};
    int status = inflateInit(&stream);
    for (size_t at = SIGNATURE_SIZE; status == Z_OK && at + CHUNK_FRAME <= length;) {
        const size_t size = big_endian_at(bytes + at);
        if (size > length - at - CHUNK_FRAME)
            break;
        if (memcmp(bytes + at + WORD_SIZE, MAZE_PNG_RECORD_CHUNK, WORD_SIZE) == 0) {
            stream.next_in = bytes + at + 2 * WORD_SIZE;
            stream.avail_in = (uInt)size;
            status = inflate_chunk(&stream, record, limit);
        }
        at += CHUNK_FRAME + size;
    }
    inflateEnd(&stream);
    return status == Z_STREAM_END;
}

bool maze_png_record_read(const uint8_t *bytes, size_t length, MazeReading *reading) {
    Buffer record = {0};
    Text text = {0};
    Error error;
    const bool read =
        gather(bytes, length, (size_t)reading->limit * BYTES_TO_A_CELL + KIB, &record) &&
        text_decode(record.chars, record.length, &text, &error) &&
        maze_grid_text_read(&text, reading, &error);
    if (!read)
        maze_free(&reading->maze);
    else if (string_starts_with(text.chars, RECTANGLE))
        reading->maze.cut_out = false;
    text_free(&text);
    buffer_free(&record);
    return read;
}
