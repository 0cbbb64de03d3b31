/* Writes a Printout as a vector PDF, through cairo. Its text is real text, in embedded fonts. It
 * needs no window, and may run on any thread. */
#pragma once

#include "base/progress.h"
#include "engine/print/page.h"

/* False stops the writing. */
typedef bool (*PdfWriter)(void *context, const char *bytes, size_t length);

/* False if it fails or is cancelled. A writer that stops it has to give the cause itself. */
bool pdf_write(const Printout *printout, PdfWriter write, void *context, Progress progress,
               Error *error);

/* To a file that appears whole or not at all. */
bool pdf_write_file(const Printout *printout, const char *path, Progress progress, Error *error);

/* A writer whose context is a FILE. */
bool pdf_to_stream(void *context, const char *bytes, size_t length);
