#include "games/maze/scene/files.h"

#include "base/assets.h"
#include "base/path.h"
#include "games/maze/formats/read.h"
#include "games/maze/scene/job.h"
#include "games/maze/scene/order_dialog.h"
#include "games/maze/scene/sounds.h"

enum { SMALL_SQUARES = 100000 };

static void tell_of_reading(MazeScene *scene, const MazeReading *reading) {
    Buffer news = {0};
    Error no_way;
    if (!maze_guide_prepare(&scene->walk.guide, &scene->walk.maze, &no_way))
        buffer_add(&news, no_way.message);
    for (int i = 0; i < reading->warning_count; i++) {
        char text[ERROR_TEXT_SIZE];
        buffer_printf(&news, "%sNote: %s.", news.length > 0 ? " " : "",
                      error_describe(&reading->warnings[i], text, sizeof text));
    }
    if (news.length > 0)
        host_toast(scene->scene.host, "%s", buffer_text(&news));
    buffer_free(&news);
}

bool maze_files_open(MazeScene *scene, const char *name, const Text *text, Error *error) {
    MazeReading reading = {.limit = MAZE_MAX_PLAYED_SQUARES, .order = ORDER_UNSTATED};
    if (!maze_read(text, &reading, error))
        return false;
    if (!maze_scene_begin(scene, &reading.maze, &(MazeOrigin){.name = format_label("%s", name)},
                          scene->options.fog, error))
        return false;
    if (reading.order_matters)
        maze_order_dialog_open(scene);
    else
        tell_of_reading(scene, &reading);
    return true;
}

void maze_files_open_sample(MazeScene *scene, const char *id, const char *name) {
    const Asset *asset = asset_find(format_label("mazes/%s.maze", id).text);
    Text text = {0};
    Error error;
    if (text_decode(asset->bytes, asset->length, &text, &error) &&
        maze_files_open(scene, name, &text, &error)) {
        host_play(scene->scene.host, &MAZE_SOUND_NEW);
    } else {
        host_alert(scene->scene.host, "The maze could not be opened", &error);
    }
    text_free(&text);
}

typedef struct {
    MazeJob job;
    Maze maze;
    MazeExportKind kind;
    bool with_solution;
    bool solved;
    FileWriter writer; /* its stream is NULL once it is released */
    Label name;
    Task *task;
} Export;

static bool write_piece(void *context, const char *bytes, size_t length, double share_done) {
    Export *export = context;
    task_set_progress(export->task, (float)share_done);
    return !atomic_load(&export->job.cancelled) &&
           fwrite(bytes, 1, length, export->writer.stream) == length;
}

static bool write_export(MazeJob *job, Task *task) {
    Export *export = (Export *)job;
    MazeSearch search = {0};
    export->task = task;
    bool written = !export->with_solution ||
                   (maze_search_start(&search, &export->maze, SOLVER_BFS, false, &job->error) &&
                    maze_search_run(&search, UINT64_MAX, &job->error) != SEARCH_FAILED);
    export->solved = search.outcome == SEARCH_FOUND;
    written =
        written && maze_export(&export->maze, export->solved ? &search.way : NULL, export->kind,
                               &(MazeSink){.write = write_piece, .context = export}, &job->error);
    maze_search_free(&search);
    if (!written || atomic_load(&job->cancelled))
        return false;
    written = file_writer_commit(&export->writer, &job->error);
    export->writer.stream = NULL;
    return written;
}

static bool finish_export(MazeJob *job, MazeScene *scene, Error *error) {
    (void)error;
    const Export *export = (Export *)job;
    if (export->kind == EXPORT_MAZE)
        scene->edit.written = scene->edit.editor.revision;
    host_toast(scene->scene.host, "%s “%s”%s",
               export->kind == EXPORT_MAZE ? "Saved as" : "Exported as", export->name.text,
               export->with_solution && !export->solved ? ", without a solution: the maze has none"
                                                        : "");
    return true;
}

static void release_export(MazeJob *job) {
    Export *export = (Export *)job;
    if (export->writer.stream)
        file_writer_abandon(&export->writer);
    maze_free(&export->maze);
}

static bool export_to(Scene *base, const char *path, Error *error) {
    MazeScene *scene = (MazeScene *)base;
    const Maze *maze = maze_scene_maze(scene);
    Export export = {.job = {.title = "Writing the file",
                             .failure = "The file could not be written",
                             .work = write_export,
                             .finish = finish_export,
                             .release = release_export},
                     .name = format_label("%s", path_name(path))};
    if (!maze_export_kind(path, &export.kind, error) ||
        !maze_export_check(maze, export.kind, error))
        return false;
    if (!maze_copy(&export.maze, maze, error) || !file_writer_open(&export.writer, path, error)) {
        maze_free(&export.maze);
        return false;
    }
    export.with_solution = scene->options.with_solution && export.kind != EXPORT_MAZE;
    if (export.with_solution || scene->walk.seen)
        maze_play_note_study(scene);
    MazeJob *job = memory_copy(&export, sizeof export);
    if (maze_squares(maze) <= SMALL_SQUARES && export.kind != EXPORT_PNG)
        return maze_job_do(scene, job, error);
    maze_job_start(scene, job);
    return true;
}

void maze_files_export(MazeScene *scene, MazeExportKind kind) {
    static const char *const EXTENSIONS[EXPORT_KINDS] = {".svg .png .txt .w", ".png .svg .txt .w",
                                                         ".txt .svg .png .w", ".w .svg .png .txt",
                                                         ".maze"};
    const bool saving = kind == EXPORT_MAZE;
    const Label title = format_label("Export as .%s%s", MAZE_EXPORT_FORMATS[kind],
                                     scene->options.with_solution ? ", with the solution" : "");
    host_ask_file(scene->scene.host,
                  &(FileRequest){.purpose = FILE_TO_WRITE,
                                 .title = saving ? "Save as a maze file" : title.text,
                                 .verb = saving ? "Save" : "Export",
                                 .extensions = EXTENSIONS[kind],
                                 .folder = NULL,
                                 .chosen = export_to});
}

void maze_files_open_in_karel(MazeScene *scene) {
    Buffer world = {0};
    Error error;
    if (maze_export(maze_scene_maze(scene), NULL, EXPORT_KAREL,
                    &(MazeSink){.write = maze_sink_to_buffer, .context = &world}, &error)) {
        if (scene->walk.seen || scene->walk.started)
            maze_play_note_study(scene);
        host_open_text(scene->scene.host, "maze.w", buffer_text(&world));
    } else {
        host_alert(scene->scene.host, "The maze cannot be opened in Karel", &error);
    }
    buffer_free(&world);
}
