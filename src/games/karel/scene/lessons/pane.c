#include "games/karel/scene/lessons/pane.h"

#include "base/str.h"
#include "ui/art.h"

static const float TITLE_HEIGHT = 32;
static const float DOT_PITCH = 22;
static const float DOT_RADIUS = 6;
static const float DOT_RING_RADIUS = 10;
static const float TICK_SIZE = 12;
static const float TASK_MOST_HEIGHT = 64; /* three lines; the sheet has the rest */
static const float CHECK_WIDTH = 72;

/* True if it is clicked. */
static bool draw_dot(const KarelLessons *lessons, Ui *ui, Rect rect, int world) {
    const KarelStudio *studio = lessons->studio;
    const Theme *theme = ui->theme;
    const bool current = world == studio->lesson_world;
    const bool met = (studio->worlds_met | lessons->checker.run.met) >> world & 1;
    const bool failed = !met && karel_checker_failures(&lessons->checker, studio) >> world & 1;
    const Touch touch = ui_area(ui, "World", rect, AREA_FOCUSABLE);
    const Label name = karel_lesson_world_label(studio->lesson, world);
    const char *unmet = failed ? " (failed)" : "";
    const char *verdict = met ? " (passed)" : unmet;
    ui_tooltip(ui, format_label("World %d: %s%s", world + 1, name.text, verdict).text);
    const Vec center = rect_center(rect);
    const Color idle = touch.hovered ? theme->muted : theme->border;
    if (met || failed)
        draw_disc(ui->draw, center, DOT_RADIUS + 1, met ? theme->good : theme->bad);
    else
        draw_disc(ui->draw, center, DOT_RADIUS, current ? theme->accent : idle);
    if (met)
        ui_tick(ui, center, DOT_RADIUS + 1, theme->panel);
    if (failed)
        ui_cross(ui, center, DOT_RADIUS, theme->panel);
    if (current)
        draw_ring(ui->draw, center, DOT_RING_RADIUS, 1, theme->accent);
    if (touch.hovered)
        ui_set_cursor(ui, CURSOR_HAND);
    if (touch.focused)
        ui_focus_ring(ui, rect_around(center, 2 * DOT_RING_RADIUS, 2 * DOT_RING_RADIUS),
                      DOT_RING_RADIUS);
    return touch.clicked && !current;
}

static char *describe_stage(const KarelStage *stage) {
    if (stage->notice)
        return string_copy(stage->notice);
    return string_printf("%s by %s%s%s.",
                         format_counted(stage->start.avenues, "avenue", "avenues").text,
                         format_counted(stage->start.streets, "street", "streets").text,
                         stage->start.rules == RULES_OPEN ? ", open to the north and east" : "",
                         karel_goal_exists(&stage->goal) ? ", with a goal" : "");
}

typedef struct {
    KarelAction action;
    Label label;
    ButtonKind kind;
} PaneButton;

enum { MOST_BUTTONS = 3 };

static PaneButton button_for(KarelAction action, const char *label, ButtonKind kind) {
    return (PaneButton){.action = action, .label = format_label("%s", label), .kind = kind};
}

/* Check gives way to Next once it has nothing more to say. */
static PaneButton main_button(const KarelLessons *lessons) {
    const KarelStudio *studio = lessons->studio;
    if (karel_checker_is_running(&lessons->checker))
        return button_for(KAREL_DO_CHECK, "Stop", BUTTON_PLAIN);
    const bool done = karel_lesson_all_met(studio) && !karel_lesson_is_example(studio);
    if (done && !karel_lessons_state(lessons, KAREL_DO_NEXT_LESSON).disabled)
        return button_for(KAREL_DO_NEXT_LESSON, "Next", BUTTON_PRIMARY);
    return button_for(KAREL_DO_CHECK, "Check", BUTTON_PLAIN);
}

static int list_buttons(const KarelLessons *lessons, bool in_folder,
                        PaneButton buttons[MOST_BUTTONS]) {
    const Lesson *lesson = lessons->studio->lesson;
    const Course *course = karel_course_holding(&lessons->courses, lesson);
    if (!course) {
        buttons[0] = in_folder ? button_for(KAREL_DO_LIST_PROGRAMS, "Programs…", BUTTON_QUIET)
                               : button_for(KAREL_DO_LESSONS, "Lessons…", BUTTON_QUIET);
        buttons[1] = button_for(KAREL_DO_OPEN_WORLD, "Worlds…", BUTTON_PLAIN);
        buttons[2] = button_for(KAREL_DO_CHECK, "Check", BUTTON_PLAIN);
        return MOST_BUTTONS;
    }
    const int number = (int)(lesson - course->items) + 1;
    const Label position = format_label("Lesson %d of %d", number, (int)course->count);
    buttons[0] = button_for(KAREL_DO_LESSONS, position.text, BUTTON_QUIET);
    buttons[1] = karel_lesson_is_example(lessons->studio)
                     ? button_for(KAREL_DO_SOLUTION, "My code", BUTTON_PLAIN)
                     : button_for(KAREL_DO_ABOUT_LESSON, "Help", BUTTON_PLAIN);
    buttons[2] = main_button(lessons);
    return MOST_BUTTONS;
}

static float button_width(Ui *ui, const PaneButton *button) {
    return fmaxf(ui_button_width(ui, button->label.text),
                 button->action == KAREL_DO_ABOUT_LESSON ? 0 : CHECK_WIDTH);
}

/* Laid out from the right, but made from the left, which is the order of Tab. */
static void draw_buttons(const KarelLessons *lessons, Ui *ui, Rect *row, bool in_folder) {
    PaneButton buttons[MOST_BUTTONS];
    Rect places[MOST_BUTTONS];
    const int count = list_buttons(lessons, in_folder, buttons);
    for (int i = count - 1; i >= 0; i--)
        places[i] = cut_right(row, button_width(ui, &buttons[i]), i > 0 ? SPACE : 0);
    for (int i = 0; i < count; i++) {
        host_button(lessons->host, places[i], (int)buttons[i].action, buttons[i].label.text,
                    buttons[i].kind);
    }
}

static void draw_title(const KarelLessons *lessons, Ui *ui, Rect row) {
    const KarelStudio *studio = lessons->studio;
    const bool example = karel_lesson_is_example(studio);
    const char *mark = karel_studio_world_is_unsaved(studio) ? " •" : "";
    const Label title =
        format_label("%s%s%s", example ? "Solution: " : "", karel_studio_title(studio).text, mark);
    const bool solved =
        studio->lesson && !example && karel_progress_solved(&lessons->progress, studio->lesson);
    if (solved)
        cut_right(&row, TICK_SIZE, SPACE);
    const TextStyle style =
        ui_text_width(ui, STYLE_HEADING, title.text) <= row.w ? STYLE_HEADING : STYLE_STRONG;
    const float width = ui_label(ui, row, style, ALIGN_LEFT, title.text);
    if (solved)
        ui_tick(ui, (Vec){row.x + width + SPACE + TICK_SIZE / 2, rect_center(row).y}, TICK_SIZE,
                ui->theme->good);
}

int karel_lesson_pane_draw(const KarelLessons *lessons, Ui *ui, Rect *rest, float gap,
                           bool in_folder) {
    const Lesson *lesson = lessons->studio->lesson;
    char *task = lesson ? karel_lesson_wording(lesson->task, lessons->studio->language)
                        : describe_stage(&lessons->studio->stage);
    const int worlds = lesson ? lesson->world_count : 0;
    const float task_width = rest->w - 2 * SPACE_GAP - (float)worlds * DOT_PITCH - SPACE_GAP;
    const float task_height =
        fminf(ui_paragraph_height(ui, task_width, STYLE_MUTED, task), TASK_MOST_HEIGHT);
    const float padding = fmaxf(SPACE, gap - SPACE_HALF);
    const Rect panel = cut_top(rest, TITLE_HEIGHT + SPACE_HALF + task_height + 2 * padding, gap);
    Rect inside = rect_inset(panel, SPACE_GAP, padding);
    ui_panel(ui, panel, NULL);

    Rect title = cut_top(&inside, TITLE_HEIGHT, SPACE_HALF);
    draw_buttons(lessons, ui, &title, in_folder);
    draw_title(lessons, ui, title);
    const bool warns = !lesson && lessons->studio->stage.notice;
    ui_paragraph(ui, cut_left(&inside, task_width, SPACE_GAP), STYLE_MUTED, ALIGN_LEFT,
                 warns ? ui->theme->warning : 0, task);
    free(task);
    inside.h = DOT_PITCH + SPACE_HALF;
    int clicked = -1;
    for (int i = 0; i < worlds; i++) {
        if (draw_dot(lessons, ui, cut_left(&inside, DOT_PITCH, 0), i))
            clicked = i;
    }
    return clicked;
}
