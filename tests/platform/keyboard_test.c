#include "platform/keyboard.h"
#include "support/test.h"

#include <SDL.h>

static Label name_of(KeyReport report) {
    Event event;
    keyboard_translate(&report, &event);
    return key_name(event.key);
}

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
        {'g', SDL_SCANCODE_G, KMOD_LALT, "Alt+G"},
        {'g', SDL_SCANCODE_G, KMOD_ALT, "G"}, /* AltGr, as sdl2-compat reports it on Wayland */
        {SDLK_KP_4, SDL_SCANCODE_KP_4, 0, "Left"},
        {SDLK_KP_4, SDL_SCANCODE_KP_4, KMOD_NUM, "4"},
        {SDLK_F10, SDL_SCANCODE_F10, KMOD_LSHIFT, "Shift+F10"},
        {SDLK_LSHIFT, SDL_SCANCODE_LSHIFT, KMOD_LSHIFT, "Shift"},
        {SDLK_RCTRL, SDL_SCANCODE_RCTRL, KMOD_LSHIFT | KMOD_RCTRL, "Ctrl"},
        {SDLK_LGUI, SDL_SCANCODE_LGUI, KMOD_LGUI, ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const KeyReport report = {cases[i].keycode, cases[i].scancode, cases[i].modifiers};
        assert_string_equal(name_of(report).text, cases[i].name);
    }
}

static void alt_gr_on_windows_is_not_ctrl(void **state) {
    const KeyReport report = {'q', SDL_SCANCODE_Q, KMOD_LCTRL | KMOD_RALT,
                              .system = KEYBOARD_WINDOWS};
    assert_string_equal(name_of(report).text, "Q");
}

static void a_mac_has_its_own_keypad_and_text_keys(void **state) {
    const struct {
        int32_t keycode;
        unsigned modifiers;
        bool typing;
        const char *name;
    } cases[] = {
        {SDLK_KP_4, 0, false, "4"},
        {SDLK_KP_PERIOD, 0, true, "."},
        {'s', KMOD_LGUI, false, "Ctrl+S"},
        {SDLK_LGUI, KMOD_LGUI, false, "Ctrl"},
        {'o', KMOD_RALT, false, "Alt+O"},
        {'o', KMOD_LALT, true, "O"},
        {'f', KMOD_LALT | KMOD_LGUI, true, "Ctrl+Alt+F"},
        {SDLK_LEFT, KMOD_LGUI, false, "Ctrl+Left"},
        {SDLK_LEFT, KMOD_LGUI | KMOD_LSHIFT, true, "Shift+Home"},
        {SDLK_RIGHT, KMOD_LALT, true, "Ctrl+Right"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const KeyReport report = {.keycode = cases[i].keycode,
                                  .modifiers = cases[i].modifiers,
                                  .typing = cases[i].typing,
                                  .system = KEYBOARD_MAC};
        assert_string_equal(name_of(report).text, cases[i].name);
    }
}

static void every_key_reads_back_from_its_name(void **state) {
    for (Key code = ' '; code <= KEY_ALT_ALONE; code = code == '`'   ? '{'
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
        cmocka_unit_test(alt_gr_on_windows_is_not_ctrl),
        cmocka_unit_test(a_mac_has_its_own_keypad_and_text_keys),
        cmocka_unit_test(every_key_reads_back_from_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
