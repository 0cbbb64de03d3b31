#include "games/maze/scene/scene.h"

#include "base/path.h"
#include "games/maze/formats/read.h"
#include "games/maze/save.h"
#include "games/maze/scene/actions.h"
#include "games/maze/scene/board.h"
#include "games/maze/scene/panel.h"
#include "games/maze/scene/records.h"
#include "games/maze/scene/sounds.h"

enum { CONFETTI_PIECES = 140 };
enum { SHARED_SEED, SHARED_COLS, SHARED_ROWS, SHARED_COUNT };
static const float SIDE_WIDTH = 280;

static MazeSize size_of(const Maze *maze) { return (MazeSize){maze->cols, maze->rows}; }

static void measure_shortest(MazeScene *scene) {
    MazeWalk *walk = &scene->walk;
    if (!maze_guide_prepare(&walk->guide, &walk->maze, NULL)) return;
    scene->view.shortest = maze_flood_distance(&walk->guide.flood, &walk->maze, walk->maze.start);
}

static void look_afresh(MazeScene *scene) {
    scene->view = (MazeView){0};
    scene->stride = (MazeStride){0};
    scene->paused = false;
    if (maze_walk_is_won(&scene->walk)) measure_shortest(scene);
}

static void adopt(MazeScene *scene, const MazeWalk *walk) {
    maze_walk_free(&scene->walk);
    scene->walk = *walk;
    if (walk->origin.generated) scene->size = size_of(&walk->maze);
    look_afresh(scene);
}

bool maze_scene_generate(MazeScene *scene, MazeSize size, uint64_t seed, Error *error) {
    MazeWalk walk;
    if (!maze_walk_generate(&walk, size.cols, size.rows, seed, error)) return false;
    adopt(scene, &walk);
    return true;
}

bool maze_scene_open(MazeScene *scene, const char *name, const Text *text, Error *error) {
    MazeReading reading = {MAZE_MAX_PLAYED_SQUARES, ORDER_UNSTATED};
    MazeWalk walk;
    if (!maze_read(text, &reading, error)) return false;
    if (!maze_walk_start(&walk, &reading.maze, &(MazeOrigin){.name = format_label("%s", name)}, error)) return false;
    adopt(scene, &walk);
    Error no_way;
    if (!maze_guide_prepare(&scene->walk.guide, &scene->walk.maze, &no_way)) {
        host_toast(scene->scene.host, "%s", no_way.message);
    }
    return true;
}

void maze_scene_new(MazeScene *scene, MazeSize size) {
    Host *host = scene->scene.host;
    Error error;
    if (maze_scene_generate(scene, size, host_seed(host), &error)) {
        maze_size_remember(host->settings, size);
        host_play(host, &MAZE_SOUND_NEW);
    } else {
        host_alert(host, "The maze could not be made", &error);
    }
}

void maze_scene_restart(MazeScene *scene) {
    maze_walk_restart(&scene->walk);
    look_afresh(scene);
    host_play(scene->scene.host, &MAZE_SOUND_NEW);
}

void maze_scene_stepped(MazeScene *scene) {
    Host *host = scene->scene.host;
    MazeWalk *walk = &scene->walk;
    scene->view.glide = (MazeMotion){maze_route_at(&walk->steps, walk->steps.count - 1), host->ui->now};
    scene->view.bump.start = 0;
    scene->view.roaming = false;
    if (!maze_walk_is_won(walk)) {
        host_play(host, &MAZE_SOUND_STEPS[walk->steps.count % 2]);
        return;
    }
    measure_shortest(scene);
    particles_burst(&scene->view.confetti, BURST_CONFETTI, (Rect){0, 0, 1, 1}, CONFETTI_PIECES);
    host_play(host, &MAZE_SOUND_WIN);
    maze_records_offer(host, walk);
}

static void destroy(Scene *base) {
    MazeScene *scene = (MazeScene *)base;
    maze_walk_free(&scene->walk);
    free(scene);
}

static void ask_for_frames(const MazeScene *scene, Ui *ui) {
    if (scene->paused || scene->suspended) return;
    const int due = maze_stride_due(&scene->stride, &scene->walk);
    if (due >= 0) ui_wake_in(ui, due);
    if (maze_walk_is_running(&scene->walk)) ui_wake_in(ui, MS_PER_SECOND - scene->walk.clock_ms % MS_PER_SECOND);
}

static void draw(Scene *base, Ui *ui, Rect area) {
    MazeScene *scene = (MazeScene *)base;
    Rect rest = rect_inset(area, SPACE_MARGIN, SPACE_MARGIN);
    const Rect side = cut_right(&rest, SIDE_WIDTH, SPACE_MARGIN);
    maze_board_draw(scene, ui, rest);
    maze_panel_draw(scene, ui, side);
    ask_for_frames(scene, ui);
}

static void advance(Scene *base, int ms) {
    MazeScene *scene = (MazeScene *)base;
    if (!scene->paused && maze_stride_advance(&scene->stride, &scene->walk, ms) > 0) maze_scene_stepped(scene);
}

static void suspend(Scene *base, bool suspended) {
    MazeScene *scene = (MazeScene *)base;
    scene->suspended = suspended;
    scene->stride = (MazeStride){0};
}

static bool in_progress(const Scene *base) {
    const MazeWalk *walk = &((const MazeScene *)base)->walk;
    return !maze_walk_is_won(walk) && (walk->started || !walk->origin.generated);
}

static Label progress(const Scene *base) {
    const MazeWalk *walk = &((const MazeScene *)base)->walk;
    return format_label("%s on %s%s", format_clock(walk->clock_ms).text, maze_size_label(size_of(&walk->maze)).text,
                        maze_walk_is_won(walk) ? ", solved" : "");
}

static void save(const Scene *base, cJSON *state) { maze_save(&((const MazeScene *)base)->walk, state); }

static bool load(Scene *base, const cJSON *state, Error *error) {
    MazeScene *scene = (MazeScene *)base;
    MazeWalk walk;
    if (!maze_load(state, &walk, error)) return false;
    adopt(scene, &walk);
    scene->paused = !maze_walk_is_won(&scene->walk);
    return true;
}

static bool launch(Scene *base, const Args *args, Error *error) {
    MazeScene *scene = (MazeScene *)base;
    const MazeSize usual = maze_size_remembered(base->host->settings);
    const MazeSize size = {(int)args_int(args, "--cols", usual.cols), (int)args_int(args, "--rows", usual.rows)};
    return maze_scene_generate(scene, size, args_seed(args, "--seed", host_seed(base->host)), error);
}

static bool open_file(Scene *base, const char *path, const Text *text, Error *error) {
    return maze_scene_open((MazeScene *)base, path_name(path), text, error) || error_in_file(error, path);
}

static Share share(const Scene *base) {
    const MazeWalk *walk = &((const MazeScene *)base)->walk;
    if (!walk->origin.generated) return (Share){0};
    return (Share){{walk->origin.seed, (uint64_t)walk->maze.cols, (uint64_t)walk->maze.rows}, SHARED_COUNT};
}

static bool start_shared(Scene *base, const Share *shared, Error *error) {
    const uint64_t *values = shared->values;
    if (shared->count != SHARED_COUNT || MAX(values[SHARED_COLS], values[SHARED_ROWS]) > MAZE_MAX_PLAYED_SQUARES) {
        return error_set(error, "this code does not describe a maze that this Quadrille can make");
    }
    const MazeSize size = {(int)values[SHARED_COLS], (int)values[SHARED_ROWS]};
    return maze_scene_generate((MazeScene *)base, size, values[SHARED_SEED], error);
}

static const SceneVtable VTABLE = {
    .destroy = destroy,
    .draw = draw,
    .act = maze_act,
    .action_state = maze_action_state,
    .advance = advance,
    .suspend = suspend,
    .in_progress = in_progress,
    .progress = progress,
    .save = save,
    .load = load,
    .launch = launch,
    .open = open_file,
    .start_shared = start_shared,
    .share = share,
};

Scene *maze_scene_create(Host *host) {
    MazeScene *scene = NEW(MazeScene);
    scene->scene = (Scene){&VTABLE, host};
    const uint64_t seed = host_seed(host);
    /* Only a shortage of memory can fail here. Without room for the smallest maze the program ends, as memory_new does.
     */
    if (!maze_scene_generate(scene, maze_size_remembered(host->settings), seed, NULL) &&
        !maze_scene_generate(scene, MAZE_SIZES[0], seed, NULL)) {
        abort();
    }
    return &scene->scene;
}
