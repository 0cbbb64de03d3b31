#include "platform/keyboard.h"
#include "support/test.h"

#include <SDL.h>

static void a_key_means_the_same_on_every_layout(void **state) {
    const struct {
        int32_t keycode;
        int scancode;
        unsigned modifiers;
        const char *name;
    } cases[] = {
        {'s', SDL_SCANCODE_S, KMOD_LCTRL, "Ctrl+S"},
        {'n', SDL_SCANCODE_N, KMOD_CAPS, "N"},
        {0x44B, SDL_SCANCODE_S, KMOD_RCTRL, "Ctrl+S"}, /* Russian ы */
        {0x442, SDL_SCANCODE_N, 0, "N"},               /* Russian т */
        {'q', SDL_SCANCODE_A, KMOD_LCTRL, "Ctrl+Q"},   /* French: the letter on the cap counts */
        {'&', SDL_SCANCODE_1, KMOD_LCTRL, "Ctrl+1"},
        {0xE9, SDL_SCANCODE_2, KMOD_LCTRL, "Ctrl+2"}, /* French é */
        {'q', SDL_SCANCODE_Q, KMOD_LCTRL | KMOD_RALT,
         "Q"}, /* AltGr, as Windows reports it, must not quit */
        {SDLK_KP_4, SDL_SCANCODE_KP_4, 0, "Left"},
        {SDLK_KP_4, SDL_SCANCODE_KP_4, KMOD_NUM, "4"},
        {SDLK_F10, SDL_SCANCODE_F10, KMOD_LSHIFT, "Shift+F10"},
        {SDLK_LSHIFT, SDL_SCANCODE_LSHIFT, KMOD_LSHIFT, ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Event event;
        keyboard_translate(cases[i].keycode, cases[i].scancode, cases[i].modifiers, &event);
        assert_string_equal(key_name(event.key).text, cases[i].name);
    }
}

static void every_key_reads_back_from_its_name(void **state) {
    for (Key code = ' '; code <= KEY_PAD_BACK; code = code == '`'   ? '{'
                                                      : code == '~' ? KEY_LEFT
                                                                    : code + 1) {
        for (Key modifiers = 0; modifiers <= (KEY_SHIFT | KEY_CTRL | KEY_ALT);
             modifiers += KEY_SHIFT) {
            const Label name = key_name(modifiers | code);
            assert_int_equal(key_parse(name.text, strlen(name.text)), modifiers | code);
        }
    }
    assert_int_equal(key_parse("F13", 3), KEY_NONE);
    assert_int_equal(key_parse("Ctrl+", 5), KEY_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_means_the_same_on_every_layout),
        cmocka_unit_test(every_key_reads_back_from_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
