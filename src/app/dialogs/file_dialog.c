#include "app/dialogs/file_dialog.h"

#include "app/dialogs/file_names.h"
#include "base/path.h"
#include "base/str.h"
#include "ui/art.h"
#include "ui/scroll.h"
#include "ui/text_field.h"

#include <time.h>

static const char FIELD[] = "File name";
static const Vec SIZE = {520, 364};
static const float LIST_ROW = 40;
static const float DATE_WIDTH = 92;
static const float NAME_SHARE = 0.46F;
static const float PROBLEM_ROOM = 100;

typedef struct {
    Dialog dialog;
    Host *host;
    FileRequest request;
    NameRules rules;
    TextField field;
    Listing listing;
    List list;
    char problem[ERROR_TEXT_SIZE];
    char *to_replace; /* while that is being asked about */
} FileDialog;

static void set_problem(FileDialog *own, const Error *error) {
    error_sentence(error, own->problem, sizeof own->problem);
}

static void narrow(FileDialog *own) {
    listing_update(&own->listing, &own->rules, text_edit_text(&own->field.edit));
    own->list = (List){.selected = -1};
    own->problem[0] = '\0';
}

static void deliver(FileDialog *own, const char *path) {
    Error error;
    const bool in_own_folder =
        own->rules.purpose == FILE_TO_WRITE && string_starts_with(path, own->rules.folder);
    own->dialog.closed = (!in_own_folder || file_make_folders(own->rules.folder, &error)) &&
                         own->request.on_choose(own->request.context, path, &error);
    if (!own->dialog.closed)
        set_problem(own, &error);
}

static void replace_if_agreed(void *context, int answer) {
    FileDialog *own = context;
    if (answer == 0)
        deliver(own, own->to_replace);
    free(own->to_replace);
    own->to_replace = NULL;
}

static void ask_to_replace(FileDialog *own, const char *path) {
    char *message =
        string_printf("“%s” already exists. What it holds now would be lost.", path_name(path));
    own->to_replace = string_copy(path);
    host_ask(own->host, &(Question){.title = "Replace the file?",
                                    .message = message,
                                    .answers = {"Replace"},
                                    .on_answer = replace_if_agreed,
                                    .context = own});
    free(message);
}

static void enter_folder(FileDialog *own, const char *path) {
    char *inside = string_printf("%s%s", path, path_name(path)[0] ? "/" : "");
    text_edit_set(&own->field.edit, inside);
    narrow(own);
    free(inside);
}

static void confirm(FileDialog *own) {
    Error error;
    char *path = file_name_resolve(&own->rules, text_edit_text(&own->field.edit), &error);
    const FileKind kind = path ? file_info(path).kind : FILE_MISSING;
    if (!path)
        set_problem(own, &error);
    else if (kind == FILE_FOLDER && own->rules.purpose == FILE_TO_OPEN)
        enter_folder(own, path);
    else if (kind == FILE_REGULAR && own->rules.purpose == FILE_TO_WRITE)
        ask_to_replace(own, path);
    else
        deliver(own, path);
    free(path);
}

/* The list is not narrowed to a picked name, so that the arrows can go on through it. */
static void pick(FileDialog *own) {
    char *name = listing_pick(&own->listing, &own->rules, own->list.selected);
    text_edit_set(&own->field.edit, name);
    own->problem[0] = '\0';
    free(name);
}

static void step_from_field(FileDialog *own, Ui *ui, float view_height) {
    const int count = (int)own->listing.matches.count;
    const int step = count > 0 && ui_has_focus(ui, FIELD)
                         ? (int)ui_take_key(ui, KEY_DOWN) - (int)ui_take_key(ui, KEY_UP)
                         : 0;
    if (step == 0)
        return;
    own->list.selected = CLAMP(own->list.selected + step, 0, count - 1);
    scroll_reveal(&own->list.scroll, view_height, (float)own->list.selected * LIST_ROW, LIST_ROW);
    pick(own);
}

/* The names in view take what their descriptions do not need. */
static float name_column_width(FileDialog *own, Ui *ui, const ListView *view) {
    const float room = list_row(view, 0).w - DATE_WIDTH - 2 * SPACE;
    float names = 0;
    float descriptions = 0;
    for (int i = view->first; i < view->end; i++) {
        const Listed *entry = listing_get(&own->listing, i);
        names = fmaxf(names, ceilf(ui_text_width(ui, STYLE_STRONG, entry->shown)));
        descriptions =
            fmaxf(descriptions, ceilf(ui_text_width(ui, STYLE_MUTED, entry->description.text)));
    }
    return fmaxf(room * NAME_SHARE, fminf(names + SPACE, room - descriptions));
}

static void draw_entry(Ui *ui, Rect row, const Listed *entry, float name_width) {
    draw_rect(ui->draw, (Rect){row.x, rect_bottom(row) - 1, row.w, 1}, ui->theme->border);
    ui_label(ui, cut_right(&row, DATE_WIDTH, SPACE), STYLE_SMALL, ALIGN_RIGHT,
             format_date(entry->info.modified, time(NULL)).text);
    ui_label(ui, cut_left(&row, name_width, SPACE), STYLE_STRONG, ALIGN_LEFT, entry->shown);
    ui_label(ui, row, STYLE_MUTED, ALIGN_LEFT, entry->description.text);
}

static void draw_list_title(const FileDialog *own, Ui *ui, Rect rect) {
    const char *folder = own->listing.folder;
    const char *name = path_name(folder);
    const Label title =
        format_label("%s %s%s", own->rules.purpose == FILE_TO_WRITE ? "Already in" : "In",
                     name[0] ? name : folder, name[0] ? "/" : "");
    ui_area(ui, "folder", rect, 0);
    ui_tooltip(ui, folder);
    ui_label(ui, rect, STYLE_CAPTION, ALIGN_LEFT, title.text);
    draw_rect(ui->draw, (Rect){rect.x, rect_bottom(rect) - 1, rect.w, 1}, ui->theme->border);
}

/* Returns whether an entry was chosen outright. */
static bool draw_list(FileDialog *own, Ui *ui, Rect rect) {
    draw_list_title(own, ui, cut_top(&rect, ROW_HEIGHT, 0));
    step_from_field(own, ui, rect.h);
    const int count = (int)own->listing.matches.count;
    const ListView view =
        list_begin(ui, "files", &own->list, rect_inset(rect, -SPACE, 0), count, LIST_ROW);
    const float name_width = name_column_width(own, ui, &view);
    for (int i = view.first; i < view.end; i++)
        draw_entry(ui, list_row(&view, i), listing_get(&own->listing, i), name_width);
    list_end(ui);
    if (count == 0) {
        const bool searching = own->listing.entries.count > 0;
        ui_label(ui, rect, STYLE_MUTED, ALIGN_CENTER,
                 searching ? "No names like that" : "Nothing here yet");
    }
    if (view.changed)
        pick(own);
    return view.activated;
}

static bool draw(Dialog *dialog, Ui *ui, Rect body) {
    FileDialog *own = (FileDialog *)dialog;
    const Reply reply = ui_dialog_buttons(ui, &body, own->request.verb, NULL);
    const bool for_folder = own->rules.purpose == FOLDER_TO_OPEN;
    const Rect field = ui_field(ui, &body, for_folder ? "Folder" : FIELD);
    if (ui_text_field(ui, field, FIELD, &own->field,
                      own->rules.purpose == FILE_TO_WRITE ? NULL
                                                          : "A name from the list, or a path"))
        narrow(own);
    if (own->problem[0])
        cut_top(
            &body,
            dialog_problem(ui, (Rect){body.x, body.y - SPACE, body.w, PROBLEM_ROOM}, own->problem),
            0);
    const bool activated = draw_list(own, ui, body);
    const bool on_folder = own->list.selected >= 0 &&
                           listing_get(&own->listing, own->list.selected)->info.kind == FILE_FOLDER;
    if (on_folder && (activated || (reply == REPLY_CONFIRM && !for_folder)))
        narrow(own);
    else if (activated || reply == REPLY_CONFIRM)
        confirm(own);
    return reply != REPLY_CANCEL;
}

static void release(Dialog *dialog) {
    FileDialog *own = (FileDialog *)dialog;
    if (own->request.on_close)
        own->request.on_close(own->request.context);
    text_edit_free(&own->field.edit);
    listing_free(&own->listing);
    file_request_free(&own->request);
}

void file_dialog_open(Host *host, const FileRequest *request) {
    FileDialog *own = NEW(FileDialog);
    own->dialog = (Dialog){.title = format_label("%s", request->title),
                           .size = SIZE,
                           .draw = draw,
                           .release = release,
                           .focus = FIELD};
    own->host = host;
    own->request = file_request_copy(request);
    own->rules = (NameRules){.purpose = request->purpose,
                             .folder = request->folder ? own->request.folder : host->saves_folder,
                             .extensions = own->request.extensions};
    narrow(own);
    text_edit_set(&own->field.edit, request->suggested ? request->suggested : "");
    own->field.edit.anchor = 0;
    dialogs_push(host->dialogs, &own->dialog);
}
