#include "engine/host.h"

#include "ui/art.h"

enum { SEED_LIMIT = 1000000000 };

uint64_t host_seed(Host *host) {
    return random_below(host->seeds, SEED_LIMIT);
}

void host_play(Host *host, const Sound *sound) {
    host->vtable->play(host, sound);
}
void host_ask(Host *host, const Question *question) {
    host->vtable->ask(host, question);
}
void host_ask_file(Host *host, const FileRequest *request) {
    host->vtable->ask_file(host, request);
}
void host_dialog(Host *host, const DialogRequest *request) {
    host->vtable->dialog(host, request);
}
void host_offer_result(Host *host, const Result *result) {
    host->vtable->offer_result(host, result);
}
void host_show_board(Host *host, const BoardKind *kind) {
    host->vtable->show_board(host, kind);
}
void host_keep_for_undo(Host *host) {
    host->vtable->keep_for_undo(host);
}
void host_open_text(Host *host, const char *name, const char *text) {
    host->vtable->open_text(host, name, text);
}
Label host_key(const Host *host, int action) {
    return host->vtable->key(host, action);
}
void host_trigger(Host *host, int action) {
    host->vtable->trigger(host, action);
}

void host_toast(Host *host, const char *format, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    host->vtable->toast(host, buffer_text(&text));
    buffer_free(&text);
}

void host_alert(Host *host, const char *title, const Error *error) {
    char text[ERROR_TEXT_SIZE];
    host->vtable->alert(host, title, error_sentence(error, text, sizeof text));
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

void host_pause_banner(Host *host, Rect board, int action, const char *tip) {
    const Label key = host_key(host, action);
    const Label detail = format_label("Press %s to go on%s", key.text, tip);
    const Rect foot =
        ui_banner(host->ui, board, "Paused", 0, key.text[0] ? detail.text : NULL, CONTROL_HEIGHT);
    host_button(host, foot, action, NULL, BUTTON_PRIMARY);
}
