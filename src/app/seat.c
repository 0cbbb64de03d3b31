#include "app/host_calls.h"
#include "app/input.h"
#include "app/shell.h"
#include "engine/save.h"

enum { MOST_EARLIER_GAMES = 8 };

void seat_init(Seat *seat, App *app, const Game *game) {
    *seat = (Seat){.host = {.vtable = &HOST_CALLS,
                            .game = game,
                            .scene = NULL,
                            .ui = &app->ui,
                            .settings = app->settings,
                            .profile = &app->profile,
                            .boards = app->boards,
                            .saves_folder = app->saves_folder,
                            .seeds = &app->seeds},
                   .app = app};
    keymap_init(&seat->keys, game->id, game->actions, game->action_count, app->settings);
}

void seat_free(Seat *seat) {
    if (seat->host.scene)
        seat->host.scene->vtable->destroy(seat->host.scene);
    for (size_t i = 0; i < seat->earlier.count; i++)
        cJSON_Delete(seat->earlier.items[i]);
    ARRAY_FREE(&seat->earlier);
    cJSON_Delete(seat->saved);
    keymap_free(&seat->keys);
}

Scene *seat_scene(Seat *seat) {
    if (!seat->host.scene) {
        seat->host.scene = seat->host.game->create(&seat->host);
        seat->host.scene->host = &seat->host;
        if (seat != seat->app->home)
            resume_restore(seat);
    }
    return seat->host.scene;
}

uint32_t seat_context(const Seat *seat) {
    const Scene *scene = seat->host.scene;
    return scene && scene->vtable->context ? scene->vtable->context(scene) : UINT32_MAX;
}

ActionState seat_action_state(const Seat *seat, int action) {
    return seat->host.scene->vtable->action_state(seat->host.scene, action);
}

void seat_show(Seat *seat) {
    App *app = seat->app;
    seat_scene(seat);
    app->stale = true;
    if (app->front == seat)
        return;
    input_release_keys(app);
    if (app->front)
        ui_reset(&app->ui);
    if (seat == app->home)
        app->last_game = app->front;
    app->front = seat;
    boards_refresh(app->boards);
}

bool seat_press(Seat *seat, int action) {
    Scene *scene = seat->host.scene;
    const unsigned flags = seat->host.game->actions[action].flags;
    const char *disabled = seat_action_state(seat, action).disabled;
    if (disabled && disabled[0] && !(flags & ACTION_QUIET))
        toast_refuse(seat->app, disabled);
    if (disabled)
        return false;
    toast_end_refusal(seat->app);
    seat->just_replaced = false;
    if (flags & ACTION_REPLACES)
        seat_keep(seat, seat_state(seat));
    scene->vtable->act(scene, action, true);
    resume_note_change(seat);
    return true;
}

void seat_release(Seat *seat, int action) {
    seat->host.scene->vtable->act(seat->host.scene, action, false);
}

void seat_perform(Seat *seat, int action) {
    if (seat_press(seat, action))
        seat_release(seat, action);
}

cJSON *seat_state(Seat *seat) {
    const Scene *scene = seat_scene(seat);
    cJSON *state = cJSON_CreateObject();
    scene->vtable->save(scene, state);
    return state;
}

cJSON *seat_save(Seat *seat) {
    const Scene *scene = seat_scene(seat);
    return save_wrap(seat->host.game->id, scene->vtable->progress(scene).text, seat_state(seat));
}

void seat_keep(Seat *seat, cJSON *state) {
    if (seat->earlier.count == MOST_EARLIER_GAMES) {
        cJSON_Delete(seat->earlier.items[0]);
        ARRAY_REMOVE(&seat->earlier, 0);
    }
    ARRAY_PUSH(&seat->earlier, state);
    seat->just_replaced = true;
    seat->replaced_at = seat->app->ui.now;
}

void seat_bring_back(Seat *seat) {
    Error error;
    Scene *scene = seat->host.scene;
    cJSON *state = ARRAY_POP(&seat->earlier);
    cJSON *displaced =
        !seat->just_replaced && scene->vtable->in_progress(scene) ? seat_state(seat) : NULL;
    input_release_keys(seat->app);
    if (!scene->vtable->load(scene, state, &error))
        host_alert(&seat->host, "The last game cannot be brought back", &error);
    else
        toast_show(seat->app, "The last game is back");
    cJSON_Delete(state);
    /* A game that had been played goes to the far end of the line, so that even this loses nothing.
     */
    if (displaced) {
        ARRAY_PUSH(&seat->earlier, displaced);
        for (size_t i = seat->earlier.count - 1; i > 0; i--)
            seat->earlier.items[i] = seat->earlier.items[i - 1];
        seat->earlier.items[0] = displaced;
    }
    seat->just_replaced = false;
    seat->replaced_at = seat->app->ui.now;
    resume_note_change(seat);
}

bool seat_finish_change(Seat *seat, cJSON *before, bool succeeded) {
    if (!succeeded) {
        cJSON_Delete(before);
        return false;
    }
    if (before)
        seat_keep(seat, before);
    input_release_keys(seat->app);
    seat_show(seat);
    resume_note_change(seat);
    return true;
}

bool seat_load(Seat *seat, const cJSON *state, Error *error) {
    cJSON *before = seat_state(seat);
    return seat_finish_change(seat, before,
                              seat->host.scene->vtable->load(seat->host.scene, state, error));
}
