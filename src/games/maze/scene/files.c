#include "games/maze/scene/files.h"

#include "base/assets.h"
#include "base/path.h"
#include "base/str.h"
#include "games/maze/formats/read.h"
#include "games/maze/scene/order_form.h"
#include "games/maze/scene/sounds.h"

enum { PREVIEW_PANE = 1 }; /* the board draws with pane 0 */
static const char CANNOT_OPEN[] = "The maze could not be opened";

static void show_warnings(MazeSession *session, const MazeReading *reading) {
    MazeWalk *walk = &session->play.walk;
    Buffer news = {0};
    Error no_way;
    if (!maze_guide_prepare(&walk->guide, &walk->maze, &no_way))
        buffer_add(&news, no_way.message);
    for (int i = 0; i < reading->warning_count; i++) {
        char text[ERROR_TEXT_SIZE];
        buffer_printf(&news, "%sNote: %s.", news.length > 0 ? " " : "",
                      error_describe(&reading->warnings[i], text, sizeof text));
    }
    if (news.length > 0)
        host_toast(session->host, "%s", buffer_text(&news));
    buffer_free(&news);
}

/* The maze no longer has a file: saving writes columns first, which that file's owner would
 * misread. */
static void take_rows_first(MazeSession *session) {
    const MazeOrigin origin = session->play.walk.origin;
    Maze maze;
    Error error;
    bool begun = maze_copy(&maze, &session->play.walk.maze, &error);
    if (begun) {
        maze_transpose_ends(&maze);
        begun = maze_session_begin(session, &maze, &origin, &error);
    }
    if (!begun)
        host_alert(session->host, CANNOT_OPEN, &error);
}

static bool draw_order_dialog(void *context, Ui *ui, Rect body) {
    MazeSession *session = context;
    const MazeWalk *walk = &session->play.walk;
    const MazeLook look = {
        .maze = &walk->maze,
        .seen = walk->seen,
        .version = session->camera.revision,
    };
    /* Another file may have been dropped on the window since. */
    if (walk->maze.cols != walk->maze.rows || walk->maze.solid)
        return false;
    const MazeOrder order = maze_order_form(ui, body, &look, &session->camera.panes[PREVIEW_PANE]);
    if (order == ORDER_ROWS_FIRST)
        take_rows_first(session);
    return order == ORDER_UNSTATED;
}

static void ask_for_order(MazeSession *session) {
    const DialogRequest request = {
        .title = "Which way round?",
        .width = MAZE_ORDER_FORM_WIDTH,
        .height = MAZE_ORDER_FORM_HEIGHT,
        .on_draw = draw_order_dialog,
        .context = session,
        .focus = "Columns first",
    };
    host_dialog(session->host, &request);
}

/* `path` is NULL for a maze without a file. */
static bool open_text(MazeSession *session, const char *name, const char *path, const Text *text,
                      Error *error) {
    const MazeOrigin origin = {.name = format_label("%s", name)};
    MazeReading reading = {.limit = MAZE_MAX_PLAYED_SQUARES, .order = ORDER_UNSTATED};
    if (!maze_read(text, &reading, error) ||
        !maze_session_begin(session, &reading.maze, &origin, error)) {
        return false;
    }
    if (path)
        maze_file_set(&session->file, path, reading.notation == NOTATION_DRAWING);
    if (reading.order_matters)
        ask_for_order(session);
    else
        show_warnings(session, &reading);
    return true;
}

bool maze_files_open(MazeSession *session, const char *path, const Text *text, Error *error) {
    return open_text(session, path_name(path), path, text, error) || error_in_file(error, path);
}

void maze_files_open_sample(MazeSession *session, const char *id, const char *name) {
    const Asset *asset = asset_find(format_label("mazes/%s.maze", id).text);
    Text text = {0};
    Error error;
    if (text_decode(asset->bytes, asset->length, &text, &error) &&
        open_text(session, name, NULL, &text, &error)) {
        host_play(session->host, &MAZE_SOUND_NEW);
    } else {
        host_alert(session->host, CANNOT_OPEN, &error);
    }
    text_free(&text);
}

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
        maze_play_note_study(&session->play);
    return true;
}

bool maze_files_write(MazeSession *session, const char *path, Error *error) {
    const bool with_solution = session->options.with_solution;
    if (string_ends_with_folded(path, ".maze")) {
        if (!maze_files_save(session, path, error))
            return false;
        host_file_written(session->host, "Saved", path, "");
        return true;
    }
    if (!maze_exporting_start(&session->exporting, session->host, maze_session_maze(session),
                              with_solution, path, error)) {
        return false;
    }
    if (with_solution || session->play.walk.seen)
        maze_play_note_study(&session->play);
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
            maze_play_note_study(&session->play);
        host_open_text(session->host, "maze.w", buffer_text(&world));
    } else {
        host_alert(session->host, "The maze cannot be opened in Karel", &error);
    }
    buffer_free(&world);
}
