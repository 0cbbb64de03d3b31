/* A subcommand's three streams, and the ways of using them that all subcommands share. "-" names
 * standard input or output. The streams belong to whoever made the Console. */
#pragma once

#include "base/file.h"
#include "base/json.h"
#include "base/progress.h"
#include "base/text.h"

typedef enum {
    EXIT_YES = 0,
    EXIT_NO = 1,
    EXIT_TROUBLE = 2,
} ExitStatus;

typedef struct {
    FILE *in;
    FILE *out;
    FILE *err;
    int64_t progress_due; /* when the progress line is next drawn; 0 before the first call */
    bool progress_shown;
    const char *progress_title;
} Console;

/* Prints "FILE:LINE:COLUMN: message" on standard error. console_fail also returns EXIT_TROUBLE. */
void console_report(Console *console, const Error *error);
ExitStatus console_fail(Console *console, const Error *error);

bool console_read_text(Console *console, const char *path, size_t limit, Text *text, Error *error);

/* What messages call the file: its path, or "<stdin>". */
const char *console_file_name(const char *path);

/* Prints the document on one line, and releases it. */
void console_print_json(Console *console, cJSON *json);

/* The console's own stream that an output path stands for: standard output for "-" and NULL, and
 * either stream for a path that leads to it, such as /dev/stdout. NULL for any other path. */
FILE *console_stream_at(const Console *console, const char *path);

/* Output to such a stream, or else to a file that appears whole or not at all. Write to
 * writer->stream. */
bool console_open_output(Console *console, const char *path, FileWriter *writer, Error *error);
bool console_close_output(Console *console, FileWriter *writer, Error *error);
bool console_write(Console *console, const char *path, const void *bytes, size_t length,
                   Error *error);

/* Shows "what 40%" once work has lasted half a second, if standard error is a terminal. Cheap, but
 * reads the clock. End it before printing results. */
void console_progress(Console *console, const char *what, double share);
void console_progress_end(Console *console);

/* The same line for work that takes a Progress, which it never cancels. `what` is a constant. */
Progress console_progress_for(Console *console, const char *what);
