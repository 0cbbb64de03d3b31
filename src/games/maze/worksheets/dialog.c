#include "games/maze/worksheets/dialog.h"

#include "base/path.h"
#include "base/str.h"
#include "base/utf8.h"
#include "engine/print/preview.h"
#include "engine/print/printing.h"
#include "games/maze/scene/actions.h"
#include "games/maze/worksheets/worksheet.h"
#include "platform/draw_text.h"
#include "ui/art.h"
#include "ui/text_field.h"

#include <string.h>

static const float DIALOG_WIDTH = 780;
static const float DIALOG_HEIGHT = 470;
static const float FORM_WIDTH = 360;
static const float TOGGLE_WIDTH = 150;
static const char USUAL_TITLE[] = "Mazes";

enum {
    USUAL_COUNT = 6,
    MOST_AT_ONCE = 40, /* more are made in the background */
    POLL_MS = 30,
};

typedef struct {
    Host *host;
    WorksheetOrder order; /* the sheet has its own copy, which a job may be reading */
    MazeWorksheet sheet;
    TextField title;
    int page;
    Job making;
    bool made;
    Printing printing;
} Worksheets;

static void read_choices(Worksheets *dialog, const Settings *settings) {
    dialog->order = (WorksheetOrder){
        .count = settings_int(settings, "maze.sheets.count", 1, WORKSHEET_MOST_MAZES, USUAL_COUNT),
        .layout = settings_choice(settings, "maze.sheets.per_page", WORKSHEET_LAYOUT_NAMES,
                                  WORKSHEET_LAYOUTS, 1),
        .grid = settings_choice(settings, "maze.sheets.grid", WORKSHEET_GRID_NAMES, WORKSHEET_GRIDS,
                                WORKSHEET_MIXED),
        .outline = (MazeOutline)settings_choice(settings, "maze.sheets.outline", MAZE_OUTLINE_NAMES,
                                                OUTLINE_WORD, OUTLINE_PLAIN),
        .level = (WorksheetLevel)settings_choice(settings, "maze.sheets.difficulty",
                                                 WORKSHEET_LEVEL_NAMES, LEVEL_COUNT, LEVEL_RISING),
        .paper =
            (Paper)settings_choice(settings, "print.paper", PAPER_NAMES, PAPER_COUNT, PAPER_A4),
    };
    dialog->sheet.answers = settings_bool(settings, "maze.sheets.answers", true);
    utf8_copy(dialog->sheet.title, sizeof dialog->sheet.title,
              settings_text(settings, "maze.sheets.title", USUAL_TITLE));
}

static void write_choices(const Worksheets *dialog, Settings *settings) {
    const WorksheetOrder *order = &dialog->order;
    settings_set_int(settings, "maze.sheets.count", order->count);
    settings_set_text(settings, "maze.sheets.per_page", WORKSHEET_LAYOUT_NAMES[order->layout]);
    settings_set_text(settings, "maze.sheets.grid", WORKSHEET_GRID_NAMES[order->grid]);
    settings_set_text(settings, "maze.sheets.outline", MAZE_OUTLINE_NAMES[order->outline]);
    settings_set_text(settings, "maze.sheets.difficulty", WORKSHEET_LEVEL_NAMES[order->level]);
    settings_set_text(settings, "print.paper", PAPER_NAMES[order->paper]);
    settings_set_bool(settings, "maze.sheets.answers", dialog->sheet.answers);
    settings_set_text(settings, "maze.sheets.title", dialog->sheet.title);
}

static bool make_mazes(void *context, Progress progress, Error *error) {
    return maze_worksheet_make(context, progress, error);
}

static void make_again(Worksheets *dialog) {
    job_stop(&dialog->making);
    dialog->sheet.order = dialog->order;
    job_start(&dialog->making, NULL, make_mazes, &dialog->sheet);
    dialog->made = dialog->order.count <= MOST_AT_ONCE && job_wait(&dialog->making) == JOB_DONE;
}

static bool choose_grid_and_outline(Ui *ui, Rect *form, WorksheetOrder *order) {
    const char *grids[WORKSHEET_GRIDS] = {[WORKSHEET_MIXED] = "Mixed"};
    const char *outlines[OUTLINE_WORD];
    for (int i = 0; i < GRID_KINDS; i++)
        grids[i] = MAZE_ACTIONS[MAZE_FIRST_GRID + i].label;
    for (int i = 0; i < OUTLINE_WORD; i++)
        outlines[i] = MAZE_ACTIONS[MAZE_FIRST_OUTLINE + i].label;
    Rect left = layout_column(*form, 0, 2, SPACE_GAP);
    Rect right = layout_column(*form, 1, 2, SPACE_GAP);
    int outline = (int)order->outline;
    bool changed = ui_dropdown(ui, ui_field(ui, &left, "Grid"), "Grid", grids, WORKSHEET_GRIDS,
                               &order->grid, NULL);
    changed |= ui_dropdown(ui, ui_field(ui, &right, "Outline"), "Outline", outlines, OUTLINE_WORD,
                           &outline, NULL);
    order->outline = (MazeOutline)outline;
    cut_top(form, left.y - form->y, 0);
    return changed;
}

static bool choose_count_and_paper(Ui *ui, Rect *form, WorksheetOrder *order) {
    static const char *const PAPERS[PAPER_COUNT] = {"A4", "Letter"};
    Rect left = layout_column(*form, 0, 2, SPACE_GAP);
    Rect right = layout_column(*form, 1, 2, SPACE_GAP);
    int paper = (int)order->paper;
    bool changed = ui_stepper(ui, ui_field(ui, &left, "How many mazes"), "Mazes", &order->count, 1,
                              WORKSHEET_MOST_MAZES, NULL);
    changed |=
        ui_dropdown(ui, ui_field(ui, &right, "Paper"), "Paper", PAPERS, PAPER_COUNT, &paper, NULL);
    order->paper = (Paper)paper;
    cut_top(form, left.y - form->y, 0);
    return changed;
}

static void draw_choices(Worksheets *dialog, Ui *ui, Rect *form) {
    static const char *const LEVELS[LEVEL_COUNT] = {"Easy", "Medium", "Hard", "Rising"};
    WorksheetOrder *order = &dialog->order;
    int level = (int)order->level;
    if (ui_text_field(ui, ui_field(ui, form, "Title"), "Title", &dialog->title, NULL))
        utf8_copy(dialog->sheet.title, sizeof dialog->sheet.title,
                  text_edit_text(&dialog->title.edit));
    bool changed = choose_grid_and_outline(ui, form, order);
    changed |= ui_segments(ui, ui_field(ui, form, "Difficulty"), "Difficulty", LEVELS, LEVEL_COUNT,
                           &level, NULL);
    order->level = (WorksheetLevel)level;
    changed |= choose_count_and_paper(ui, form, order);
    changed |= ui_segments(ui, ui_field(ui, form, "Mazes on a page"), "On a page",
                           WORKSHEET_LAYOUT_NAMES, WORKSHEET_LAYOUTS, &order->layout, NULL);
    Rect line = cut_top(form, CONTROL_HEIGHT, SPACE_HALF);
    ui_toggle(ui, cut_left(&line, TOGGLE_WIDTH, 0), "Answer pages", &dialog->sheet.answers, NULL);
    if (ui_button(ui, cut_right(&line, ui_button_width(ui, "Other mazes"), 0), "Other mazes",
                  BUTTON_PLAIN, NULL)) {
        order->seed = host_seed(dialog->host);
        changed = true;
    }
    if (changed)
        make_again(dialog);
}

/* A number that was typed just before the click may have started the making again. */
static bool deliver(Worksheets *dialog, const char *path, Error *error) {
    if (job_is_running(&dialog->making))
        dialog->made = job_wait(&dialog->making) == JOB_DONE;
    if (!dialog->made)
        return error_set(error, "%s", dialog->making.error.message);
    const Printout printout = maze_worksheet_printout(&dialog->sheet);
    printing_start(&dialog->printing, dialog->host, &printout, path);
    return true;
}

static bool save_as(void *context, const char *path, Error *error) {
    return deliver(context, path, error);
}

static void ask_for_name(Worksheets *dialog) {
    char *title = string_trimmed(dialog->sheet.title);
    const Label name = format_label("%s.pdf", title);
    const bool fits =
        title[0] && string_ends_with_folded(name.text, ".pdf") && path_check_name(name.text, NULL);
    const FileRequest request = {
        .purpose = FILE_TO_WRITE,
        .title = "Save the worksheets",
        .verb = "Save",
        .extensions = ".pdf",
        .suggested = fits ? name.text : "Mazes.pdf",
        .on_choose = save_as,
        .context = dialog,
    };
    host_ask_file(dialog->host, &request);
    free(title);
}

/* False for Cancel. */
static bool draw_buttons(Worksheets *dialog, Ui *ui, Rect row, const char *disabled) {
    enum { BUTTONS = 3 };
    const bool cancelled =
        ui_button(ui, layout_column(row, 0, BUTTONS, SPACE), "Cancel", BUTTON_PLAIN, NULL);
    if (ui_button(ui, layout_column(row, 1, BUTTONS, SPACE), "Save PDF…", BUTTON_PLAIN, disabled))
        ask_for_name(dialog);
    if (ui_button(ui, layout_column(row, 2, BUTTONS, SPACE), "Print…", BUTTON_PRIMARY, disabled))
        deliver(dialog, NULL, NULL);
    return !cancelled;
}

static bool draw_writing(const Worksheets *dialog, Ui *ui, Rect form) {
    const Reply reply =
        ui_button(ui, cut_bottom(&form, CONTROL_HEIGHT, 0), "Cancel", BUTTON_PLAIN, NULL)
            ? REPLY_CANCEL
            : REPLY_NONE;
    Rect middle = layout_center(form, form.w, 2 * ROW_HEIGHT);
    ui_label(ui, cut_top(&middle, ROW_HEIGHT, SPACE), STYLE_STRONG, ALIGN_CENTER,
             "Writing the pages");
    ui_progress(ui, cut_top(&middle, SPACE, 0), job_share(&dialog->printing.job));
    return reply == REPLY_NONE;
}

/* So that the answers can be kept out of the photocopier. */
static Label describe_pages(const MazeWorksheet *sheet) {
    const int puzzles = maze_worksheet_puzzle_pages(&sheet->order);
    const int answers = maze_worksheet_printout(sheet).page_count - puzzles;
    const Label pages = format_counted(puzzles, "page", "pages");
    if (answers == 0)
        return format_label("%s of mazes, no two alike.", pages.text);
    return format_label("%s of mazes, no two alike, then %s of answers.", pages.text,
                        format_count(answers).text);
}

static bool draw_form(Worksheets *dialog, Ui *ui, Rect form) {
    const Rect buttons = cut_bottom(&form, CONTROL_HEIGHT, SPACE_HALF);
    draw_choices(dialog, ui, &form);
    Error error;
    char problem[ERROR_TEXT_SIZE];
    const char *disabled = dialog->made ? NULL : "The mazes are not ready";
    if (!heading_check_title(dialog->sheet.title, draw_fonts(ui->draw), &error)) {
        disabled = error_sentence(&error, problem, sizeof problem);
        ui_label_colored(ui, form, STYLE_SMALL, ALIGN_LEFT, ui->theme->bad, problem);
    } else if (dialog->made && dialog->sheet.cramped) {
        ui_label_colored(ui, form, STYLE_SMALL, ALIGN_LEFT, ui->theme->warning,
                         "Easy passages are under 5 mm: put fewer on a page.");
    } else {
        ui_label(ui, form, STYLE_SMALL, ALIGN_LEFT, describe_pages(&dialog->sheet).text);
    }
    return draw_buttons(dialog, ui, buttons, disabled);
}

static bool draw(void *context, Ui *ui, Rect body) {
    Worksheets *dialog = context;
    dialog->made |= job_poll(&dialog->making) == JOB_DONE;
    if (printing_poll(&dialog->printing, dialog->host))
        return false;
    const Rect form = cut_left(&body, FORM_WIDTH, SPACE_MARGIN);
    const bool stays = job_is_running(&dialog->printing.job) ? draw_writing(dialog, ui, form)
                                                             : draw_form(dialog, ui, form);
    const bool making = job_is_running(&dialog->making);
    if (making || job_is_running(&dialog->printing.job))
        ui_wake_in(ui, POLL_MS);
    const Label wait =
        format_label("Making the mazes: %d%%", (int)(job_share(&dialog->making) * PERCENT));
    const Printout printout = maze_worksheet_printout(&dialog->sheet);
    preview_draw(ui, body, &printout, &dialog->page,
                 making         ? wait.text
                 : dialog->made ? NULL
                                : dialog->making.error.message);
    return stays;
}

static void release(void *context) {
    Worksheets *dialog = context;
    job_stop(&dialog->making);
    printing_stop(&dialog->printing);
    write_choices(dialog, dialog->host->settings);
    maze_worksheet_free(&dialog->sheet);
    text_edit_free(&dialog->title.edit);
    free(dialog);
}

void maze_show_worksheets(Host *host) {
    Worksheets *dialog = NEW(Worksheets);
    dialog->host = host;
    read_choices(dialog, host->settings);
    dialog->order.seed = host_seed(host);
    dialog->title.edit.limit = HEADING_LONGEST_TITLE;
    text_edit_set(&dialog->title.edit, dialog->sheet.title);
    text_edit_select_all(&dialog->title.edit);
    make_again(dialog);
    const DialogRequest request = {
        .title = "Worksheets",
        .width = DIALOG_WIDTH,
        .height = DIALOG_HEIGHT,
        .on_draw = draw,
        .on_close = release,
        .context = dialog,
        .focus = "Title",
    };
    host_dialog(host, &request);
}
