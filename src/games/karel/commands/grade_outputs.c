#include "games/karel/commands/grade_outputs.h"

#include "engine/output_check.h"
#include "games/karel/commands/programs.h"
#include "games/karel/grading/report.h"

static const char *const REPORT_OPTIONS[] = {"--csv", "--html"};

bool karel_check_reports_spare(const Args *args, const Console *console, const char *input,
                               Error *error) {
    for (int i = 0; i < COUNT_OF(REPORT_OPTIONS); i++) {
        if (!output_check_input(args, console, REPORT_OPTIONS[i], input, error))
            return false;
    }
    return true;
}

/* Whether the file holds something that grading again would not bring back. */
static bool holds_other_work(const char *path) {
    char start[REPORT_START_SIZE];
    return path && !karel_is_dash(path) && file_read_start(path, start, sizeof start) > 0 &&
           !karel_report_recognize(start);
}

static bool check_folders(const Args *args, const Console *console, const char *option,
                          Error *error) {
    if (!holds_other_work(args_text(args, option, NULL)))
        return true;
    FileNames files = karel_list_folder_files(args);
    bool spared = true;
    for (size_t i = 0; spared && i < files.count; i++)
        spared = output_check_input(args, console, option, files.items[i], error);
    file_names_free(&files);
    return spared;
}

bool karel_check_report_files(const Args *args, const Console *console,
                              const FileNames *submissions, Error *error) {
    for (int i = 0; i < COUNT_OF(REPORT_OPTIONS); i++) {
        if (!karel_check_output_name(args, REPORT_OPTIONS[i], error) ||
            !check_folders(args, console, REPORT_OPTIONS[i], error)) {
            return false;
        }
    }
    for (size_t i = 0; i < submissions->count; i++) {
        if (!karel_check_reports_spare(args, console, submissions->items[i], error))
            return false;
    }
    return karel_check_reports_spare(args, console, args_text(args, "--solution", NULL), error) &&
           output_check_distinct(args, console, "--csv", "--html", error);
}
