/* The journal as it is stored. Only journal.c needs this. */
#pragma once

#include "engine/journal.h"

/* Zeroed, it is empty. */
typedef ARRAY(JournalPage) JournalPages;

static const int64_t JOURNAL_LATEST_DATE = 32503680000; /* the year 3000 */

/* `pages` is to be released whether or not this succeeds. */
bool journal_pages_read(const cJSON *data, JournalPages *pages, Error *error);
void journal_pages_write(const JournalPages *pages, cJSON *data);
void journal_pages_free(JournalPages *pages);
