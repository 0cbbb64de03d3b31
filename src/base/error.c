#include "base/error.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>

PRINTF_LIKE(4, 0)
static void fill(Error *error, int line, int column, const char *format, va_list arguments) {
    if (!error)
        return;
    Error filled = {.line = line, .column = column};
    vsnprintf(filled.message, sizeof filled.message, format, arguments);
    utf8_mend(filled.message);
    *error = filled;
}

bool error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fill(error, 0, 0, format, arguments);
    va_end(arguments);
    return false;
}

bool error_at(Error *error, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fill(error, line, 0, format, arguments);
    va_end(arguments);
    return false;
}

bool error_at_column(Error *error, int line, int column, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fill(error, line, column, format, arguments);
    va_end(arguments);
    return false;
}

bool error_in_file(Error *error, const char *path) {
    if (error && !error->file[0])
        utf8_copy(error->file, sizeof error->file, path);
    return false;
}
