/* Asks the system which character a key types. SDL2 tells only what is on a key without Shift or
 * AltGr, and sends no text while Ctrl is down or text input is off. The creator owns the
 * KeyboardLayout, and closes it before SDL's video. */
#pragma once

#include "base/common.h"

/* The keys that are held to choose among a key's characters. AltGr is Option on a Mac. */
typedef enum { LEVEL_PLAIN, LEVEL_SHIFT, LEVEL_ALT_GR, LEVEL_SHIFT_ALT_GR } KeyLevel;

typedef struct KeyboardLayout KeyboardLayout;

/* Each window system's own struct begins with this. */
struct KeyboardLayout {
    /* `place` is a key's number on a PC keyboard, which Linux and Windows share. The result is
     * exact for ASCII; any other character is just some other number. */
    uint32_t (*character)(KeyboardLayout *layout, int place, KeyLevel level);
    void (*close)(KeyboardLayout *layout);
};

struct SDL_Window;

/* NULL if the window system cannot be asked, which the other two functions take. */
KeyboardLayout *keyboard_layout_open(struct SDL_Window *window);
void keyboard_layout_close(KeyboardLayout *layout);

/* The printing ASCII character that the key with SDL's scancode types just now, or 0. */
char keyboard_layout_character(KeyboardLayout *layout, int scancode, KeyLevel level);

/* For keyboard_layout_open. Each returns NULL for a window of another system. */
KeyboardLayout *keyboard_layout_open_x11(struct SDL_Window *window);
KeyboardLayout *keyboard_layout_open_wayland(struct SDL_Window *window);
KeyboardLayout *keyboard_layout_open_win32(void);
KeyboardLayout *keyboard_layout_open_cocoa(void);
