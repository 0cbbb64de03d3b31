#include "games/karel/commands/commands.h"

#include "games/karel/commands/worlds.h"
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
     .help = "what random() and a random world follow (default 0)"},
    BAG_OPTION,
    {.name = "-o",
     .kind = OPTION_TEXT,
     .value = "END.w",
     .help = "write the final world, as .w, .kwld or .json",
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
    BAG_OPTION,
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

static const Option CLASS_OPTIONS[] = {
    {.name = "--roster",
     .kind = OPTION_TEXT,
     .value = "FILE",
     .help = "the class: Canvas's gradebook, Moodle's worksheet or a list of names"},
    {.name = "--csv", .kind = OPTION_TEXT, .value = "FILE", .help = "write a row for each student"},
    {.name = "--gradebook",
     .kind = OPTION_TEXT,
     .value = "FILE",
     .help = "write the roster back with the marks filled in"},
    {.name = "--column",
     .kind = OPTION_TEXT,
     .value = "NAME",
     .help = "with --gradebook: the column to fill or add"},
    {.name = "--feedback",
     .kind = OPTION_TEXT,
     .value = "DIR",
     .help = "write a page for each student"},
    {.name = "--gradescope",
     .kind = OPTION_TEXT,
     .value = "FILE",
     .help = "write results.json for one student's files"},
    {.name = "--marks",
     .kind = OPTION_TEXT,
     .value = "FILE",
     .help = "apply the comments, points and placements of a .marks file"},
    {.name = "--max-steps",
     .kind = OPTION_INT,
     .value = "N",
     .help = "stop each run after this many steps (default 1000000; 0 for no limit)",
     .high = INT64_MAX},
    {.name = "--seed",
     .kind = OPTION_SEED,
     .value = "N",
     .help = "what random() follows in every run (default 0)"},
    {.name = "--json", .kind = OPTION_FLAG, .help = "print JSON in place of the table"},
};

static const char *const PACK_NAMES[PACK_KINDS] = {
    [PACK_FOR_STUDENTS] = "students", [PACK_FOR_GRADESCOPE] = "gradescope"};

static const Option PACK_OPTIONS[] = {
    {.name = "-o",
     .kind = OPTION_TEXT,
     .value = "OUT.zip",
     .help = "the zip to write",
     .required = true,
     .alias = "--output"},
    {.name = "--for",
     .kind = OPTION_CHOICE,
     .value = "WHOM",
     .help = "whom it is for (default students)",
     .choices = PACK_NAMES,
     .choice_count = PACK_KINDS},
    {.name = "--portable",
     .kind = OPTION_TEXT,
     .value = "FILE",
     .help = "for gradescope: the portable executable for Linux, or its archive"},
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
         "WORLD is a .w, .kwld or Reeborg .json file. Without it, the program's folder, worlds/ "
         "and\n"
         "../worlds/ for one in src/ are searched for the world that the program asks for, one of\n"
         "its name, DefaultWorld, or the only one there. Failing all, it says so and uses an "
         "empty\n"
         "10 x 10 world. -o may name WORLD, to update it, but no other input.\n"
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
         "A Reeborg world has its own goal, and a random one is drawn 200 times. Otherwise\n"
         "NAME_end.w is the goal for NAME.w. A folder of submissions stands for the programs\n"
         "in and below it. A submission that is broken, endless or out of memory fails\n"
         "alone. One that is a link, or that uses a file beside it, is noted in the results.\n"
         "Exit status: 0 all passed, 1 some failed, 2 the worlds, the solution or an output file\n"
         "were refused.\n"},
    {.name = "class",
     .summary = "Mark a class's hand-ins for an assignment.",
     .operands = "ASSIGNMENT HANDINS...",
     .fewest = 2,
     .most = ANY_NUMBER,
     .options = CLASS_OPTIONS,
     .option_count = COUNT_OF(CLASS_OPTIONS),
     .run = karel_command_class,
     .details =
         "ASSIGNMENT is a folder or zip of lessons. HANDINS are the zips or folders that Canvas,\n"
         "Moodle, Blackboard, Gradescope or GitHub Classroom gave, or plain ones; later ones hold\n"
         "later work. Every file is marked or listed as unplaced, and similar work is listed.\n"
         "Exit status: 0 the marks were made, however low, 2 an input or output was refused.\n"},
    {.name = "pack",
     .summary = "Write an assignment as a zip for students or for Gradescope.",
     .operands = "ASSIGNMENT",
     .fewest = 1,
     .most = 1,
     .options = PACK_OPTIONS,
     .option_count = COUNT_OF(PACK_OPTIONS),
     .run = karel_command_pack,
     .details =
         "The students' zip has no solution and no hidden world. Gradescope's is an autograder\n"
         "round the portable build for Linux, which packs itself; any other needs --portable.\n"},
};
