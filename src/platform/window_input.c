#include "base/str.h"
#include "platform/clock.h"
#include "platform/input_order.h"
#include "platform/keyboard.h"
#include "platform/text_input.h"
#include "platform/window_parts.h"

enum {
    PADS_DELAY_MS = 250,
    LONGEST_WAIT_MS = 60000,
    FIRST_NON_LATIN = 0x370, /* Greek */
};

static EventKind translate_window_event(Window *window, const SDL_WindowEvent *event) {
    if (event->windowID != SDL_GetWindowID(window->sdl))
        return EVENT_NONE;
    switch (event->event) {
    case SDL_WINDOWEVENT_FOCUS_GAINED: return EVENT_FOCUS_GAINED;
    case SDL_WINDOWEVENT_FOCUS_LOST:
    case SDL_WINDOWEVENT_MINIMIZED: return EVENT_FOCUS_LOST;
    case SDL_WINDOWEVENT_CLOSE: window->closing = true; return EVENT_NONE;
    case SDL_WINDOWEVENT_LEAVE: return EVENT_POINTER_LEAVE;
    case SDL_WINDOWEVENT_MOVED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_RESTORED: window_note_place(window); return EVENT_REFRESH;
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        window->resized = true;
        window_note_place(window);
        break;
    case SDL_WINDOWEVENT_EXPOSED: break;
    default: return EVENT_NONE;
    }
    display_forget(window->display, false);
    return EVENT_REFRESH;
}

static Event pointer_event(const Window *window, EventKind kind, int x, int y) {
    return (Event){.kind = kind,
                   .key = keyboard_modifiers(SDL_GetModState()),
                   .position = {(float)x * window->density, (float)y * window->density}};
}

static Event button_event(const Window *window, const SDL_MouseButtonEvent *button) {
    if (button->button > SDL_BUTTON_RIGHT)
        return (Event){.kind = EVENT_NONE};
    const EventKind kind = button->state == SDL_PRESSED ? EVENT_POINTER_DOWN : EVENT_POINTER_UP;
    Event event = pointer_event(window, kind, button->x, button->y);
    event.button = (PointerButton)(button->button - SDL_BUTTON_LEFT);
    event.clicks = button->clicks;
    return event;
}

static bool is_latin(SDL_Keycode letter) {
    return letter < FIRST_NON_LATIN || letter & SDLK_SCANCODE_MASK;
}

/* Windows sends AltGr as the left Ctrl, and the right Alt at once after it. */
static bool begins_alt_gr(const SDL_KeyboardEvent *key) {
    SDL_Event next;
    return key_system() == KEYBOARD_WINDOWS && key->state == SDL_PRESSED &&
           key->keysym.sym == SDLK_LCTRL &&
           SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_KEYDOWN) == 1 &&
           next.key.keysym.sym == SDLK_RALT;
}

static Event key_event(const Window *window, const SDL_KeyboardEvent *key) {
    const SDL_Keysym symbol = key->keysym;
    const KeyLevel level = keyboard_level(symbol.mod, key_system());
    const KeyReport report = {
        .keycode = symbol.sym,
        .scancode = (int)symbol.scancode,
        .modifiers = symbol.mod,
        .character = keyboard_layout_character(window->layout, (int)symbol.scancode, level),
        .non_latin = !is_latin(SDL_GetKeyFromScancode(SDL_SCANCODE_A)),
        .typing = window->applied.typing,
        .system = key_system(),
    };
    Event event = {.kind = key->state == SDL_PRESSED ? EVENT_KEY_DOWN : EVENT_KEY_UP,
                   .repeat = key->repeat != 0};
    keyboard_translate(&report, &event);
    return event.key && !begins_alt_gr(key) ? event : (Event){.kind = EVENT_NONE};
}

/* SDL_QUIT follows a click on the close box, and also stands for a signal or the end of the desktop
 * session. On macOS it is the Quit menu item. */
static EventKind quit_kind(Window *window) {
    const bool by_user = window->closing || string_equal(SDL_GetPlatform(), "Mac OS X");
    window->closing = false;
    return by_user ? EVENT_QUIT : EVENT_TERMINATE;
}

static Event translate(Window *window, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return key_event(window, &event->key);
    case SDL_TEXTINPUT: return (Event){.kind = EVENT_TEXT, .text = event->text.text};
    case SDL_MOUSEMOTION:
        return pointer_event(window, EVENT_POINTER_MOVE, event->motion.x, event->motion.y);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return button_event(window, &event->button);
    case SDL_MOUSEWHEEL:
        return (Event){.kind = EVENT_WHEEL,
                       .key = keyboard_modifiers(SDL_GetModState()),
                       .wheel = {event->wheel.preciseX, event->wheel.preciseY}};
    case SDL_DROPFILE: return (Event){.kind = EVENT_DROP, .text = event->drop.file};
    case SDL_DROPTEXT: SDL_free(event->drop.file); return (Event){.kind = EVENT_NONE};
    case SDL_WINDOWEVENT: return (Event){.kind = translate_window_event(window, &event->window)};
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        display_forget(window->display, true);
        return (Event){.kind = EVENT_REFRESH};
    case SDL_USEREVENT: return (Event){.kind = EVENT_REFRESH};
    case SDL_QUIT: return (Event){.kind = quit_kind(window)};
    default: return text_input_composition(event);
    }
}

static int64_t pads_next_look(Window *window, int64_t now) {
    if (!window->first_shown)
        return INT64_MAX;
    if (!window->pads && now >= window->first_shown + PADS_DELAY_MS)
        window->pads = pads_open();
    return window->pads ? pads_due(window->pads) : window->first_shown + PADS_DELAY_MS;
}

bool window_next_event(Window *window, int64_t deadline, Event *event) {
    for (;;) {
        const int64_t now = clock_ms();
        if (window->pads && pads_next_event(window->pads, now, event))
            return true;
        const int64_t next_look = pads_next_look(window, now);
        const int wait = (int)CLAMP(MIN(deadline, next_look) - now, 0, LONGEST_WAIT_MS);
        if (window->event.type == SDL_DROPFILE)
            SDL_free(window->event.drop.file);
        text_input_release(&window->event);
        if (SDL_WaitEventTimeout(&window->event, wait)) {
            if (input_order_postpone(&window->event))
                continue;
            *event = translate(window, &window->event);
            if (event->kind != EVENT_NONE)
                return true;
        } else {
            window->event.type = SDL_FIRSTEVENT;
            if (clock_ms() >= deadline)
                return false;
        }
    }
}
