#include "engine/host.h"

#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "engine/daily.h"
#include "engine/daily_record.h"
#include "engine/journal.h"
#include "engine/save.h"
#include "ui/art.h"

#include <string.h>
#include <time.h>

enum { SEED_LIMIT = 1000000000 };

static const Sound WRITTEN = {
    .tones =
        {
            {.wave = WAVE_SINE, .length_ms = 90, .from_hz = 660, .to_hz = 660, .volume = 0.2F},
            {.wave = WAVE_SINE,
             .start_ms = 70,
             .length_ms = 140,
             .from_hz = 880,
             .to_hz = 880,
             .volume = 0.2F},
        },
};

void host_init(Host *host, const Host *shared, const Game *game) {
    *host = *shared;
    host->game = game;
    host->result = (ResultEntry){
        .game = game->id,
        .boards = host->boards,
        .settings = host->settings,
        .random = host->seeds,
        .toast = host->toast,
    };
    keymap_init(&host->keys, game->id, game->actions, game->action_count, host->settings);
}

bool host_next_request(Host *host, HostRequest *request) {
    if (host->requests.count == 0)
        return false;
    *request = host->requests.items[0];
    ARRAY_REMOVE(&host->requests, 0);
    return true;
}

void host_request_free(HostRequest *request) {
    file_request_free(&request->file);
    free(request->path);
    free(request->text);
}

void host_free(Host *host) {
    for (HostRequest request; host_next_request(host, &request);) {
        if (request.file.on_close)
            request.file.on_close(request.file.context);
        host_request_free(&request);
    }
    if (host->scene)
        host->scene->vtable->destroy(host->scene);
    result_entry_end(&host->result);
    buffer_free(&host->last_picture);
    history_free(&host->history);
    keymap_free(&host->keys);
    ARRAY_FREE(&host->requests);
}

uint64_t host_seed(Host *host) {
    return random_below(host->seeds, SEED_LIMIT);
}

void host_play(Host *host, const Sound *sound) {
    speaker_play(host->speaker, sound);
}

void host_toast(Host *host, const char *format, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    toast_show(host->toast, buffer_text(&text));
    buffer_free(&text);
}

void host_alert(Host *host, const char *title, const Error *error) {
    message_alert_error(host->dialogs, title, error);
}

void host_ask(Host *host, const Question *question) {
    message_ask(host->dialogs, question);
}

typedef struct {
    Dialog dialog;
    DialogRequest request;
} SceneDialog;

static bool draw_scene_dialog(Dialog *dialog, Ui *ui, Rect body) {
    const DialogRequest *request = &((SceneDialog *)dialog)->request;
    return request->on_draw(request->context, ui, body);
}

static void release_scene_dialog(Dialog *dialog) {
    const DialogRequest *request = &((SceneDialog *)dialog)->request;
    if (request->on_close)
        request->on_close(request->context);
}

void host_dialog(Host *host, const DialogRequest *request) {
    SceneDialog *own = NEW(SceneDialog);
    own->dialog = (Dialog){
        .title = format_label("%s", request->title),
        .size = {request->width, request->height},
        .draw = draw_scene_dialog,
        .release = release_scene_dialog,
        .focus = request->focus,
    };
    own->request = *request;
    dialogs_push(host->dialogs, &own->dialog);
}

void host_ask_file(Host *host, const FileRequest *request) {
    ARRAY_PUSH(&host->requests,
               (HostRequest){.kind = REQUEST_FILE, .file = file_request_copy(request)});
}

/* The whole path of a file's folder, with ~ for the home folder. The caller frees it. */
static char *folder_as_shown(const char *path) {
    char *folder = path_folder(path);
    char *home = os_environment("HOME");
    const size_t length = home ? strlen(home) : 0;
    if (length > 1 && string_starts_with(folder, home) && path_is_separator(folder[length])) {
        char *shorter = string_printf("~%s", folder + length);
        free(folder);
        folder = shorter;
    }
    free(home);
    return folder;
}

void host_file_written(Host *host, const char *verb, const char *path, const char *remark) {
    char *resolved = os_resolve(path);
    const char *real = resolved ? resolved : path;
    char *folder = folder_as_shown(real);
    char *news = string_printf("%s as “%s” in %s%s", verb, path_name(real), folder, remark);
    toast_show_file(host->toast, news, real);
    host_play(host, &WRITTEN);
    free(news);
    free(folder);
    free(resolved);
}

void host_game_began(Host *host) {
    (void)host;
}

void host_game_ended(Host *host, const GameOutcome *outcome) {
    buffer_clear(&host->last_picture);
    buffer_add(&host->last_picture, outcome->picture ? outcome->picture : "");
    host->last_outcome = *outcome;
    host->last_outcome.picture = buffer_text(&host->last_picture);
    host->last_outcome.replay = NULL;
    journal_add(host->journal, host->game->id, outcome, time(NULL));
}

bool host_game_waits(const Host *host, const Share *share) {
    const int day = daily_day_of(host->game, share);
    if (day == NO_DAY)
        return host->putting_by;
    const FirstTry first = daily_record_get(host->dailies, host->game->id, day);
    return !first_try_has_ended(&first);
}

void host_show_progress(Host *host) {
    ARRAY_PUSH(&host->requests, (HostRequest){.kind = REQUEST_PROGRESS});
}

void host_begin_result(Host *host, const Result *result) {
    result_entry_begin(&host->result, result, host->ui->now);
}

void host_show_board(Host *host, const BoardKind *kind) {
    ARRAY_PUSH(&host->requests, (HostRequest){.kind = REQUEST_BOARD, .board = *kind});
}

cJSON *host_state(const Host *host) {
    cJSON *state = cJSON_CreateObject();
    host->scene->vtable->save(host->scene, state);
    return state;
}

cJSON *host_save(const Host *host) {
    const Label progress = host->scene->vtable->progress(host->scene);
    return save_wrap(host->game->id, progress.text, host_state(host));
}

void host_keep_for_undo(Host *host) {
    if (!host->scene)
        return;
    result_entry_end(&host->result);
    history_push(&host->history, host_state(host), host->ui->now);
}

void host_open_path(Host *host, const char *path) {
    ARRAY_PUSH(&host->requests, (HostRequest){.kind = REQUEST_OPEN, .path = string_copy(path)});
}

void host_open_text(Host *host, const char *name, const char *text) {
    host_open_path(host, name);
    ARRAY_LAST(&host->requests).text = string_copy(text);
}

Label host_key(const Host *host, int action) {
    return key_label(keymap_key(&host->keys, action, false));
}

void host_trigger(Host *host, int action) {
    ARRAY_PUSH(&host->requests, (HostRequest){.kind = REQUEST_ACTION, .action = action});
}

void host_button(Host *host, Rect rect, int action, const char *label, ButtonKind kind) {
    const ActionState state = host->scene->vtable->action_state(host->scene, action);
    const char *name = state.label ? state.label : host->game->actions[action].label;
    if (ui_button(host->ui, rect, label ? label : name, kind, state.disabled))
        host_trigger(host, action);
    const Label key = host_key(host, action);
    if (!state.disabled && key.text[0])
        ui_tooltip(host->ui, format_label("%s (%s)", name, key.text).text);
}

void host_pause_banner(Host *host, Rect board, int action) {
    const Label key = host_key(host, action);
    const Label detail = format_label("Press %s to go on", key.text);
    const Rect foot =
        ui_banner(host->ui, board, "Paused", 0, key.text[0] ? detail.text : NULL, CONTROL_HEIGHT);
    host_button(host, foot, action, NULL, BUTTON_PRIMARY);
}
