#include "platform/keyboard.h"

#include <SDL.h>

static const struct {
    SDL_Keycode keycode;
    Key key;
    Key without_num_lock;
} SPECIAL[] = {
    {SDLK_LEFT, KEY_LEFT},
    {SDLK_RIGHT, KEY_RIGHT},
    {SDLK_UP, KEY_UP},
    {SDLK_DOWN, KEY_DOWN},
    {SDLK_RETURN, KEY_ENTER},
    {SDLK_KP_ENTER, KEY_ENTER},
    {SDLK_ESCAPE, KEY_ESCAPE},
    {SDLK_TAB, KEY_TAB},
    {SDLK_BACKSPACE, KEY_BACKSPACE},
    {SDLK_DELETE, KEY_DELETE},
    {SDLK_INSERT, KEY_INSERT},
    {SDLK_HOME, KEY_HOME},
    {SDLK_END, KEY_END},
    {SDLK_PAGEUP, KEY_PAGE_UP},
    {SDLK_PAGEDOWN, KEY_PAGE_DOWN},
    {SDLK_KP_PLUS, '+'},
    {SDLK_KP_MINUS, '-'},
    {SDLK_KP_MULTIPLY, '*'},
    {SDLK_KP_DIVIDE, '/'},
    {SDLK_KP_PERIOD, '.', KEY_DELETE},
    {SDLK_KP_0, '0', KEY_INSERT},
    {SDLK_KP_1, '1', KEY_END},
    {SDLK_KP_2, '2', KEY_DOWN},
    {SDLK_KP_3, '3', KEY_PAGE_DOWN},
    {SDLK_KP_4, '4', KEY_LEFT},
    {SDLK_KP_5, '5'},
    {SDLK_KP_6, '6', KEY_RIGHT},
    {SDLK_KP_7, '7', KEY_HOME},
    {SDLK_KP_8, '8', KEY_UP},
    {SDLK_KP_9, '9', KEY_PAGE_UP},
};

Key keyboard_modifiers(unsigned modifiers) {
#if defined(__APPLE__)
    const unsigned command = KMOD_GUI;
#else
    const unsigned command = KMOD_CTRL;
#endif
    /* Windows reports AltGr, which types characters, as Ctrl with the right Alt. */
    const bool alt_gr = (modifiers & KMOD_RALT) != 0;
    return (modifiers & KMOD_SHIFT ? KEY_SHIFT : 0U) |
           (modifiers & command && !alt_gr ? KEY_CTRL : 0U) |
           (modifiers & KMOD_LALT ? KEY_ALT : 0U);
}

/* What a key in this place is on a US keyboard. */
static Key key_by_place(int scancode) {
    static const char DIGITS[] = "1234567890";
    static const char SIGNS[] = "-=[]\\\\;'`,./";
    if (scancode >= SDL_SCANCODE_A && scancode <= SDL_SCANCODE_Z)
        return (Key)('A' + scancode - SDL_SCANCODE_A);
    if (scancode >= SDL_SCANCODE_1 && scancode <= SDL_SCANCODE_0)
        return (Key)DIGITS[scancode - SDL_SCANCODE_1];
    if (scancode >= SDL_SCANCODE_MINUS && scancode <= SDL_SCANCODE_SLASH)
        return (Key)SIGNS[scancode - SDL_SCANCODE_MINUS];
    return KEY_NONE;
}

void keyboard_translate(int32_t keycode, int scancode, unsigned modifiers, Event *event) {
    const Key printed = keycode >= ' ' && keycode <= '~' ? (Key)SDL_toupper(keycode) : KEY_NONE;
    const bool digit_row =
        scancode >= SDL_SCANCODE_1 && scancode <= SDL_SCANCODE_0; /* French has signs there */
    Key code = printed && !digit_row ? printed : key_by_place(scancode);
    if (keycode >= SDLK_F1 && keycode <= SDLK_F12)
        code = KEY_F1 + (Key)(keycode - SDLK_F1);
    for (int i = 0; i < COUNT_OF(SPECIAL); i++) {
        if (SPECIAL[i].keycode != keycode)
            continue;
        code = SPECIAL[i].without_num_lock && !(modifiers & KMOD_NUM) ? SPECIAL[i].without_num_lock
                                                                      : SPECIAL[i].key;
    }
    event->key = code ? code | keyboard_modifiers(modifiers) : KEY_NONE;
    event->shifted = code == '=' ? '+' : printed != code ? printed : KEY_NONE;
}
