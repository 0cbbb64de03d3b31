#include "games/karel/scene/scene.h"

#include "games/karel/scene/browse.h"
#include "games/karel/scene/driving.h"
#include "games/karel/studio/save.h"
#include "ui/art.h"

static const float CODE_SHARE = 0.406F;
static const char WIDE_SETTING[] = "karel.wide";
static const float WIDE_CODE_SHARE = 0.6F;
static const float WORLD_MIN_WIDTH = 540;
static const float CODE_MAX_WIDTH = 900;
static const float ROOMY_HEIGHT = 600;
static const float BAR_INSIDE_HEIGHT = 48;

void karel_scene_refresh(KarelScene *scene) {
    scene->control.playing = false;
    scene->effects = (KarelEffects){0};
    scene->result = (ResultPane){0};
    karel_calls_pane_free(&scene->calls);
    karel_world_pane_free(&scene->world);
    karel_builder_free(&scene->builder);
}

static void destroy(Scene *base) {
    KarelScene *scene = (KarelScene *)base;
    karel_lessons_free(scene);
    karel_scene_refresh(scene);
    karel_code_pane_free(&scene->code);
    karel_control_free(&scene->control);
    karel_files_free(&scene->files);
    karel_studio_free(&scene->studio);
    karel_course_free(&scene->courses);
    free(scene);
}

static void draw_code_side(KarelScene *scene, Ui *ui, Rect rect) {
    ui_panel(ui, rect, NULL);
    Rect rest = rect_inset(rect, 1, 1);
    karel_calls_pane_draw(scene, ui, &rest);
    karel_result_pane_draw(scene, ui, &rest);
    karel_code_pane_draw(scene, ui, rest);
}

static void draw_world_side(KarelScene *scene, Ui *ui, Rect rest, float gap) {
    const Rect bar = cut_bottom(&rest, BAR_INSIDE_HEIGHT + 2 * gap, gap);
    if (scene->builder.active) {
        karel_builder_draw_header(scene, ui, cut_top(&rest, CONTROL_HEIGHT + 2 * gap, gap));
        karel_builder_draw_tools(scene, ui, bar);
    } else {
        karel_run_bar_draw(scene, ui, bar);
        karel_lesson_pane_draw(scene, ui, &rest, gap);
    }
    karel_world_pane_draw(scene, ui, rest);
}

static bool is_widened(const KarelScene *scene) {
    return !scene->too_narrow && settings_bool(scene->base.host->settings, WIDE_SETTING, false);
}

static void draw(Scene *base, Ui *ui, Rect area) {
    KarelScene *scene = (KarelScene *)base;
    const bool roomy = area.h >= ROOMY_HEIGHT;
    const float margin = roomy ? SPACE_MARGIN : SPACE_GAP;
    const float gap = roomy ? SPACE_GAP : SPACE;
    Rect rest = rect_inset(area, margin, margin);
    const float usual = fminf(rest.w * CODE_SHARE, CODE_MAX_WIDTH);
    const float wide = fminf(rest.w * WIDE_CODE_SHARE, rest.w - gap - WORLD_MIN_WIDTH);
    scene->too_narrow = wide < usual + SPACE_GAP;
    const Rect code = cut_left(&rest, roundf(is_widened(scene) ? wide : usual), gap);
    karel_files_watch(scene, ui);
    draw_world_side(scene, ui, rest, gap);
    draw_code_side(scene, ui, code);
}

static bool is_between(int action, KarelAction first, KarelAction last) {
    return action >= (int)first && action <= (int)last;
}

static bool edits_world(const KarelScene *scene, int action) {
    const bool undoes = action == KAREL_DO_UNDO || action == KAREL_DO_REDO;
    return is_between(action, KAREL_DO_BUILD, KAREL_DO_CLEAR_WORLD) ||
           (undoes && scene->builder.active && !scene->code.focused);
}

static void act(Scene *base, int action, bool pressed) {
    KarelScene *scene = (KarelScene *)base;
    Settings *settings = base->host->settings;
    if (!pressed)
        return;
    if (edits_world(scene, action))
        karel_builder_act(scene, action);
    else if (is_between(action, KAREL_DO_RUN, KAREL_DO_FASTER))
        karel_control_act(scene, action);
    else if (is_between(action, KAREL_DO_BREAKPOINT, KAREL_DO_OUTDENT))
        karel_code_pane_act(scene, action);
    else if (is_between(action, KAREL_DO_NEW_PROGRAM, KAREL_DO_SAVE_WORLD))
        karel_files_act(scene, action);
    else if (is_between(action, KAREL_DO_WEST, KAREL_DO_PAINT))
        karel_drive(scene, action);
    else if (is_between(action, KAREL_DO_CHECK, KAREL_DO_EXAMPLE_PILE))
        karel_lessons_act(scene, action);
    switch (action) {
    case KAREL_DO_OPEN_PROGRAM: karel_browse_programs(scene); break;
    case KAREL_DO_OPEN_WORLD: karel_browse_worlds(scene); break;
    case KAREL_DO_CALLER: karel_calls_pane_select(scene, 1); break;
    case KAREL_DO_CALLEE: karel_calls_pane_select(scene, -1); break;
    case KAREL_DO_ZOOM_IN: karel_world_pane_zoom(scene, true); break;
    case KAREL_DO_ZOOM_OUT: karel_world_pane_zoom(scene, false); break;
    case KAREL_DO_FIT: grid_view_fit(&scene->world.view); break;
    case KAREL_DO_WIDEN:
        settings_set_bool(settings, WIDE_SETTING, !settings_bool(settings, WIDE_SETTING, false));
        break;
    default: break;
    }
}

static ActionState action_state(const Scene *base, int action) {
    const KarelScene *scene = (const KarelScene *)base;
    if (edits_world(scene, action))
        return karel_builder_state(scene, action);
    if (is_between(action, KAREL_DO_RUN, KAREL_DO_FASTER))
        return karel_control_state(scene, action);
    if (is_between(action, KAREL_DO_BREAKPOINT, KAREL_DO_OUTDENT))
        return karel_code_pane_state(scene, action);
    if (is_between(action, KAREL_DO_NEW_PROGRAM, KAREL_DO_SAVE_WORLD))
        return karel_files_state(scene, action);
    if (is_between(action, KAREL_DO_WEST, KAREL_DO_PAINT))
        return (ActionState){.disabled = karel_drive_refusal(scene, action)};
    if (is_between(action, KAREL_DO_CALLER, KAREL_DO_CALLEE)) {
        return (ActionState){
            .disabled = karel_calls_pane_refusal(scene, action == KAREL_DO_CALLER ? 1 : -1)};
    }
    if (is_between(action, KAREL_DO_CHECK, KAREL_DO_EXAMPLE_PILE))
        return karel_lessons_action_state(scene, action);
    if (action != KAREL_DO_WIDEN)
        return (ActionState){0};
    return (ActionState){.disabled = scene->too_narrow
                                         ? "The world has no room to give. Make the window wider."
                                         : NULL,
                         .checked = is_widened(scene)};
}

static uint32_t context(const Scene *base) {
    const KarelScene *scene = (const KarelScene *)base;
    return (scene->builder.active ? KAREL_BUILDING : KAREL_RUNNING) |
           (scene->code.focused ? KAREL_TYPING : 0U);
}

static void advance(Scene *base, int ms) {
    karel_control_advance((KarelScene *)base, ms);
    karel_lessons_advance((KarelScene *)base);
}

static void suspend(Scene *base, bool suspended) {
    KarelScene *scene = (KarelScene *)base;
    scene->suspended = suspended;
    scene->files.watched_at = 0;
    karel_lessons_suspend(scene, suspended);
}

static bool in_progress(const Scene *base) {
    const KarelScene *scene = (const KarelScene *)base;
    const KarelStudio *studio = &scene->studio;
    for (int i = 0; i < LANGUAGE_COUNT; i++) {
        const KarelDraft *draft = &studio->drafts[i];
        if (draft->on_disk || karel_draft_is_changed(draft) ||
            karel_breakpoints_exist(&draft->document))
            return true;
    }
    return !karel_lessons_at_start(scene) || studio->stage.edited || studio->run.machine ||
           studio->run.driven;
}

static Label progress(const Scene *base) {
    return karel_lessons_progress((const KarelScene *)base);
}

static void save(const Scene *base, cJSON *state) {
    karel_studio_save(&((const KarelScene *)base)->studio, state);
}

static bool load(Scene *base, const cJSON *state, Error *error) {
    KarelScene *scene = (KarelScene *)base;
    if (!karel_studio_load_promptly(&scene->studio, state, &scene->courses, error))
        return false;
    karel_lessons_note_load(scene);
    karel_scene_refresh(scene);
    return true;
}

static bool start_afresh(KarelScene *scene, uint64_t seed, Error *error) {
    if (!karel_lessons_start(scene, error))
        return false;
    scene->studio.choice = STAGE_GIVEN;
    scene->studio.run.seed = seed;
    karel_scene_refresh(scene);
    return true;
}

static const char *unsaved(const Scene *base) {
    return karel_files_unsaved((const KarelScene *)base);
}

/* There is no window yet to ask in, and Ctrl+Z does not outlast a quit. So unsaved work is copied
 * to the profile, and where that fails it stays, with its world reset. */
static bool launch(Scene *base, const Args *args, Error *error) {
    KarelScene *scene = (KarelScene *)base;
    const uint64_t seed = args_seed(args, "--seed", host_seed(base->host));
    if (!unsaved(base))
        return start_afresh(scene, seed, error);
    if (karel_files_set_aside(scene)) {
        host_toast(base->host,
                   "Ctrl+Z brings back your unsaved work. A copy is in profile/" CODE_ASIDE_FOLDER
                   ".");
        return start_afresh(scene, seed, error);
    }
    karel_studio_reset(&scene->studio);
    scene->studio.run.seed = seed;
    host_toast(base->host, "Your unsaved work is still here.");
    return true;
}

static bool open_file(Scene *base, const char *path, const Text *text, Error *error) {
    if (karel_is_lesson_file(path))
        return karel_lessons_open_folder((KarelScene *)base, path, error);
    return karel_files_open((KarelScene *)base, path, text, error);
}

static const SceneVtable VTABLE = {.destroy = destroy,
                                   .draw = draw,
                                   .act = act,
                                   .action_state = action_state,
                                   .context = context,
                                   .advance = advance,
                                   .suspend = suspend,
                                   .in_progress = in_progress,
                                   .progress = progress,
                                   .save = save,
                                   .load = load,
                                   .launch = launch,
                                   .open = open_file,
                                   .unsaved = unsaved};

Scene *karel_scene_create(Host *host) {
    KarelScene *scene = NEW(KarelScene);
    scene->base = (Scene){.vtable = &VTABLE, .host = host};
    karel_control_init(&scene->control, host);
    scene->studio.language = karel_code_pane_usual_language(host);
    Error error;
    if (!karel_lessons_init(scene, &error) || !start_afresh(scene, host_seed(host), &error)) {
        fprintf(stderr, "quadrille: this build's Karel lessons are damaged: %s\n", error.message);
        abort(); /* they are compiled in and tested, so no user's file can cause this */
    }
    return &scene->base;
}
