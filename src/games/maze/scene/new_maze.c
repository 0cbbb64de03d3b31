#include "games/maze/scene/new_maze.h"

#include "games/maze/scene/sounds.h"

static bool make(MazeSession *session, const MazeOrigin *origin, MazeUse use) {
    const MazePlan plan = {.origin = *origin, .fog = session->options.fog, .use = use};
    Error error;
    if (maze_session_make(session, &plan, &error))
        return true;
    host_alert(session->host, "The maze could not be made", &error);
    return false;
}

static void make_with_sound(MazeSession *session, const MazeOrigin *origin, MazeUse use) {
    if (make(session, origin, use))
        host_play(session->host, &MAZE_SOUND_NEW);
}

static MazeOrigin origin_for(const MazeOptions *options, uint64_t seed, int level) {
    const MazeRecipe recipe = maze_options_recipe(options, seed);
    return (MazeOrigin){
        .generated = true,
        .recipe = level > 0 ? maze_level_recipe(recipe, level) : recipe,
        .level = level,
    };
}

void maze_make_new(MazeSession *session, int level) {
    const MazeOrigin origin = origin_for(&session->options, host_seed(session->host), level);
    if (level == 0)
        maze_size_remember(session->host->settings, session->options.size);
    make_with_sound(session, &origin, USE_IN_THIS_MODE);
}

void maze_make_next(MazeSession *session) {
    const MazePlay *play = &session->play;
    if (maze_play_has_next_level(play)) {
        const MazeOrigin next = maze_level_after(&play->walk.origin, play->rating.stars);
        make_with_sound(session, &next, USE_IN_THIS_MODE);
    } else {
        maze_make_new(session, MIN(play->walk.origin.level, 1));
    }
}

void maze_make_in_draft(MazeSession *session) {
    const MazeOrigin origin = origin_for(&session->options, host_seed(session->host), 0);
    make_with_sound(session, &origin, USE_AS_DRAFT);
}

void maze_make_again(MazeSession *session) {
    Host *host = session->host;
    const MazeWalk *walk = &session->play.walk;
    if (session->mode == MODE_EDIT)
        return;
    if (!walk->origin.generated || session->edit.unsaved) {
        if (session->mode == MODE_WATCH)
            maze_session_watch(session);
        else
            host_toast(host, "That is for the next new maze");
        return;
    }
    /* Nothing of an untouched maze is known, so it can keep its seed, and a slider shows just what
     * it changes. */
    const bool untouched = !walk->started && walk->origin.level <= 1;
    const bool unaided = walk->aid == AID_NONE && !walk->seen;
    const bool same_seed = untouched && (session->mode == MODE_WATCH || unaided);
    const uint64_t seed = same_seed ? walk->origin.recipe.seed : host_seed(host);
    const MazeOrigin origin = origin_for(&session->options, seed, MIN(walk->origin.level, 1));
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
    const Reply reply = maze_size_form(ui, body, &dialog->size);
    if (reply == REPLY_CONFIRM) {
        host_keep_for_undo(session->host);
        session->options.size = dialog->size;
        maze_make_new(session, 0);
    }
    return reply == REPLY_NONE;
}

void maze_make_custom(MazeSession *session) {
    const SizeDialog dialog = {.session = session, .size = session->options.size};
    const DialogRequest request = {
        .title = "Custom size",
        .width = MAZE_SIZE_FORM_WIDTH,
        .height = MAZE_SIZE_FORM_HEIGHT,
        .on_draw = draw_size_dialog,
        .on_close = free,
        .context = memory_copy(&dialog, sizeof dialog),
        .focus = "Columns",
    };
    host_dialog(session->host, &request);
}
