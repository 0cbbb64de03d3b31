/* Where the writers put their output. It is handed over piece by piece as it is made, so writing
 * needs no memory to speak of, however large or wide the maze. The caller keeps the MazeSink, and
 * sets `write`, `context` and, if it likes, `progress`. */
#pragma once

#include "base/buffer.h"
#include "base/format.h"
#include "base/progress.h"

#include <string.h>

enum { MAZE_SINK_SIZE = 32 * KIB };

typedef struct {
    /* False stops the writer, and so does a cancelled `progress`. */
    bool (*write)(void *context, const char *bytes, size_t length);
    void *context;
    Progress progress;
    double share_done;
    bool stopped;
    size_t length;
    char chunk[MAZE_SINK_SIZE];
} MazeSink;

/* Reports `share_done`. A flush does so too, so this is for long work that writes little. */
void maze_sink_report(MazeSink *sink);

/* Each writer ends with this. */
void maze_sink_flush(MazeSink *sink);

/* Adds a short piece, and returns where it is until the next call. */
static inline char *maze_sink_put(MazeSink *sink, const char *text, size_t length) {
    if (sink->length + length > MAZE_SINK_SIZE)
        maze_sink_flush(sink);
    char *place = memcpy(sink->chunk + sink->length, text, length);
    sink->length += length;
    return place;
}

/* For a piece under a kilobyte. */
void maze_sink_printf(MazeSink *sink, const char *format, ...) PRINTF_LIKE(2, 3);

/* To three decimals, without zeros at the end. */
Label maze_decimal(double value);

/* Notes that a row is about to be written. False at the end, or if the writer should stop. */
static inline bool maze_sink_row(MazeSink *sink, int row, int rows) {
    sink->share_done = (double)row / rows;
    return row < rows && !sink->stopped;
}

/* A `write` whose context is a Buffer, and one whose context is a FILE. */
bool maze_sink_to_buffer(void *context, const char *bytes, size_t length);
bool maze_sink_to_stream(void *context, const char *bytes, size_t length);
