#include "games/karel/commands/commands.h"

#include "games/karel/formats/world_dialect.h"

static const char *const DIALECTS[WORLD_DIALECT_COUNT] = {
    [WORLD_DIALECT_JAVA] = "java", [WORLD_DIALECT_PYTHON] = "python"};

static const Option RUN_OPTIONS[] = {
    {.name = "--expect",
     .kind = OPTION_TEXT,
     .value = "END.w",
     .help = "compare the final world with this goal"},
    {.name = "--end-anywhere",
     .kind = OPTION_FLAG,
     .help = "with --expect: Karel may end on any corner, facing any way"},
    {.name = "--max-steps",
     .kind = OPTION_INT,
     .value = "N",
     .help = "stop after this many steps (default 100000000; 0 for no limit)",
     .high = INT64_MAX},
    {.name = "--seed",
     .kind = OPTION_SEED,
     .value = "N",
     .help = "what random() follows (default 0)"},
    {.name = "-o",
     .kind = OPTION_TEXT,
     .value = "END.w",
     .help = "write the final world",
     .alias = "--output"},
    {.name = "--dialect",
     .kind = OPTION_CHOICE,
     .value = "NAME",
     .help = "the dialect for -o (default: the program's)",
     .choices = DIALECTS,
     .choice_count = WORLD_DIALECT_COUNT},
    {.name = "--json", .kind = OPTION_FLAG, .help = "print JSON"},
};

static const Option CHECK_OPTIONS[] = {
    {.name = "--json", .kind = OPTION_FLAG, .help = "print JSON"}};

static const Option GRADE_OPTIONS[] = {
    {.name = "--solution",
     .kind = OPTION_TEXT,
     .value = "PROGRAM",
     .help = "make the goal of each world that has no NAME_end.w by running this"},
    {.name = "--end-anywhere",
     .kind = OPTION_FLAG,
     .help = "Karel may end on any corner, facing any way"},
    {.name = "--max-steps",
     .kind = OPTION_INT,
     .value = "N",
     .help = "stop each run after this many steps (default 1000000; 0 for no limit)",
     .high = INT64_MAX},
    {.name = "--seed",
     .kind = OPTION_SEED,
     .value = "N",
     .help = "what random() follows in every run (default 0)"},
    {.name = "--csv",
     .kind = OPTION_TEXT,
     .value = "FILE",
     .help = "write a row for each submission"},
    {.name = "--excel",
     .kind = OPTION_FLAG,
     .help = "mark the CSV as UTF-8, so that Excel keeps accents"},
    {.name = "--html",
     .kind = OPTION_TEXT,
     .value = "FILE",
     .help = "write a report that pictures each failure"},
    {.name = "--json", .kind = OPTION_FLAG, .help = "print JSON in place of the table"},
};

const Command KAREL_COMMANDS[KAREL_COMMAND_COUNT] = {
    {.name = "run",
     .summary = "Run a Karel program in a world.",
     .operands = "PROGRAM [WORLD]",
     .fewest = 1,
     .most = 2,
     .options = RUN_OPTIONS,
     .option_count = COUNT_OF(RUN_OPTIONS),
     .run = karel_command_run,
     .details =
         "Without WORLD, it looks beside the program and in worlds/ for the world that the\n"
         "program asks for, then for one of the program's name, then for DefaultWorld.w, and else\n"
         "uses an empty 10 x 10 world. -o may name WORLD, to update it, but no other input.\n"
         "Exit status: 0 finished, 1 crashed, reached the step limit or missed the goal, 2 a file\n"
         "was refused.\n"},
    {.name = "check",
     .summary = "List the errors and warnings of Karel programs, without running them.",
     .operands = "PROGRAM...",
     .fewest = 1,
     .most = ANY_NUMBER,
     .options = CHECK_OPTIONS,
     .option_count = COUNT_OF(CHECK_OPTIONS),
     .run = karel_command_check,
     .details = "A folder stands for the programs in and below it.\n"
                "Exit status: 0 all compile, with or without warnings, 2 one cannot be read or "
                "compiled.\n"},
    {.name = "grade",
     .summary = "Run a class's Karel programs in a folder of worlds.",
     .operands = "WORLDS_DIR SUBMISSION...",
     .fewest = 2,
     .most = ANY_NUMBER,
     .options = GRADE_OPTIONS,
     .option_count = COUNT_OF(GRADE_OPTIONS),
     .run = karel_command_grade,
     .details =
         "NAME_end.w is the goal for NAME.w. A folder of submissions stands for the programs\n"
         "in and below it. A submission that is broken, endless or out of memory fails\n"
         "alone. One that is a link, or that uses a file beside it, is noted in the results.\n"
         "Exit status: 0 all passed, 1 some failed, 2 the worlds, the solution or an output file\n"
         "were refused.\n"},
};
