/* What every printed page has round its content: margins, a title, a line for a name, and the
 * page's number. */
#pragma once

#include "engine/print/page.h"

enum { HEADING_LONGEST_TITLE = 400 }; /* bytes */

typedef struct {
    const char *title;
    const char *remark; /* such as "Answers"; NULL for the name line */
    int page;           /* from 0 */
    int page_count;
} Heading;

/* The room for the content of a page of that size. */
Rect heading_body(Vec page_size);

void heading_draw(Page *page, const Heading *heading);

/* Whether a title is UTF-8 within the limit, and some font here has each of its characters. */
bool heading_check_title(const char *title, Fonts *fonts, Error *error);
