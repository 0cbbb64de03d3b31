#include "games/maze/scene/actions.h"

#include "base/assets.h"
#include "games/maze/scene/board.h"
#include "games/maze/scene/records.h"
#include "games/maze/scene/sounds.h"

enum { SIZE_FLAGS = ACTION_REPLACES | ACTION_CHECK };

const Action MAZE_ACTIONS[MAZE_ACTION_COUNT] = {
    [MAZE_LEFT] = {"left", "Walk left", "Left, A, Pad Left", "Game/Walk", "Walk", ACTION_QUIET},
    [MAZE_UP] = {"up", "Walk up", "Up, W, Pad Up", "Game/Walk", "Walk", ACTION_QUIET},
    [MAZE_DOWN] = {"down", "Walk down", "Down, S, Pad Down", "Game/Walk", "Walk", ACTION_QUIET},
    [MAZE_RIGHT] = {"right", "Walk right", "Right, D, Pad Right", "Game/Walk", "Walk", ACTION_QUIET},
    [MAZE_NEW] = {"new", "New maze", "N, Ctrl+N, Pad Y", "Game", "New maze", ACTION_REPLACES},
    [MAZE_RESTART] = {"restart", "Start this maze again", "R", "Game", NULL, ACTION_REPLACES},
    /* A sample's id is its file's name in assets/mazes. */
    [MAZE_FIRST_SAMPLE] = {"courtyard", "Courtyard", NULL, "Game/Sample mazes", NULL, ACTION_REPLACES},
    {"four-rooms", "Four rooms", NULL, "Game/Sample mazes", NULL, ACTION_REPLACES},
    {"old-town", "Old town", NULL, "Game/Sample mazes", NULL, ACTION_REPLACES},
    [MAZE_PAUSE] = {"pause", "Pause", "Space, Pad Start", "Game", "Pause", ACTION_DIVIDER},
    [MAZE_HINT] = {"hint", "Hint", "H, Pad X", "Game", "Hint"},
    [MAZE_UNDO] = {"undo", "Undo a step", "U, Backspace, Pad L", "Game", "Undo", ACTION_REPEATS},
    [MAZE_SHOW_WAY] = {"show-way", "Show the way", "V", "Game", "Show the way"},
    [MAZE_BEST_TIMES] = {"best-times", "Best times…", "B", "Game", NULL, ACTION_DIVIDER},
    [MAZE_ZOOM_IN] = {"zoom-in", "Larger squares", "+, =", "View", NULL, ACTION_REPEATS},
    [MAZE_ZOOM_OUT] = {"zoom-out", "Smaller squares", "-", "View", NULL, ACTION_REPEATS},
    [MAZE_ZOOM_RESET] = {"zoom-reset", "Usual squares", "0", "View"},
    [MAZE_FIRST_SIZE] = {"size-11x7", "11 × 7", NULL, "Options/Size", NULL, SIZE_FLAGS},
    {"size-19x12", "19 × 12", NULL, "Options/Size", NULL, SIZE_FLAGS},
    {"size-32x20", "32 × 20", NULL, "Options/Size", NULL, SIZE_FLAGS},
    {"size-48x30", "48 × 30", NULL, "Options/Size", NULL, SIZE_FLAGS},
    {"size-80x50", "80 × 50", NULL, "Options/Size", NULL, SIZE_FLAGS},
    {"size-200x125", "200 × 125", NULL, "Options/Size", NULL, SIZE_FLAGS},
    [MAZE_CUSTOM_SIZE] = {"size-custom", "Custom…", NULL, "Options/Size", NULL, ACTION_CHECK | ACTION_DIVIDER},
};

static const MazeDirection DIRECTIONS[] = {
    [MAZE_LEFT] = MAZE_WEST, [MAZE_UP] = MAZE_NORTH, [MAZE_DOWN] = MAZE_SOUTH, [MAZE_RIGHT] = MAZE_EAST};

static bool is_walk(int action) { return action < COUNT_OF(DIRECTIONS); }
static bool is_sample(int action) { return action >= MAZE_FIRST_SAMPLE && action < MAZE_PAUSE; }
static bool is_size(int action) { return action >= MAZE_FIRST_SIZE && action < MAZE_CUSTOM_SIZE; }

static const char *why_not_play(const MazeScene *scene) {
    if (maze_walk_is_won(&scene->walk)) return "This maze is solved";
    return scene->paused ? "The game is paused" : NULL;
}

static const char *why_not_guide(const MazeScene *scene) {
    const MazeFlood *flood = &scene->walk.guide.flood;
    const bool hopeless = flood->marks && !maze_flood_reached(flood, scene->walk.maze.start);
    return hopeless ? "This maze has no solution" : why_not_play(scene);
}

static const char *why_disabled(const MazeScene *scene, int action) {
    const MazeWalk *walk = &scene->walk;
    const char *halted = why_not_play(scene);
    switch (action) {
    case MAZE_RESTART: return walk->started ? NULL : "No step has been taken yet";
    case MAZE_PAUSE: return scene->paused ? NULL : halted;
    case MAZE_HINT: return !halted && walk->guide.way_shown ? "The whole way is shown" : why_not_guide(scene);
    case MAZE_UNDO: return !halted && walk->steps.count == 0 ? "There is no step to undo" : halted;
    case MAZE_SHOW_WAY: return why_not_guide(scene);
    default: return is_walk(action) ? halted : NULL;
    }
}

ActionState maze_action_state(const Scene *base, int action) {
    const MazeScene *scene = (const MazeScene *)base;
    const int size = maze_size_index(scene->size);
    ActionState state = {why_disabled(scene, action)};
    state.checked = action == (size < 0 ? MAZE_CUSTOM_SIZE : MAZE_FIRST_SIZE + size);
    if (action == MAZE_PAUSE && scene->paused) state.label = "Resume";
    if (action == MAZE_SHOW_WAY && scene->walk.guide.way_shown) state.label = "Hide the way";
    return state;
}

static void press_arrow(MazeScene *scene, MazeDirection direction) {
    Host *host = scene->scene.host;
    scene->view.roaming = false;
    if (maze_stride_press(&scene->stride, &scene->walk, direction)) {
        maze_scene_stepped(scene);
    } else if (maze_stride_due(&scene->stride, &scene->walk) < 0) {
        scene->view.bump = (MazeMotion){direction, host->ui->now};
        host_play(host, &MAZE_SOUND_BUMP);
    }
}

static void undo(MazeScene *scene) {
    Host *host = scene->scene.host;
    const MazeRoute *steps = &scene->walk.steps;
    const MazeDirection back = maze_opposite(maze_route_at(steps, steps->count - 1));
    if (!maze_walk_undo(&scene->walk)) return;
    scene->view.glide = (MazeMotion){back, host->ui->now};
    scene->view.roaming = false;
    host_play(host, &MAZE_SOUND_UNDO);
}

static void guide(MazeScene *scene, bool whole_way) {
    MazeWalk *walk = &scene->walk;
    Error error;
    if (whole_way ? maze_walk_show_way(walk, !walk->guide.way_shown, &error) : maze_walk_hint(walk, &error)) {
        if (!whole_way) scene->view.roaming = false;
        host_play(scene->scene.host, &MAZE_SOUND_HINT);
    } else {
        host_toast(scene->scene.host, "%s", error.message);
    }
}

static void toggle_pause(MazeScene *scene) {
    scene->paused = !scene->paused;
    scene->stride = (MazeStride){0};
    host_play(scene->scene.host, &MAZE_SOUND_PAUSE);
}

static void open_sample(MazeScene *scene, const Action *sample) {
    const Asset *asset = asset_find(format_label("mazes/%s.maze", sample->id).text);
    Text text = {0};
    Error error;
    if (text_decode(asset->bytes, asset->length, &text, &error) &&
        maze_scene_open(scene, sample->label, &text, &error)) {
        host_play(scene->scene.host, &MAZE_SOUND_NEW);
    } else {
        host_alert(scene->scene.host, "The maze could not be opened", &error);
    }
    text_free(&text);
}

static bool draw_size_dialog(Scene *base, Ui *ui, Rect body) {
    MazeScene *scene = (MazeScene *)base;
    if (scene->form_is_new) ui_focus(ui, "Columns");
    scene->form_is_new = false;
    const Reply reply = maze_size_form(ui, body, &scene->custom);
    if (reply == REPLY_CONFIRM) {
        host_keep_for_undo(base->host);
        maze_scene_new(scene, scene->custom);
    }
    return reply == REPLY_NONE;
}

static void ask_for_size(MazeScene *scene) {
    scene->custom = scene->size;
    scene->form_is_new = true;
    host_dialog(scene->scene.host,
                &(DialogRequest){"Custom size", MAZE_SIZE_FORM_WIDTH, MAZE_SIZE_FORM_HEIGHT, draw_size_dialog});
}

static void show_best_times(MazeScene *scene) {
    const BoardKind kind = maze_records_kind(&scene->walk);
    host_show_board(scene->scene.host, &kind);
}

static void perform(MazeScene *scene, int action) {
    switch (action) {
    case MAZE_NEW: maze_scene_new(scene, scene->size); break;
    case MAZE_RESTART: maze_scene_restart(scene); break;
    case MAZE_PAUSE: toggle_pause(scene); break;
    case MAZE_HINT: guide(scene, false); break;
    case MAZE_UNDO: undo(scene); break;
    case MAZE_SHOW_WAY: guide(scene, true); break;
    case MAZE_BEST_TIMES: show_best_times(scene); break;
    case MAZE_ZOOM_IN: maze_board_zoom(scene, 1); break;
    case MAZE_ZOOM_OUT: maze_board_zoom(scene, -1); break;
    case MAZE_ZOOM_RESET: maze_board_zoom(scene, 0); break;
    case MAZE_CUSTOM_SIZE: ask_for_size(scene); break;
    default: break;
    }
}

void maze_act(Scene *base, int action, bool pressed) {
    MazeScene *scene = (MazeScene *)base;
    if (!pressed) {
        if (is_walk(action)) maze_stride_release(&scene->stride, DIRECTIONS[action]);
        return;
    }
    if (is_walk(action)) press_arrow(scene, DIRECTIONS[action]);
    else if (is_sample(action)) open_sample(scene, &MAZE_ACTIONS[action]);
    else if (is_size(action)) maze_scene_new(scene, MAZE_SIZES[action - MAZE_FIRST_SIZE]);
    else perform(scene, action);
}
