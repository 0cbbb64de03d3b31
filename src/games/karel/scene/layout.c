#include "games/karel/scene/layout.h"

#include "games/karel/scene/builder/panels.h"
#include "games/karel/scene/lesson_actions.h"
#include "games/karel/scene/lessons/pane.h"
#include "games/karel/scene/run/bar.h"
#include "ui/art.h"

static const float CODE_SHARE = 0.406F;
static const char WIDE_SETTING[] = "karel.wide";
static const float WIDE_CODE_SHARE = 0.6F;
static const float WORLD_MIN_WIDTH = 540;
static const float CODE_MAX_WIDTH = 900;
static const float ROOMY_HEIGHT = 600;
static const float BAR_INSIDE_HEIGHT = 48;

static void draw_code_side(KarelScene *scene, Ui *ui, Rect rect) {
    Host *host = scene->base.host;
    const KarelStudio *studio = &scene->studio;
    ui_panel(ui, rect, NULL);
    Rect rest = rect_inset(rect, 1, 1);
    if (karel_calls_pane_draw(&scene->calls, host, &studio->run, &rest))
        scene->control.playing = false;

    const LessonChecker *checker = &scene->lessons.checker;
    const uint32_t failed =
        karel_checker_is_running(checker) ? 0 : karel_checker_failures(checker, studio);
    karel_result_pane_draw(&scene->result, host, studio, failed, &rest);

    const int outward = karel_calls_pane_outward(&scene->calls, &studio->run);
    karel_scene_follow_code(scene, karel_code_pane_draw(&scene->code, ui, rest, outward));
}

/* A problem of a teacher's course, or a program of the folder that was opened. */
static bool is_set_work(const KarelScene *scene) {
    const KarelStudio *studio = &scene->studio;
    const Course *course = karel_course_holding(&scene->lessons.courses, studio->lesson);
    if (course && studio->code_is_lessons)
        return course->folder != NULL;
    return karel_program_list_holds(scene->base.host->settings, &studio->drafts[studio->language]);
}

/* A lesson's worlds are given, so it offers their editor only once that has been used. */
static WorldOffers offers_of(const KarelScene *scene) {
    if (scene->is_guest)
        return (WorldOffers){0};
    return (WorldOffers){.editing = !scene->studio.lesson || scene->studio.stage.edited,
                         .hand_in = is_set_work(scene)};
}

static void draw_world_side(KarelScene *scene, Ui *ui, Rect rest, float gap) {
    Host *host = scene->base.host;
    const Rect bar = cut_bottom(&rest, BAR_INSIDE_HEIGHT + 2 * gap, gap);
    toast_stay_above(host->toast, bar.y);
    if (scene->builder.active) {
        const Rect header = cut_top(&rest, CONTROL_HEIGHT + 2 * gap, gap);
        karel_builder_draw_header(&scene->builder, ui, header, false);
        karel_builder_draw_tools(&scene->builder, ui, bar);
        karel_builder_draw_world(&scene->builder, &scene->world, ui, rest);
        return;
    }
    karel_run_bar_draw(&scene->control, ui, bar);
    const bool in_folder = karel_program_list_folder(host->settings) != NULL;
    const int world =
        scene->is_guest ? -1 : karel_lesson_pane_draw(&scene->lessons, ui, &rest, gap, in_folder);
    if (world >= 0)
        karel_scene_show_lesson_world(scene, world);
    karel_world_pane_draw(&scene->world, host, &scene->studio, &scene->control.effects,
                          offers_of(scene), rest);
}

static void ask_for_frames(const KarelScene *scene, Ui *ui) {
    const KarelLessons *lessons = &scene->lessons;
    if (scene->suspended)
        return;
    karel_run_bar_wake(&scene->control, ui);
    if (lessons->autosave.due > 0)
        ui_wake_in(ui, lessons->autosave.due - ui->now);
    if (karel_checker_is_running(&lessons->checker))
        ui_wake_in(ui, 0);
}

static bool is_widened(const KarelScene *scene) {
    return !scene->too_narrow && settings_bool(scene->base.host->settings, WIDE_SETTING, false);
}

void karel_layout_draw(KarelScene *scene, Ui *ui, Rect area) {
    const bool roomy = area.h >= ROOMY_HEIGHT;
    const float margin = roomy ? SPACE_MARGIN : SPACE_GAP;
    const float gap = roomy ? SPACE_GAP : SPACE;
    Rect rest = rect_inset(area, margin, margin);
    const float usual = fminf(rest.w * CODE_SHARE, CODE_MAX_WIDTH);
    const float wide = fminf(rest.w * WIDE_CODE_SHARE, rest.w - gap - WORLD_MIN_WIDTH);
    scene->too_narrow = wide < usual + SPACE_GAP;
    const Rect code = cut_left(&rest, roundf(is_widened(scene) ? wide : usual), gap);
    draw_world_side(scene, ui, rest, gap);
    draw_code_side(scene, ui, code);
    karel_autosave_update(&scene->lessons.autosave);
    ask_for_frames(scene, ui);
}

void karel_layout_act(KarelScene *scene) {
    settings_set_bool(scene->base.host->settings, WIDE_SETTING, !is_widened(scene));
}

ActionState karel_layout_state(const KarelScene *scene) {
    if (scene->too_narrow)
        return (ActionState){.disabled = "The world has no room to give. Make the window wider."};
    return (ActionState){.checked = is_widened(scene)};
}
