#include "games/karel/scene/classroom/visit.h"

#include "base/path.h"
#include "base/str.h"
#include "games/karel/grading/exam.h"
#include "games/karel/lessons/lesson_world.h"
#include "games/karel/scene/builder/panels.h"
#include "games/karel/scene/layout.h"
#include "games/karel/scene/scene.h"
#include "ui/pass.h"

static const float BAR_HEIGHT = 44;
static const float BAR_BUTTON_HEIGHT = 32;
static const float TITLE_SHARE = 0.6F;

void karel_visit_close(Visit *visit) {
    if (!visit->guest)
        return;
    Scene *scene = &visit->guest->base;
    ui_focus(scene->host->ui, NULL);
    scene->vtable->destroy(scene);
    *visit = (Visit){0};
}

static bool load_studio(KarelStudio *studio, const VisitRequest *request, Error *error) {
    if (!request->world->text)
        return error_set(error, "\"%s\" has not been drawn yet", request->world->name);
    Lesson lesson = {.worlds = {*request->world}, .world_count = 1};
    LessonProgram *program = &lesson.starter[request->language];
    if (request->file_count > 0) {
        program->name = string_copy(path_name(request->files[0].name));
        program->text = string_copy(request->files[0].text);
    }
    studio->language = request->language;
    const bool opened = karel_studio_open_lesson(studio, &lesson, NULL, error);
    free(program->name);
    free(program->text);
    if (!opened)
        return false;
    studio->lesson = NULL;
    studio->code_is_lessons = false;
    for (size_t i = 1; i < request->file_count; i++) {
        karel_draft_keep_sibling(karel_studio_draft(studio), path_name(request->files[i].name),
                                 request->files[i].text);
    }
    karel_source_free(&studio->source);
    karel_studio_compile(studio);
    karel_studio_set_seed(studio, request->seed);
    return true;
}

static void take_goal(KarelStudio *studio, const LessonWorld *world, ptrdiff_t goal) {
    KarelStage stage;
    if (goal > 0 &&
        karel_stage_read(&stage, world->name, world->text, world->other_goals.items[goal - 1],
                         language_dialect(studio->language), NULL)) {
        karel_stage_free(&studio->stage);
        studio->stage = stage;
    }
}

/* Runs the program as marking does, to learn which draw of a random world fails and which goal is
 * the nearest. The studio allows more steps than marking, so a run that met the limit is left
 * paused there. Returns whether it was. */
static bool repeat_marking(KarelStudio *studio, const VisitRequest *request) {
    const Program *program = studio->source.program;
    ReadyWorld ready;
    if (!program ||
        !karel_lesson_world_read(request->world, language_dialect(studio->language), &ready, NULL))
        return false;
    const Exam limits = {.max_steps = GRADING_MAX_STEPS, .seed = request->seed};
    uint64_t seed;
    Machine *machine = karel_exam_run_seeded(&limits, program, &ready.start, (Progress){0}, &seed);
    take_goal(studio, request->world,
              karel_nearest_goal(&ready, machine_world(machine)) - ready.goals.items);
    karel_studio_set_seed(studio, seed);
    const RunPosition end = {.kind = POSITION_AT_MOMENT,
                             .actions = machine_actions(machine),
                             .moment = machine_moment(machine)};
    const bool paused = request->to_end && machine_status(machine) == MACHINE_LIMIT &&
                        karel_run_seek(&studio->run, program, end, 2 * (int64_t)GRADING_MAX_STEPS);
    machine_free(machine);
    karel_lesson_world_free(&ready);
    return paused;
}

bool karel_visit_open(Visit *visit, Host *host, const VisitRequest *request) {
    karel_visit_close(visit);
    KarelScene *guest = NEW(KarelScene);
    karel_scene_init(guest, host, true);
    *visit = (Visit){.guest = guest,
                     .title = request->title,
                     .remark = request->remark,
                     .way_back = request->way_back};
    Error error;
    if (!load_studio(&guest->studio, request, &error)) {
        karel_visit_close(visit);
        host_alert(host, "Cannot open the world", &error);
        return false;
    }
    ui_reset(host->ui);
    if (request->file_count == 0)
        karel_builder_act(&guest->builder, KAREL_DO_BUILD);
    else if (repeat_marking(&guest->studio, request))
        visit->remark = "Paused where marking gave up, after a million steps.";
    else if (request->to_end)
        karel_scene_run(guest, KAREL_DO_TO_END);
    return true;
}

static void draw_bar(const Visit *visit, Ui *ui, Rect bar) {
    const KarelScene *guest = visit->guest;
    draw_rect(ui->draw, bar, ui->theme->tint);
    Rect row = layout_center(bar, bar.w - 2 * SPACE_GAP, BAR_BUTTON_HEIGHT);
    if (!guest->builder.active) {
        host_button(guest->base.host,
                    cut_left(&row, ui_button_width(ui, visit->way_back), SPACE_GAP),
                    KAREL_DO_END_VISIT, visit->way_back, BUTTON_PLAIN);
    }
    const Rect title = {row.x, row.y, row.w * TITLE_SHARE, row.h};
    cut_left(&row, ui_label(ui, title, STYLE_STRONG, ALIGN_LEFT, visit->title.text), SPACE_GAP);
    ui_label(ui, row, STYLE_BODY, ALIGN_RIGHT, visit->remark);
}

void karel_visit_draw(Visit *visit, Ui *ui, Rect area) {
    KarelScene *guest = visit->guest;
    draw_bar(visit, ui, cut_top(&area, BAR_HEIGHT, 0));
    if (guest->builder.active) {
        Rect rest = rect_inset(area, SPACE_GAP, SPACE);
        const float strip = CONTROL_HEIGHT + SPACE_MARGIN;
        karel_builder_draw_header(&guest->builder, ui, cut_top(&rest, strip, SPACE), true);
        karel_builder_draw_tools(&guest->builder, ui, cut_bottom(&rest, strip + SPACE, SPACE));
        karel_builder_draw_world(&guest->builder, &guest->world, ui, rest);
        return;
    }
    /* A guest's program has no file, so it is never shown as unsaved. */
    KarelDraft *draft = karel_studio_draft(&guest->studio);
    if (karel_draft_is_changed(draft))
        karel_draft_set_clean(draft, karel_draft_text(draft));
    karel_layout_draw(guest, ui, area);
}

void karel_visit_act(Visit *visit, int action) {
    Scene *scene = &visit->guest->base;
    scene->vtable->act(scene, action, true);
}

ActionState karel_visit_state(const Visit *visit, int action) {
    const Scene *scene = &visit->guest->base;
    const KarelPart part = karel_action_part(action);
    const bool is_players = (part == PART_FILES && action != KAREL_DO_SAVE_WORLD) ||
                            part == PART_LESSONS || action == KAREL_DO_LANGUAGE ||
                            action == KAREL_DO_BUILD;
    if (is_players)
        return (ActionState){.disabled = "That is for your own program, which is not this one."};
    return scene->vtable->action_state(scene, action);
}

uint32_t karel_visit_context(const Visit *visit) {
    const Scene *scene = &visit->guest->base;
    return scene->vtable->context(scene) | (visit->guest->builder.active ? 0U : KAREL_VISITING);
}
