#include "engine/console.h"

#include "base/escape.h"
#include "base/file_identity.h"
#include "base/str.h"
#include "platform/clock.h"

#include <errno.h>
#include <string.h>

enum {
    PROGRESS_DELAY_MS = 500,
    PROGRESS_INTERVAL_MS = 100,
};

static bool is_standard(const char *path) {
    return !path || string_equal(path, "-");
}

const char *console_file_name(const char *path) {
    return is_standard(path) ? "<stdin>" : path;
}

void console_report(Console *console, const Error *error) {
    char text[ERROR_TEXT_SIZE];
    Buffer line = {0};
    console_progress_end(console);
    escape_terminal(&line, error_format(error, text, sizeof text));
    fflush(console->out);
    fprintf(console->err, "%s\n", buffer_text(&line));
    buffer_free(&line);
}

ExitStatus console_fail(Console *console, const Error *error) {
    console_report(console, error);
    return EXIT_TROUBLE;
}

bool console_read_text(Console *console, const char *path, size_t limit, Text *text, Error *error) {
    if (!is_standard(path))
        return text_read_file(path, limit, text, error);
    size_t length = 0;
    char *bytes = file_read_stream(console->in, limit, &length, error);
    return (bytes && text_adopt(bytes, length, text, error)) ||
           error_in_file(error, console_file_name(path));
}

void console_print_json(Console *console, cJSON *json) {
    char *text = json_print(json, false);
    console_progress_end(console);
    fputs(text, console->out);
    free(text);
    cJSON_Delete(json);
}

FILE *console_stream_at(const Console *console, const char *path) {
    if (is_standard(path) || file_is_stream(path, console->out))
        return console->out;
    return file_is_stream(path, console->err) ? console->err : NULL;
}

bool console_open_output(Console *console, const char *path, FileWriter *writer, Error *error) {
    FILE *stream = console_stream_at(console, path);
    if (!stream)
        return file_writer_open(writer, path, error);
    *writer = (FileWriter){.stream = stream};
    return true;
}

bool console_close_output(Console *console, FileWriter *writer, Error *error) {
    if (writer->path)
        return file_writer_commit(writer, error);
    if (fflush(writer->stream) == 0 && !ferror(writer->stream))
        return true;
    clearerr(writer->stream);
    return error_set(error, "cannot write to standard %s: %s",
                     writer->stream == console->out ? "output" : "error", strerror(errno));
}

bool console_write(Console *console, const char *path, const void *bytes, size_t length,
                   Error *error) {
    FileWriter writer;
    if (!console_open_output(console, path, &writer, error))
        return false;
    if (length > 0)
        fwrite(bytes, 1, length, writer.stream);
    return console_close_output(console, &writer, error);
}

void console_progress(Console *console, const char *what, double share) {
    const int64_t now = clock_ms();
    if (console->progress_due == 0) {
        console->progress_due = os_is_terminal(console->err) ? now + PROGRESS_DELAY_MS : INT64_MAX;
    }
    if (now < console->progress_due)
        return;
    console->progress_due = now + PROGRESS_INTERVAL_MS;
    console->progress_shown = true;
    fprintf(console->err, "\r%-30s %3d%%", what, (int)(CLAMP(share, 0.0, 1.0) * PERCENT));
    fflush(console->err);
}

static bool show_progress(void *context, double share) {
    Console *console = context;
    if (share >= 0)
        console_progress(console, console->progress_title, share);
    return true;
}

Progress console_progress_for(Console *console, const char *what) {
    console->progress_title = what;
    return (Progress){.callback = show_progress, .context = console};
}

void console_progress_end(Console *console) {
    if (console->progress_shown)
        fprintf(console->err, "\r%60s\r", "");
    console->progress_shown = false;
}
