/* Looks at printed pages. */
#pragma once

#include "base/buffer.h"
#include "engine/print/page.h"
#include "support/test.h"

/* A page that keeps its text, and the box round all that is drawn. */
typedef struct {
    Page page;
    Buffer text;
    float left, top, right, bottom;
    int ways;
    int arrows;
} Recorder;

/* Each piece of text comes in square brackets, and lasts until the program ends. Fails the test if
 * anything is drawn in the margins. */
Recorder record_page(const Printout *printout, int index);

/* How often a PDF file has these bytes. */
int count_in_file(const char *path, const char *part);
