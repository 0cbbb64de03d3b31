/* A failure that a person can act on: where it is, and what is wrong. The caller owns the Error; it
 * holds no memory. Every setter returns false, so that a check reads `return error_at(...)`. A NULL
 * Error is allowed and ignored. */
#pragma once

#include "base/common.h"

enum {
    ERROR_FILE_SIZE = 1024,
    ERROR_MESSAGE_SIZE = 512,
    ERROR_TEXT_SIZE = ERROR_FILE_SIZE + ERROR_MESSAGE_SIZE + 32,
};

typedef struct {
    char file[ERROR_FILE_SIZE]; /* empty when no file is to blame */
    int line;                   /* from 1; 0 when unknown */
    int column;                 /* likewise */
    char message[ERROR_MESSAGE_SIZE];
} Error;

/* These three replace the whole error. Their arguments may point into it. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
bool error_at(Error *error, int line, const char *format, ...) PRINTF_LIKE(3, 4);
bool error_at_column(Error *error, int line, int column, const char *format, ...) PRINTF_LIKE(4, 5);

/* Names the file, unless the error already names one. */
bool error_in_file(Error *error, const char *path);

/* Writes "FILE:LINE:COLUMN: message", leaving out the parts that are unknown. Returns `out`. */
const char *error_format(const Error *error, char *out, size_t size);

/* Writes the same for a dialog: "name, line 3, column 7: message". Returns `out`. */
const char *error_describe(const Error *error, char *out, size_t size);

/* The same to stand alone: with a capital, a full stop, and quotation marks for `backquotes`. */
const char *error_sentence(const Error *error, char *out, size_t size);
