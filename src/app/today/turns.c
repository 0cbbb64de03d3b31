#include "app/today/turns.h"

bool turns_has_first_try(const GameSlot *slot, int day) {
    return slot->daily.day == day && slot->daily.first && !slot->daily.seen.over &&
           daily_try_is_shown(&slot->daily, &slot->host);
}

bool turns_start_daily(GameSlot *slot, int day, Error *error) {
    Host *host = &slot->host;
    slot_leave(slot);
    daily_try_follow(&slot->daily, host);
    if (slot->daily.day == NO_DAY && !own_game_put_by(host, error))
        return error_set(error, "the game in progress cannot be kept, as %s", error->message);
    cJSON *before = host_state(host);
    host->putting_by = slot->daily.day == NO_DAY;
    const bool started = daily_try_start(&slot->daily, host, day, error);
    host->putting_by = false;
    return slot_finish_change(slot, before, started);
}

/* A game that was put by comes first if it was in progress, unless the player has since begun
 * another. One that was not only takes the place of a daily game that has nothing to go on with. */
static bool own_game_is_due(const GameSlot *slot, bool in_progress) {
    const bool is_daily = slot->daily.day != NO_DAY;
    if (slot->own.progress.text[0])
        return !slot->host.scene || is_daily || !in_progress;
    return slot->own.exists && is_daily && !in_progress;
}

bool turns_own_progress(GameSlot *slot, Label *progress) {
    const bool in_progress = resume_progress(&slot->resume, &slot->host, progress);
    if (!own_game_is_due(slot, in_progress))
        return in_progress;
    *progress = slot->own.progress;
    return progress->text[0];
}

void turns_start_own(GameSlot *slot) {
    Host *host = &slot->host;
    const Scene *scene = slot_scene(slot);
    slot->own = own_game_peek(host);
    if (!own_game_is_due(slot, scene->vtable->in_progress(scene)) || slot_work_at_risk(slot))
        return;
    /* Ctrl+Z is not offered the game that makes way, as it would throw this one away. */
    slot_finish_change(slot, NULL, own_game_take_back(host));
}
