#include "games/maze/course/dialogs.h"

#include "base/path.h"
#include "base/str.h"
#include "games/maze/course/check.h"
#include "games/maze/course/test_files.h"
#include "ui/art.h"

#include <string.h>

static const float WIDTH = 680;
static const float ICON = 12;
static const float CODE_LINE = 19;
static const float NUMBERS_WIDTH = 40;
static const float FAULT_HEIGHT = 48;

typedef struct {
    Host *host;
    char *subject;
    char *name;
    char *output;
    MazeCheck check;
    MazeExcerpt excerpt;
} CheckDialog;

static bool has_excerpt(const MazeCheck *check) {
    return check->faulty && check->fault.line > 0;
}

static float excerpt_height(void) {
    return CAPTION_HEIGHT + EXCERPT_LINES * CODE_LINE + 2 * SPACE;
}

static void draw_verdict(Ui *ui, Rect line, const MazeCheckLine *verdict) {
    const Vec icon = rect_center(cut_left(&line, ICON + SPACE_HALF, SPACE));
    if (verdict->finding == FINDING_YES)
        ui_tick(ui, icon, ICON, ui->theme->good);
    else if (verdict->finding == FINDING_NO)
        ui_cross(ui, icon, ICON, ui->theme->bad);
    else
        draw_disc(ui->draw, icon, 2, ui->theme->muted);
    ui_label(ui, line, STYLE_STRONG, ALIGN_LEFT, verdict->text.text);
}

static void draw_excerpt(Ui *ui, Rect rect, const MazeExcerpt *excerpt, bool printed) {
    ui_label(ui, cut_top(&rect, CAPTION_HEIGHT, 0), STYLE_CAPTION, ALIGN_LEFT,
             printed ? "YOURS" : "EXPECTED");
    draw_round(ui->draw, rect, CONTROL_RADIUS, ui->theme->sunken);
    rect = rect_inset(rect, SPACE_HALF, SPACE);
    const float character = ui_text_width(ui, STYLE_CODE, "0000000000") / DECIMAL;
    const Color mark = printed ? ui->theme->bad : ui->theme->good;
    for (int row = 0; row < EXCERPT_LINES; row++) {
        const char *text = printed ? excerpt->printed[row] : excerpt->expected[row];
        Rect line = cut_top(&rect, CODE_LINE, 0);
        const Rect number = cut_left(&line, NUMBERS_WIDTH, SPACE);
        if (text[0] || row == excerpt->row)
            ui_label(ui, number, STYLE_SMALL, ALIGN_RIGHT,
                     format_label("%d", excerpt->first_line + row).text);
        if (row == excerpt->row) {
            const Rect place = {line.x + (float)excerpt->column * character, line.y, character,
                                line.h};
            draw_outline(ui->draw, rect_inset(place, -2 - 1, -1), 2, 2, mark);
        }
        if (text[0])
            ui_label(ui, line, STYLE_CODE, ALIGN_LEFT, text);
    }
}

/* A name that ends in .maze is never taken for output. */
static void open_as_maze(const CheckDialog *dialog) {
    char *name = string_printf("%s (printing).maze", dialog->name);
    host_open_text(dialog->host, name, dialog->output);
    free(name);
}

static bool draw_check(void *context, Ui *ui, Rect body) {
    const CheckDialog *dialog = context;
    const MazeCheck *check = &dialog->check;
    Rect buttons = cut_bottom(&body, CONTROL_HEIGHT, SPACE_GAP);
    const bool closed = ui_dialog_button(ui, &buttons, "Close", BUTTON_PRIMARY, NULL);
    const bool opened = ui_dialog_button(ui, &buttons, "Open as a maze", BUTTON_PLAIN, NULL);
    char text[ERROR_TEXT_SIZE];
    if (check->note.message[0])
        ui_label(ui, buttons, STYLE_SMALL, ALIGN_LEFT,
                 error_sentence(&check->note, text, sizeof text));
    ui_label(ui, cut_top(&body, CAPTION_HEIGHT, SPACE), STYLE_MUTED, ALIGN_LEFT, dialog->subject);
    MazeCheckLine verdicts[MAZE_CHECK_FINDINGS];
    const int count = maze_check_verdicts(check, verdicts);
    for (int i = 0; i < count; i++)
        draw_verdict(ui, cut_top(&body, ROW_HEIGHT, 0), &verdicts[i]);
    if (check->faulty)
        dialog_problem(ui, rect_moved(cut_top(&body, FAULT_HEIGHT, 0), 0, SPACE_HALF),
                       error_sentence(&check->fault, text, sizeof text));
    if (has_excerpt(check))
        draw_excerpt(ui, layout_column(body, 0, 2, SPACE_GAP), &dialog->excerpt, true);
    if (has_excerpt(check) && !check->matches)
        draw_excerpt(ui, layout_column(body, 1, 2, SPACE_GAP), &dialog->excerpt, false);
    if (opened)
        open_as_maze(dialog);
    return !closed && !opened;
}

static void release_check(void *context) {
    CheckDialog *dialog = context;
    free(dialog->subject);
    free(dialog->name);
    free(dialog->output);
    free(dialog);
}

bool maze_show_check(Host *host, const Maze *maze, const char *title, const char *path,
                     const Text *output, Error *error) {
    MazeCheck check;
    if (!maze_check_output(maze, output, &check, error))
        return false;
    CheckDialog *dialog = NEW(CheckDialog);
    *dialog = (CheckDialog){
        .host = host,
        .subject = string_printf("“%s” against %s", path_name(path), title),
        .name = path_stem(path),
        .output = string_copy(output->chars),
        .check = check,
    };
    if (has_excerpt(&check))
        dialog->excerpt = maze_check_excerpt(maze, output, &check);
    MazeCheckLine verdicts[MAZE_CHECK_FINDINGS];
    const float findings = (float)maze_check_verdicts(&check, verdicts) * ROW_HEIGHT +
                           (check.faulty ? FAULT_HEIGHT : 0) +
                           (has_excerpt(&check) ? excerpt_height() : 0);
    const DialogRequest request = {
        .title = check.faulty ? "The output has a fault" : "The output is right",
        .width = WIDTH,
        .height = CAPTION_HEIGHT + SPACE + findings + SPACE_GAP + CONTROL_HEIGHT,
        .on_draw = draw_check,
        .on_close = release_check,
        .context = dialog,
    };
    host_dialog(host, &request);
    return true;
}

static bool write_tests(void *context, const char *path, Error *error) {
    char *folder = path_join(path, "maze-tests");
    MazeTestCounts counts;
    const bool written = maze_write_test_files(folder, &counts, error);
    if (written)
        host_file_written(
            context, "Saved", folder,
            format_label(": %d good mazes and %d bad files", counts.good, counts.bad).text);
    free(folder);
    return written;
}

void maze_ask_for_test_folder(Host *host) {
    const FileRequest request = {
        .purpose = FOLDER_TO_OPEN,
        .title = "Where to put the folder “maze-tests”",
        .verb = "Write here",
        .extensions = "",
        .on_choose = write_tests,
        .context = host,
    };
    host_ask_file(host, &request);
}
