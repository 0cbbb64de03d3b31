#include "app/host_calls.h"

#include "app/dialogs/board_dialog.h"
#include "app/dialogs/file_dialog.h"
#include "app/dialogs/message.h"
#include "app/open.h"
#include "app/shell.h"

static Seat *seat_of(Host *host) {
    return (Seat *)host;
}

static void play(Host *host, const Sound *sound) {
    app_play(seat_of(host)->app, sound);
}
static void toast(Host *host, const char *text) {
    toast_show(seat_of(host)->app, text);
}
static void alert(Host *host, const char *title, const char *message) {
    message_alert(seat_of(host)->app, title, message);
}
static void offer_result(Host *host, const Result *result) {
    board_offer(seat_of(host), result);
}
static void show_board(Host *host, const BoardKind *kind) {
    board_dialog_open(seat_of(host), kind, -1);
}
static void trigger(Host *host, int action) {
    ARRAY_PUSH(&seat_of(host)->app->triggers, (Trigger){seat_of(host), action});
}

static void keep_for_undo(Host *host) {
    if (host->scene)
        seat_keep(seat_of(host), seat_state(seat_of(host)));
}

static Label key(const Host *host, int action) {
    return key_label(keymap_key(&((const Seat *)host)->keys, action, false));
}

static void open_text(Host *host, const char *name, const char *text) {
    Error error;
    if (!open_as_file(seat_of(host)->app, name, text, &error))
        host_alert(host, "That cannot be opened", &error);
}

/* A scene's callbacks, as the context of the shell's dialogs. */
typedef struct {
    Seat *seat;
    void (*answered)(Scene *scene, int answer);
    bool (*chosen)(Scene *scene, const char *path, Error *error);
} Callback;

static void pass_answer(void *context, int answer) {
    Callback *callback = context;
    if (callback->answered)
        callback->answered(callback->seat->host.scene, answer);
    free(callback);
}

static void ask(Host *host, const Question *question) {
    const Callback callback = {.seat = seat_of(host), .answered = question->answered};
    message_ask(seat_of(host)->app, question, pass_answer, memory_copy(&callback, sizeof callback));
}

static bool pass_file(void *context, const char *path, Error *error) {
    const Callback *callback = context;
    return callback->chosen(callback->seat->host.scene, path, error);
}

static void ask_file(Host *host, const FileRequest *request) {
    const Callback callback = {.seat = seat_of(host), .chosen = request->chosen};
    file_dialog_open(seat_of(host)->app, request, pass_file, &callback, sizeof callback);
}

typedef struct {
    Dialog dialog;
    Seat *seat;
    bool (*draw)(Scene *scene, Ui *ui, Rect body);
} SceneDialog;

static bool draw_scene_dialog(Dialog *dialog, App *app, Rect body) {
    const SceneDialog *own = (SceneDialog *)dialog;
    return own->draw(own->seat->host.scene, &app->ui, body);
}

static void open_dialog(Host *host, const DialogRequest *request) {
    SceneDialog *own = NEW(SceneDialog);
    *own = (SceneDialog){.dialog = {.title = format_label("%s", request->title),
                                    .size = {request->width, request->height},
                                    .draw = draw_scene_dialog},
                         .seat = seat_of(host),
                         .draw = request->draw};
    own->dialog.focus = request->focus;
    dialog_open(seat_of(host)->app, &own->dialog);
}

const HostVtable HOST_CALLS = {.play = play,
                               .toast = toast,
                               .alert = alert,
                               .ask = ask,
                               .ask_file = ask_file,
                               .dialog = open_dialog,
                               .offer_result = offer_result,
                               .show_board = show_board,
                               .keep_for_undo = keep_for_undo,
                               .trigger = trigger,
                               .open_text = open_text,
                               .key = key};
