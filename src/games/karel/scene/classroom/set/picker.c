#include "games/karel/scene/classroom/set/picker.h"

#include "base/str.h"
#include "games/karel/scene/lessons/pictures.h"
#include "ui/art.h"

static const float WIDTH = 800;
static const float HEIGHT = 430;
static const float LIST_WIDTH = 300;
static const float TASK_HEIGHT = 84;
static const char LIST[] = "Lessons";

typedef struct {
    AssignmentDraft *draft;
    const Course *courses;
    void (*on_add)(void *context);
    void *context;
    List list;
    LessonPictures pictures;
} Picker;

static int count_lessons(const Course *course) {
    int count = 0;
    for (; course; course = course->next)
        count += (int)course->count;
    return count;
}

static const Lesson *lesson_at(const Course *course, int index) {
    for (; (size_t)index >= course->count; course = course->next)
        index -= (int)course->count;
    return &course->items[index];
}

static bool is_added(const Course *draft, const Lesson *lesson) {
    for (size_t i = 0; i < draft->count; i++) {
        if (draft->items[i].title && string_equal(draft->items[i].title, lesson->title))
            return true;
    }
    return false;
}

static void add(Picker *picker, const Lesson *lesson) {
    AssignmentDraft *draft = picker->draft;
    Error error;
    Lesson *problem = karel_assignment_add_copy(&draft->course, lesson, &error);
    if (!problem) {
        host_alert(draft->host, "The lesson cannot be added", &error);
        return;
    }
    karel_problem_set_text(&problem->chapter, NULL);
    draft->problems.selected = (int)draft->course.count - 1;
    karel_note_list_change(draft);
    picker->on_add(picker->context);
}

static bool draw(void *context, Ui *ui, Rect body) {
    Picker *picker = context;
    const Course *draft = &picker->draft->course;
    Rect foot = cut_bottom(&body, CONTROL_HEIGHT, SPACE_GAP);
    const ListView rows =
        list_begin(ui, LIST, &picker->list, cut_left(&body, LIST_WIDTH, SPACE_GAP),
                   count_lessons(picker->courses), ROW_HEIGHT);
    for (int i = rows.first; i < rows.end; i++) {
        const Lesson *lesson = lesson_at(picker->courses, i);
        Rect row = list_row(&rows, i);
        const Rect mark = cut_right(&row, SPACE_GAP, SPACE_HALF);
        if (is_added(draft, lesson))
            ui_tick(ui, rect_center(mark), SPACE + SPACE_HALF, ui->theme->good);
        ui_label(ui, row, STYLE_BODY, ALIGN_LEFT, lesson->title);
    }
    list_end(ui);
    const Lesson *lesson = lesson_at(picker->courses, picker->list.selected);
    char *task = karel_lesson_wording(lesson->task, LANGUAGE_DEFAULT);
    ui_paragraph(ui, cut_top(&body, TASK_HEIGHT, SPACE), STYLE_BODY, ALIGN_LEFT, 0, task);
    free(task);
    karel_lesson_pictures_draw(&picker->pictures, ui, body, lesson, 0);
    const char *disabled = is_added(draft, lesson) ? "It is in the assignment already." : NULL;
    const bool adds = ui_dialog_button(ui, &foot, "Add", BUTTON_PRIMARY, disabled);
    const bool done = ui_dialog_button(ui, &foot, "Done", BUTTON_PLAIN, NULL);
    ui_label(ui, foot, STYLE_MUTED, ALIGN_LEFT,
             "Students can read these lessons' solutions, so change a problem that counts.");
    if (adds || (rows.activated && !disabled))
        add(picker, lesson);
    return !done;
}

static void close_picker(void *context) {
    Picker *picker = context;
    karel_lesson_pictures_free(&picker->pictures);
    free(picker);
}

void karel_lesson_picker(AssignmentDraft *draft, const Course *courses,
                         void (*on_add)(void *context), void *context) {
    Picker *picker = NEW(Picker);
    *picker = (Picker){.draft = draft, .courses = courses, .on_add = on_add, .context = context};
    host_dialog(draft->host, &(DialogRequest){.title = "Add from the lessons",
                                              .width = WIDTH,
                                              .height = HEIGHT,
                                              .on_draw = draw,
                                              .on_close = close_picker,
                                              .context = picker,
                                              .focus = LIST});
}
