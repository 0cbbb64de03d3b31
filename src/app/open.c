#include "app/open.h"

#include "app/dialogs/file_dialog.h"
#include "app/dialogs/message.h"
#include "app/shell.h"
#include "base/path.h"
#include "base/str.h"
#include "engine/save.h"
#include "games/games.h"

#include <string.h>

static const Sound SAVED = {.tones = {{.wave = WAVE_SINE,
                                       .start_ms = 0,
                                       .length_ms = 90,
                                       .from_hz = 660,
                                       .to_hz = 660,
                                       .volume = 0.2F},
                                      {.wave = WAVE_SINE,
                                       .start_ms = 70,
                                       .length_ms = 140,
                                       .from_hz = 880,
                                       .to_hz = 880,
                                       .volume = 0.2F}}};

/* A save that waits for the player's leave to drop unsaved work. */
typedef struct {
    Seat *seat;
    Save save;
} WaitingSave;

static void load_if_agreed(void *context, int answer) {
    WaitingSave *waiting = context;
    Error error;
    if (answer == 0 && !seat_load(waiting->seat, waiting->save.state, &error)) {
        host_alert(&waiting->seat->host, "That save cannot be loaded", &error);
    }
    save_free(&waiting->save);
    free(waiting);
}

static bool is_sound(const Game *game, const cJSON *state, Error *error) {
    if (game->check)
        return game->check(state, error);
    cJSON *json = cJSON_CreateObject();
    Buffer text = {0};
    const bool sound = game->show(state, json, &text, error);
    buffer_free(&text);
    cJSON_Delete(json);
    return sound;
}

static bool is_in_a_save(Seat *seat, const Save *incoming) {
    cJSON *state = seat_state(seat);
    const bool kept =
        cJSON_Compare(state, incoming->state, true) || cJSON_Compare(state, seat->saved, true);
    cJSON_Delete(state);
    return kept;
}

/* May take the save over, leaving it empty. */
static bool load_save(App *app, Save *save, Error *error) {
    const int index = games_find(save->game);
    if (index < 0)
        return error_set(error, "this is a save of \"%s\", which is no game of this Quadrille",
                         save->game);
    Seat *seat = &app->seats[index];
    const Scene *scene = seat_scene(seat);
    const char *unsaved = scene->vtable->unsaved ? scene->vtable->unsaved(scene) : NULL;
    if (!unsaved || is_in_a_save(seat, save))
        return seat_load(seat, save->state, error);
    if (!is_sound(seat->host.game, save->state, error))
        return false;
    const WaitingSave waiting = {.seat = seat, .save = *save};
    *save = (Save){0};
    message_ask(
        app,
        &(Question){.title = "Load over unsaved work?", .message = unsaved, .answers = {"Load"}},
        load_if_agreed, memory_copy(&waiting, sizeof waiting));
    return true;
}

static Seat *surest_claimant(App *app, const char *path, const Text *text) {
    Seat *surest = NULL;
    Claim best = CLAIM_NO;
    for (int i = 0; i < games_count(); i++) {
        const Claim claim = games_get(i)->claim ? games_get(i)->claim(path, text) : CLAIM_NO;
        if (claim <= best)
            continue;
        best = claim;
        surest = &app->seats[i];
    }
    return surest;
}

static bool open_text(App *app, const char *path, const Text *text, Error *error) {
    if (save_recognize(path, text)) {
        Save save;
        const bool loaded = save_parse(text, &save, error) && load_save(app, &save, error);
        save_free(&save);
        return loaded;
    }
    Seat *seat = surest_claimant(app, path, text);
    if (!seat)
        return error_set(error, text->length ? "this is not a save, a maze, a world or a program"
                                             : "this file is empty");
    /* Files that arrive together, such as a program and its world, are one change. */
    cJSON *before =
        seat->just_replaced && seat->replaced_at == app->ui.now ? NULL : seat_state(seat);
    Scene *scene = seat_scene(seat);
    return seat_finish_change(seat, before, scene->vtable->open(scene, path, text, error));
}

bool open_file(App *app, const char *path, Error *error) {
    Console console = {.in = stdin};
    Text text;
    if (!console_read_text(&console, path, SAVE_MAX_BYTES, &text, error))
        return false;
    const bool opened = open_text(app, console_file_name(path), &text, error);
    text_free(&text);
    return opened || error_in_file(error, console_file_name(path));
}

bool open_as_file(App *app, const char *name, const char *text, Error *error) {
    Text decoded;
    if (!text_decode(text, strlen(text), &decoded, error))
        return false;
    const bool opened = open_text(app, name, &decoded, error);
    text_free(&decoded);
    return opened;
}

bool open_file_or_alert(App *app, const char *path, Error *error) {
    if (open_file(app, path, error))
        return true;
    host_alert(&app->front->host, "That file cannot be opened", error);
    return false;
}

static bool write_save(void *context, const char *path, Error *error) {
    Seat *seat = *(Seat **)context;
    cJSON *document = seat_save(seat);
    const bool written = save_write(path, document, error);
    if (written) {
        cJSON_Delete(seat->saved);
        seat->saved = cJSON_DetachItemFromObjectCaseSensitive(document, "state");
    }
    cJSON_Delete(document);
    if (!written)
        return false;
    char *name = path_stem(path);
    host_toast(&seat->host, "Saved as “%s”", name);
    host_play(&seat->host, &SAVED);
    free(name);
    return true;
}

void open_save_dialog(App *app) {
    file_dialog_open(app,
                     &(FileRequest){.purpose = FILE_TO_WRITE,
                                    .title = "Save game",
                                    .verb = "Save",
                                    .extensions = SAVE_EXTENSION},
                     write_save, &app->front, sizeof(Seat *));
}

static bool read_chosen(void *context, const char *path, Error *error) {
    return open_file(*(App **)context, path, error);
}

void open_load_dialog(App *app) {
    Buffer extensions = {0};
    buffer_add(&extensions, SAVE_EXTENSION);
    for (int i = 0; i < games_count(); i++) {
        if (games_get(i)->extensions)
            buffer_printf(&extensions, " %s", games_get(i)->extensions);
    }
    file_dialog_open(app,
                     &(FileRequest){.purpose = FILE_TO_OPEN,
                                    .title = "Load game",
                                    .verb = "Load",
                                    .extensions = buffer_text(&extensions)},
                     read_chosen, &app, sizeof(App *));
    buffer_free(&extensions);
}
