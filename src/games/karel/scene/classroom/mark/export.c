#include "games/karel/scene/classroom/mark/export.h"

#include "base/file_identity.h"
#include "base/path.h"
#include "base/str.h"
#include "games/karel/classroom/names.h"
#include "games/karel/classroom/reports/feedback.h"
#include "games/karel/classroom/reports/gradebook_file.h"
#include "games/karel/classroom/reports/marks.h"
#include "games/karel/scene/classroom/parts.h"

#include <string.h>

static const float WIDTH = 600;
static const float HEIGHT = 336;
static const float CHOICE_HEIGHT = 54;
static const float COLUMN_CAPTION_WIDTH = 140;
static const char LIST[] = "Kinds";
enum { EXPORT_CSV, EXPORT_GRADEBOOK, EXPORT_FEEDBACK, EXPORT_NOTES, EXPORT_COUNT };

static bool check_marked(const ClassSession *session, const char *path, Error *error) {
    if (session->phase != CLASS_MARKED)
        return error_set(error, "the class is being marked again; export when that is done");
    if (session->notes.roster && file_is_same(session->notes.roster, path))
        return error_set(error, "that is the roster itself; choose another name");
    return true;
}

static bool write_csv(void *context, const char *path, Error *error) {
    const ClassSession *session = ((MarksExport *)context)->session;
    if (!check_marked(session, path, error))
        return false;
    Buffer csv = {0};
    karel_marks_csv(&session->room, &session->notes, &csv);
    return karel_export_bytes(session->host, path, &csv, "", error);
}

static bool write_gradebook(void *context, const char *path, Error *error) {
    const MarksExport *export = context;
    const ClassSession *session = export->session;
    if (!check_marked(session, path, error))
        return false;
    const Label own = karel_session_name(session);
    GradebookColumns columns = karel_gradebook_columns(&session->room.roster);
    const char *column = columns.count > 0 ? own.text : NULL;
    if ((size_t) export->column < columns.count)
        column = columns.items[export->column];
    ARRAY_FREE(&columns);
    Buffer csv = {0};
    GradebookSummary summary = {0};
    if (!karel_gradebook_fill(&session->room, &session->notes, column, &csv, &summary, error)) {
        buffer_free(&csv);
        return false;
    }
    Buffer remark = {0};
    buffer_printf(&remark, ", with “%s” filled in", summary.column.text);
    if (summary.maximum > 0)
        buffer_printf(&remark, " out of %s", karel_points_label(summary.maximum).text);
    if (summary.left_out > 0) {
        buffer_printf(&remark, ". %s not on the roster",
                      format_counted(summary.left_out, "student is", "students are").text);
    }
    const bool written = karel_export_bytes(session->host, path, &csv, buffer_text(&remark), error);
    buffer_free(&remark);
    return written;
}

static bool write_notes(void *context, const char *path, Error *error) {
    const ClassSession *session = ((MarksExport *)context)->session;
    if (!karel_notes_write(&session->notes, path, error))
        return false;
    host_file_written(session->host, "Exported", path, "");
    return true;
}

static bool write_pages(void *context, Progress progress, Error *error) {
    const MarksExport *export = context;
    const ClassSession *session = export->session;
    return karel_feedback_write(&session->room, &session->notes, export->folder, progress, error);
}

static char *file_name(const ClassSession *session, const char *ending) {
    char *stem = karel_safe_file_name(karel_session_name(session).text, "class");
    char *name = string_printf("%s %s", stem, ending);
    free(stem);
    return name;
}

/* The pages get a folder of their own, unless that is the one chosen. */
static bool start_pages(void *context, const char *parent, Error *error) {
    MarksExport *export = context;
    if (!check_marked(export->session, parent, error))
        return false;
    char *name = file_name(export->session, "feedback");
    karel_export_stop(export);
    export->folder =
        string_equal(path_name(parent), name) ? string_copy(parent) : path_join(parent, name);
    free(name);
    job_start(&export->job, "Writing the pages", write_pages, export);
    return true;
}

void karel_export_stop(MarksExport *export) {
    job_stop(&export->job);
    free(export->folder);
    export->folder = NULL;
}

bool karel_export_poll(MarksExport *export) {
    const ClassSession *session = export->session;
    const JobStatus status = job_poll(&export->job);
    if (status == JOB_DONE) {
        const Label pages = format_counted(karel_class_students(&session->room), "page", "pages");
        host_file_written(session->host, "Exported", export->folder,
                          format_label(": %s", pages.text).text);
    }
    if (status == JOB_FAILED)
        host_alert(session->host, "The pages cannot be written", &export->job.error);
    if (status == JOB_DONE || status == JOB_FAILED)
        ui_wake_in(session->host->ui, 0);
    return status == JOB_RUNNING;
}

static const struct {
    const char *title;
    const char *about;
    const char *ending; /* of the name that is suggested */
    const char *extensions;
    bool (*write)(void *context, const char *path, Error *error);
} KINDS[EXPORT_COUNT] = {
    [EXPORT_CSV] = {.title = "Marks as CSV",
                    .about = "Each student's points and comments, for a spreadsheet",
                    .ending = "marks.csv",
                    .extensions = ".csv",
                    .write = write_csv},
    [EXPORT_GRADEBOOK] = {.title = "Gradebook or worksheet",
                          .about = "The roster from Canvas or Moodle, filled in for upload",
                          .ending = "upload.csv",
                          .extensions = ".csv",
                          .write = write_gradebook},
    [EXPORT_FEEDBACK] = {.title = "Feedback pages",
                         .about =
                             "One for each student, with no hidden world and nobody else's work",
                         .ending = "feedback",
                         .write = start_pages},
    [EXPORT_NOTES] = {.title = "Your comments and changed points",
                      .about = "A copy to keep, or to open again. Quadrille keeps its own",
                      .ending = "notes" NOTES_EXTENSION,
                      .extensions = NOTES_EXTENSION,
                      .write = write_notes},
};

/* It starts beside the first hand-ins. */
static void ask_where(MarksExport *export, int kind) {
    const ClassSession *session = export->session;
    char *name = file_name(session, KINDS[kind].ending);
    char *folder = path_folder(session->notes.handins.items[0]);
    const bool is_folder = kind == EXPORT_FEEDBACK;
    const FileRequest request = {
        .purpose = is_folder ? FOLDER_TO_OPEN : FILE_TO_WRITE,
        .title = is_folder ? "Where to put the folder of pages" : KINDS[kind].title,
        .verb = "Export",
        .extensions = KINDS[kind].extensions,
        .folder = folder,
        .suggested = is_folder ? NULL : name,
        .on_choose = KINDS[kind].write,
        .context = export,
    };
    host_ask_file(session->host, &request);
    free(folder);
    free(name);
}

static void draw_columns(MarksExport *export, Ui *ui, Rect row) {
    GradebookColumns columns = karel_gradebook_columns(&export->session->room.roster);
    if (columns.count > 0) {
        ARRAY_PUSH(&columns, "A new column");
        ui_label(ui, cut_left(&row, COLUMN_CAPTION_WIDTH, 0), STYLE_BODY, ALIGN_LEFT,
                 "Canvas's column");
        ui_dropdown(ui, row, "Column", columns.items, (int)columns.count, &export->column, NULL);
    }
    ARRAY_FREE(&columns);
}

static bool draw(void *context, Ui *ui, Rect body) {
    MarksExport *export = context;
    const ClassSession *session = export->session;
    if (session->phase != CLASS_MARKED)
        return false;
    const ListView rows =
        list_begin(ui, LIST, &export->list, cut_top(&body, EXPORT_COUNT * CHOICE_HEIGHT, SPACE_GAP),
                   EXPORT_COUNT, CHOICE_HEIGHT);
    for (int i = rows.first; i < rows.end; i++) {
        const Rect row = rect_inset(list_row(&rows, i), 0, SPACE - 2);
        ui_label(ui, layout_row(row, 0, 2, 0), STYLE_STRONG, ALIGN_LEFT, KINDS[i].title);
        ui_label(ui, layout_row(row, 1, 2, 0), STYLE_MUTED, ALIGN_LEFT, KINDS[i].about);
    }
    list_end(ui);
    const int kind = export->list.selected;
    const Rect extra = rect_inset(cut_top(&body, CONTROL_HEIGHT, 0), SPACE, 0);
    const char *disabled = NULL;
    if (kind == EXPORT_GRADEBOOK && session->room.roster.kind == ROSTER_NONE) {
        disabled = "Drop Canvas's gradebook or Moodle's worksheet on the table first.";
        ui_label(ui, extra, STYLE_BODY, ALIGN_LEFT, disabled);
    } else if (kind == EXPORT_GRADEBOOK) {
        draw_columns(export, ui, extra);
    } else if (session->unplaced.count > 0) {
        const Label files =
            format_counted((int64_t)session->unplaced.count, "file is", "files are");
        ui_label(ui, extra, STYLE_MUTED, ALIGN_LEFT,
                 format_label("%s unplaced, and in no mark.", files.text).text);
    }
    const Reply reply = ui_dialog_buttons(ui, &body, "Export…", disabled);
    const bool chosen = reply == REPLY_CONFIRM || (rows.activated && !disabled);
    if (chosen)
        ask_where(export, kind);
    return !chosen && reply == REPLY_NONE;
}

/* A column that has the assignment's name, or else a new one, so that no other marks are lost. */
static int likeliest_column(const ClassSession *session) {
    GradebookColumns columns = karel_gradebook_columns(&session->room.roster);
    char *wanted = karel_name_key(karel_session_name(session).text);
    int found = columns.count == 1 ? 0 : (int)columns.count;
    for (size_t i = 0; i < columns.count; i++) {
        char *title = string_copy(columns.items[i]);
        *strrchr(title, '(') = '\0';
        char *key = karel_name_key(title);
        if (string_equal(key, wanted))
            found = (int)i;
        free(key);
        free(title);
    }
    free(wanted);
    ARRAY_FREE(&columns);
    return found;
}

void karel_export_dialog(MarksExport *export) {
    export->column = likeliest_column(export->session);
    host_dialog(export->session->host, &(DialogRequest){.title = "Export marks",
                                                        .width = WIDTH,
                                                        .height = HEIGHT,
                                                        .on_draw = draw,
                                                        .context = export,
                                                        .focus = LIST});
}
