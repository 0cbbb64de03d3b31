#include "games/karel/scene/lessons/list.h"

#include "base/path.h"
#include "base/str.h"
#include "ui/art.h"

static const float DIALOG_WIDTH = 840;
static const float DIALOG_HEIGHT = 460;
static const float LIST_WIDTH = 400;
static const float NUMBER_WIDTH = 24;
static const float TICK_SIZE = 10;
static const float BAR_HEIGHT = 6;
static const float TASK_MOST_HEIGHT = 84;
static const float CHAPTER_SHARE = 0.5F;

enum { ROWS_ABOVE_CURRENT = 5 };

static const char LIST[] = "Lessons";

static const Course *listed_course(const LessonList *list, const KarelLessons *lessons) {
    const Course *course = &lessons->courses;
    for (int i = 0; i < list->course && course->next; i++)
        course = course->next;
    return course;
}

/* The open lesson if it is in the course, or else the next to do, with the rows round it in view.
 */
static void select_current(LessonList *list, const KarelLessons *lessons) {
    const Course *course = listed_course(list, lessons);
    const Lesson *lesson = lessons->studio->lesson;
    if (karel_course_holding(&lessons->courses, lesson) != course)
        lesson = karel_progress_next(&lessons->progress, course);
    const int index = (int)(lesson - course->items);
    const float offset = ROW_HEIGHT * (float)MAX(0, index - ROWS_ABOVE_CURRENT);
    list->rows = (List){.scroll = {.offset = offset}, .selected = index};
}

static void draw_header(LessonList *list, const KarelLessons *lessons, Ui *ui, Rect *rest) {
    const Course *teachers = lessons->courses.next->next;
    const char *const names[] = {"First course", "Reeborg",
                                 teachers ? path_name(teachers->folder) : NULL};
    if (ui_segments(ui, cut_top(rest, CONTROL_HEIGHT, SPACE), "Course", names,
                    COUNT_OF(names) - !teachers, &list->course, NULL))
        select_current(list, lessons);
    const Course *course = listed_course(list, lessons);
    const int solved = karel_progress_count(&lessons->progress, course);
    Rect row = cut_top(rest, CAPTION_HEIGHT, SPACE);
    const Label count = format_label("%d of %d solved", solved, (int)course->count);
    cut_right(&row, ui_label(ui, row, STYLE_MUTED, ALIGN_RIGHT, count.text), SPACE_GAP);
    ui_progress(ui, layout_center(row, row.w, BAR_HEIGHT), (float)solved / (float)course->count);
}

static bool opens_chapter(const Course *course, int index) {
    const char *chapter = course->items[index].chapter;
    const char *before = index > 0 ? course->items[index - 1].chapter : NULL;
    return chapter && !(before && string_equal(chapter, before));
}

static void draw_row(const KarelLessons *lessons, Ui *ui, Rect row, const Course *course,
                     int index) {
    const Lesson *lesson = &course->items[index];
    if (opens_chapter(course, index)) {
        if (index > 0)
            draw_rect(ui->draw, (Rect){row.x, row.y, row.w, 1}, ui->theme->border);
        Rect room = row;
        room = cut_right(&room, row.w * CHAPTER_SHARE, 0);
        cut_right(&row, ui_label(ui, room, STYLE_SMALL, ALIGN_RIGHT, lesson->chapter), SPACE);
    }
    const Vec tick = rect_center(cut_left(&row, TICK_SIZE, SPACE_HALF));
    if (karel_progress_solved(&lessons->progress, lesson))
        ui_tick(ui, tick, TICK_SIZE, ui->theme->good);
    ui_label(ui, cut_left(&row, NUMBER_WIDTH, SPACE), STYLE_MUTED, ALIGN_RIGHT,
             format_label("%d", index + 1).text);
    ui_label(ui, row, lesson == lessons->studio->lesson ? STYLE_STRONG : STYLE_BODY, ALIGN_LEFT,
             lesson->title);
}

static Label solved_words(const LessonProgress *progress, const Lesson *lesson) {
    Label words = {0};
    int count = 0;
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        if (karel_progress_solved_in(progress, lesson, language)) {
            words = format_label("Solved in %s", language_name(language));
            count++;
        }
    }
    if (count < 2)
        return words;
    return LANGUAGE_COUNT == 2 ? format_label("Solved in both")
                               : format_label("Solved in %d languages", count);
}

static void draw_preview(KarelLessons *lessons, Ui *ui, Rect rest, const Lesson *lesson) {
    Rect title = cut_top(&rest, ROW_HEIGHT, SPACE_HALF);
    const Label solved = solved_words(&lessons->progress, lesson);
    const float width =
        ui_label_colored(ui, title, STYLE_CAPTION, ALIGN_RIGHT, ui->theme->good, solved.text);
    cut_right(&title, width, SPACE);
    ui_label(ui, title, STYLE_HEADING, ALIGN_LEFT, lesson->title);
    char *task = karel_lesson_wording(lesson->task, lessons->studio->language);
    ui_paragraph(ui, cut_top(&rest, TASK_MOST_HEIGHT, SPACE_HALF), STYLE_MUTED, ALIGN_LEFT, 0,
                 task);
    free(task);
    karel_lesson_pictures_draw(&lessons->pictures, ui, rest, lesson, 0);
}

/* False once one of them has closed the dialog. */
static bool draw_buttons(Host *host, Rect body, const Lesson *lesson, bool activated,
                         LessonChoice *choice) {
    static const char FOLDER[] = "Open a folder…";
    static const char SOLUTION[] = "Show a solution";
    Ui *ui = host->ui;
    Rect row = body;
    row = cut_bottom(&row, CONTROL_HEIGHT, 0);
    const char *no_solution =
        karel_lesson_has_solution(lesson) ? NULL : "This lesson has no solution.";
    const bool folder = ui_button(ui, cut_left(&row, ui_button_width(ui, FOLDER), SPACE), FOLDER,
                                  BUTTON_PLAIN, NULL);
    const bool example = ui_button(ui, cut_left(&row, ui_button_width(ui, SOLUTION), 0), SOLUTION,
                                   BUTTON_PLAIN, no_solution);
    const Reply reply = ui_dialog_buttons(ui, &body, "Open", NULL);
    if (folder)
        host_trigger(host, KAREL_DO_OPEN_LESSONS);
    if (example || activated || reply == REPLY_CONFIRM)
        *choice = (LessonChoice){.lesson = lesson, .as_example = example};
    return !folder && !example && !activated && reply == REPLY_NONE;
}

bool karel_lesson_list_draw(LessonList *list, KarelLessons *lessons, Ui *ui, Rect body,
                            LessonChoice *choice) {
    Rect preview = body;
    cut_bottom(&preview, CONTROL_HEIGHT, SPACE_GAP);
    Rect rows = cut_left(&preview, LIST_WIDTH, SPACE_MARGIN);
    draw_header(list, lessons, ui, &rows);
    const Course *course = listed_course(list, lessons);
    const ListView view = list_begin(ui, LIST, &list->rows, rows, (int)course->count, ROW_HEIGHT);
    for (int i = view.first; i < view.end; i++)
        draw_row(lessons, ui, list_row(&view, i), course, i);
    list_end(ui);
    const Lesson *lesson = &course->items[MAX(list->rows.selected, 0)];
    draw_preview(lessons, ui, preview, lesson);
    return draw_buttons(lessons->host, body, lesson, view.activated, choice);
}

DialogRequest karel_lesson_list_begin(LessonList *list, KarelLessons *lessons) {
    const Course *course = karel_course_holding(&lessons->courses, lessons->studio->lesson);
    karel_progress_read(&lessons->progress, lessons->host->profile);
    list->course = 0;
    while (course && listed_course(list, lessons) != course)
        list->course++;
    select_current(list, lessons);
    return (DialogRequest){
        .title = "Lessons", .width = DIALOG_WIDTH, .height = DIALOG_HEIGHT, .focus = LIST};
}
