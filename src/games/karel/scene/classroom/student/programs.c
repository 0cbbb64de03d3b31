#include "games/karel/scene/classroom/student/programs.h"

#include "base/path.h"
#include "base/text.h"
#include "base/utf8.h"
#include "games/karel/classroom/student/workspace.h"
#include "games/karel/formats/world_search.h"
#include "games/karel/grading/exam.h"
#include "games/karel/languages/source.h"
#include "games/karel/studio/stage.h"

static void keep_reason(Trial *trial, char *reason) {
    utf8_copy(trial->reason, sizeof trial->reason, reason);
    free(reason);
}

static void run_in_own_world(Trial *trial, const KarelSource *source, Progress progress) {
    const FoundWorld found = karel_find_world(source->name, source->program);
    KarelStage stage = {0};
    if (found.path && found.is_own &&
        karel_stage_read_file(&stage, found.path, language_dialect(source->language), NULL) &&
        karel_goal_exists(&stage.goal)) {
        const Exam limits = {.max_steps = GRADING_MAX_STEPS};
        Machine *machine = karel_exam_run(&limits, source->program, &stage.start, progress);
        trial->total = 1;
        trial->passed = machine && karel_grade_run(machine, &stage.goal) == GRADE_PASSED;
        if (machine)
            keep_reason(trial, karel_grade_reason(machine, &stage.goal));
        machine_free(machine);
    }
    karel_stage_free(&stage);
    free(found.path);
}

static Trial try_file(const char *path, Progress progress) {
    Trial trial = {.tried = true, .first_failure = -1};
    Text text = {0};
    KarelSource source = {0};
    Error error;
    trial.compiles = text_read_file(path, PROGRAM_MAX_BYTES, &text, &error) &&
                     karel_source_compile_file(&source, path, text.chars, &error);
    if (trial.compiles)
        run_in_own_world(&trial, &source, progress);
    else
        keep_reason(&trial, karel_fault_text(&error, path));
    karel_source_free(&source);
    text_free(&text);
    return trial;
}

bool karel_review_folder(const char *folder, ReviewRows *rows, Progress progress, Error *error) {
    FileNames names = {0};
    const bool listed = file_list(folder, &names, error);
    for (size_t i = 0; listed && i < names.count && !progress_is_cancelled(progress); i++) {
        char *path = path_join(folder, names.items[i]);
        if (language_of_file(path, NULL) && file_info(path).kind == FILE_REGULAR) {
            ReviewRow row = {.title = format_label("%s", names.items[i]),
                             .is_starter = karel_workspace_is_untouched(path)};
            if (!row.is_starter)
                row.trial = try_file(path, progress);
            ARRAY_PUSH(rows, row);
        }
        free(path);
    }
    file_names_free(&names);
    return listed;
}
