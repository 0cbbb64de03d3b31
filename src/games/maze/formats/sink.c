#include "games/maze/formats/sink.h"

#include <stdio.h>

void maze_sink_report(MazeSink *sink) {
    if (!progress_report(sink->progress, sink->share_done))
        sink->stopped = true;
}

void maze_sink_flush(MazeSink *sink) {
    maze_sink_report(sink);
    if (!sink->stopped && !sink->write(sink->context, sink->chunk, sink->length))
        sink->stopped = true;
    sink->length = 0;
}

void maze_sink_printf(MazeSink *sink, const char *format, ...) {
    char text[KIB];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    maze_sink_put(sink, text, (size_t)CLAMP(length, 0, KIB - 1));
}

bool maze_sink_to_buffer(void *context, const char *bytes, size_t length) {
    buffer_add_bytes(context, bytes, length);
    return true;
}

bool maze_sink_to_stream(void *context, const char *bytes, size_t length) {
    return fwrite(bytes, 1, length, context) == length;
}

Label maze_decimal(double value) {
    Label label = format_label("%.3f", value);
    char *end = label.text + strlen(label.text);
    while (end[-1] == '0')
        end--;
    end[-(end[-1] == '.')] = '\0';
    return label;
}
