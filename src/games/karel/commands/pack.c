#include "games/karel/classroom/set/pack.h"

#include "engine/output_check.h"
#include "games/karel/classroom/set/trial.h"
#include "games/karel/commands/commands.h"
#include "games/karel/commands/programs.h"

/* A zip in the assignment's folder is no part of it, so an earlier package may be replaced. */
static bool check_output(const Args *args, const Console *console, const char *portable,
                         Error *error) {
    const char *path = args_text(args, "-o", NULL);
    bool spared = karel_check_output_name(args, "-o", error) &&
                  output_check_input(args, console, "-o", args->operands.items[0], error) &&
                  output_check_input(args, console, "-o", portable, error);
    FileNames files = {0};
    if (!archive_is_named(path))
        files = karel_list_folder_files(args);
    for (size_t i = 0; spared && i < files.count; i++)
        spared = output_check_input(args, console, "-o", files.items[i], error);
    file_names_free(&files);
    return spared;
}

static void warn_of_faults(Console *console, const Course *assignment) {
    for (size_t i = 0; i < assignment->count; i++) {
        const Lesson *problem = &assignment->items[i];
        if (!karel_lesson_first_language(problem->solution, NULL))
            continue;
        const ProblemCheck check = karel_problem_check(problem, (Progress){0});
        Error warning;
        error_set(&warning, "warning: %s: %s", karel_lesson_name(problem), check.verdict);
        if (!check.sound)
            console_report(console, &warning);
    }
}

ExitStatus karel_command_pack(const Args *args, Console *console) {
    const bool for_students = args_choice(args, "--for", PACK_FOR_STUDENTS) == PACK_FOR_STUDENTS;
    const char *portable = args_text(args, "--portable", karel_own_portable());
    Course assignment = {0};
    Buffer zip = {0};
    Error error;
    bool done = check_output(args, console, portable, &error) &&
                karel_assignment_open(&assignment, args->operands.items[0], &error);
    if (done && !for_students && !portable) {
        done = error_set(&error, "quadrille karel pack: an autograder holds the portable build for "
                                 "Linux, and this is another build; run that one, or name it or "
                                 "its archive with --portable FILE");
    }
    if (done)
        warn_of_faults(console, &assignment);
    done = done &&
           (for_students ? karel_pack_for_students(&assignment, &zip, &error)
                         : karel_pack_for_gradescope(&assignment, portable, &zip, &error)) &&
           console_write(console, args_text(args, "-o", NULL), zip.chars, zip.length, &error);
    buffer_free(&zip);
    karel_course_free(&assignment);
    return done ? EXIT_YES : console_fail(console, &error);
}
