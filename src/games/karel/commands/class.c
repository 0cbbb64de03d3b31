#include "base/csv.h"
#include "base/str.h"
#include "engine/output_check.h"
#include "games/karel/classroom/reports/feedback.h"
#include "games/karel/classroom/reports/gradebook_file.h"
#include "games/karel/classroom/reports/gradescope.h"
#include "games/karel/classroom/reports/marks.h"
#include "games/karel/classroom/set/assignment.h"
#include "games/karel/commands/commands.h"
#include "games/karel/commands/programs.h"

#include <string.h>

static const char *const OUTPUTS[] = {"--csv", "--gradebook", "--gradescope"};

static int standard_outputs(const Args *args) {
    int count = args_has(args, "--json");
    for (int i = 0; i < COUNT_OF(OUTPUTS); i++)
        count += karel_is_dash(args_text(args, OUTPUTS[i], NULL));
    return count;
}

/* What this command wrote before may be replaced, wherever it lies. */
static bool is_earlier_output(const char *path) {
    char start[LABEL_SIZE];
    return file_read_start(path, start, sizeof start) == 0 ||
           string_starts_with(csv_skip_mark(start), MARKS_CSV_START) ||
           string_starts_with(start, "{\"score\":");
}

/* The gradebook may be the roster itself, to fill that in. */
static bool check_output(const Args *args, const Console *console, const char *option,
                         Error *error) {
    const char *path = args_text(args, option, NULL);
    const char *roster = args_text(args, "--roster", NULL);
    if (!path)
        return true;
    if (!output_check_input(args, console, option, roster, error))
        return string_equal(option, "--gradebook");
    bool spared =
        karel_check_output_name(args, option, error) &&
        output_check_input(args, console, option, args_text(args, "--marks", NULL), error);
    for (size_t i = 0; spared && i < args->operands.count; i++)
        spared = output_check_input(args, console, option, args->operands.items[i], error);
    FileNames files = {0};
    if (!is_earlier_output(path))
        files = karel_list_folder_files(args);
    for (size_t i = 0; spared && i < files.count; i++)
        spared = output_check_input(args, console, option, files.items[i], error);
    file_names_free(&files);
    return spared;
}

static bool check_options(const Args *args, const Console *console, Error *error) {
    if (args_has(args, "--gradebook") && !args_has(args, "--roster"))
        return error_set(error, "quadrille karel class: --gradebook needs a --roster to fill in");
    if (args_has(args, "--column") && !args_has(args, "--gradebook"))
        return error_set(error, "quadrille karel class: --column needs --gradebook");
    if (standard_outputs(args) > 1)
        return error_set(error, "quadrille karel class: only one output can have standard output");
    for (int i = 0; i < COUNT_OF(OUTPUTS); i++) {
        if (!check_output(args, console, OUTPUTS[i], error) ||
            !output_check_distinct(args, console, OUTPUTS[i], OUTPUTS[(i + 1) % COUNT_OF(OUTPUTS)],
                                   error))
            return false;
    }
    return true;
}

static bool mark(const Args *args, Console *console, const Course *assignment,
                 const ClassNotes *notes, Classroom *room, Error *error) {
    const ClassRequest request = {.handins = args->operands.items + 1,
                                  .handin_count = args->operands.count - 1,
                                  .roster = args_text(args, "--roster", NULL),
                                  .notes = notes,
                                  .one_student = args_has(args, "--gradescope"),
                                  .max_steps = args_int(args, "--max-steps", GRADING_MAX_STEPS),
                                  .seed = args_seed(args, "--seed", 0)};
    if (!karel_class_collect(room, assignment, &request, (Progress){0}, error))
        return false;
    if (request.one_student && karel_class_students(room) > 1) {
        return error_set(error,
                         "--gradescope is for one student's files, and there are %d students",
                         karel_class_students(room));
    }
    karel_class_mark(room, console_progress_for(console, "Marking"));
    console_progress_end(console);
    return true;
}

/* Releases the text. */
static bool write_text(Console *console, const char *path, Buffer *text, Error *error) {
    const bool written = console_write(console, path, buffer_text(text), text->length, error);
    buffer_free(text);
    return written;
}

static bool write_gradebook(const Args *args, Console *console, const Classroom *room,
                            const ClassNotes *notes, Error *error) {
    const char *path = args_text(args, "--gradebook", NULL);
    Buffer text = {0};
    GradebookSummary summary;
    if (!path)
        return true;
    if (!karel_gradebook_fill(room, notes, args_text(args, "--column", NULL), &text, &summary,
                              error))
        return error_in_file(error, args_text(args, "--roster", NULL));
    Error warning;
    if (summary.maximum > 0) {
        error_set(&warning, "warning: the points are scaled to the gradebook's maximum of %s",
                  karel_points_label(summary.maximum).text);
        console_report(console, &warning);
    }
    if (summary.left_out > 0) {
        error_set(&warning, "warning: the gradebook lacks %s not on the roster",
                  format_counted(summary.left_out, "student who is", "students who are").text);
        console_report(console, &warning);
    }
    return write_text(console, path, &text, error);
}

static bool write_outputs(const Args *args, Console *console, const Classroom *room,
                          const ClassNotes *notes, Error *error) {
    const char *csv = args_text(args, "--csv", NULL);
    const char *results = args_text(args, "--gradescope", NULL);
    const char *feedback = args_text(args, "--feedback", NULL);
    Buffer text = {0};
    bool written = write_gradebook(args, console, room, notes, error);
    if (written && csv) {
        karel_marks_csv(room, notes, &text);
        written = write_text(console, csv, &text, error);
    }
    if (written && results) {
        cJSON *json = karel_gradescope_results(room, notes);
        char *printed = json_print(json, false);
        written = console_write(console, results, printed, strlen(printed), error);
        free(printed);
        cJSON_Delete(json);
    }
    if (written && feedback) {
        written = karel_feedback_write(room, notes, feedback,
                                       console_progress_for(console, "Writing feedback"), error);
        console_progress_end(console);
    }
    if (written && args_has(args, "--json"))
        console_print_json(console, karel_marks_json(room, notes));
    if (!written || standard_outputs(args) > 0)
        return written;
    karel_marks_table(room, notes, &text);
    return write_text(console, "-", &text, error);
}

ExitStatus karel_command_class(const Args *args, Console *console) {
    const char *marks = args_text(args, "--marks", NULL);
    Course assignment = {0};
    ClassNotes notes = {0};
    Classroom room = {0};
    Error error;
    const bool done = check_options(args, console, &error) &&
                      karel_assignment_open(&assignment, args->operands.items[0], &error) &&
                      (!marks || karel_notes_read(marks, &notes, &error)) &&
                      mark(args, console, &assignment, &notes, &room, &error) &&
                      write_outputs(args, console, &room, &notes, &error);
    karel_class_free(&room);
    karel_notes_free(&notes);
    karel_course_free(&assignment);
    return done ? EXIT_YES : console_fail(console, &error);
}
