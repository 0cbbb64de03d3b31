#include "app/slot.h"

#include "app/recovery.h"
#include "engine/documents.h"
#include "engine/save.h"
#include "engine/share.h"

void slot_init(GameSlot *slot, const Host *shared, const Game *game) {
    *slot = (GameSlot){.daily = NO_DAILY_TRY};
    host_init(&slot->host, shared, game);
}

void slot_free(GameSlot *slot) {
    slot_release_all(slot);
    daily_try_store(&slot->daily, &slot->host);
    resume_flush(&slot->resume, &slot->host);
    resume_free(&slot->resume);
    host_free(&slot->host);
    ARRAY_FREE(&slot->held);
    cJSON_Delete(slot->saved);
}

static bool can_be_saved(const GameSlot *slot) {
    return slot->host.scene && slot->host.scene->vtable->save;
}

Scene *slot_scene(GameSlot *slot) {
    Host *host = &slot->host;
    if (!host->scene) {
        host->scene = host->game->create(host);
        host->scene->host = host;
        if (can_be_saved(slot))
            resume_restore(&slot->resume, host);
        daily_try_follow(&slot->daily, host);
    }
    return host->scene;
}

uint32_t slot_context(const GameSlot *slot) {
    const Scene *scene = slot->host.scene;
    return scene && scene->vtable->context ? scene->vtable->context(scene) : UINT32_MAX;
}

bool slot_keeps_key(const GameSlot *slot, Key key) {
    return keymap_is_chosen(&slot->host.keys, key, slot_context(slot));
}

ActionState slot_action_state(const GameSlot *slot, int action) {
    return slot->host.scene->vtable->action_state(slot->host.scene, action);
}

Label slot_share_code(const GameSlot *slot) {
    const Scene *scene = slot->host.scene;
    const Share share = scene->vtable->share ? scene->vtable->share(scene) : (Share){0};
    return share_write(slot->host.game->id, &share);
}

void slot_note_change(GameSlot *slot) {
    if (can_be_saved(slot))
        resume_note_change(&slot->resume, slot->host.ui->now);
}

bool slot_is_saved(const GameSlot *slot) {
    if (!slot->saved)
        return false;
    cJSON *state = host_state(&slot->host);
    const bool same = cJSON_Compare(state, slot->saved, true);
    cJSON_Delete(state);
    return same;
}

DocumentSet slot_work_at_risk(const GameSlot *slot) {
    const DocumentSet edited = documents_edited(&slot->host);
    return edited && !slot_is_saved(slot) ? edited : 0;
}

static void act(GameSlot *slot, int action, bool pressed) {
    Host *host = &slot->host;
    if (pressed) {
        host->history.just_replaced = false;
        if (host->game->actions[action].flags & ACTION_REPLACES)
            host_keep_for_undo(host);
        slot_note_change(slot);
    }
    host->scene->vtable->act(host->scene, action, pressed);
}

static void act_if_agreed(void *context, bool go_on) {
    GameSlot *slot = context;
    if (!go_on)
        return;
    slot_suspend(slot, false);
    act(slot, slot->waiting_action, true);
    act(slot, slot->waiting_action, false);
}

/* False if the action is disabled, or has to wait for an answer: then no release may follow. */
static bool press(GameSlot *slot, int action) {
    Host *host = &slot->host;
    const unsigned flags = host->game->actions[action].flags;
    const char *disabled = slot_action_state(slot, action).disabled;
    if (disabled && disabled[0] && !(flags & ACTION_QUIET))
        toast_refuse(host->toast, disabled);
    if (disabled)
        return false;
    toast_end_refusal(host->toast);

    const DocumentSet at_risk = flags & ACTION_DISCARDS ? slot_work_at_risk(slot) : 0;
    if (at_risk) {
        slot->waiting_action = action;
        documents_check(
            host, &(SaveCheck){.documents = at_risk, .on_done = act_if_agreed, .context = slot});
        return false;
    }
    act(slot, action, true);
    return true;
}

void slot_press(GameSlot *slot, int action, const Event *key) {
    const HeldKey held = {
        .code = key_code(key->key), .second_pad = key->second_pad, .action = action};
    slot_release(slot, key);
    if (press(slot, action))
        ARRAY_PUSH(&slot->held, held);
}

void slot_release(GameSlot *slot, const Event *key) {
    for (size_t i = 0; i < slot->held.count; i++) {
        const HeldKey held = slot->held.items[i];
        if (held.code != key_code(key->key) || held.second_pad != key->second_pad)
            continue;
        ARRAY_REMOVE(&slot->held, i);
        act(slot, held.action, false);
        return;
    }
}

void slot_release_all(GameSlot *slot) {
    while (slot->held.count > 0)
        act(slot, ARRAY_POP(&slot->held).action, false);
}

void slot_perform(GameSlot *slot, int action) {
    if (press(slot, action))
        act(slot, action, false);
}

void slot_suspend(GameSlot *slot, bool suspended) {
    Scene *scene = slot->host.scene;
    if (!scene || suspended == slot->suspended)
        return;
    if (suspended)
        slot_release_all(slot);
    slot->suspended = suspended;
    if (scene->vtable->suspend)
        scene->vtable->suspend(scene, suspended);
    if (suspended)
        daily_try_store(&slot->daily, &slot->host);
    else
        daily_record_refresh(slot->host.dailies);
}

bool slot_finish_change(GameSlot *slot, cJSON *before, bool succeeded) {
    Host *host = &slot->host;
    if (!succeeded) {
        cJSON_Delete(before);
        return false;
    }
    if (before)
        history_push(&host->history, before, host->ui->now);
    cJSON_Delete(resume_unpark(&slot->resume));
    result_entry_end(&host->result);
    slot_release_all(slot);
    slot_note_change(slot);
    return true;
}

static bool recover_work(Host *host) {
    Error error;
    cJSON *save = host_save(host);
    const bool kept =
        recovery_keep(host, save, "Ctrl+Z brings back your unsaved work. A copy", &error);
    if (!kept)
        host_toast(host, "Your unsaved work is still here: no copy can be kept, as %s.",
                   error.message);
    cJSON_Delete(save);
    return kept;
}

bool slot_launch(GameSlot *slot, const Args *args, Error *error) {
    Scene *scene = slot_scene(slot);
    if (documents_edited(&slot->host) && !recover_work(&slot->host))
        return true;
    cJSON *before = scene->vtable->in_progress(scene) ? host_state(&slot->host) : NULL;
    return slot_finish_change(slot, before, scene->vtable->launch(scene, args, error));
}

/* The state of the game to come back to, or NULL. */
static cJSON *game_to_park(GameSlot *slot) {
    const Scene *scene = slot->host.scene;
    if (!scene->vtable->in_progress(scene))
        return cJSON_Duplicate(slot->resume.parked, true);
    slot_note_change(slot);
    resume_flush(&slot->resume, &slot->host);
    return host_state(&slot->host);
}

bool slot_open_replay(GameSlot *slot, const char *path, Error *error) {
    Host *host = &slot->host;
    Scene *scene = slot_scene(slot);
    if (slot_work_at_risk(slot))
        return error_set(error, "%s has changes that are not saved. Save them first",
                         host->game->title);
    Save save;
    cJSON *waiting = game_to_park(slot);
    /* One replay after another leaves Ctrl+Z at the game from before the first. */
    const bool parked_already = slot->resume.parked != NULL;
    cJSON *before = parked_already ? NULL : host_state(host);
    const bool loaded =
        save_read(path, &save, error) && scene->vtable->load(scene, save.state, error);
    save_free(&save);
    if (!slot_finish_change(slot, before, loaded) || !waiting ||
        scene->vtable->in_progress(scene)) {
        cJSON_Delete(waiting);
        return loaded;
    }
    slot->resume.parked = waiting;
    host_toast(host, "Your own game is waiting: Ctrl+Z goes back to it.");
    return true;
}

void slot_leave(GameSlot *slot) {
    Scene *scene = slot->host.scene;
    slot_release_all(slot);
    result_entry_accept(&slot->host.result);
    cJSON *parked = resume_unpark(&slot->resume);
    Error error;
    if (parked && !scene->vtable->in_progress(scene))
        slot_finish_change(slot, NULL, scene->vtable->load(scene, parked, &error));
    cJSON_Delete(parked);
}

static void bring_back_if_agreed(void *context, bool go_on) {
    if (!go_on)
        return;
    GameSlot *slot = context;
    Host *host = &slot->host;
    Scene *scene = host->scene;
    const bool played = !host->history.just_replaced && scene->vtable->in_progress(scene);
    cJSON *state = history_pop(&host->history, played ? host_state(host) : NULL, host->ui->now);
    Error error;
    slot_release_all(slot);
    if (slot_finish_change(slot, NULL, scene->vtable->load(scene, state, &error))) {
        own_game_forget(host, state);
        host_toast(host, "The last game is back");
    } else {
        host_alert(host, "The last game cannot be brought back", &error);
    }
    cJSON_Delete(state);
}

/* Straight after a change, any edits are older than it, so the game that comes back has them too.
 */
void slot_bring_back(GameSlot *slot) {
    const SaveCheck check = {
        .documents = slot->host.history.just_replaced ? 0 : slot_work_at_risk(slot),
        .on_done = bring_back_if_agreed,
        .context = slot,
    };
    documents_check(&slot->host, &check);
}
