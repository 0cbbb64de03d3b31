/* What the commands that run programs share about worlds. */
#pragma once

#include "engine/cli.h"
#include "games/karel/rules/world.h"

#define BAG_OPTION                                                   \
    {                                                                \
        .name = "--bag", .kind = OPTION_TEXT, .value = "N|infinite", \
        .help = "start with this many beepers in the bag"            \
    }

/* The count that --bag gives, or BAG_AS_STATED without it. */
bool karel_bag_option(const Args *args, int32_t *bag, Error *error);

/* Prints a notice about that file as a warning, unless its message is empty. */
void karel_report_notice(Console *console, const Error *notice, const char *path);
