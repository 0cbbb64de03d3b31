#include "games/maze/scene/exporting.h"

#include "base/str.h"
#include "games/maze/rules/search.h"

enum { MOST_SQUARES_AT_ONCE = 100000 };

static bool write_export(void *context, Progress progress, Error *error) {
    MazeExporting *exporting = context;
    const Maze *maze = &exporting->maze;
    MazeSink sink = {
        .write = maze_sink_to_stream,
        .context = exporting->writer.stream,
        .progress = progress,
    };
    MazeSearch search = {0};
    const bool searched =
        !exporting->with_solution || maze_solve(&search, maze, SOLVER_BFS, progress, error);
    exporting->solved = search.outcome == SEARCH_FOUND;
    const MazeRoute *way = exporting->solved ? &search.way : NULL;
    const bool exported = searched && maze_export(maze, way, exporting->kind, &sink, error);
    maze_search_free(&search);
    if (!exported || progress_is_cancelled(progress))
        return false;
    exporting->written = file_writer_commit(&exporting->writer, error);
    exporting->writer.stream = NULL;
    return exporting->written;
}

/* A cancel can come too late, so it is `written` that counts, and not the job's status. */
static void finish(MazeExporting *exporting, Host *host) {
    const bool unsolvable = exporting->with_solution && !exporting->solved;
    const char *remark = unsolvable             ? ", without a solution: the maze has none"
                         : exporting->had_doors ? MAZE_WITHOUT_DOORS
                                                : "";
    if (exporting->written)
        host_file_written(host, "Exported", exporting->path, remark);
    maze_exporting_stop(exporting);
}

static void note_status(MazeExporting *exporting, Host *host, JobStatus status) {
    if (status == JOB_FAILED)
        host_alert(host, "The file could not be written", &exporting->job.error);
    if (status != JOB_IDLE && status != JOB_RUNNING)
        finish(exporting, host);
}

bool maze_exporting_start(MazeExporting *exporting, Host *host, const Maze *maze, bool had_doors,
                          bool with_solution, const char *path, Error *error) {
    note_status(exporting, host, job_wait(&exporting->job));
    if (!maze_export_kind(path, &exporting->kind, error) ||
        !maze_export_check(maze, exporting->kind, error) ||
        !maze_copy(&exporting->maze, maze, error)) {
        return false;
    }
    if (!file_writer_open(&exporting->writer, path, error)) {
        maze_free(&exporting->maze);
        return false;
    }
    exporting->with_solution = with_solution;
    exporting->had_doors = had_doors;
    exporting->path = string_copy(path);
    if (maze_squares(maze) > MOST_SQUARES_AT_ONCE || exporting->kind == EXPORT_PNG) {
        job_start(&exporting->job, "Writing the file", write_export, exporting);
        return true;
    }
    const bool written = write_export(exporting, (Progress){0}, error);
    finish(exporting, host);
    return written;
}

void maze_exporting_poll(MazeExporting *exporting, Host *host) {
    note_status(exporting, host, job_poll(&exporting->job));
}

void maze_exporting_stop(MazeExporting *exporting) {
    job_stop(&exporting->job);
    if (exporting->writer.stream)
        file_writer_abandon(&exporting->writer);
    maze_free(&exporting->maze);
    free(exporting->path);
    *exporting = (MazeExporting){0};
}
