#include "engine/history.h"

enum { MOST_STATES = 8 };

void history_push(History *history, cJSON *state, int64_t now) {
    if (history->states.count == MOST_STATES) {
        cJSON_Delete(history->states.items[0]);
        ARRAY_REMOVE(&history->states, 0);
    }
    ARRAY_PUSH(&history->states, state);
    history->changes++;
    history->just_replaced = true;
    history->replaced_at = now;
}

cJSON *history_pop(History *history, cJSON *displaced, int64_t now) {
    cJSON *state = ARRAY_POP(&history->states);
    if (displaced) {
        ARRAY_PUSH(&history->states, displaced);
        for (size_t i = history->states.count - 1; i > 0; i--)
            history->states.items[i] = history->states.items[i - 1];
        history->states.items[0] = displaced;
    }
    history->changes++;
    history->just_replaced = false;
    history->replaced_at = now;
    return state;
}

void history_free(History *history) {
    for (size_t i = 0; i < history->states.count; i++)
        cJSON_Delete(history->states.items[i]);
    ARRAY_FREE(&history->states);
}
