/* What every game's worksheets have in common: levels of difficulty, and the subcommand's options,
 * checks and output. */
#pragma once

#include "engine/cli.h"
#include "engine/print/heading.h"

typedef enum { LEVEL_EASY, LEVEL_MEDIUM, LEVEL_HARD, LEVEL_RISING, LEVEL_COUNT } WorksheetLevel;

extern const char *const WORKSHEET_LEVEL_NAMES[LEVEL_COUNT];

/* The level of one of `count` items. A rising set goes through the others in equal parts, and ends
 * with a hard one unless it has only one. */
WorksheetLevel worksheet_level_at(WorksheetLevel level, int index, int count);

/* Entries for a table of options. */
#define WORKSHEET_OUTPUT_OPTION                                                             \
    {                                                                                       \
        .name = "-o", .kind = OPTION_TEXT, .value = "OUT.pdf", .help = "the file to write", \
        .required = true, .alias = "--output"                                               \
    }
#define WORKSHEET_DIFFICULTY_OPTION                                      \
    {                                                                    \
        .name = "--difficulty", .kind = OPTION_CHOICE, .value = "NAME",  \
        .help = "medium unless given", .choices = WORKSHEET_LEVEL_NAMES, \
        .choice_count = LEVEL_COUNT                                      \
    }
#define WORKSHEET_TITLE_OPTION                                   \
    {                                                            \
        .name = "--title", .kind = OPTION_TEXT, .value = "TEXT", \
        .help = "at the top of each page, in any script"         \
    }
#define WORKSHEET_PAPER_OPTION                                                                \
    {                                                                                         \
        .name = "--paper", .kind = OPTION_CHOICE, .value = "SIZE", .help = "a4 unless given", \
        .choices = PAPER_NAMES, .choice_count = PAPER_COUNT                                   \
    }

/* Checks the name of the output, and checks and copies the title. */
bool worksheet_read_args(const Args *args, const Console *console, const char *usual_title,
                         char title[HEADING_LONGEST_TITLE + 1], Error *error);

/* To the file or stream that the arguments name. */
bool worksheet_write(const Printout *printout, const Args *args, Console *console, Error *error);
