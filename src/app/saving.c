#include "app/saving.h"

#include "app/files/file_dialog.h"
#include "base/str.h"
#include "engine/save.h"

/* The context of a dialog that writes. */
typedef struct {
    GameSlot *slot;
    FileRequest request; /* an owned copy */
} Writing;

static bool write_game(GameSlot *slot, const char *path, Error *error) {
    cJSON *save = host_save(&slot->host);
    const bool written = save_write(path, save, error);
    if (written) {
        cJSON_Delete(slot->saved);
        slot->saved = cJSON_DetachItemFromObjectCaseSensitive(save, "state");
        host_file_written(&slot->host, "Saved", path, "");
    }
    cJSON_Delete(save);
    return written;
}

static bool write_by_extension(void *context, const char *path, Error *error) {
    const Writing *writing = context;
    const FileRequest *request = &writing->request;
    Scene *scene = writing->slot->host.scene;
    slot_note_change(writing->slot);
    if (request->on_choose && (!request->extensions || extensions_match(request->extensions, path)))
        return request->on_choose(request->context, path, error);
    if (string_ends_with_folded(path, SAVE_EXTENSION))
        return write_game(writing->slot, path, error);
    return scene->vtable->write_file(scene, path, error);
}

static void close_writing(void *context) {
    Writing *writing = context;
    if (writing->request.on_close)
        writing->request.on_close(writing->request.context);
    file_request_free(&writing->request);
    free(writing);
}

static void add_extension(Buffer *extensions, const char *extension) {
    if (!extensions_match(buffer_text(extensions), extension))
        buffer_printf(extensions, " %s", extension);
}

void saving_ask_file(GameSlot *slot, const FileRequest *request) {
    Host *host = &slot->host;
    if (request->purpose != FILE_TO_WRITE) {
        file_dialog_open(host, request, NULL);
        return;
    }
    Buffer extensions = {0};
    for (int i = 0; i < host->game->file_type_count; i++) {
        if (host->game->file_types[i].written)
            add_extension(&extensions, host->game->file_types[i].extension);
    }
    add_extension(&extensions, SAVE_EXTENSION);

    Writing *writing = NEW(Writing);
    *writing = (Writing){.slot = slot, .request = file_request_copy(request)};
    FileRequest routed = *request;
    routed.on_choose = write_by_extension;
    routed.on_close = close_writing;
    routed.context = writing;
    file_dialog_open(host, &routed, buffer_text(&extensions));
    buffer_free(&extensions);
}

void saving_save_game(GameSlot *slot, void (*on_close)(void *context), void *context) {
    const FileRequest request = {
        .purpose = FILE_TO_WRITE,
        .title = "Save game",
        .verb = "Save",
        .extensions = SAVE_EXTENSION,
        .on_close = on_close,
        .context = context,
    };
    saving_ask_file(slot, &request);
}
