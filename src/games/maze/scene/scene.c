#include "games/maze/scene/scene.h"

#include "base/path.h"
#include "base/str.h"
#include "games/maze/recipe_options.h"
#include "games/maze/scene/actions.h"
#include "games/maze/scene/dispatch.h"
#include "games/maze/scene/edit/edit_view.h"
#include "games/maze/scene/files.h"
#include "games/maze/scene/journey/map_view.h"
#include "games/maze/scene/new_maze.h"
#include "games/maze/scene/opening.h"
#include "games/maze/scene/play/play_view.h"
#include "games/maze/scene/watch/watch_view.h"
#include "games/maze/share.h"
#include "ui/art.h"

static const float SIDE_WIDTH = 280;

static MazeSession *session_of(Scene *base) {
    return &((MazeScene *)base)->session;
}

static const MazeSession *const_session_of(const Scene *base) {
    return &((const MazeScene *)base)->session;
}

static void destroy(Scene *base) {
    maze_session_free(session_of(base));
    free(base);
}

static void draw_board(MazeSession *session, Ui *ui, Rect rect, bool suspended) {
    const MazeOptions *options = &session->options;
    const Job *job = maze_session_job(session);
    if (job)
        job_draw_banner(job, session->host, rect, MAZE_CANCEL);
    else if (session->mode == MODE_PLAY)
        maze_play_draw_board(&session->play, options, ui, rect, suspended);
    else if (session->mode == MODE_WATCH)
        maze_watch_draw_board(&session->watch, options, ui, rect, suspended);
    else
        maze_edit_draw_board(&session->edit, options, ui, rect, suspended);
}

static void draw_panel(MazeSession *session, Ui *ui, Rect rect) {
    const MazeWalk *walk = &session->play.walk;
    MazeOptions *options = &session->options;
    const MazeOptions before = *options;
    if (session->mode == MODE_WATCH)
        maze_watch_draw_panel(&session->watch, options, &walk->origin, ui, rect);
    else if (session->mode == MODE_EDIT)
        maze_edit_draw_panel(&session->edit, options, &walk->origin, ui, rect);
    else if (maze_walk_is_won(walk))
        maze_play_draw_win(&session->play, ui, rect);
    else
        maze_play_draw_panel(&session->play, options, ui, rect);
    maze_options_write(session->host->settings, &before, options);
    if (options->loops != before.loops)
        maze_make_again(session);
}

static void draw(Scene *base, Ui *ui, Rect area) {
    MazeScene *scene = (MazeScene *)base;
    Rect rest = rect_inset(area, SPACE_MARGIN, SPACE_MARGIN);
    const Rect side = cut_right(&rest, SIDE_WIDTH, SPACE_MARGIN);
    MazeSession *session = &scene->session;
    maze_session_poll(session);
    if (maze_context(session) == IN_MAP) {
        const JourneyRecord *record = &session->play.journey;
        journey_draw_map(&session->map, record, base->host, ui_panel(ui, rest, NULL));
        journey_draw_map_panel(&session->map, record, base->host, side);
        return;
    }
    draw_board(session, ui, ui_panel(ui, rest, NULL), scene->suspended);
    draw_panel(session, ui, side);
}

static void act(Scene *base, int action, bool pressed) {
    MazeScene *scene = (MazeScene *)base;
    MazeSession *session = &scene->session;
    const MazeOptions before = session->options;
    if (action == MAZE_HOLD)
        scene->shifted = pressed;
    else if (pressed)
        maze_press(session, action, scene->shifted);
    else
        maze_play_release(&session->play, action);
    maze_options_write(base->host->settings, &before, &session->options);
}

static ActionState action_state(const Scene *base, int action) {
    return maze_action_state(const_session_of(base), action);
}

static uint32_t context(const Scene *base) {
    return maze_context(const_session_of(base));
}

static void advance(Scene *base, int ms) {
    MazeSession *session = session_of(base);
    if (maze_session_job(session) || journey_map_is_open(&session->map))
        return;
    if (session->mode == MODE_PLAY)
        maze_play_advance(&session->play, ms);
    else if (session->mode == MODE_WATCH)
        maze_watch_advance(&session->watch, MAZE_STEPS_PER_SECOND[session->options.speed], ms);
    else
        maze_edit_check(&session->edit);
}

static void suspend(Scene *base, bool suspended) {
    MazeScene *scene = (MazeScene *)base;
    scene->suspended = suspended;
    scene->shifted = false;
    maze_play_release_arrows(&scene->session.play);
}

static bool in_progress(const Scene *base) {
    const MazeSession *session = const_session_of(base);
    const MazeWalk *walk = &session->play.walk;
    if (maze_session_has_draft(session) || session->edit.unsaved)
        return true;
    if (maze_walk_is_won(walk))
        return walk->origin.level > 0 && maze_play_has_next_level(&session->play);
    return walk->started || !walk->origin.generated || walk->origin.level > 1 ||
           walk->origin.journey > 0;
}

static Label progress(const Scene *base) {
    const MazeSession *session = const_session_of(base);
    const MazeWalk *walk = &session->play.walk;
    const Label size = maze_size_label_of(&walk->maze);
    if (maze_session_has_draft(session))
        return format_label("Editing %s", size.text);
    if (walk->origin.journey > 0)
        return format_label("Level %d%s", walk->origin.journey,
                            maze_walk_is_won(walk) ? ", solved" : "");
    if (walk->origin.level > 0)
        return format_label("Level %d, %s", walk->origin.level, size.text);
    return format_label("%s on %s%s", format_clock(walk->clock_ms).text, size.text,
                        maze_walk_is_won(walk) ? ", solved" : "");
}

static void save(const Scene *base, cJSON *state) {
    maze_session_save(const_session_of(base), state);
}

static bool load(Scene *base, const cJSON *state, Error *error) {
    return maze_session_load(session_of(base), state, error);
}

static bool launch_level(MazeSession *session, const Args *args, Error *error) {
    const Command *command = &session->host->game->launch;
    for (int i = 0; i < command->option_count; i++) {
        const char *name = command->options[i].name;
        if (args_has(args, name) && !string_equal(name, "--level"))
            return error_set(error, "a level is fixed, so --level does not go with %s", name);
    }
    const int level = (int)args_int(args, "--level", 1);
    const MazePlan plan = {
        .origin = journey_origin(level), .fog = journey_level(level)->fog, .use = USE_IN_PLAY};
    return maze_session_make(session, &plan, error);
}

/* With a seed, nothing that is remembered but the size has a say, so the maze is the one that
 * `generate` makes. Nor does the remembered grid or outline, where a size is given. */
static bool launch(Scene *base, const Args *args, Error *error) {
    MazeSession *session = session_of(base);
    if (args_has(args, "--level"))
        return launch_level(session, args, error);
    MazeOptions usual = maze_options_read(base->host->settings);
    if (args_has(args, "--seed"))
        usual = (MazeOptions){.size = usual.size, .rings = usual.rings};
    if (args_has(args, "--cols") || args_has(args, "--rows") || args_has(args, "--generator")) {
        usual.grid = GRID_SQUARE;
        usual.outline = OUTLINE_PLAIN;
    }
    usual.grid = (GridKind)args_choice(args, "--grid",
                                       args_has(args, "--rings") ? GRID_CIRCLE : (int)usual.grid);
    MazePlan plan = {
        .origin = {.generated = true, .recipe = maze_options_recipe(&usual, host_seed(base->host))},
        .fog = usual.fog || args_has(args, "--fog"),
        .use = USE_IN_PLAY,
        .fitted = true,
        .named = args_has(args, "--seed"),
    };
    MazeStencil stencil;
    if (!maze_recipe_from_args(args, &plan.origin.recipe, &stencil, error))
        return false;
    if (stencil.bits)
        maze_session_set_stencil(
            session, stencil, args_text(args, "--text", path_name(args_text(args, "--mask", ""))));
    return maze_session_make(session, &plan, error);
}

static bool open_file(Scene *base, const char *path, const Text *text, Error *error) {
    return maze_open_file(session_of(base), path, text, error);
}

static DocumentSet replaced_by(const Scene *base, const char *path, const Text *text) {
    return maze_is_output_to_check(const_session_of(base), path, text) ? 0 : ALL_DOCUMENTS;
}

static Share share(const Scene *base) {
    const MazeSession *session = const_session_of(base);
    const MazeWalk *walk = &session->play.walk;
    if (!walk->origin.generated || maze_session_has_draft(session) ||
        journey_map_is_open(&session->map))
        return (Share){0};
    return maze_share_write(&walk->origin, walk->seen != NULL);
}

static bool start_shared(Scene *base, const Share *shared, Error *error) {
    MazePlan plan = {.use = USE_IN_PLAY, .named = true};
    return maze_share_read(shared, &plan.origin, &plan.fog, error) &&
           maze_session_make(session_of(base), &plan, error);
}

static int documents(const Scene *base, Document list[MAX_DOCUMENTS]) {
    list[0] = maze_files_document(const_session_of(base));
    return 1;
}

static bool write_document(Scene *base, int document, const char *path, Error *error) {
    (void)document;
    return maze_files_save(session_of(base), path, error);
}

static bool write_file(Scene *base, const char *path, Error *error) {
    return maze_files_write(session_of(base), path, error);
}

static const SceneVtable VTABLE = {
    .destroy = destroy,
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
    .replaced_by = replaced_by,
    .start_shared = start_shared,
    .share = share,
    .documents = documents,
    .write_document = write_document,
    .write_file = write_file,
};

Scene *maze_scene_create(Host *host) {
    MazeScene *scene = NEW(MazeScene);
    scene->scene = (Scene){.vtable = &VTABLE, .host = host};
    maze_session_init(&scene->session, host);
    return &scene->scene;
}
