/* Keeps the reports of `karel grade` from being written over its inputs or over each other. */
#pragma once

#include "engine/cli.h"

/* Before grading: the solution, the submissions, and every file in the folders that were named. An
 * earlier report in one of those folders may be replaced. */
bool karel_check_report_files(const Args *args, const Console *console,
                              const FileNames *submissions, Error *error);

/* Which other files a program uses is known only once it has been compiled. */
bool karel_check_reports_spare(const Args *args, const Console *console, const char *input,
                               Error *error);
