#include "games/maze/scene/session.h"

#include "base/path.h"
#include "base/str.h"
#include "games/maze/rules/difficulty.h"
#include "games/maze/stencils.h"

const Maze *maze_session_maze(const MazeSession *session) {
    return session->mode == MODE_EDIT ? &session->edit.editor.maze : &session->play.walk.maze;
}

bool maze_session_has_draft(const MazeSession *session) {
    return session->mode == MODE_EDIT && session->edit.differs;
}

void maze_session_watch(MazeSession *session) {
    const MazeWalk *walk = &session->play.walk;
    const bool own = walk->origin.generated && walk->origin.journey == 0;
    MazeRecipe recipe =
        own ? walk->origin.recipe : maze_options_recipe(&session->options, walk->fingerprint);
    recipe.hardest_ends &= own;
    maze_play_note_study(&session->play, SIGHT_WAY);
    maze_watch_open(&session->watch, &walk->maze, &recipe, &session->options);
}

static void open_editor(MazeSession *session) {
    const MazeWalk *walk = &session->play.walk;
    Error error;
    if (!maze_edit_open(&session->edit, &walk->maze, walk->player, &error)) {
        session->mode = MODE_PLAY;
        host_alert(session->host, "The maze cannot be edited", &error);
    } else if (walk->origin.generated || walk->started) {
        maze_play_note_study(&session->play, SIGHT_STUDIED);
    }
}

static void enter(MazeSession *session, MazeMode mode) {
    const MazeWalk *walk = &session->play.walk;
    session->mode = mode;
    maze_camera_invalidate(&session->camera);
    maze_play_release_arrows(&session->play);
    if (mode != MODE_PLAY && walk->origin.journey > 0)
        maze_options_set_grid(&session->options, walk->maze.grid.kind);
    if (mode != MODE_PLAY && walk->origin.locks.count > 0)
        host_toast(session->host, "Keys and doors are for Play only");
    if (mode == MODE_WATCH)
        maze_session_watch(session);
    else if (mode == MODE_EDIT)
        open_editor(session);
}

void maze_session_set_stencil(MazeSession *session, MazeStencil stencil, const char *name) {
    free(session->stencil.bits);
    session->stencil = stencil;
    session->options.stencil_name = format_label("%s", name);
}

/* A saved game names its word, which can be set again, but it does not hold its picture. */
static bool find_stencil(MazeSession *session, const MazeOrigin *origin) {
    MazeStencil stencil;
    if (session->stencil.bits &&
        string_equal(session->options.stencil_name.text, origin->name.text))
        return true;
    if (origin->recipe.outline != OUTLINE_WORD ||
        !maze_stencil_of_word(origin->name.text, &stencil, NULL))
        return false;
    maze_session_set_stencil(session, stencil, origin->name.text);
    return true;
}

void maze_session_follow_maze(MazeSession *session) {
    MazeOptions *options = &session->options;
    const MazeWalk *walk = &session->play.walk;
    const MazeRecipe *recipe = &walk->origin.recipe;
    /* A level's fog and loops are not the player's choice, and must not outlast it. */
    if (walk->origin.journey > 0) {
        options->more_shown = false;
        return;
    }
    options->fog = walk->seen != NULL;
    maze_options_set_grid(options, walk->maze.grid.kind);
    if (!walk->origin.generated)
        return;
    options->generator = recipe->generator;
    options->loops = recipe->loops;
    options->hardest_ends = recipe->hardest_ends;
    if (walk->origin.level > 0)
        return;
    const bool lost =
        maze_outline_has_stencil(recipe->outline) && !find_stencil(session, &walk->origin);
    options->outline = lost ? OUTLINE_PLAIN : recipe->outline;
    options->difficulty = recipe->difficulty;
    maze_options_take_size(options, recipe);
}

static void replace_walk(MazeSession *session, const MazeWalk *walk) {
    maze_play_begin(&session->play, walk);
    maze_session_follow_maze(session);
}

static void adopt(MazeSession *session, const MazeWalk *walk, MazeMode mode) {
    journey_map_close(&session->map);
    maze_making_stop(&session->making);
    maze_watch_close(&session->watch);
    maze_edit_close(&session->edit);
    maze_file_free(&session->file);
    replace_walk(session, walk);
    maze_camera_reset(&session->camera);
    enter(session, mode);
}

static bool start_walk(MazeWalk *walk, Maze *maze, const MazeOrigin *origin, bool fog,
                       Error *error) {
    if (!maze_walk_start(walk, maze, origin, error))
        return false;
    if (maze_walk_set_fog(walk, fog, error))
        return true;
    maze_walk_free(walk);
    return false;
}

static bool use_maze(MazeSession *session, Maze *maze, const MazePlan *plan, Error *error) {
    if (plan->use == USE_AS_DRAFT) {
        maze_edit_replace(&session->edit, maze);
        return true;
    }
    MazeWalk walk;
    if (!start_walk(&walk, maze, &plan->origin, plan->fog, error))
        return false;
    walk.always_in_fog = plan->fog;
    if (plan->named && !plan->fog)
        maze_familiar_note(session->host->profile, &walk, SIGHT_WITHOUT_FOG);
    adopt(session, &walk, plan->use == USE_IN_PLAY ? MODE_PLAY : session->mode);
    return true;
}

bool maze_session_begin(MazeSession *session, Maze *maze, const MazeOrigin *origin, Error *error) {
    const MazePlan plan = {.origin = *origin, .fog = session->options.fog};
    return use_maze(session, maze, &plan, error);
}

/* Returns false if the making failed. */
static bool follow_making(MazeSession *session, JobStatus status, Error *error) {
    MazeMaking *making = &session->making;
    if (status == JOB_IDLE || status == JOB_RUNNING)
        return true;
    if (status == JOB_FAILED && error)
        *error = making->job.error;
    const bool failed =
        status == JOB_FAILED ||
        (status == JOB_DONE && !use_maze(session, &making->maze, &session->plan, error));
    maze_making_stop(making);
    return !failed;
}

static bool make_walls(const MazeSession *session, const MazePlan *plan, Maze *maze, Error *error) {
    const MazeRecipe *recipe = &plan->origin.recipe;
    if (plan->use != USE_AS_DRAFT) {
        return grid_check_size(recipe->grid, recipe->cols, recipe->rows, MAZE_MAX_PLAYED_SQUARES,
                               error) &&
               maze_lay_out(maze, recipe, &session->stencil, error);
    }
    if (!maze_copy(maze, &session->edit.editor.maze, error))
        return false;
    maze_close_all(maze);
    return true;
}

bool maze_session_make(MazeSession *session, const MazePlan *plan, Error *error) {
    Maze maze;
    MazePlan settled = *plan;
    MazeRecipe *recipe = &settled.origin.recipe;
    if (maze_outline_has_stencil(recipe->outline))
        settled.origin.name = session->options.stencil_name;
    if (plan->fitted && recipe->difficulty != DIFFICULTY_NONE &&
        !maze_recipe_fit(recipe, &session->stencil, error))
        return false;
    if (!make_walls(session, &settled, &maze, error))
        return false;
    session->plan = settled;
    const JobStatus status = maze_making_start(&session->making, &maze, recipe);
    return follow_making(session, status, error);
}

/* The editor keeps its history, so that a maze can be tried and then changed back. */
static bool walk_on_draft(MazeSession *session, Error *error) {
    const MazeOrigin *before = &session->play.walk.origin;
    const char *name = before->generated ? "Your maze" : before->name.text;
    const char *path = session->file.path;
    const MazeOrigin origin = {.name = format_label("%s", path ? path_name(path) : name)};
    Maze maze;
    MazeWalk walk;
    if (!maze_copy(&maze, &session->edit.editor.maze, error) ||
        !start_walk(&walk, &maze, &origin, session->options.fog, error)) {
        return false;
    }
    host_keep_for_undo(session->host);
    replace_walk(session, &walk);
    return true;
}

void maze_session_switch(MazeSession *session, MazeMode mode) {
    Error error;
    if (mode == session->mode)
        return;
    if (maze_session_has_draft(session) && !walk_on_draft(session, &error)) {
        host_alert(session->host, "The maze cannot be used", &error);
        return;
    }
    result_entry_accept(&session->host->result);
    maze_watch_close(&session->watch);
    if (mode == MODE_WATCH || session->mode == MODE_WATCH)
        maze_camera_reset(&session->camera);
    session->camera.detached = false;
    enter(session, mode);
}

void maze_session_open_map(MazeSession *session) {
    MazePlay *play = &session->play;
    const int level = play->walk.origin.journey +
                      (play->walk.origin.journey > 0 && maze_play_has_next_level(play));
    result_entry_accept(&session->host->result);
    maze_play_release_arrows(play);
    play->journey = journey_record_read(session->host);
    journey_map_pick(&session->map, level > 0 ? level : journey_next_level(&play->journey));
}

void maze_session_save(const MazeSession *session, cJSON *state) {
    const Maze *draft = maze_session_has_draft(session) ? &session->edit.editor.maze : NULL;
    maze_save(&session->play.walk, state);
    maze_save_editing(session->mode, draft, session->edit.unsaved, state);
    maze_file_save(&session->file, state);
}

bool maze_session_load(MazeSession *session, const cJSON *state, Error *error) {
    MazeWalk walk;
    MazeEditing editing;
    if (!maze_load(state, &walk, error))
        return false;
    if (!maze_load_editing(state, &walk, &editing, error)) {
        maze_walk_free(&walk);
        return false;
    }
    adopt(session, &walk, editing.mode);
    session->play.walk.aid = walk.aid; /* entering the mode again is no new look at the maze */
    if (session->play.familiar.seen)
        maze_walk_note_aid(&session->play.walk, AID_SEEN);
    session->play.paused = !maze_walk_is_won(&walk);
    session->watch.running = false;
    if (editing.draft.cols > 0 && session->mode == MODE_EDIT)
        maze_edit_replace(&session->edit, &editing.draft);
    maze_edit_restore(&session->edit, editing.unsaved);
    session->file = editing.file;
    maze_free(&editing.draft);
    return true;
}

const Job *maze_session_job(const MazeSession *session) {
    if (job_is_running(&session->making.job))
        return &session->making.job;
    return job_is_running(&session->exporting.job) ? &session->exporting.job : NULL;
}

void maze_session_poll(MazeSession *session) {
    Error error;
    if (!follow_making(session, job_poll(&session->making.job), &error))
        host_alert(session->host, "The maze could not be made", &error);
    maze_exporting_poll(&session->exporting, session->host);
}

void maze_session_cancel(MazeSession *session) {
    Job *making = &session->making.job;
    job_cancel(job_is_running(making) ? making : &session->exporting.job);
}

void maze_session_init(MazeSession *session, Host *host) {
    static const MazePlan STAND_IN = {
        .origin = {.generated = true, .recipe = {.cols = 2, .rows = 1}},
    };
    *session = (MazeSession){
        .host = host,
        .play = {.host = host, .camera = &session->camera},
        .watch = {.host = host, .camera = &session->camera},
        .edit = {.host = host, .camera = &session->camera},
    };
    /* There is always a walk, even while a large maze is being made. Without room for two squares
     * the program ends, as memory_new does. */
    if (!maze_session_make(session, &STAND_IN, NULL))
        abort();
    session->options = maze_options_read(host->settings);
    const MazeRecipe recipe = maze_options_recipe(&session->options, host_seed(host));
    const MazePlan plan = {
        .origin = {.generated = true, .recipe = recipe},
        .fog = session->options.fog,
        .fitted = true,
    };
    maze_session_make(session, &plan, NULL);
}

void maze_session_free(MazeSession *session) {
    maze_making_stop(&session->making);
    maze_exporting_stop(&session->exporting);
    maze_watch_close(&session->watch);
    maze_edit_close(&session->edit);
    journey_map_close(&session->map);
    maze_play_free(&session->play);
    maze_camera_free(&session->camera);
    free(session->stencil.bits);
    maze_file_free(&session->file);
}
