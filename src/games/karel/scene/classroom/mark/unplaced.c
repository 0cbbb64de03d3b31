#include "games/karel/scene/classroom/mark/unplaced.h"

#include "base/str.h"
#include "games/karel/scene/classroom/mark/source.h"
#include "ui/art.h"
#include "ui/text_field.h"

static const float WIDTH = 860;
static const float HEIGHT = 440;
static const float LIST_WIDTH = 380;
static const float FILE_HEIGHT = 48;
static const char LIST[] = "Files";

typedef struct {
    ClassSession *session;
    FileList files;
    List list;
    int shown;                    /* the row that the choices are for */
    ARRAY(const char *) students; /* the class's, then somebody new */
    ARRAY(const char *) problems; /* the assignment's, then none */
    int student;
    int problem;
    TextField name;
    SourceView source;
    bool changed;
} Unplaced;

static const HandinFile *file_at(const Unplaced *dialog, int row) {
    return &dialog->session->room.collection.files.items[dialog->files.items[row]];
}

/* The likeliest problem is the first that the file's student lacks. */
static void suggest(Unplaced *dialog) {
    const Classroom *room = &dialog->session->room;
    const HandinFile *file = file_at(dialog, dialog->list.selected);
    dialog->shown = dialog->list.selected;
    dialog->student = file->student;
    dialog->problem = file->placed;
    for (int i = 0; file->student != NOBODY && i < karel_class_problems(room); i++) {
        if (dialog->problem < 0 && karel_class_cell(room, file->student, i)->status == CELL_MISSING)
            dialog->problem = i;
    }
    karel_source_view_show(&dialog->source, file);
}

static void draw_list(Unplaced *dialog, Ui *ui, Rect rect) {
    const ListView rows =
        list_begin(ui, LIST, &dialog->list, rect, (int)dialog->files.count, FILE_HEIGHT);
    for (int i = rows.first; i < rows.end; i++) {
        const HandinFile *file = file_at(dialog, i);
        const Placement *placed = karel_notes_placement(&dialog->session->notes, file);
        const char *reason = karel_unplaced_reason(file);
        const Rect row = rect_inset(list_row(&rows, i), 0, SPACE_HALF);
        ui_label(ui, layout_row(row, 0, 2, 0), STYLE_BODY, ALIGN_LEFT, file->inner_path);
        char *note = placed ? string_printf("Placed: %s%s%s", placed->name,
                                            *placed->problem ? " · " : "", placed->problem)
                            : string_copy(reason ? reason : "no longer placed by hand");
        ui_label_colored(ui, layout_row(row, 1, 2, 0), STYLE_SMALL, ALIGN_LEFT,
                         placed ? ui->theme->accent : ui->theme->muted, note);
        free(note);
    }
    list_end(ui);
    if (rows.activated)
        ui_focus(ui, "Student");
}

static bool is_new_student(const Unplaced *dialog) {
    return dialog->student == (int)dialog->students.count - 1;
}

static const char *refusal(const Unplaced *dialog, const HandinFile *file) {
    if (!file->text)
        return "This file is no program, or cannot be read.";
    if (dialog->student < 0 || (is_new_student(dialog) && dialog->name.edit.text.length == 0))
        return "Say whose file it is.";
    return dialog->problem < 0 ? "Choose a problem." : NULL;
}

static void place(Unplaced *dialog, const HandinFile *file) {
    const Classroom *room = &dialog->session->room;
    const Student *student =
        is_new_student(dialog) ? NULL : karel_class_student(room, dialog->student);
    const bool has_problem = dialog->problem < karel_class_problems(room);
    karel_notes_place(&dialog->session->notes, file, student,
                      student ? student->name : text_edit_text(&dialog->name.edit),
                      has_problem ? karel_lesson_name(&room->assignment->items[dialog->problem])
                                  : "");
    dialog->list.selected = MIN(dialog->list.selected + 1, (int)dialog->files.count - 1);
}

static void draw_choices(Unplaced *dialog, Ui *ui, Rect rest) {
    const HandinFile *file = file_at(dialog, dialog->shown);
    const Rect buttons = cut_bottom(&rest, CONTROL_HEIGHT, SPACE);
    const Rect name = is_new_student(dialog) ? cut_bottom(&rest, CONTROL_HEIGHT, SPACE) : (Rect){0};
    const Rect choices = cut_bottom(&rest, CAPTION_HEIGHT + CONTROL_HEIGHT + SPACE_HALF, SPACE);
    draw_outline(ui->draw, rest, CONTROL_RADIUS - 2, 1, ui->theme->border);
    karel_source_view_draw(&dialog->source, ui, rect_inset(rest, 1, 2), (CodeMarks){0});
    if (!file->text) {
        ui_paragraph(ui, rect_inset(rest, SPACE_GAP, SPACE_GAP), STYLE_MUTED, ALIGN_LEFT, 0,
                     "This file has no text to show, so it cannot be marked.");
    }
    Rect left = layout_column(choices, 0, 2, SPACE);
    Rect right = layout_column(choices, 1, 2, SPACE);
    ui_dropdown(ui, ui_field(ui, &left, "Student"), "Student", dialog->students.items,
                (int)dialog->students.count, &dialog->student, NULL);
    ui_dropdown(ui, ui_field(ui, &right, "Problem"), "Problem", dialog->problems.items,
                (int)dialog->problems.count, &dialog->problem, NULL);
    if (!rect_is_empty(name))
        ui_text_field(ui, name, "Name", &dialog->name, "The student's name");
    const bool places = ui_button(ui, layout_column(buttons, 0, 2, SPACE), "Place it", BUTTON_PLAIN,
                                  refusal(dialog, file));
    const bool placed = karel_notes_placement(&dialog->session->notes, file) != NULL;
    const bool takes_back = ui_button(ui, layout_column(buttons, 1, 2, SPACE), "Take it back",
                                      BUTTON_PLAIN, placed ? NULL : "It was not placed by hand.");
    if (places)
        place(dialog, file);
    if (takes_back)
        karel_notes_unplace(&dialog->session->notes, file);
    if (places || takes_back) {
        dialog->changed = true;
        karel_session_note_change(dialog->session);
    }
}

static bool draw(void *context, Ui *ui, Rect body) {
    Unplaced *dialog = context;
    if (dialog->session->phase != CLASS_MARKED)
        return false;
    Rect foot = cut_bottom(&body, CONTROL_HEIGHT, SPACE_GAP);
    if (dialog->files.count == 0) {
        ui_label(ui, body, STYLE_MUTED, ALIGN_CENTER, "Every file has a student and a problem.");
    } else {
        draw_list(dialog, ui, cut_left(&body, LIST_WIDTH, SPACE_GAP));
        if (dialog->shown != dialog->list.selected)
            suggest(dialog);
        draw_choices(dialog, ui, body);
    }
    const bool done = ui_dialog_button(ui, &foot, "Done", BUTTON_PRIMARY, NULL);
    ui_label(ui, foot, STYLE_MUTED, ALIGN_LEFT,
             dialog->changed ? "The class is marked again when you are done."
                             : "A file here is in no mark until you place it.");
    return !done;
}

static void close_dialog(void *context) {
    Unplaced *dialog = context;
    if (dialog->changed && dialog->session->path)
        karel_session_interrupt(dialog->session);
    karel_source_view_free(&dialog->source);
    text_edit_free(&dialog->name.edit);
    ARRAY_FREE(&dialog->files);
    ARRAY_FREE(&dialog->students);
    ARRAY_FREE(&dialog->problems);
    free(dialog);
}

void karel_unplaced_dialog(ClassSession *session) {
    const Classroom *room = &session->room;
    Unplaced *dialog = NEW(Unplaced);
    *dialog = (Unplaced){.session = session, .shown = -1};
    for (int has_text = 1; has_text >= 0; has_text--) { /* those that can be placed come first */
        for (size_t i = 0; i < session->unplaced.count; i++) {
            const int file = session->unplaced.items[i];
            if ((room->collection.files.items[file].text != NULL) == has_text)
                ARRAY_PUSH(&dialog->files, file);
        }
    }
    for (size_t i = 0; i < room->collection.files.count; i++) {
        const HandinFile *file = &room->collection.files.items[i];
        if (!karel_unplaced_reason(file) && karel_notes_placement(&session->notes, file))
            ARRAY_PUSH(&dialog->files, (int)i);
    }
    for (int i = 0; i < karel_class_students(room); i++)
        ARRAY_PUSH(&dialog->students, karel_class_student(room, i)->name);
    ARRAY_PUSH(&dialog->students, "Somebody else…");
    for (int i = 0; i < karel_class_problems(room); i++)
        ARRAY_PUSH(&dialog->problems, room->assignment->items[i].title);
    ARRAY_PUSH(&dialog->problems, "None: a program uses it");
    host_dialog(session->host, &(DialogRequest){.title = "Unplaced files",
                                                .width = WIDTH,
                                                .height = HEIGHT,
                                                .on_draw = draw,
                                                .on_close = close_dialog,
                                                .context = dialog,
                                                .focus = LIST});
}
