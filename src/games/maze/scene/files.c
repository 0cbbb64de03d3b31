#include "games/maze/scene/files.h"

#include "base/path.h"
#include "base/str.h"

Document maze_files_document(const MazeSession *session) {
    const MazeFile *file = &session->file;
    Document document = {
        .kind = "maze",
        .extensions = ".maze",
        .path = file->path,
        .edited = session->edit.unsaved,
    };
    if (file->path && !string_ends_with_folded(file->path, ".maze")) {
        char *stem = path_stem(file->path);
        document.suggested = format_label("%s.maze", stem);
        free(stem);
    }
    if (document.edited && maze_file_has_changed(file))
        document.caution = "Another program has written to it.";
    return document;
}

bool maze_files_save(MazeSession *session, const char *path, Error *error) {
    MazeWalk *walk = &session->play.walk;
    Maze maze;
    if (!maze_copy(&maze, maze_session_maze(session), error))
        return false;
    if (!maze_file_write(&session->file, &maze, path, error)) {
        maze_free(&maze);
        return false;
    }
    maze_edit_note_saved(&session->edit, &maze);
    if (!walk->origin.generated && session->file.path)
        walk->origin.name = format_label("%s", path_name(session->file.path));
    if (walk->seen)
        maze_play_note_study(&session->play, SIGHT_STUDIED);
    return true;
}

bool maze_files_write(MazeSession *session, const char *path, Error *error) {
    const bool with_solution = session->options.with_solution;
    const bool has_doors = session->play.walk.origin.locks.count > 0;
    if (string_ends_with_folded(path, ".maze")) {
        if (!maze_files_save(session, path, error))
            return false;
        host_file_written(session->host, "Saved", path, has_doors ? MAZE_WITHOUT_DOORS : "");
        return true;
    }
    if (!maze_exporting_start(&session->exporting, session->host, maze_session_maze(session),
                              has_doors, with_solution, path, error)) {
        return false;
    }
    if (with_solution || session->play.walk.seen)
        maze_play_note_study(&session->play, with_solution ? SIGHT_WAY : SIGHT_STUDIED);
    return true;
}

static bool write_chosen(void *context, const char *path, Error *error) {
    return maze_files_write(context, path, error);
}

void maze_files_export(MazeSession *session, MazeExportKind kind) {
    const char *format = MAZE_EXPORT_FORMATS[kind];
    const char *solution = session->options.with_solution ? ", with the solution" : "";
    const Label title = format_label("Export as .%s%s", format, solution);
    const Label extension = format_label(".%s", format);
    const FileRequest request = {
        .purpose = FILE_TO_WRITE,
        .title = title.text,
        .verb = "Export",
        .extensions = extension.text,
        .on_choose = write_chosen,
        .context = session,
    };
    host_ask_file(session->host, &request);
}

void maze_files_open_in_karel(MazeSession *session) {
    const MazeWalk *walk = &session->play.walk;
    Buffer world = {0};
    MazeSink sink = {.write = maze_sink_to_buffer, .context = &world};
    Error error;
    if (maze_export(maze_session_maze(session), NULL, EXPORT_KAREL, &sink, &error)) {
        if (walk->seen || walk->started)
            maze_play_note_study(&session->play, SIGHT_STUDIED);
        if (walk->origin.locks.count > 0)
            host_toast(session->host, "Karel gets the maze%s", MAZE_WITHOUT_DOORS);
        host_open_text(session->host, "maze.w", buffer_text(&world));
    } else {
        host_alert(session->host, "The maze cannot be opened in Karel", &error);
    }
    buffer_free(&world);
}
