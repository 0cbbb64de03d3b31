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
    static const char PUNCTUATION[] = "-=[]\\\\;'`,./";
    if (scancode >= SDL_SCANCODE_A && scancode <= SDL_SCANCODE_Z)
        return (Key)('A' + scancode - SDL_SCANCODE_A);
    if (scancode >= SDL_SCANCODE_1 && scancode <= SDL_SCANCODE_0)
        return (Key)DIGITS[scancode - SDL_SCANCODE_1];
    if (scancode >= SDL_SCANCODE_MINUS && scancode <= SDL_SCANCODE_SLASH)
        return (Key)PUNCTUATION[scancode - SDL_SCANCODE_MINUS];
    return KEY_NONE;
}

void keyboard_translate(int32_t keycode, int scancode, unsigned modifiers, Event *event) {
    const Key printed = keycode >= ' ' && keycode <= '~' ? (Key)SDL_toupper(keycode) : KEY_NONE;
    /* These count by their place, since a French keyboard has punctuation on them. */
    const bool digit_row = scancode >= SDL_SCANCODE_1 && scancode <= SDL_SCANCODE_0;
    Key code = printed && !digit_row ? printed : key_by_place(scancode);
    if (keycode >= SDLK_F1 && keycode <= SDLK_F12)
        code = KEY_F1 + (Key)(keycode - SDLK_F1);
    for (int i = 0; i < COUNT_OF(SPECIAL); i++) {
        if (SPECIAL[i].keycode != keycode)
            continue;
        const bool navigates = SPECIAL[i].without_num_lock && !(modifiers & KMOD_NUM);
        code = navigates ? SPECIAL[i].without_num_lock : SPECIAL[i].key;
    }
    event->key = code ? code | keyboard_modifiers(modifiers) : KEY_NONE;
    event->shifted = printed != code ? printed : KEY_NONE;
    if (code == '=')
        event->shifted = '+';
}
