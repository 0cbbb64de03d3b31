#include "platform/keyboard_layout.h"

#include "base/str.h"

#include <SDL.h>

/* The PC's numbers for SDL's scancodes from A to the slash; 0 for a key that prints nothing. */
static const uint8_t PLACES[] = {
    30, 48, 46, 32, 18, 33, 34, 35, 23, 36, 37, 38, 50, /* A to M */
    49, 24, 25, 16, 19, 31, 20, 22, 47, 17, 45, 21, 44, /* N to Z */
    2,  3,  4,  5,  6,  7,  8,  9,  10, 11,             /* 1 to 0 */
    0,  0,  0,  0,  0,                                  /* Enter to Space */
    12, 13, 26, 27, 43, 43, 39, 40, 41, 51, 52, 53,     /* minus to slash */
};

enum { PLACE_BESIDE_LEFT_SHIFT = 86 };

KeyboardLayout *keyboard_layout_open(SDL_Window *window) {
    const char *driver = SDL_GetCurrentVideoDriver();
    if (string_equal(driver, "x11"))
        return keyboard_layout_open_x11(window);
    if (string_equal(driver, "wayland"))
        return keyboard_layout_open_wayland(window);
    if (string_equal(driver, "windows"))
        return keyboard_layout_open_win32();
    return string_equal(driver, "cocoa") ? keyboard_layout_open_cocoa() : NULL;
}

void keyboard_layout_close(KeyboardLayout *layout) {
    if (layout)
        layout->close(layout);
}

static int place_of(int scancode) {
    if (scancode == SDL_SCANCODE_NONUSBACKSLASH)
        return PLACE_BESIDE_LEFT_SHIFT;
    const int index = scancode - SDL_SCANCODE_A;
    return index >= 0 && index < COUNT_OF(PLACES) ? PLACES[index] : 0;
}

char keyboard_layout_character(KeyboardLayout *layout, int scancode, KeyLevel level) {
    const int place = place_of(scancode);
    const uint32_t character = layout && place ? layout->character(layout, place, level) : 0;
    return (char)(character > ' ' && character <= '~' ? character : 0);
}
