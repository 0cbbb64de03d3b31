#include "platform/keyboard.h"

#include <SDL.h>

static const struct {
    SDL_Keycode keycode;
    Key key;
    Key without_num_lock;
} SPECIAL[] = {
    {.keycode = SDLK_LEFT, .key = KEY_LEFT},
    {.keycode = SDLK_RIGHT, .key = KEY_RIGHT},
    {.keycode = SDLK_UP, .key = KEY_UP},
    {.keycode = SDLK_DOWN, .key = KEY_DOWN},
    {.keycode = SDLK_RETURN, .key = KEY_ENTER},
    {.keycode = SDLK_KP_ENTER, .key = KEY_ENTER},
    {.keycode = SDLK_ESCAPE, .key = KEY_ESCAPE},
    {.keycode = SDLK_TAB, .key = KEY_TAB},
    {.keycode = SDLK_BACKSPACE, .key = KEY_BACKSPACE},
    {.keycode = SDLK_DELETE, .key = KEY_DELETE},
    {.keycode = SDLK_INSERT, .key = KEY_INSERT},
    {.keycode = SDLK_HOME, .key = KEY_HOME},
    {.keycode = SDLK_END, .key = KEY_END},
    {.keycode = SDLK_PAGEUP, .key = KEY_PAGE_UP},
    {.keycode = SDLK_PAGEDOWN, .key = KEY_PAGE_DOWN},
    {.keycode = SDLK_KP_PLUS, .key = '+'},
    {.keycode = SDLK_KP_MINUS, .key = '-'},
    {.keycode = SDLK_KP_MULTIPLY, .key = '*'},
    {.keycode = SDLK_KP_DIVIDE, .key = '/'},
    {.keycode = SDLK_KP_PERIOD, .key = '.', .without_num_lock = KEY_DELETE},
    {.keycode = SDLK_KP_0, .key = '0', .without_num_lock = KEY_INSERT},
    {.keycode = SDLK_KP_1, .key = '1', .without_num_lock = KEY_END},
    {.keycode = SDLK_KP_2, .key = '2', .without_num_lock = KEY_DOWN},
    {.keycode = SDLK_KP_3, .key = '3', .without_num_lock = KEY_PAGE_DOWN},
    {.keycode = SDLK_KP_4, .key = '4', .without_num_lock = KEY_LEFT},
    {.keycode = SDLK_KP_5, .key = '5'},
    {.keycode = SDLK_KP_6, .key = '6', .without_num_lock = KEY_RIGHT},
    {.keycode = SDLK_KP_7, .key = '7', .without_num_lock = KEY_HOME},
    {.keycode = SDLK_KP_8, .key = '8', .without_num_lock = KEY_UP},
    {.keycode = SDLK_KP_9, .key = '9', .without_num_lock = KEY_PAGE_UP},
};

/* A Mac's ways of moving through text, and the keys that do the same elsewhere. */
static const struct {
    Key pressed;
    Key meant;
} MAC_EDITING[] = {
    {.pressed = KEY_CTRL | KEY_LEFT, .meant = KEY_HOME},
    {.pressed = KEY_CTRL | KEY_RIGHT, .meant = KEY_END},
    {.pressed = KEY_CTRL | KEY_UP, .meant = KEY_CTRL | KEY_HOME},
    {.pressed = KEY_CTRL | KEY_DOWN, .meant = KEY_CTRL | KEY_END},
    {.pressed = KEY_ALT | KEY_LEFT, .meant = KEY_CTRL | KEY_LEFT},
    {.pressed = KEY_ALT | KEY_RIGHT, .meant = KEY_CTRL | KEY_RIGHT},
    {.pressed = KEY_ALT | KEY_BACKSPACE, .meant = KEY_CTRL | KEY_BACKSPACE},
    {.pressed = KEY_ALT | KEY_DELETE, .meant = KEY_CTRL | KEY_DELETE},
};

static Key modifiers_on(KeyboardSystem system, unsigned modifiers) {
    const bool mac = system == KEYBOARD_MAC;
    /* Windows reports AltGr, which types characters, as the left Ctrl with the right Alt. */
    if (system == KEYBOARD_WINDOWS && modifiers & KMOD_RALT)
        modifiers &= ~(unsigned)KMOD_LCTRL;
    /* SDL3 on Wayland reports it as both Alts. */
    if (modifiers & KMOD_RALT)
        modifiers &= ~(unsigned)KMOD_LALT;
    return (modifiers & KMOD_SHIFT ? KEY_SHIFT : 0U) |
           (modifiers & (mac ? KMOD_GUI : KMOD_CTRL) ? KEY_CTRL : 0U) |
           (modifiers & (mac ? KMOD_ALT : KMOD_LALT) ? KEY_ALT : 0U);
}

Key keyboard_modifiers(unsigned modifiers) {
    return modifiers_on(key_system(), modifiers);
}

KeyLevel keyboard_level(unsigned modifiers, KeyboardSystem system) {
    const unsigned alt_gr = system == KEYBOARD_MAC ? KMOD_ALT : KMOD_RALT | KMOD_MODE;
    if (modifiers & alt_gr)
        return modifiers & KMOD_SHIFT ? LEVEL_SHIFT_ALT_GR : LEVEL_ALT_GR;
    return modifiers & KMOD_SHIFT ? LEVEL_SHIFT : LEVEL_PLAIN;
}

static Key modifier_alone(const KeyReport *report) {
    const bool mac = report->system == KEYBOARD_MAC;
    switch (report->keycode) {
    case SDLK_LSHIFT:
    case SDLK_RSHIFT: return KEY_SHIFT_ALONE;
    case SDLK_LCTRL:
    case SDLK_RCTRL: return mac ? KEY_NONE : KEY_CTRL_ALONE;
    case SDLK_LGUI:
    case SDLK_RGUI: return mac ? KEY_CTRL_ALONE : KEY_NONE;
    case SDLK_LALT:
    case SDLK_RALT: return KEY_ALT_ALONE;
    default: return KEY_NONE;
    }
}

/* What a key in this place is on a US keyboard. */
static Key key_by_place(int scancode) {
    static const char DIGITS[] = "1234567890";
    static const char PUNCTUATION[] = "-=[]\\\\;'`,./";
    if (scancode >= SDL_SCANCODE_A && scancode <= SDL_SCANCODE_Z)
        return (Key)('A' + scancode - SDL_SCANCODE_A);
    if (scancode >= SDL_SCANCODE_1 && scancode <= SDL_SCANCODE_0)
        return (Key)DIGITS[scancode - SDL_SCANCODE_1];
    if (scancode >= SDL_SCANCODE_MINUS && scancode <= SDL_SCANCODE_SLASH)
        return (Key)PUNCTUATION[scancode - SDL_SCANCODE_MINUS];
    return KEY_NONE;
}

static Key code_of(const KeyReport *report, Key held) {
    const int32_t keycode = report->keycode;
    if (keycode >= SDLK_F1 && keycode <= SDLK_F12)
        return KEY_F1 + (Key)(keycode - SDLK_F1);
    /* A Mac has no Num Lock. */
    const bool digits = report->modifiers & KMOD_NUM || report->system == KEYBOARD_MAC;
    for (int i = 0; i < COUNT_OF(SPECIAL); i++) {
        if (SPECIAL[i].keycode == keycode)
            return SPECIAL[i].without_num_lock && !digits ? SPECIAL[i].without_num_lock
                                                          : SPECIAL[i].key;
    }
    /* The digit row counts by its place, since a French keyboard has signs on it. So do the
     * shortcuts of a Russian one, whose caps show the US signs too. */
    const bool digit_row = report->scancode >= SDL_SCANCODE_1 && report->scancode <= SDL_SCANCODE_0;
    const bool by_place = digit_row || (report->non_latin && held & KEY_CTRL);
    const bool printed = keycode >= ' ' && keycode <= '~';
    const Key place = key_by_place(report->scancode);
    return printed && !(by_place && place) ? (Key)SDL_toupper(keycode) : place;
}

static Key in_mac_text(Key key) {
    for (int i = 0; i < COUNT_OF(MAC_EDITING); i++) {
        if (MAC_EDITING[i].pressed == (key & ~(Key)KEY_SHIFT))
            return MAC_EDITING[i].meant | (key & KEY_SHIFT);
    }
    /* Option with a letter types another, such as œ, and so must not open a menu. */
    return key_code(key) <= '~' && !(key & KEY_CTRL) ? key & ~(Key)KEY_ALT : key;
}

void keyboard_translate(const KeyReport *report, Event *event) {
    const bool mac = report->system == KEYBOARD_MAC;
    const Key held = modifiers_on(report->system, report->modifiers);
    const Key character = (Key)SDL_toupper(report->character);
    const Key named = code_of(report, held);
    const Key code = named ? named : character;
    event->key = code ? code | held : modifier_alone(report);
    event->typed = KEY_NONE;
    if (character && character != code && !SDL_isalpha((int)character)) {
        event->typed = character | (held & (mac ? KEY_CTRL : KEY_CTRL | KEY_ALT));
        if (keyboard_level(report->modifiers, report->system) & LEVEL_ALT_GR)
            event->key |= KEY_ALT_GR;
    }
    if (mac && report->typing)
        event->key = in_mac_text(event->key);
}
