/* The dialog on the open lesson: its task, idea and hint, and each world before and after. */
#include "games/karel/scene/lesson_parts.h"

#include "ui/art.h"

static const float SHEET_WIDTH = 820;
static const float SHEET_HEIGHT = 400;
static const float TEXT_WIDTH = 400;

typedef struct {
    const char *caption;
    const char *text;
} Passage;

/* Returns the height. It only measures if `drawn` is false. */
static float lay_passages(const KarelScene *scene, Ui *ui, Rect rest, bool drawn) {
    const Lesson *lesson = scene->studio.lesson;
    const Passage passages[] = {
        {.caption = "THE IDEA", .text = lesson->idea},
        {.caption = "YOUR TASK", .text = lesson->task},
        {.caption = "HINT", .text = scene->lessons.hint_shown ? lesson->hint : NULL}};
    float y = 0;
    for (int i = 0; i < COUNT_OF(passages); i++) {
        if (!passages[i].text)
            continue;
        char *text = karel_lesson_wording(passages[i].text, scene->studio.language);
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

static void draw_text_column(KarelScene *scene, Ui *ui, Rect view) {
    Scroll *scroll = &scene->lessons.sheet;
    const float width = view.w - SPACE_GAP;
    const float height = lay_passages(scene, ui, (Rect){.w = width}, false);
    if (height > view.h && ui_area(ui, "Text", view, AREA_FOCUSABLE | AREA_NO_CLICK).focused) {
        scroll_by_keys(ui, scroll, view.h);
        ui_focus_ring(ui, view, SPACE_HALF);
    }
    scroll->offset = fminf(scroll->offset, fmaxf(0, height - view.h));
    Rect content = scroll_begin(ui, scroll, view, height);
    content.w = width;
    lay_passages(scene, ui, content, true);
    scroll_end(ui);
}

static void draw_worlds(KarelScene *scene, Ui *ui, Rect rect) {
    const Lesson *lesson = scene->studio.lesson;
    LessonPane *pane = &scene->lessons;
    Label labels[LESSON_MAX_WORLDS];
    const char *choices[LESSON_MAX_WORLDS];
    for (int i = 0; i < lesson->world_count; i++) {
        labels[i] = format_label("World %d of %d: %s", i + 1, lesson->world_count,
                                 karel_lesson_world_label(lesson, i).text);
        choices[i] = labels[i].text;
    }
    if (lesson->world_count > 1) {
        ui_dropdown(ui, cut_top(&rect, CONTROL_HEIGHT, SPACE), "Pictured world", choices,
                    lesson->world_count, &pane->sheet_world, NULL);
    }
    karel_lesson_pictures_draw(&pane->pictures, ui, rect, lesson,
                               CLAMP(pane->sheet_world, 0, lesson->world_count - 1));
}

/* The hint comes last, so it is scrolled to. */
static void reveal_hint(LessonPane *pane) {
    pane->hint_shown = true;
    pane->sheet.offset = INFINITY;
}

/* The hint is offered first, and the solution only after it. False once the solution is opened. */
static bool offer_help(KarelScene *scene, Ui *ui, Rect row) {
    const Lesson *lesson = scene->studio.lesson;
    const bool hints = lesson->hint && !scene->lessons.hint_shown;
    const char *label = hints ? "Show a hint" : "Show a solution";
    if (!hints && (!karel_lesson_has_solution(lesson) || karel_lesson_is_example(&scene->studio)))
        return true;
    if (!ui_button(ui, cut_left(&row, ui_button_width(ui, label), 0), label, BUTTON_PLAIN, NULL))
        return true;
    if (hints)
        reveal_hint(&scene->lessons);
    else
        karel_lesson_open(scene, lesson, true);
    return hints;
}

static bool draw_sheet(Scene *base, Ui *ui, Rect body) {
    KarelScene *scene = (KarelScene *)base;
    if (!scene->studio.lesson)
        return false;
    Rect row = cut_bottom(&body, CONTROL_HEIGHT, SPACE_GAP);
    draw_text_column(scene, ui, cut_left(&body, TEXT_WIDTH, SPACE));
    draw_worlds(scene, ui, body);
    return offer_help(scene, ui, row) && !ui_dialog_button(ui, &row, "Close", BUTTON_PRIMARY, NULL);
}

void karel_lesson_sheet_show(KarelScene *scene, bool with_hint) {
    LessonPane *pane = &scene->lessons;
    pane->sheet = (Scroll){0};
    pane->sheet_world = scene->studio.lesson_world;
    pane->hint_shown = false;
    if (with_hint)
        reveal_hint(pane);
    host_dialog(scene->base.host, &(DialogRequest){.title = scene->studio.lesson->title,
                                                   .width = SHEET_WIDTH,
                                                   .height = SHEET_HEIGHT,
                                                   .draw = draw_sheet});
}
