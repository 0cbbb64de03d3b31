#include "games/karel/scene/lessons/sheet.h"

#include "ui/art.h"

static const float SHEET_WIDTH = 820;
static const float SHEET_HEIGHT = 400;
static const float TEXT_WIDTH = 400;

typedef struct {
    const char *caption;
    const char *text;
} Passage;

/* Returns the height. It only measures if `drawn` is false. */
static float lay_passages(const LessonSheet *sheet, const KarelStudio *studio, Ui *ui, Rect rest,
                          bool drawn) {
    const Lesson *lesson = studio->lesson;
    const Passage passages[] = {
        {.caption = "THE IDEA", .text = lesson->idea},
        {.caption = "YOUR TASK", .text = lesson->task},
        {.caption = "HINT", .text = sheet->hint_shown ? lesson->hint : NULL}};
    float y = 0;
    for (int i = 0; i < COUNT_OF(passages); i++) {
        if (!passages[i].text)
            continue;
        char *text = karel_lesson_wording(passages[i].text, studio->language);
        const float height = ui_paragraph_height(ui, rest.w, STYLE_BODY, text);
        if (y > 0)
            y += SPACE_GAP;
        if (drawn) {
            ui_label(ui, (Rect){rest.x, rest.y + y, rest.w, CAPTION_HEIGHT}, STYLE_CAPTION,
                     ALIGN_LEFT, passages[i].caption);
            ui_paragraph(ui, (Rect){rest.x, rest.y + y + CAPTION_HEIGHT, rest.w, height},
                         STYLE_BODY, ALIGN_LEFT, 0, text);
        }
        y += CAPTION_HEIGHT + height;
        free(text);
    }
    return y;
}

static void draw_text_column(LessonSheet *sheet, const KarelStudio *studio, Ui *ui, Rect view) {
    Scroll *scroll = &sheet->scroll;
    const float width = view.w - SPACE_GAP;
    const float height = lay_passages(sheet, studio, ui, (Rect){.w = width}, false);
    if (height > view.h && ui_area(ui, "Text", view, AREA_FOCUSABLE | AREA_NO_CLICK).focused) {
        scroll_by_keys(ui, scroll, view.h);
        ui_focus_ring(ui, view, SPACE_HALF);
    }
    scroll->offset = fminf(scroll->offset, fmaxf(0, height - view.h));
    Rect content = scroll_begin(ui, scroll, view, height);
    content.w = width;
    lay_passages(sheet, studio, ui, content, true);
    scroll_end(ui);
}

static void draw_worlds(LessonSheet *sheet, KarelLessons *lessons, Ui *ui, Rect rect) {
    const Lesson *lesson = lessons->studio->lesson;
    Label labels[LESSON_MAX_WORLDS];
    const char *choices[LESSON_MAX_WORLDS];
    for (int i = 0; i < lesson->world_count; i++) {
        labels[i] = format_label("World %d of %d: %s", i + 1, lesson->world_count,
                                 karel_lesson_world_label(lesson, i).text);
        choices[i] = labels[i].text;
    }
    if (lesson->world_count > 1) {
        ui_dropdown(ui, cut_top(&rect, CONTROL_HEIGHT, SPACE), "Pictured world", choices,
                    lesson->world_count, &sheet->world, NULL);
    }
    karel_lesson_pictures_draw(&lessons->pictures, ui, rect, lesson,
                               CLAMP(sheet->world, 0, lesson->world_count - 1));
}

/* The hint comes last, so it is scrolled to. */
static void reveal_hint(LessonSheet *sheet) {
    sheet->hint_shown = true;
    sheet->scroll.offset = INFINITY;
}

/* The hint is offered first, and the solution only after it. True if the solution is asked for. */
static bool offer_help(LessonSheet *sheet, const KarelStudio *studio, Ui *ui, Rect row) {
    const Lesson *lesson = studio->lesson;
    const bool hints = lesson->hint && !sheet->hint_shown;
    const char *label = hints ? "Show a hint" : "Show a solution";
    if (!hints && (!karel_lesson_has_solution(lesson) || karel_lesson_is_example(studio)))
        return false;
    if (!ui_button(ui, cut_left(&row, ui_button_width(ui, label), 0), label, BUTTON_PLAIN, NULL))
        return false;
    if (hints)
        reveal_hint(sheet);
    return !hints;
}

bool karel_lesson_sheet_draw(LessonSheet *sheet, KarelLessons *lessons, Ui *ui, Rect body,
                             LessonChoice *choice) {
    const KarelStudio *studio = lessons->studio;
    if (!studio->lesson)
        return false;
    Rect row = cut_bottom(&body, CONTROL_HEIGHT, SPACE_GAP);
    draw_text_column(sheet, studio, ui, cut_left(&body, TEXT_WIDTH, SPACE));
    draw_worlds(sheet, lessons, ui, body);
    if (offer_help(sheet, studio, ui, row)) {
        *choice = (LessonChoice){.lesson = studio->lesson, .as_example = true};
        return false;
    }
    return !ui_dialog_button(ui, &row, "Close", BUTTON_PRIMARY, NULL);
}

DialogRequest karel_lesson_sheet_begin(LessonSheet *sheet, const KarelStudio *studio,
                                       bool with_hint) {
    *sheet = (LessonSheet){.world = studio->lesson_world};
    if (with_hint)
        reveal_hint(sheet);
    return (DialogRequest){
        .title = studio->lesson->title, .width = SHEET_WIDTH, .height = SHEET_HEIGHT};
}
