#include "games/karel/scene/classroom/set/packing.h"

#include "base/file_identity.h"
#include "base/path.h"
#include "base/str.h"
#include "games/karel/classroom/names.h"
#include "games/karel/classroom/set/pack.h"

/* Each step opens a dialog whose callback is the next step, or frees this. */
typedef struct {
    Host *host;
    Course assignment;
    bool for_gradescope;
    Buffer zip;
} Packing;

static void finish(void *context) {
    Packing *packing = context;
    karel_course_free(&packing->assignment);
    buffer_free(&packing->zip);
    free(packing);
}

static bool write_zip(void *context, const char *path, Error *error) {
    const Packing *packing = context;
    const char *source = packing->assignment.folder;
    if (source && file_is_same(source, path))
        return error_set(error, "that is the assignment itself; choose another name");
    if (!file_write(path, buffer_text(&packing->zip), packing->zip.length, error))
        return false;
    host_file_written(packing->host, "Exported", path,
                      packing->for_gradescope ? ". Upload it as the autograder"
                                              : ", with no solution and no hidden world");
    return true;
}

static void ask_where(void *context) {
    Packing *packing = context;
    if (packing->zip.length == 0) {
        finish(packing);
        return;
    }
    const char *source = packing->assignment.folder;
    char *stem =
        karel_safe_file_name(karel_assignment_name(&packing->assignment).text, "assignment");
    char *name =
        string_printf("%s%s" ARCHIVE_EXTENSION, stem, packing->for_gradescope ? " autograder" : "");
    char *folder = source ? path_folder(source) : NULL;
    const FileRequest request = {
        .purpose = FILE_TO_WRITE,
        .title = packing->for_gradescope ? "Export for Gradescope" : "Export for students",
        .verb = "Export",
        .extensions = ARCHIVE_EXTENSION,
        .folder = folder,
        .suggested = name,
        .on_choose = write_zip,
        .on_close = finish,
        .context = packing,
    };
    host_ask_file(packing->host, &request);
    free(folder);
    free(name);
    free(stem);
}

static bool pack_with(void *context, const char *portable, Error *error) {
    Packing *packing = context;
    return karel_pack_for_gradescope(&packing->assignment, portable, &packing->zip, error);
}

static void ask_for_portable(void *context, int answer) {
    Packing *packing = context;
    const FileRequest request = {.purpose = FILE_TO_OPEN,
                                 .title = "Choose the portable build for Linux",
                                 .verb = "Choose",
                                 .on_choose = pack_with,
                                 .on_close = ask_where,
                                 .context = packing};
    if (answer == ANSWER_CANCEL)
        finish(packing);
    else
        host_ask_file(packing->host, &request);
}

static void pack(void *context, int answer) {
    Packing *packing = context;
    Error error;
    if (answer == ANSWER_CANCEL) {
        finish(packing);
        return;
    }
    if (packing->for_gradescope && !karel_own_portable()) {
        host_ask(packing->host,
                 &(Question){.title = "Gradescope needs Quadrille for Linux",
                             .message = "The autograder carries the portable build for Linux, and "
                                        "this is another build. Download that one and choose it: "
                                        "its archive or its executable.",
                             .answers = {"Choose it…"},
                             .on_answer = ask_for_portable,
                             .context = packing});
        return;
    }
    const bool packed = packing->for_gradescope
                            ? pack_with(packing, karel_own_portable(), &error)
                            : karel_pack_for_students(&packing->assignment, &packing->zip, &error);
    if (!packed)
        host_alert(packing->host, "The assignment cannot be packed", &error);
    ask_where(packing);
}

/* NULL if every problem is sound. */
static char *find_doubt(const AssignmentDraft *draft) {
    for (size_t i = 0; i < draft->course.count; i++) {
        const Lesson *problem = &draft->course.items[i];
        const CheckedProblem *checked = &draft->checks.problems.items[i];
        const ProblemCheck check =
            checked->known ? checked->check : karel_problem_check(problem, (Progress){0});
        if (!check.sound)
            return string_printf("“%s”: %s", problem->title, check.verdict);
    }
    return NULL;
}

void karel_export_assignment(const AssignmentDraft *draft, bool for_gradescope) {
    Packing *packing = NEW(Packing);
    *packing = (Packing){.host = draft->host, .for_gradescope = for_gradescope};
    Error error;
    if (!karel_assignment_complete(&draft->course, &packing->assignment, &error)) {
        host_alert(draft->host, "The assignment is not ready", &error);
        finish(packing);
        return;
    }
    char *doubt = find_doubt(draft);
    if (doubt) {
        host_ask(draft->host, &(Question){.title = "Export it as it is?",
                                          .message = doubt,
                                          .answers = {"Export anyway"},
                                          .on_answer = pack,
                                          .context = packing});
    } else {
        pack(packing, 0);
    }
    free(doubt);
}
