#include "base/csv.h"

#include "base/escape.h"
#include "base/str.h"

#include <inttypes.h>

static const char MARK[] = "\xEF\xBB\xBF";

CsvWriter csv_begin(Buffer *out, CsvMark mark) {
    if (mark == CSV_MARKED)
        buffer_add(out, MARK);
    return (CsvWriter){.out = out};
}

static Buffer *begin_field(CsvWriter *csv) {
    if (csv->in_row)
        buffer_add_char(csv->out, ',');
    csv->in_row = true;
    return csv->out;
}

void csv_text(CsvWriter *csv, const char *text) {
    escape_csv(begin_field(csv), text);
}

void csv_integer(CsvWriter *csv, int64_t number) {
    buffer_printf(begin_field(csv), "%" PRId64, number);
}

void csv_decimal(CsvWriter *csv, double number, int places) {
    buffer_printf(begin_field(csv), "%.*f", places, number);
}

void csv_end_row(CsvWriter *csv) {
    buffer_add(csv->out, "\r\n");
    csv->in_row = false;
}

const char *csv_skip_mark(const char *text) {
    return string_starts_with(text, MARK) ? text + sizeof MARK - 1 : text;
}
