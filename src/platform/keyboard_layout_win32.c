#include "base/memory.h"
#include "platform/keyboard_layout.h"

#if defined(_WIN32)

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

enum {
    KEY_STATES = 256,
    HELD = 0x80,
    KEEP_DEAD_KEYS = 4, /* leaves an accent that waits for its letter as it is */
};

static uint32_t character(KeyboardLayout *layout, int place, KeyLevel level) {
    (void)layout;
    BYTE states[KEY_STATES] = {0};
    states[VK_SHIFT] = (BYTE)(level & LEVEL_SHIFT ? HELD : 0);
    states[VK_CONTROL] = (BYTE)(level & LEVEL_ALT_GR ? HELD : 0);
    states[VK_MENU] = states[VK_CONTROL];
    WCHAR text[2] = {0};
    const int length = ToUnicode(MapVirtualKeyW((UINT)place, MAPVK_VSC_TO_VK), (UINT)place, states,
                                 text, COUNT_OF(text), KEEP_DEAD_KEYS);
    return length == 1 ? text[0] : 0;
}

static void close_layout(KeyboardLayout *layout) {
    free(layout);
}

KeyboardLayout *keyboard_layout_open_win32(void) {
    KeyboardLayout *layout = NEW(KeyboardLayout);
    *layout = (KeyboardLayout){.character = character, .close = close_layout};
    return layout;
}

#else

KeyboardLayout *keyboard_layout_open_win32(void) {
    return NULL;
}

#endif
