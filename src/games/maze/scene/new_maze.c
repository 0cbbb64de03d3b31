#include "games/maze/scene/new_maze.h"

#include "games/maze/scene/sounds.h"

static bool make(MazeSession *session, const MazeOrigin *origin, MazeUse use) {
    const bool fog =
        origin->journey > 0 ? journey_level(origin->journey)->fog : session->options.fog;
    const MazePlan plan = {
        .origin = *origin, .fog = fog, .use = use, .fitted = use != USE_AS_DRAFT};
    Error error;
    if (maze_session_make(session, &plan, &error))
        return true;
    maze_session_follow_maze(session);
    host_alert(session->host, "The maze could not be made", &error);
    return false;
}

static bool make_with_sound(MazeSession *session, const MazeOrigin *origin, MazeUse use) {
    const bool made = make(session, origin, use);
    if (made)
        host_play(session->host, &MAZE_SOUND_NEW);
    return made;
}

static MazeOrigin origin_for(const MazeOptions *options, uint64_t seed) {
    return (MazeOrigin){.generated = true, .recipe = maze_options_recipe(options, seed)};
}

void maze_make_new(MazeSession *session) {
    const MazeOrigin origin = origin_for(&session->options, host_seed(session->host));
    const MazeOptions chosen = session->options;
    if (make_with_sound(session, &origin, USE_IN_THIS_MODE))
        maze_options_remember_kind(session->host->settings, &chosen);
}

void maze_make_level(MazeSession *session, int level) {
    const MazeWalk *walk = &session->play.walk;
    const MazeOrigin origin = journey_origin(level);
    if (session->mode == MODE_PLAY && walk->origin.journey == level && !maze_walk_is_won(walk)) {
        journey_map_close(&session->map);
        session->play.paused = false;
        return;
    }
    make_with_sound(session, &origin, USE_IN_PLAY);
}

void maze_make_next(MazeSession *session) {
    const MazePlay *play = &session->play;
    const MazeOrigin *origin = &play->walk.origin;
    if (!maze_play_has_next_level(play) && origin->journey > 0) {
        maze_session_open_map(session);
    } else if (!maze_play_has_next_level(play)) {
        maze_make_new(session);
    } else if (origin->journey > 0) {
        maze_make_level(session, origin->journey + 1);
    } else {
        const MazeOrigin next = maze_level_after(origin, play->rating.stars);
        make_with_sound(session, &next, USE_IN_THIS_MODE);
    }
}

void maze_make_in_draft(MazeSession *session) {
    MazeOrigin origin = origin_for(&session->options, host_seed(session->host));
    origin.recipe.hardest_ends = false;
    make_with_sound(session, &origin, USE_AS_DRAFT);
}

void maze_make_again(MazeSession *session) {
    Host *host = session->host;
    const MazeWalk *walk = &session->play.walk;
    if (session->mode == MODE_EDIT)
        return;
    if (!walk->origin.generated || walk->origin.journey > 0 || session->edit.unsaved) {
        if (session->mode == MODE_WATCH)
            maze_session_watch(session);
        else
            host_toast(host, "That is for the next new maze");
        return;
    }
    /* Nothing of an untouched maze is known, so it can keep its seed, and a slider shows just what
     * it changes. */
    const bool untouched = !walk->started && walk->origin.level == 0;
    const bool unaided = walk->aid == AID_NONE && !walk->seen;
    const bool same_seed = untouched && (session->mode == MODE_WATCH || unaided);
    const uint64_t seed = same_seed ? walk->origin.recipe.seed : host_seed(host);
    const MazeOrigin origin = origin_for(&session->options, seed);
    if (!untouched)
        host_keep_for_undo(host);
    make(session, &origin, USE_IN_THIS_MODE);
}

typedef struct {
    MazeSession *session;
    MazeSize size;
} SizeDialog;

static bool draw_size_dialog(void *context, Ui *ui, Rect body) {
    SizeDialog *dialog = context;
    MazeSession *session = dialog->session;
    const Reply reply = maze_size_form(ui, body, session->options.grid, &dialog->size);
    if (reply == REPLY_CONFIRM) {
        host_keep_for_undo(session->host);
        session->options.difficulty = DIFFICULTY_NONE;
        maze_options_take_size(&session->options, &(MazeRecipe){.cols = dialog->size.cols,
                                                                .rows = dialog->size.rows,
                                                                .grid = session->options.grid});
        maze_make_new(session);
    }
    return reply == REPLY_NONE;
}

void maze_make_custom(MazeSession *session) {
    const MazeRecipe now = maze_options_recipe(&session->options, 0);
    const SizeDialog dialog = {.session = session, .size = maze_recipe_size(&now)};
    const DialogRequest request = {
        .title = "Custom size",
        .width = MAZE_SIZE_FORM_WIDTH,
        .height = MAZE_SIZE_FORM_HEIGHT,
        .on_draw = draw_size_dialog,
        .on_close = free,
        .context = memory_copy(&dialog, sizeof dialog),
        .focus = now.grid == GRID_CIRCLE ? "Rings" : "Columns",
    };
    host_dialog(session->host, &request);
}
