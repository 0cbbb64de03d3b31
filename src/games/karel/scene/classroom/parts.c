#include "games/karel/scene/classroom/parts.h"

#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "games/karel/scene/world/still.h"
#include "platform/folders.h"
#include "ui/dialog.h"
#include "ui/text_field.h"

static const float PROMPT_WIDTH = 440;
static const float PROMPT_HEIGHT = 164;
static const float ROOMY_HEIGHT = 600;
static const float LARGEST_CELL = 44;
static const float TITLE_SHARE = 0.5F;
static const char PROMPT_FIELD[] = "Answer";
enum { MOST_MARKS = 400 };

typedef struct {
    Prompt prompt;
    Label caption;
    TextField field;
    char problem[ERROR_TEXT_SIZE];
} PromptDialog;

static bool draw_prompt(void *context, Ui *ui, Rect body) {
    PromptDialog *dialog = context;
    ui_label(ui, cut_top(&body, CAPTION_HEIGHT, SPACE_HALF), STYLE_MUTED, ALIGN_LEFT,
             dialog->caption.text);
    if (ui_text_field(ui, cut_top(&body, CONTROL_HEIGHT, SPACE), PROMPT_FIELD, &dialog->field,
                      NULL))
        dialog->problem[0] = '\0';
    const Reply reply = ui_dialog_buttons(ui, &body, dialog->prompt.verb, NULL);
    if (dialog->problem[0])
        dialog_problem(ui, body, dialog->problem);
    if (reply != REPLY_CONFIRM)
        return reply == REPLY_NONE;
    Error error;
    char *text = string_trimmed(text_edit_text(&dialog->field.edit));
    const bool taken = dialog->prompt.on_enter(dialog->prompt.context, text, &error);
    free(text);
    if (!taken)
        error_sentence(&error, dialog->problem, sizeof dialog->problem);
    return !taken;
}

static void close_prompt(void *context) {
    PromptDialog *dialog = context;
    text_edit_free(&dialog->field.edit);
    free(dialog);
}

void karel_prompt(Host *host, const Prompt *prompt) {
    PromptDialog *dialog = NEW(PromptDialog);
    dialog->prompt = *prompt;
    dialog->caption = format_label("%s", prompt->caption);
    text_edit_set(&dialog->field.edit, prompt->text);
    text_edit_select_all(&dialog->field.edit);
    dialog->field.edit.limit = LABEL_SIZE - 1;
    host_dialog(host, &(DialogRequest){.title = prompt->title,
                                       .width = PROMPT_WIDTH,
                                       .height = PROMPT_HEIGHT,
                                       .on_draw = draw_prompt,
                                       .on_close = close_prompt,
                                       .context = dialog,
                                       .focus = PROMPT_FIELD});
}

void karel_row_button(Host *host, Rect *row, KarelAction action, const char *label) {
    host_button(host, cut_left(row, ui_button_width(host->ui, label), SPACE), (int)action, label,
                BUTTON_PLAIN);
}

void karel_long_label(Ui *ui, Rect rect, TextStyle style, Color color, const char *text) {
    if (ui_text_width(ui, style, text) > rect.w) {
        ui_area(ui, "Long label", rect, AREA_KEEPS_FOCUS);
        ui_tooltip(ui, text);
    }
    ui_label_colored(ui, rect, style, ALIGN_LEFT, color, text);
}

void karel_draw_header(Host *host, Rect *area, const char *title, const char *detail,
                       const HeaderButton *buttons, int count) {
    Ui *ui = host->ui;
    const bool roomy = area->h >= ROOMY_HEIGHT;
    *area = roomy ? rect_inset(*area, SPACE_MARGIN, SPACE_GAP + SPACE_HALF)
                  : rect_inset(*area, SPACE_GAP, SPACE + 2);
    Rect row = cut_top(area, CONTROL_HEIGHT, roomy ? SPACE_GAP : SPACE + 2);
    float width = -SPACE;
    for (int i = 0; i < count; i++)
        width += buttons[i].label ? ui_button_width(ui, buttons[i].label) + SPACE : 0;
    Rect strip = cut_right(&row, width, SPACE_GAP);
    for (int i = 0; i < count; i++) {
        const HeaderButton *button = &buttons[i];
        if (button->label) {
            host_button(host, cut_left(&strip, ui_button_width(ui, button->label), SPACE),
                        (int)button->action, button->label, button->kind);
        }
    }
    /* Where the two do not fit side by side, the line goes below a smaller title. */
    const float title_width = ui_text_width(ui, STYLE_TITLE, title);
    if (title_width + SPACE_MARGIN + ui_text_width(ui, STYLE_MUTED, detail) <= row.w) {
        ui_label(ui, cut_left(&row, ceilf(title_width), SPACE_GAP), STYLE_TITLE, ALIGN_LEFT, title);
        ui_label(ui, rect_moved(row, 0, 2), STYLE_MUTED, ALIGN_LEFT, detail);
        return;
    }
    row = rect_inset(row, 0, -2);
    karel_long_label(ui, cut_top(&row, row.h * TITLE_SHARE + 2, 0), STYLE_HEADING, ui->theme->ink,
                     title);
    karel_long_label(ui, row, STYLE_SMALL, ui->theme->muted, detail);
}

static void frame_misses(Ui *ui, const GridView *view, const World *world, const KarelGoal *goal) {
    const float side = fmaxf(view->cell - SPACE_HALF, SPACE_HALF);
    int marks = 0;
    for (int corner = 0; corner < world_corners(world) && marks < MOST_MARKS; corner++) {
        if (!karel_goal_differs_at(goal, world, corner))
            continue;
        draw_outline(ui->draw, rect_around(karel_screen_position(view, world, corner), side, side),
                     SPACE_HALF, 2, ui->theme->bad);
        marks++;
    }
}

void karel_draw_picture(WorldRaster *raster, Ui *ui, Rect rect, const KarelGoal *shown,
                        const KarelGoal *goal) {
    const World *world = &shown->world;
    if (!ui->drawing || !karel_goal_exists(shown) || rect_is_empty(rect))
        return;
    const float cell =
        fminf(LARGEST_CELL, fminf(rect.w / (float)world->avenues, rect.h / (float)world->streets));
    rect.w = ceilf(cell * (float)world->avenues);
    rect.h = ceilf(cell * (float)world->streets);
    GridView view = {.largest_cell = cell};
    grid_view_layout(&view, ui, rect, world->avenues, world->streets);
    karel_draw_floor(raster, ui, &view, world);
    karel_draw_contents(ui, &view, world, true);
    if (goal)
        frame_misses(ui, &view, world, goal);
    if (shown->places_karel)
        karel_draw_standing(ui, &view, world);
}

bool karel_export_bytes(Host *host, const char *path, Buffer *bytes, const char *remark,
                        Error *error) {
    const bool written = file_write(path, buffer_text(bytes), bytes->length, error);
    buffer_free(bytes);
    if (written)
        host_file_written(host, "Exported", path, remark);
    return written;
}

void karel_ask_for_download(Host *host, FileRequest request, const char *earlier) {
    char *folder = earlier ? path_folder(earlier) : folders_find(FOLDER_DOWNLOADS);
    request.purpose = FILE_TO_OPEN;
    request.verb = "Open";
    request.folder = folder;
    host_ask_file(host, &request);
    free(folder);
}
