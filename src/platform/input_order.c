#include "platform/input_order.h"

#include "base/array.h"

enum { LOOK_AHEAD = 6 };

static bool ends_composition(const SDL_Event *event) {
    return event->type == SDL_TEXTEDITING && !event->edit.text[0];
}

/* The place of confirmed text that follows the key's own events, or 0. */
static int find_confirmed(const SDL_Event *next, int count) {
    int at = count > 0 && next[0].type == SDL_TEXTINPUT;
    at += at < count && next[at].type == SDL_KEYUP;
    const bool found =
        at + 1 < count && ends_composition(&next[at]) && next[at + 1].type == SDL_TEXTINPUT;
    return found ? at + 1 : 0;
}

/* Events can be added only at the end of SDL's queue, so all are taken out and put back. A Mac also
 * reports the key that merely confirms, which must stay where it is, within the composition. */
bool input_order_postpone(const SDL_Event *event) {
    if (event->type != SDL_KEYDOWN || SDL_strcmp(SDL_GetPlatform(), "Linux") != 0)
        return false;
    SDL_Event next[LOOK_AHEAD];
    const int count =
        SDL_PeepEvents(next, LOOK_AHEAD, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_USEREVENT);
    const int confirmed = find_confirmed(next, count);
    if (confirmed == 0)
        return false;
    ARRAY(SDL_Event) queue = {0};
    ARRAY_PUSH(&queue, *event);
    while (SDL_PeepEvents(next, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_USEREVENT) == 1)
        ARRAY_PUSH(&queue, next[0]);
    const int after = confirmed + 2;
    SDL_PeepEvents(queue.items + confirmed, 2, SDL_ADDEVENT, 0, 0);
    SDL_PeepEvents(queue.items, confirmed, SDL_ADDEVENT, 0, 0);
    SDL_PeepEvents(queue.items + after, (int)queue.count - after, SDL_ADDEVENT, 0, 0);
    ARRAY_FREE(&queue);
    return true;
}
