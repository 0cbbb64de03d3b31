/* A gradebook in each of its forms. Names and messages stay text in all of them. */
#pragma once

#include "base/format.h"
#include "base/json.h"
#include "games/karel/grading/gradebook.h"

void karel_report_table(const Gradebook *book,
                        Buffer *out); /* for a terminal, with the reasons below it */
void karel_report_csv(const Gradebook *book, Buffer *out);
cJSON *karel_report_json(const Gradebook *book); /* the caller releases it */

/* One page that needs no other file and runs no script. The book must have been made with pictures.
 */
void karel_report_html(const Gradebook *book, Buffer *out);

Label karel_report_summary(const Gradebook *book); /* "3 of 20 submissions passed all 4 worlds." */
