/* Saving a Printout as a PDF from the window, or handing it to the system's viewer to print. The
 * file is written by a job, and the player is told how that ended. A zeroed Printing is idle. */
#pragma once

#include "engine/job.h"
#include "engine/print/page.h"

typedef struct {
    Job job;
    Printout printout;
    char *path;
    bool to_viewer;
} Printing;

/* The printout's context must stay as it is while the job runs. A NULL path is for the viewer,
 * which gets a file in the profile folder that is named after the game. */
void printing_start(Printing *printing, Host *host, const Printout *printout, const char *path);

/* Call it on every pass. True once, when the file has been saved or handed over. */
bool printing_poll(Printing *printing, Host *host);

/* No part of a file is left behind. */
void printing_stop(Printing *printing);
