#include "games/maze/scene/opening.h"

#include "base/assets.h"
#include "base/file_identity.h"
#include "base/path.h"
#include "base/str.h"
#include "games/maze/course/check.h"
#include "games/maze/course/dialogs.h"
#include "games/maze/formats/read.h"
#include "games/maze/scene/actions.h"
#include "games/maze/scene/order_form.h"
#include "games/maze/scene/sounds.h"
#include "games/maze/scene/walls_form.h"
#include "platform/picture.h"

enum { PREVIEW_PANE = 1 }; /* the board draws with pane 0 */
enum { LONGEST_OUTPUT = 128 * MIB };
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

static void answer_for_ends(void *context, int answer) {
    MazeSession *session = context;
    if (answer == 1)
        host_trigger(session->host, MAZE_EDIT);
}

static void ask_for_ends(MazeSession *session) {
    const Question question = {
        .title = "Where are S and F?",
        .message = "This file does not give both ends, so the first and the last open square "
                   "stand in. In Edit you can drag them anywhere.",
        .answers = {"Keep them", "Move them"},
        .on_answer = answer_for_ends,
        .context = session,
    };
    host_ask(session->host, &question);
}

/* Takes the reading's maze over. `path` is NULL for a maze without a file. */
static bool begin(MazeSession *session, const char *name, const char *path, MazeReading *reading,
                  Error *error) {
    const MazeOrigin origin = {.name = format_label("%s", name)};
    Maze maze = reading->maze;
    reading->maze = (Maze){0};
    if (!maze_session_begin(session, &maze, &origin, error))
        return false;
    if (path && reading->notation != NOTATION_FOREIGN)
        maze_file_set(&session->file, path, reading->notation == NOTATION_DRAWING);
    if (reading->order_matters)
        ask_for_order(session);
    else if (reading->ends_guessed)
        ask_for_ends(session);
    else
        show_warnings(session, reading);
    return true;
}

typedef struct {
    MazeSession *session;
    Label name;
    MazeWallsForm form;
    int chosen;
} WallsDialog;

static bool draw_walls_dialog(void *context, Ui *ui, Rect body) {
    WallsDialog *dialog = context;
    const Reply reply = ui_dialog_buttons(ui, &body, NULL, NULL);
    dialog->chosen = maze_walls_form_draw(&dialog->form, ui, body);
    return dialog->chosen < 0 && reply == REPLY_NONE;
}

static void close_walls_dialog(void *context) {
    WallsDialog *dialog = context;
    Error error;
    if (dialog->chosen >= 0) {
        host_keep_for_undo(dialog->session->host);
        if (!begin(dialog->session, dialog->name.text, NULL, &dialog->form.readings[dialog->chosen],
                   &error))
            host_alert(dialog->session->host, CANNOT_OPEN, &error);
    }
    maze_walls_form_free(&dialog->form);
    free(dialog);
}

/* False if no choice gives a maze. */
static bool ask_for_walls(MazeSession *session, const char *name, const Text *text,
                          const MazeReading *first) {
    WallsDialog *dialog = NEW(WallsDialog);
    *dialog = (WallsDialog){.session = session, .name = format_label("%s", name), .chosen = -1};
    maze_walls_form_fill(&dialog->form, text, first);
    if (dialog->form.count == 0) {
        free(dialog);
        return false;
    }
    const DialogRequest request = {
        .title = "Which squares are solid?",
        .width = MAZE_WALLS_FORM_WIDTH,
        .height = MAZE_WALLS_FORM_HEIGHT,
        .on_draw = draw_walls_dialog,
        .on_close = close_walls_dialog,
        .context = dialog,
    };
    host_dialog(session->host, &request);
    return true;
}

static const MazeReading IN_WINDOW = {
    .limit = MAZE_MAX_PLAYED_SQUARES, .order = ORDER_UNSTATED, .may_guess_ends = true};

/* A maze with nothing solid opens as it is, behind the question. */
static bool open_text(MazeSession *session, const char *name, const char *path, const Text *text,
                      Error *error) {
    MazeReading reading = IN_WINDOW;
    const bool read = maze_read(text, &reading, error);
    if (read && !begin(session, name, path, &reading, error))
        return false;
    return ask_for_walls(session, name, text, &reading) || read;
}

static bool open_picture(MazeSession *session, const char *path, Error *error) {
    MazeReading reading = IN_WINDOW;
    size_t length = 0;
    char *bytes = file_read(path, PICTURE_MAX_BYTES, &length, error);
    return bytes && maze_read_bytes(bytes, length, &reading, error) &&
           begin(session, path_name(path), path, &reading, error);
}

/* A student's program can only have read a maze that has a file, and a maze that is a drawing
 * itself is not the assignment's. */
bool maze_is_output_to_check(const MazeSession *session, const char *path, const Text *text) {
    const MazeFile *file = &session->file;
    return file->path && !file->drawing && !file_is_same(file->path, path) &&
           !string_ends_with_folded(path, ".maze") &&
           maze_is_like_output(maze_session_maze(session), text);
}

static bool show_check(MazeSession *session, const char *path, const Text *text, Error *error) {
    const char *file = session->file.path;
    const Label title =
        file ? format_label("“%s”", path_name(file)) : format_label("the maze on the board");
    return maze_show_check(session->host, maze_session_maze(session), title.text, path, text,
                           error);
}

static bool check_chosen(void *context, const char *path, Error *error) {
    Text text = {0};
    const bool shown = text_read_file(path, LONGEST_OUTPUT, &text, error) &&
                       show_check(context, path, &text, error);
    text_free(&text);
    return shown;
}

void maze_ask_for_output(MazeSession *session) {
    const FileRequest request = {
        .purpose = FILE_TO_OPEN,
        .title = "Check what your program printed for this maze",
        .verb = "Check",
        .extensions = ".txt .out .log",
        .on_choose = check_chosen,
        .context = session,
    };
    host_ask_file(session->host, &request);
}

bool maze_open_file(MazeSession *session, const char *path, const Text *text, Error *error) {
    if (maze_is_output_to_check(session, path, text))
        return show_check(session, path, text, error);
    const bool opened = text->length == 0 && picture_recognize_file(path)
                            ? open_picture(session, path, error)
                            : open_text(session, path_name(path), path, text, error);
    return opened || error_in_file(error, path);
}

void maze_open_sample(MazeSession *session, const char *id, const char *name) {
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
