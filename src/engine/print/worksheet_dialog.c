#include "engine/print/worksheet_dialog.h"

#include "base/path.h"
#include "base/str.h"
#include "base/utf8.h"
#include "engine/print/preview.h"
#include "engine/print/printing.h"
#include "platform/draw_text.h"
#include "ui/art.h"
#include "ui/text_field.h"

static const float DIALOG_WIDTH = 780;
static const float DIALOG_HEIGHT = 470;
static const float FORM_WIDTH = 360;
static const float TOGGLE_WIDTH = 150;
static const char PAPER_KEY[] = "print.paper";

enum { POLL_MS = 30 };

typedef struct {
    Host *host;
    WorksheetForm form;
    uint64_t seed;
    TextField title;
    int page;
    Job making;
    bool made;
    Printing printing;
} Worksheets;

Paper worksheet_remembered_paper(const Settings *settings) {
    return (Paper)settings_choice(settings, PAPER_KEY, PAPER_NAMES, PAPER_COUNT, PAPER_A4);
}

void worksheet_remember_paper(Settings *settings, Paper paper) {
    settings_set_text(settings, PAPER_KEY, PAPER_NAMES[paper]);
}

bool worksheet_choose_level(Ui *ui, Rect *form, WorksheetLevel *level) {
    static const char *const LEVELS[LEVEL_COUNT] = {"Easy", "Medium", "Hard", "Rising"};
    int chosen = (int)*level;
    const bool changed = ui_segments(ui, ui_field(ui, form, "Difficulty"), "Difficulty", LEVELS,
                                     LEVEL_COUNT, &chosen, NULL);
    *level = (WorksheetLevel)chosen;
    return changed;
}

bool worksheet_choose_count_and_paper(Ui *ui, Rect *form, const char *label, int *count, int most,
                                      Paper *paper) {
    static const char *const PAPERS[PAPER_COUNT] = {"A4", "Letter"};
    Rect left = layout_column(*form, 0, 2, SPACE_GAP);
    Rect right = layout_column(*form, 1, 2, SPACE_GAP);
    int chosen = (int)*paper;
    bool changed = ui_stepper(ui, ui_field(ui, &left, label), label, count, 1, most, NULL);
    changed |=
        ui_dropdown(ui, ui_field(ui, &right, "Paper"), "Paper", PAPERS, PAPER_COUNT, &chosen, NULL);
    *paper = (Paper)chosen;
    cut_top(form, left.y - form->y, 0);
    return changed;
}

static void make_again(Worksheets *dialog) {
    const WorksheetForm *form = &dialog->form;
    job_stop(&dialog->making);
    const bool quick = form->kind->prepare(form->context, dialog->seed);
    job_start(&dialog->making, NULL, form->kind->make, form->context);
    dialog->made = quick && job_wait(&dialog->making) == JOB_DONE;
}

static void draw_choices(Worksheets *dialog, Ui *ui, Rect *rest) {
    const WorksheetForm *form = &dialog->form;
    if (ui_text_field(ui, ui_field(ui, rest, "Title"), "Title", &dialog->title, NULL))
        utf8_copy(form->title, HEADING_LONGEST_TITLE + 1, text_edit_text(&dialog->title.edit));
    bool changed = form->kind->choose(form->context, ui, rest);
    Rect line = cut_top(rest, CONTROL_HEIGHT, SPACE_HALF);
    ui_toggle(ui, cut_left(&line, TOGGLE_WIDTH, 0), "Answer pages", form->answers, NULL);
    const Label other = format_label("Other %s", form->kind->things);
    if (ui_button(ui, cut_right(&line, ui_button_width(ui, other.text), 0), other.text,
                  BUTTON_PLAIN, NULL)) {
        dialog->seed = host_seed(dialog->host);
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
    const Printout printout = dialog->form.kind->printout(dialog->form.context);
    printing_start(&dialog->printing, dialog->host, &printout, path);
    return true;
}

static bool save_as(void *context, const char *path, Error *error) {
    return deliver(context, path, error);
}

static void ask_for_name(Worksheets *dialog) {
    char *title = string_trimmed(dialog->form.title);
    const Label name = format_label("%s.pdf", title);
    const bool fits =
        title[0] && string_ends_with_folded(name.text, ".pdf") && path_check_name(name.text, NULL);
    const Label usual = format_label("%s.pdf", dialog->form.kind->usual_title);
    const FileRequest request = {
        .purpose = FILE_TO_WRITE,
        .title = "Save the worksheets",
        .verb = "Save",
        .extensions = ".pdf",
        .suggested = fits ? name.text : usual.text,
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
static Label describe_pages(const WorksheetForm *form) {
    const int questions = form->kind->question_pages(form->context);
    const int answers = form->kind->printout(form->context).page_count - questions;
    const Label pages =
        format_label("%s of %s, no two alike", format_counted(questions, "page", "pages").text,
                     form->kind->things);
    if (answers == 0)
        return format_label("%s.", pages.text);
    return format_label("%s, then %s of answers.", pages.text, format_count(answers).text);
}

static bool draw_form(Worksheets *dialog, Ui *ui, Rect form) {
    const Rect buttons = cut_bottom(&form, CONTROL_HEIGHT, SPACE_HALF);
    draw_choices(dialog, ui, &form);
    Error error;
    char problem[ERROR_TEXT_SIZE];
    const WorksheetKind *kind = dialog->form.kind;
    const Label not_ready = format_label("The %s are not ready", kind->things);
    const char *disabled = dialog->made ? NULL : not_ready.text;
    const char *warning =
        dialog->made && kind->warning ? kind->warning(dialog->form.context) : NULL;
    if (!heading_check_title(dialog->form.title, draw_fonts(ui->draw), &error)) {
        disabled = error_sentence(&error, problem, sizeof problem);
        ui_label_colored(ui, form, STYLE_SMALL, ALIGN_LEFT, ui->theme->bad, problem);
    } else if (warning) {
        ui_label_colored(ui, form, STYLE_SMALL, ALIGN_LEFT, ui->theme->warning, warning);
    } else {
        ui_label(ui, cut_top(&form, fminf(form.h, ROW_HEIGHT), 0), STYLE_SMALL, ALIGN_LEFT,
                 describe_pages(&dialog->form).text);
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
    const Label wait = format_label("Making the %s: %d%%", dialog->form.kind->things,
                                    (int)(job_share(&dialog->making) * PERCENT));
    const Printout printout = dialog->form.kind->printout(dialog->form.context);
    preview_draw(ui, body, &printout, &dialog->page,
                 making         ? wait.text
                 : dialog->made ? NULL
                                : dialog->making.error.message);
    return stays;
}

static Label key_of(const WorksheetForm *form, const char *name) {
    return format_label("%s.%s", form->kind->settings, name);
}

static void release(void *context) {
    Worksheets *dialog = context;
    const WorksheetForm *form = &dialog->form;
    Settings *settings = dialog->host->settings;
    job_stop(&dialog->making);
    printing_stop(&dialog->printing);
    settings_set_bool(settings, key_of(form, "answers").text, *form->answers);
    settings_set_text(settings, key_of(form, "title").text, form->title);
    form->kind->release(form->context, settings);
    text_edit_free(&dialog->title.edit);
    free(dialog);
}

void worksheet_dialog_show(Host *host, const WorksheetForm *form) {
    Worksheets *dialog = NEW(Worksheets);
    dialog->host = host;
    dialog->form = *form;
    dialog->seed = host_seed(host);
    *form->answers = settings_bool(host->settings, key_of(form, "answers").text, true);
    utf8_copy(form->title, HEADING_LONGEST_TITLE + 1,
              settings_text(host->settings, key_of(form, "title").text, form->kind->usual_title));
    dialog->title.edit.limit = HEADING_LONGEST_TITLE;
    text_edit_set(&dialog->title.edit, form->title);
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
