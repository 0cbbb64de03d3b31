#include "platform/pads.h"

#include "base/array.h"

#include <SDL.h>

enum {
    POLL_IN_USE_MS = 4,
    POLL_IDLE_MS = 40,
    POLL_ABSENT_MS = 1000,
    IDLE_AFTER_MS = 10000,
    REPEAT_DELAY_MS = 350,
    REPEAT_MS = 70,
    STICK_PRESSED = 18000,
    STICK_RELEASED = 12000,
};

/* In the order of the keys from KEY_PAD_LEFT. */
static const struct {
    SDL_GameControllerButton button;
    SDL_GameControllerAxis axis;
    int sign; /* 0 for no axis */
} CONTROLS[] = {
    {.button = SDL_CONTROLLER_BUTTON_DPAD_LEFT, .axis = SDL_CONTROLLER_AXIS_LEFTX, .sign = -1},
    {.button = SDL_CONTROLLER_BUTTON_DPAD_RIGHT, .axis = SDL_CONTROLLER_AXIS_LEFTX, .sign = 1},
    {.button = SDL_CONTROLLER_BUTTON_DPAD_UP, .axis = SDL_CONTROLLER_AXIS_LEFTY, .sign = -1},
    {.button = SDL_CONTROLLER_BUTTON_DPAD_DOWN, .axis = SDL_CONTROLLER_AXIS_LEFTY, .sign = 1},
    {.button = SDL_CONTROLLER_BUTTON_A},
    {.button = SDL_CONTROLLER_BUTTON_B},
    {.button = SDL_CONTROLLER_BUTTON_X},
    {.button = SDL_CONTROLLER_BUTTON_Y},
    {.button = SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
    {.button = SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
    {.button = SDL_CONTROLLER_BUTTON_START},
    {.button = SDL_CONTROLLER_BUTTON_BACK},
};

enum { CONTROL_COUNT = COUNT_OF(CONTROLS) };

typedef struct {
    SDL_GameController *controller;
    bool second;
} Pad;

struct Pads {
    bool started;
    ARRAY(Pad) open;
    /* a bit for each control of the first controller, then for each of the second */
    unsigned down;
    unsigned reported;
    int64_t due;
    int64_t last_used;
    Event repeating; /* without a key if none is */
    int64_t repeat_at;
};

Pads *pads_open(void) {
    Pads *pads = NEW(Pads);
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    pads->started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    if (!pads->started)
        pads->due = INT64_MAX;
    return pads;
}

void pads_close(Pads *pads) {
    if (!pads)
        return;
    for (size_t i = 0; i < pads->open.count; i++)
        SDL_GameControllerClose(pads->open.items[i].controller);
    if (pads->started)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    ARRAY_FREE(&pads->open);
    free(pads);
}

int64_t pads_due(const Pads *pads) {
    return pads->due;
}

static bool is_second_place_emptier(const Pads *pads) {
    size_t seconds = 0;
    for (size_t i = 0; i < pads->open.count; i++)
        seconds += pads->open.items[i].second;
    return 2 * seconds < pads->open.count;
}

static void follow_plugging(Pads *pads) {
    for (size_t i = pads->open.count; i-- > 0;) {
        if (SDL_GameControllerGetAttached(pads->open.items[i].controller))
            continue;
        SDL_GameControllerClose(pads->open.items[i].controller);
        ARRAY_REMOVE(&pads->open, i);
    }
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        if (SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(i)) ||
            !SDL_IsGameController(i))
            continue;
        SDL_GameController *controller = SDL_GameControllerOpen(i);
        const Pad pad = {.controller = controller, .second = is_second_place_emptier(pads)};
        if (controller)
            ARRAY_PUSH(&pads->open, pad);
    }
}

/* A bit for each control, the second player's above the first's. A stick must tilt further to press
 * than to stay pressed, so that it does not flicker at the threshold. */
static unsigned read_controls(Pad pad, unsigned before) {
    unsigned down = 0;
    for (int i = 0; i < CONTROL_COUNT; i++) {
        const unsigned bit = 1U << (pad.second ? CONTROL_COUNT + i : i);
        const int tilt =
            CONTROLS[i].sign * SDL_GameControllerGetAxis(pad.controller, CONTROLS[i].axis);
        const int threshold = before & bit ? STICK_RELEASED : STICK_PRESSED;
        if (tilt > threshold || SDL_GameControllerGetButton(pad.controller, CONTROLS[i].button))
            down |= bit;
    }
    return down;
}

static void poll_pads(Pads *pads, int64_t now) {
    const unsigned before = pads->down;
    SDL_GameControllerUpdate();
    follow_plugging(pads);
    pads->down = 0;
    for (size_t i = 0; i < pads->open.count; i++)
        pads->down |= read_controls(pads->open.items[i], before);
    if (pads->down)
        pads->last_used = now;
    const bool in_use = pads->last_used && now - pads->last_used < IDLE_AFTER_MS;
    const int interval = in_use ? POLL_IN_USE_MS : POLL_IDLE_MS;
    pads->due = now + (pads->open.count == 0 ? POLL_ABSENT_MS : interval);
}

/* The bits in which `down` and `reported` differ are the presses and releases still to be sent, one
 * for each call. The controllers are not read again until all have gone. */
bool pads_next_event(Pads *pads, int64_t now, Event *event) {
    if (pads->down == pads->reported && now >= pads->due)
        poll_pads(pads, now);
    for (int i = 0; i < 2 * CONTROL_COUNT; i++) {
        const unsigned bit = 1U << i;
        if (!((pads->down ^ pads->reported) & bit))
            continue;
        const bool pressed = pads->down & bit;
        const int control = i % CONTROL_COUNT;
        pads->reported ^= bit;
        *event = (Event){.kind = pressed ? EVENT_KEY_DOWN : EVENT_KEY_UP,
                         .key = KEY_PAD_LEFT + (Key)control,
                         .second_pad = i >= CONTROL_COUNT};
        pads->repeating = pressed && CONTROLS[control].sign ? *event : (Event){0};
        pads->repeat_at = now + REPEAT_DELAY_MS;
        return true;
    }
    if (!pads->repeating.key || now < pads->repeat_at)
        return false;
    pads->repeat_at = now + REPEAT_MS;
    *event = pads->repeating;
    event->repeat = true;
    return true;
}
