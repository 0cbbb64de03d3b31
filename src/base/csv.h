/* Writes CSV for spreadsheets: UTF-8, commas, and CR LF after each row. Users' text stays text (see
 * escape_csv). A CsvWriter owns nothing. */
#pragma once

#include "base/buffer.h"

/* Without a byte-order mark Excel reads the local code page, and garbles "José". Leave it out only
 * for scripts that expect none. */
typedef enum { CSV_MARKED, CSV_UNMARKED } CsvMark;

typedef struct {
    Buffer *out;
    bool in_row;
} CsvWriter;

CsvWriter csv_begin(Buffer *out, CsvMark mark);
void csv_text(CsvWriter *csv, const char *text);
void csv_integer(CsvWriter *csv, int64_t number);
void csv_decimal(CsvWriter *csv, double number, int places);
void csv_end_row(CsvWriter *csv);

/* The text after its byte-order mark, if it has one. */
const char *csv_skip_mark(const char *text);
