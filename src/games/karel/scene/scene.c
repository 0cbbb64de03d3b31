#include "games/karel/scene/scene.h"

#include "base/str.h"
#include "games/karel/formats/world_read.h"
#include "games/karel/scene/driving.h"
#include "games/karel/studio/save.h"
#include "ui/art.h"

#define CODE_SHARE 0.406F
#define CODE_MAX_WIDTH 900.0F
#define ROOMY_HEIGHT 600.0F
#define BAR_INSIDE_HEIGHT 48.0F

void karel_scene_refresh(KarelScene *scene) {
    scene->control.playing = false;
    scene->effects = (KarelEffects){0};
    scene->result = (ResultPane){0};
    karel_code_pane_free(&scene->code);
    karel_world_pane_free(&scene->world);
}

static void destroy(Scene *base) {
    KarelScene *scene = (KarelScene *)base;
    karel_scene_refresh(scene);
    karel_studio_free(&scene->studio);
    karel_shelf_free(&scene->shelf);
    free(scene);
}

static void draw(Scene *base, Ui *ui, Rect area) {
    KarelScene *scene = (KarelScene *)base;
    const bool roomy = area.h >= ROOMY_HEIGHT;
    const float margin = roomy ? SPACE_MARGIN : SPACE_GAP, gap = roomy ? SPACE_GAP : SPACE;
    Rect rest = rect_inset(area, margin, margin);
    const Rect code = cut_left(&rest, roundf(fminf(rest.w * CODE_SHARE, CODE_MAX_WIDTH)), gap);
    karel_run_bar_draw(scene, ui, cut_bottom(&rest, BAR_INSIDE_HEIGHT + 2 * gap, gap));
    karel_lesson_pane_draw(scene, ui, &rest, gap);
    karel_world_pane_draw(scene, ui, rest);
    ui_panel(ui, code, NULL);
    Rect listing = rect_inset(code, 1, 1);
    karel_result_pane_draw(&scene->result, &scene->studio, ui, &listing);
    cut_bottom(&listing, SPACE, 0);
    karel_code_pane_draw(&scene->code, &scene->studio, ui, listing);
}

static void reset(KarelScene *scene) {
    karel_studio_reset(&scene->studio);
    scene->control.playing = false;
    scene->effects = (KarelEffects){0};
}

static void act(Scene *base, int action, bool pressed) {
    KarelScene *scene = (KarelScene *)base;
    RunControl *control = &scene->control;
    if (!pressed) return;
    switch (action) {
    case KAREL_DO_RUN: karel_control_toggle(scene); break;
    case KAREL_DO_STEP: karel_control_step(scene); break;
    case KAREL_DO_RESET: reset(scene); break;
    case KAREL_DO_LESSONS: karel_lesson_pane_show_list(scene); break;
    case KAREL_DO_NEXT_WORLD: karel_lesson_pane_turn_world(scene, 1); break;
    case KAREL_DO_PREVIOUS_WORLD: karel_lesson_pane_turn_world(scene, -1); break;
    case KAREL_DO_SLOWER: karel_control_set_speed(control, base->host, control->speed - 1); break;
    case KAREL_DO_FASTER: karel_control_set_speed(control, base->host, control->speed + 1); break;
    case KAREL_DO_ZOOM_IN: karel_world_pane_zoom(scene, true); break;
    case KAREL_DO_ZOOM_OUT: karel_world_pane_zoom(scene, false); break;
    case KAREL_DO_FIT: grid_view_fit(&scene->world.view); break;
    case KAREL_DO_CODE_UP: karel_code_pane_page(&scene->code, -1); break;
    case KAREL_DO_CODE_DOWN: karel_code_pane_page(&scene->code, 1); break;
    default: karel_drive(scene, (KarelAction)action); break;
    }
}

static ActionState action_state(const Scene *base, int action) {
    const KarelScene *scene = (const KarelScene *)base;
    const RunControl *control = &scene->control;
    ActionState state = {0};
    if (action >= KAREL_DO_WEST && action <= KAREL_DO_PAINT) {
        state.disabled = karel_drive_refusal(scene, (KarelAction)action);
    } else if (action == KAREL_DO_RUN && control->playing) {
        state.label = "Pause";
    } else if ((action == KAREL_DO_NEXT_WORLD || action == KAREL_DO_PREVIOUS_WORLD) && !scene->studio.lesson) {
        state.disabled = "Only a lesson has several worlds. Load opens another world file.";
    } else if (action == KAREL_DO_SLOWER && control->speed == 0) {
        state.disabled = "This is the slowest speed.";
    } else if (action == KAREL_DO_FASTER && control->speed == SPEED_INSTANT) {
        state.disabled = "This is the fastest speed.";
    }
    return state;
}

static void advance(Scene *base, int ms) { karel_control_advance((KarelScene *)base, ms); }

static bool in_progress(const Scene *base) {
    const KarelScene *scene = (const KarelScene *)base;
    const KarelStudio *studio = &scene->studio;
    const Lesson *first = &scene->shelf.items[0];
    const bool untouched = studio->lesson == first && studio->lesson_world == 0 && studio->worlds_met == 0 &&
                           string_equal(studio->source.text, first->solution[LANGUAGE_JAVA].text);
    return !untouched || studio->run.machine || studio->run.driven;
}

static Label progress(const Scene *base) { return karel_studio_title(&((const KarelScene *)base)->studio); }

static void save(const Scene *base, cJSON *state) { karel_studio_save(&((const KarelScene *)base)->studio, state); }

static bool load(Scene *base, const cJSON *state, Error *error) {
    KarelScene *scene = (KarelScene *)base;
    if (!karel_studio_load(&scene->studio, state, &scene->shelf, error)) return false;
    karel_scene_refresh(scene);
    return true;
}

static bool start_afresh(KarelScene *scene, uint64_t seed, Error *error) {
    if (!karel_studio_open_lesson(&scene->studio, &scene->shelf.items[0], error)) return false;
    scene->studio.choice = STAGE_GIVEN;
    scene->studio.run.seed = seed;
    karel_scene_refresh(scene);
    return true;
}

static bool launch(Scene *base, const Args *args, Error *error) {
    return start_afresh((KarelScene *)base, args_seed(args, "--seed", host_seed(base->host)), error);
}

static bool open_file(Scene *base, const char *path, const Text *text, Error *error) {
    KarelScene *scene = (KarelScene *)base;
    const bool is_world = string_ends_with_folded(path, WORLD_EXTENSION) || karel_world_recognize(text->chars);
    const size_t limit = is_world ? WORLD_FILE_MAX_BYTES : PROGRAM_MAX_BYTES;
    if (text->length > limit) {
        return error_set(error, "a %s can be at most %d MB", is_world ? "world" : "program", (int)(limit / MIB));
    }
    if (!(is_world ? karel_studio_open_world : karel_studio_open_program)(&scene->studio, path, text->chars, error)) {
        return false;
    }
    karel_scene_refresh(scene);
    return true;
}

static const SceneVtable VTABLE = {.destroy = destroy,
                                   .draw = draw,
                                   .act = act,
                                   .action_state = action_state,
                                   .advance = advance,
                                   .in_progress = in_progress,
                                   .progress = progress,
                                   .save = save,
                                   .load = load,
                                   .launch = launch,
                                   .open = open_file};

Scene *karel_scene_create(Host *host) {
    KarelScene *scene = NEW(KarelScene);
    scene->base = (Scene){&VTABLE, host};
    karel_control_init(&scene->control, host);
    Error error;
    if (!karel_shelf_load(&scene->shelf, &error) || !start_afresh(scene, host_seed(host), &error)) {
        fprintf(stderr, "quadrille: this build's Karel lessons are damaged: %s\n", error.message);
        abort(); /* they are compiled in and tested, so no user's file can cause this */
    }
    return &scene->base;
}
