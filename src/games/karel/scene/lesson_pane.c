#include "games/karel/scene/lesson_parts.h"

#include "base/str.h"
#include "ui/art.h"

static const float TITLE_HEIGHT = 32;
static const float DOT_PITCH = 22;
static const float DOT_RADIUS = 6;
static const float DOT_RING_RADIUS = 10;
static const float TICK_SIZE = 12;
static const float TASK_MOST_HEIGHT = 64; /* three lines; the sheet has the rest */
static const float CHECK_WIDTH = 72;

static void draw_dot(KarelScene *scene, Ui *ui, Rect rect, int world) {
    const KarelStudio *studio = &scene->studio;
    const Theme *theme = ui->theme;
    const bool current = world == studio->lesson_world;
    const bool met = (studio->worlds_met | scene->lessons.check.run.met) >> world & 1;
    const bool failed = !met && karel_lesson_check_failures(scene) >> world & 1;
    const Touch touch = ui_area(ui, "World", rect, AREA_FOCUSABLE);
    ui_tooltip(ui, format_label("World %d: %s%s", world + 1,
                                karel_lesson_world_label(studio->lesson, world).text,
                                met      ? " (passed)"
                                : failed ? " (failed)"
                                         : "")
                       .text);
    const Vec center = rect_center(rect);
    const Color untried = current ? theme->accent : touch.hovered ? theme->muted : theme->border;
    if (met || failed)
        draw_disc(ui->draw, center, DOT_RADIUS + 1, met ? theme->good : theme->bad);
    else
        draw_disc(ui->draw, center, DOT_RADIUS, untried);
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
    if (touch.clicked && !current)
        karel_lesson_show_world(scene, world);
}

static char *describe_stage(const KarelStage *stage) {
    return string_printf("%s by %s%s.",
                         format_counted(stage->start.avenues, "avenue", "avenues").text,
                         format_counted(stage->start.streets, "street", "streets").text,
                         karel_goal_exists(&stage->goal) ? ", with a goal" : "");
}

typedef struct {
    KarelAction action;
    Label label;
    ButtonKind kind;
} PaneButton;

enum { MOST_BUTTONS = 3 };

/* Check gives way to Next once it has nothing more to say. */
static PaneButton main_button(const KarelScene *scene) {
    if (scene->lessons.check.run.lesson)
        return (PaneButton){
            .action = KAREL_DO_CHECK, .label = {.text = "Stop"}, .kind = BUTTON_PLAIN};
    const bool done =
        karel_lesson_all_met(&scene->studio) && !karel_lesson_is_example(&scene->studio);
    if (done && !karel_lessons_action_state(scene, KAREL_DO_NEXT_LESSON).disabled) {
        return (PaneButton){
            .action = KAREL_DO_NEXT_LESSON, .label = {.text = "Next"}, .kind = BUTTON_PRIMARY};
    }
    return (PaneButton){.action = KAREL_DO_CHECK, .label = {.text = "Check"}, .kind = BUTTON_PLAIN};
}

static int list_buttons(const KarelScene *scene, PaneButton buttons[MOST_BUTTONS]) {
    const Lesson *lesson = scene->studio.lesson;
    const Course *course = karel_course_holding(&scene->courses, lesson);
    buttons[0] = (PaneButton){
        .action = KAREL_DO_LESSONS, .label = {.text = "Lessons…"}, .kind = BUTTON_QUIET};
    buttons[1] = (PaneButton){
        .action = KAREL_DO_OPEN_WORLD, .label = {.text = "Worlds…"}, .kind = BUTTON_PLAIN};
    if (!course)
        return 2;
    buttons[0].label =
        format_label("Lesson %d of %d", (int)(lesson - course->items) + 1, (int)course->count);
    if (karel_lesson_is_example(&scene->studio))
        buttons[1] = (PaneButton){
            .action = KAREL_DO_SOLUTION, .label = {.text = "My code"}, .kind = BUTTON_PLAIN};
    else
        buttons[1] = (PaneButton){
            .action = KAREL_DO_ABOUT_LESSON, .label = {.text = "Help"}, .kind = BUTTON_PLAIN};
    buttons[2] = main_button(scene);
    return MOST_BUTTONS;
}

static float button_width(Ui *ui, const PaneButton *button) {
    return fmaxf(ui_button_width(ui, button->label.text),
                 button->action == KAREL_DO_ABOUT_LESSON ? 0 : CHECK_WIDTH);
}

/* Laid out from the right, but made from the left, which is the order of Tab. */
static void draw_buttons(KarelScene *scene, Ui *ui, Rect *row) {
    PaneButton buttons[MOST_BUTTONS];
    Rect places[MOST_BUTTONS];
    const int count = list_buttons(scene, buttons);
    for (int i = count - 1; i >= 0; i--)
        places[i] = cut_right(row, button_width(ui, &buttons[i]), i > 0 ? SPACE : 0);
    for (int i = 0; i < count; i++) {
        host_button(scene->base.host, places[i], (int)buttons[i].action, buttons[i].label.text,
                    buttons[i].kind);
    }
}

static void draw_title(const KarelScene *scene, Ui *ui, Rect row) {
    const KarelStudio *studio = &scene->studio;
    const bool example = karel_lesson_is_example(studio);
    const Label title =
        format_label("%s%s", example ? "Solution: " : "", karel_studio_title(studio).text);
    const bool solved = studio->lesson && !example &&
                        karel_progress_solved(&scene->lessons.progress, studio->lesson);
    if (solved)
        cut_right(&row, TICK_SIZE, SPACE);
    const TextStyle style =
        ui_text_width(ui, STYLE_HEADING, title.text) <= row.w ? STYLE_HEADING : STYLE_STRONG;
    const float width = ui_label(ui, row, style, ALIGN_LEFT, title.text);
    if (solved)
        ui_tick(ui, (Vec){row.x + width + SPACE + TICK_SIZE / 2, rect_center(row).y}, TICK_SIZE,
                ui->theme->good);
}

static void ask_for_frames(KarelScene *scene, Ui *ui) {
    const LessonPane *pane = &scene->lessons;
    karel_lesson_code_watch(scene);
    if (pane->code.due > 0)
        ui_wake_in(ui, pane->code.due - ui->now);
    if (pane->check.run.lesson)
        ui_wake_in(ui, 0);
}

void karel_lesson_pane_draw(KarelScene *scene, Ui *ui, Rect *rest, float gap) {
    const Lesson *lesson = scene->studio.lesson;
    char *task = lesson ? karel_lesson_wording(lesson->task, scene->studio.language)
                        : describe_stage(&scene->studio.stage);
    const int worlds = lesson ? lesson->world_count : 0;
    const float task_width = rest->w - 2 * SPACE_GAP - (float)worlds * DOT_PITCH - SPACE_GAP;
    const float task_height =
        fminf(ui_paragraph_height(ui, task_width, STYLE_MUTED, task), TASK_MOST_HEIGHT);
    const float padding = fmaxf(SPACE, gap - SPACE_HALF);
    const Rect panel = cut_top(rest, TITLE_HEIGHT + SPACE_HALF + task_height + 2 * padding, gap);
    Rect inside = rect_inset(panel, SPACE_GAP, padding);
    ui_panel(ui, panel, NULL);

    Rect title = cut_top(&inside, TITLE_HEIGHT, SPACE_HALF);
    draw_buttons(scene, ui, &title);
    draw_title(scene, ui, title);
    ui_paragraph(ui, cut_left(&inside, task_width, SPACE_GAP), STYLE_MUTED, ALIGN_LEFT, 0, task);
    free(task);
    inside.h = DOT_PITCH + SPACE_HALF;
    for (int i = 0; i < worlds; i++)
        draw_dot(scene, ui, cut_left(&inside, DOT_PITCH, 0), i);
    ask_for_frames(scene, ui);
}
