/* A gradebook in each of its forms. Names and messages stay text in all of them. */
#pragma once

#include "base/format.h"
#include "base/json.h"
#include "games/karel/grading/gradebook.h"

/* For a terminal, with the reasons below it. */
void karel_report_table(const Gradebook *book, Buffer *out);
void karel_report_csv(const Gradebook *book, Buffer *out);
void karel_report_marked_csv(const Gradebook *book, Buffer *out); /* for Excel */
cJSON *karel_report_json(const Gradebook *book);                  /* the caller releases it */

/* One page that needs no other file and runs no script. The book must have pictures. */
void karel_report_html(const Gradebook *book, Buffer *out);

/* Parts of that page, for others like it. Only `text` is escaped; the rest is markup. */
void karel_html_begin(const char *title, const char *more_head, Buffer *out);
void karel_html_element(const char *opening, const char *text, const char *closing, Buffer *out);
void karel_html_pictures(const World *world, const char *caption, const char *picture,
                         const char *goal, Buffer *out);

Label karel_report_summary(const Gradebook *book); /* "3 of 20 submissions passed all 4 worlds." */

/* "links to /x/solution.py; uses class/ada.py", or "". The caller frees it. The table, the CSV and
 * the page have a column for these only if some submission has one. */
char *karel_report_notes(const Submission *submission);
bool karel_report_has_notes(const Gradebook *book);

#define REPORT_CSV_START "file,passed,total,"
#define REPORT_HTML_TITLE "<title>Karel grades</title>"
enum { REPORT_START_SIZE = 512 };

/* Whether a file whose first REPORT_START_SIZE bytes are these is a CSV or a page written here. */
bool karel_report_recognize(const char *start);
