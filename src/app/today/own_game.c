#include "app/today/own_game.h"

#include "app/recovery.h"
#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "engine/save.h"

/* The caller frees it. */
static char *own_path(const Host *host) {
    const Label name = format_label("daily/own-%s", host->game->id);
    return profile_path(host->profile, name.text, SAVE_EXTENSION);
}

OwnGame own_game_peek(const Host *host) {
    OwnGame own = {0};
    Label game;
    char *path = own_path(host);
    own.exists = host->game->daily && save_peek(path, &game, &own.progress);
    free(path);
    return own;
}

static bool recover(Host *host, const char *path, Error *error) {
    Save save;
    const bool kept = save_read(path, &save, error)
                          ? recovery_keep(host, save.document, "An earlier game", error)
                          : profile_set_aside(host->profile, path, error);
    save_free(&save);
    return kept;
}

bool own_game_put_by(Host *host, Error *error) {
    const bool in_progress = host->scene->vtable->in_progress(host->scene);
    const bool occupied = own_game_peek(host).progress.text[0];
    if (occupied && !in_progress)
        return true;
    if (in_progress)
        host_toast(host, "Your other game waits for you on its card at Home");
    char *path = own_path(host);
    char *folder = path_folder(path);
    cJSON *save = in_progress ? host_save(host) : save_wrap(host->game->id, "", host_state(host));
    const bool kept = (!occupied || recover(host, path, error)) &&
                      file_make_folders(folder, error) && save_write(path, save, error);
    cJSON_Delete(save);
    free(folder);
    free(path);
    return kept || !in_progress;
}

bool own_game_take_back(Host *host) {
    Error error;
    Save save;
    char *path = own_path(host);
    const bool loaded =
        save_read(path, &save, &error) &&
        (string_equal(save.game, host->game->id) || error_set(&error, "it holds another game")) &&
        host->scene->vtable->load(host->scene, save.state, &error);
    if (loaded)
        file_remove(path);
    else if (save.newer)
        host_toast(host, "The waiting game is left as it is: %s", error.message);
    else
        profile_set_aside(host->profile, path, &error);
    save_free(&save);
    free(path);
    return loaded;
}

void own_game_forget(const Host *host, const cJSON *state) {
    Save save;
    char *path = own_path(host);
    if (save_read(path, &save, NULL) && cJSON_Compare(save.state, state, true))
        file_remove(path);
    save_free(&save);
    free(path);
}
