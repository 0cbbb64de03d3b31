/* What record.py has kept of a release, in a folder of tests/fixtures. */
#pragma once

#include "support/test.h"

/* The fixture folder of each recorded release. */
extern const char *const RELEASES[];
extern const int RELEASE_COUNT;

/* The strings last until the test program ends. */
const char *recording_path(const char *release, const char *name);

/* The caller releases the document. */
cJSON *recording_parse(const char *text);

/* Copies a folder with all that is in it, so that a test never changes the fixtures. */
void recording_copy(const char *from, const char *to);

/* Fails unless every key and value of `recorded` is in `now`, which may have further keys.
 * `where` opens the message. */
void assert_json_kept(const cJSON *recorded, const cJSON *now, const char *where);
