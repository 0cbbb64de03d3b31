#include "games/karel/scene/classroom/mark/files.h"

#include "base/path.h"
#include "base/str.h"
#include "engine/save.h"
#include "games/karel/classroom/set/assignment.h"
#include "games/karel/scene/classroom/parts.h"
#include "ui/scroll.h"

static const float WIDTH = 680;
static const float HEIGHT = 340;
static const float FILE_HEIGHT = 48;
static const float KIND_WIDTH = 100;
static const char LIST[] = "Files";
enum { ROW_ASSIGNMENT, ROW_ROSTER, ROW_HANDINS };

typedef struct {
    ClassSession *session;
    List list;
} FilesDialog;

static bool take_handins(void *session, const char *path, Error *error) {
    (void)error;
    karel_session_add_handins(session, path);
    return true;
}

static bool take_roster(void *session, const char *path, Error *error) {
    return karel_session_set_roster(session, path, error);
}

static bool take_assignment(void *context, const char *path, Error *error) {
    ClassSession *session = context;
    Course course = {0};
    const bool read = karel_course_read(&course, path, error);
    if (read) {
        karel_session_interrupt(session);
        karel_problem_set_text(&session->notes.assignment, course.folder);
    }
    karel_course_free(&course);
    return read;
}

static void ask(ClassSession *session, FileRequest request) {
    const FileNames *handins = &session->notes.handins;
    request.context = session;
    karel_ask_for_download(session->host, request, handins->count > 0 ? ARRAY_LAST(handins) : NULL);
}

void karel_ask_for_handins(ClassSession *session) {
    const Label kinds =
        format_label(ARCHIVE_EXTENSION " %s %s", language_extensions().text, SAVE_EXTENSION);
    ask(session, (FileRequest){.title = "Add hand-ins",
                               .extensions = kinds.text,
                               .takes_folders = true,
                               .on_choose = take_handins});
}

void karel_ask_for_roster(ClassSession *session) {
    ask(session, (FileRequest){.title = "Choose a roster",
                               .extensions = ROSTER_EXTENSIONS " .txt",
                               .on_choose = take_roster});
}

static void ask_for_assignment(ClassSession *session) {
    host_ask_file(session->host, &(FileRequest){.purpose = FILE_TO_OPEN,
                                                .title = "Choose the assignment",
                                                .verb = "Open",
                                                .extensions = ARCHIVE_EXTENSION,
                                                .takes_folders = true,
                                                .on_choose = take_assignment,
                                                .context = session});
}

static void draw_row(const ClassNotes *notes, Ui *ui, Rect row, int index) {
    static const char *const KINDS[] = {"Assignment", "Roster", "Hand-ins"};
    const char *path = index == ROW_ROSTER ? notes->roster : notes->assignment;
    if (index >= ROW_HANDINS)
        path = notes->handins.items[index - ROW_HANDINS];
    ui_label(ui, cut_left(&row, KIND_WIDTH, SPACE), STYLE_MUTED, ALIGN_LEFT,
             KINDS[MIN(index, ROW_HANDINS)]);
    if (!path) {
        ui_label(ui, row, STYLE_MUTED, ALIGN_LEFT, "None. A roster adds those who sent nothing.");
        return;
    }
    char *folder = path_folder(path);
    const bool there = file_exists(path);
    row = rect_inset(row, 0, SPACE_HALF);
    ui_label(ui, layout_row(row, 0, 2, 0), STYLE_BODY, ALIGN_LEFT, path_name(path));
    ui_label_colored(ui, layout_row(row, 1, 2, 0), STYLE_SMALL, ALIGN_LEFT,
                     there ? ui->theme->muted : ui->theme->bad,
                     there ? folder : "It has been moved or deleted.");
    free(folder);
}

static void leave_out(ClassSession *session, int row) {
    ClassNotes *notes = &session->notes;
    karel_session_interrupt(session);
    if (row == ROW_ROSTER) {
        karel_problem_set_text(&notes->roster, NULL);
        return;
    }
    free(notes->handins.items[row - ROW_HANDINS]);
    ARRAY_REMOVE(&notes->handins, (size_t)(row - ROW_HANDINS));
    session->accepted = notes->handins.count;
}

static bool button(Ui *ui, Rect *row, const char *label, const char *disabled) {
    return ui_button(ui, cut_left(row, ui_button_width(ui, label), SPACE), label, BUTTON_PLAIN,
                     disabled);
}

static bool draw(void *context, Ui *ui, Rect body) {
    FilesDialog *dialog = context;
    ClassSession *session = dialog->session;
    const ClassNotes *notes = &session->notes;
    if (!session->path)
        return false;
    Rect foot = cut_bottom(&body, CONTROL_HEIGHT, SPACE);
    ui_label(ui, cut_bottom(&body, CAPTION_HEIGHT, SPACE), STYLE_SMALL, ALIGN_LEFT,
             "Later hand-ins replace earlier work. Your comments and points stay whatever you "
             "change here.");
    const ListView rows = list_begin(ui, LIST, &dialog->list, body,
                                     ROW_HANDINS + (int)notes->handins.count, FILE_HEIGHT);
    for (int i = rows.first; i < rows.end; i++)
        draw_row(notes, ui, list_row(&rows, i), i);
    list_end(ui);
    const int row = dialog->list.selected;
    const bool is_optional = row >= ROW_HANDINS || (row == ROW_ROSTER && notes->roster);
    if (button(ui, &foot, "Add hand-ins…", NULL))
        karel_ask_for_handins(session);
    if (button(ui, &foot, "Roster…", NULL))
        karel_ask_for_roster(session);
    if (button(ui, &foot, "Assignment…", NULL))
        ask_for_assignment(session);
    if (button(ui, &foot, "Leave out", is_optional ? NULL : "Choose hand-ins or the roster."))
        leave_out(session, row);
    return !ui_dialog_button(ui, &foot, "Done", BUTTON_PRIMARY, NULL);
}

void karel_class_files_dialog(ClassSession *session) {
    FilesDialog *dialog = NEW(FilesDialog);
    dialog->session = session;
    host_dialog(session->host, &(DialogRequest){.title = "The class's files",
                                                .width = WIDTH,
                                                .height = HEIGHT,
                                                .on_draw = draw,
                                                .on_close = free,
                                                .context = dialog,
                                                .focus = LIST});
}
