#include "games/karel/commands/commands.h"

#include "games/karel/machine/program.h"

static const char *const DIALECTS[LANGUAGE_COUNT] = {
    [LANGUAGE_JAVA] = "java", [LANGUAGE_PYTHON] = "python"};

static const Option RUN_OPTIONS[] = {
    {"--expect", OPTION_TEXT, "END.w", "compare the final world with this goal"},
    {"--end-anywhere", OPTION_FLAG, NULL,
     "with --expect: Karel may end on any corner, facing any way"},
    {"--max-steps", OPTION_INT, "N",
     "stop after this many steps (default 100000000; 0 for no limit)", 0, INT64_MAX},
    {"--seed", OPTION_SEED, "N", "what random() follows (default 0)"},
    {"-o", OPTION_TEXT, "END.w", "write the final world", .alias = "--output"},
    {"--dialect", OPTION_CHOICE, "NAME", "the dialect for -o (default: the program's)",
     .choices = DIALECTS, .choice_count = LANGUAGE_COUNT},
    {"--json", OPTION_FLAG, NULL, "print JSON"},
};

static const Option CHECK_OPTIONS[] = {{"--json", OPTION_FLAG, NULL, "print JSON"}};

static const Option GRADE_OPTIONS[] = {
    {"--solution", OPTION_TEXT, "PROGRAM",
     "make the goal of each world that has no NAME_end.w by running this"},
    {"--end-anywhere", OPTION_FLAG, NULL, "Karel may end on any corner, facing any way"},
    {"--max-steps", OPTION_INT, "N",
     "stop each run after this many steps (default 1000000; 0 for no limit)", 0, INT64_MAX},
    {"--seed", OPTION_SEED, "N", "what random() follows in every run (default 0)"},
    {"--csv", OPTION_TEXT, "FILE", "write a row for each submission"},
    {"--html", OPTION_TEXT, "FILE", "write a report that pictures each failure"},
    {"--json", OPTION_FLAG, NULL, "print JSON in place of the table"},
};

const Command KAREL_COMMANDS[KAREL_COMMAND_COUNT] = {
    {"run", "Run a Karel program in a world.", "PROGRAM [WORLD]", 1, 2, RUN_OPTIONS,
     COUNT_OF(RUN_OPTIONS), karel_command_run,
     "Without WORLD, it looks beside the program and in worlds/ for the world that the program "
     "asks for,\n"
     "then for one of the program's name, then for DefaultWorld.w, and else uses an empty 10 x 10 "
     "world.\n"
     "Exit status: 0 finished, 1 crashed, reached the step limit or missed the goal, 2 a file was "
     "refused.\n"},
    {"check", "List the errors and warnings of Karel programs, without running them.", "PROGRAM...",
     1, ANY_NUMBER, CHECK_OPTIONS, COUNT_OF(CHECK_OPTIONS), karel_command_check,
     "A folder stands for the .java and .py files in and below it.\n"
     "Exit status: 0 all compile, with or without warnings, 2 one cannot be read or compiled.\n"},
    {"grade", "Run a class's Karel programs in a folder of worlds.", "WORLDS_DIR SUBMISSION...", 2,
     ANY_NUMBER, GRADE_OPTIONS, COUNT_OF(GRADE_OPTIONS), karel_command_grade,
     "NAME_end.w is the goal for NAME.w. A folder of submissions stands for the .java and .py "
     "files in and\n"
     "below it. A submission that is broken, endless or out of memory fails alone.\n"
     "Exit status: 0 all passed, 1 some failed, 2 the worlds, the solution or an output file were "
     "refused.\n"},
};
