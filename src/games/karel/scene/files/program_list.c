#include "games/karel/scene/files/program_list.h"

#include "base/path.h"
#include "base/str.h"
#include "games/karel/scene/actions.h"

#include <string.h>

static const char FOLDER_SETTING[] = "karel.folder";
static const char LIST[] = "Programs";
static const char OTHER_FOLDER[] = "Another folder…";

static const float DIALOG_WIDTH = 840;
static const float DIALOG_HEIGHT = 420;
static const float LIST_WIDTH = 500;
static const float PROGRAM_SHARE = 0.56F;
enum { ROWS_ABOVE_CURRENT = 5 };

void karel_program_list_free(ProgramList *list) {
    karel_folder_free(&list->folder);
    karel_preview_free(&list->preview);
    *list = (ProgramList){0};
}

const char *karel_program_list_folder(const Settings *settings) {
    return settings_text(settings, FOLDER_SETTING, NULL);
}

bool karel_program_list_holds(const Settings *settings, const KarelDraft *draft) {
    const char *folder = karel_program_list_folder(settings);
    if (!folder || !draft->on_disk || !string_starts_with(draft->name, folder))
        return false;
    const char after = draft->name[strlen(folder)];
    return after == '/' || after == '\\';
}

bool karel_program_list_read(ProgramList *list, Settings *settings, const char *folder,
                             const char *open_path, Error *error) {
    ProgramFolder read = {0};
    if (!karel_folder_read(&read, folder, error)) {
        karel_folder_free(&read);
        return false;
    }
    karel_program_list_free(list);
    list->folder = read;
    list->previewed = -1;
    for (size_t i = 0; i < read.programs.count; i++) {
        if (string_equal(read.programs.items[i].path, open_path))
            list->rows.selected = (int)i;
    }
    list->rows.scroll.offset = ROW_HEIGHT * (float)MAX(0, list->rows.selected - ROWS_ABOVE_CURRENT);
    settings_set_text(settings, FOLDER_SETTING, read.path);
    return true;
}

DialogRequest karel_program_list_dialog(const ProgramList *list) {
    const char *name = path_name(list->folder.path);
    return (DialogRequest){.title = *name ? name : list->folder.path,
                           .width = DIALOG_WIDTH,
                           .height = DIALOG_HEIGHT,
                           .focus = LIST};
}

static Rect cut_program_column(Rect *row) {
    return cut_left(row, LIST_WIDTH * PROGRAM_SHARE, SPACE);
}

static void draw_row(Ui *ui, Rect row, const FolderProgram *program) {
    ui_label(ui, cut_program_column(&row), STYLE_STRONG, ALIGN_LEFT, program->name);
    ui_label(ui, row, STYLE_MUTED, ALIGN_LEFT, program->world ? path_name(program->world) : "None");
}

/* True if a row was chosen outright. */
static bool draw_rows(ProgramList *list, Ui *ui, Rect rect) {
    Rect titles = rect_inset(cut_top(&rect, CAPTION_HEIGHT, SPACE_HALF), SPACE, 0);
    ui_label(ui, cut_program_column(&titles), STYLE_CAPTION, ALIGN_LEFT, "PROGRAM");
    ui_label(ui, titles, STYLE_CAPTION, ALIGN_LEFT, "ITS WORLD");
    const int count = (int)list->folder.programs.count;
    const ListView view = list_begin(ui, LIST, &list->rows, rect, count, ROW_HEIGHT);
    for (int i = view.first; i < view.end; i++)
        draw_row(ui, list_row(&view, i), &list->folder.programs.items[i]);
    list_end(ui);
    return view.activated;
}

static void draw_preview(ProgramList *list, Ui *ui, Rect rect, int row) {
    const FolderProgram *program = &list->folder.programs.items[row];
    KarelStage *stage = &list->preview.stage;
    if (list->previewed != row) {
        const WorldDialect dialect = language_dialect(language_detect(program->path, NULL));
        list->previewed = row;
        karel_stage_free(stage);
        if (program->world)
            karel_stage_read_file(stage, program->world, dialect, &list->problem);
    }
    if (stage->text) {
        karel_preview_draw(&list->preview, ui, rect);
        return;
    }
    char cause[ERROR_TEXT_SIZE];
    const char *words = program->world
                            ? error_sentence(&list->problem, cause, sizeof cause)
                            : "No world has this program's name, so it opens in an empty one.";
    ui_paragraph(ui, rect, STYLE_MUTED, ALIGN_LEFT, 0, words);
}

bool karel_program_list_draw(ProgramList *list, Host *host, Rect body, const char **chosen) {
    Ui *ui = host->ui;
    Rect preview = body;
    Rect buttons = cut_bottom(&preview, CONTROL_HEIGHT, SPACE_GAP);
    const bool activated = draw_rows(list, ui, cut_left(&preview, LIST_WIDTH, SPACE_MARGIN));
    const int row = MAX(list->rows.selected, 0);
    draw_preview(list, ui, preview, row);

    const Rect other = cut_left(&buttons, ui_button_width(ui, OTHER_FOLDER), 0);
    if (ui_button(ui, other, OTHER_FOLDER, BUTTON_PLAIN, NULL)) {
        host_trigger(host, KAREL_DO_OPEN_FOLDER);
        return false;
    }
    const Reply reply = ui_dialog_buttons(ui, &body, "Open", NULL);
    if (activated || reply == REPLY_CONFIRM)
        *chosen = list->folder.programs.items[row].path;
    return !activated && reply == REPLY_NONE;
}
