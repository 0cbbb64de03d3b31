#include "games/karel/commands/commands.h"
#include "games/karel/commands/grade_lesson.h"
#include "games/karel/commands/grade_outputs.h"
#include "games/karel/commands/programs.h"
#include "games/karel/commands/worlds.h"
#include "games/karel/grading/links.h"
#include "games/karel/grading/report.h"

typedef void (*ReportWriter)(const Gradebook *book, Buffer *out);

static int standard_outputs(const Args *args) {
    return karel_is_dash(args_text(args, "--csv", NULL)) +
           karel_is_dash(args_text(args, "--html", NULL)) + args_has(args, "--json");
}

static bool check_streams(const Args *args, Error *error) {
    if (args_has(args, "--excel") && !args_has(args, "--csv"))
        return error_set(error, "quadrille karel grade: --excel needs --csv FILE");
    if (standard_outputs(args) > 1) {
        return error_set(
            error,
            "quadrille karel grade: only one of --json, \"--csv -\" and \"--html -\" can have "
            "standard output");
    }
    if (!karel_is_dash(args_text(args, "--solution", NULL)))
        return true;
    for (size_t i = 1; i < args->operands.count; i++) {
        if (karel_is_dash(args->operands.items[i])) {
            return error_set(error,
                             "quadrille karel grade: only one file can come from standard input");
        }
    }
    return true;
}

static void warn(void *console, const Error *warning) {
    console_report(console, warning);
}

/* A pipe or a device among a class's files would keep everyone waiting. */
static bool load_submission(void *console, const char *file, KarelSource *source, Error *error) {
    if (!karel_is_dash(file) && file_info(file).kind == FILE_SPECIAL) {
        return error_set(error, "this is not an ordinary file");
    }
    return karel_load_program(console, file, source, error);
}

/* Reports its own failure. */
static bool load_exam(const Args *args, Console *console, Exam *exam) {
    const GradedLesson lesson = karel_graded_lesson(args->operands.items[0]);
    const char *path = args_text(args, "--solution", lesson.solution);
    KarelSource solution = {0};
    Error error;
    int32_t bag = 0;
    bool loaded = karel_bag_option(args, &bag, &error) &&
                  (!path || karel_load_program(console, path, &solution, &error));
    karel_report_program(console, &solution, loaded ? NULL : &error);
    const ExamRequest request = {.folder = args->operands.items[0],
                                 .solution = solution.program,
                                 .end_anywhere =
                                     args_has(args, "--end-anywhere") || lesson.ends_anywhere,
                                 .max_steps = args_int(args, "--max-steps", GRADING_MAX_STEPS),
                                 .seed = args_seed(args, "--seed", 0),
                                 .fills_bag = args_has(args, "--bag"),
                                 .bag = bag,
                                 .warn = warn,
                                 .context = console};
    if (loaded) {
        for (size_t i = 0; loaded && i < solution.siblings.count; i++)
            loaded =
                karel_check_reports_spare(args, console, solution.siblings.items[i].path, &error);
        loaded = loaded && karel_exam_load(exam, &request, &error);
        if (!loaded)
            console_report(console, &error);
    }
    karel_source_free(&solution);
    free(lesson.solution);
    return loaded;
}

static bool write_report(Console *console, const char *path, const Gradebook *book,
                         ReportWriter write) {
    if (!path)
        return true;
    Buffer text = {0};
    Error error;
    write(book, &text);
    const bool written = console_write(console, path, text.chars, text.length, &error);
    if (!written)
        console_report(console, &error);
    buffer_free(&text);
    return written;
}

static bool check_used_files(const Args *args, const Console *console, const Gradebook *book,
                             Error *error) {
    for (int i = 0; i < book->count; i++) {
        const Submission *submission = &book->submissions[i];
        for (size_t used = 0; used < submission->uses.count; used++) {
            if (!karel_check_reports_spare(args, console, submission->uses.items[used].file, error))
                return false;
        }
    }
    return true;
}

static ExitStatus write_reports(const Args *args, Console *console, const Gradebook *book) {
    Error error;
    if (!check_used_files(args, console, book, &error))
        return console_fail(console, &error);
    ExitStatus status = karel_gradebook_perfect(book) == book->count ? EXIT_YES : EXIT_NO;
    if (args_has(args, "--json"))
        console_print_json(console, karel_report_json(book));
    if (standard_outputs(args) == 0 && !write_report(console, "-", book, karel_report_table))
        status = EXIT_TROUBLE;
    const ReportWriter csv = args_has(args, "--excel") ? karel_report_marked_csv : karel_report_csv;
    if (!write_report(console, args_text(args, "--csv", NULL), book, csv))
        status = EXIT_TROUBLE;
    if (!write_report(console, args_text(args, "--html", NULL), book, karel_report_html))
        status = EXIT_TROUBLE;
    return status;
}

static ExitStatus grade(const Args *args, Console *console, const Exam *exam,
                        const FileNames *files) {
    char *class_folder = karel_class_folder(args->operands.items + 1, args->operands.count - 1);
    const GradeRequest request = {.files = files,
                                  .class_folder = class_folder,
                                  .pictures = args_has(args, "--html"),
                                  .load = load_submission,
                                  .context = console,
                                  .progress = console_progress_for(console, "Grading")};
    Gradebook book;
    const bool graded = karel_grade(&book, exam, &request);
    console_progress_end(console);
    const ExitStatus status = graded ? write_reports(args, console, &book) : EXIT_TROUBLE;
    karel_gradebook_free(&book);
    free(class_folder);
    return status;
}

ExitStatus karel_command_grade(const Args *args, Console *console) {
    FileNames files = {0};
    Exam exam = {0};
    Error error;
    ExitStatus status = EXIT_TROUBLE;
    const bool accepted = check_streams(args, &error) &&
                          karel_list_programs(args, 1, console, &files, &error) &&
                          karel_check_report_files(args, console, &files, &error);
    if (!accepted)
        console_report(console, &error);
    else if (load_exam(args, console, &exam))
        status = grade(args, console, &exam, &files);
    karel_exam_free(&exam);
    file_names_free(&files);
    return status;
}
