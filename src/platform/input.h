/* Keys, pointer and controller input as plain values, the same on every keyboard layout. */
#pragma once

#include "base/format.h"
#include "platform/geometry.h"

/* A key with its modifiers. Letters are capitals ('N'), other printing keys their ASCII character,
 * the rest below. */
typedef uint32_t Key;

enum {
    KEY_NONE = 0,
    KEY_SPACE = ' ',
    KEY_LEFT = 0x100,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_ENTER,
    KEY_ESCAPE,
    KEY_TAB,
    KEY_BACKSPACE,
    KEY_DELETE,
    KEY_INSERT,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_F1,
    KEY_F12 = KEY_F1 + 11,
    KEY_PAD_LEFT,
    KEY_PAD_RIGHT,
    KEY_PAD_UP,
    KEY_PAD_DOWN,
    KEY_PAD_A,
    KEY_PAD_B,
    KEY_PAD_X,
    KEY_PAD_Y,
    KEY_PAD_L,
    KEY_PAD_R,
    KEY_PAD_START,
    KEY_PAD_BACK,
    KEY_SHIFT_ALONE, /* these three never carry modifiers */
    KEY_CTRL_ALONE,
    KEY_ALT_ALONE,

    KEY_CODE_MASK = 0xFFFF,
    KEY_SHIFT = 0x10000,
    KEY_CTRL = 0x20000, /* Cmd on macOS */
    KEY_ALT = 0x40000,
    KEY_ALT_GR = 0x80000, /* only in an event whose `typed` it chose */
};

typedef enum { KEYBOARD_LINUX, KEYBOARD_WINDOWS, KEYBOARD_MAC } KeyboardSystem;

KeyboardSystem key_system(void); /* the one that the program runs on */

static inline Key key_code(Key key) {
    return key & KEY_CODE_MASK;
}
static inline bool key_is_pad(Key key) {
    return key_code(key) >= KEY_PAD_LEFT && key_code(key) <= KEY_PAD_BACK;
}
static inline bool key_is_modifier(Key key) {
    return key >= KEY_SHIFT_ALONE && key <= KEY_ALT_ALONE;
}

/* Reads `length` bytes such as "N", "Ctrl+Shift+S", "Left", "+", "Comma", "F5", "Shift" or "Pad X".
 * KEY_NONE if it is no key. */
Key key_parse(const char *text, size_t length);
Label key_name(Key key);  /* the form that key_parse reads */
Label key_label(Key key); /* for a key cap: arrows as arrows, and Cmd on macOS */

/* The key that a controller button stands for where it has no meaning of its own; any other key is
 * returned as it is.
 */
Key key_for_pad(Key key);

typedef enum {
    EVENT_NONE,
    EVENT_KEY_DOWN,
    EVENT_KEY_UP,
    EVENT_TEXT,
    EVENT_COMPOSITION, /* an input method's unconfirmed text, whole; "" when it ends */
    EVENT_POINTER_MOVE,
    EVENT_POINTER_DOWN,
    EVENT_POINTER_UP,
    EVENT_POINTER_LEAVE,
    EVENT_WHEEL,
    EVENT_FOCUS_GAINED,
    EVENT_FOCUS_LOST,
    EVENT_DROP,
    EVENT_REFRESH,   /* the window changed size or was uncovered, or a worker finished */
    EVENT_QUIT,      /* the user closes the window */
    EVENT_TERMINATE, /* the system ends the program, and nobody can be asked */
} EventKind;

typedef enum { POINTER_LEFT, POINTER_MIDDLE, POINTER_RIGHT } PointerButton;

typedef struct {
    EventKind kind;
    Key key; /* for pointer events, the modifiers alone */
    /* The digit or sign that the key types where that is not its own name, with Ctrl and Alt:
     * Ctrl+/ for a German Ctrl+Shift+7. Else KEY_NONE. */
    Key typed;
    bool repeat;     /* sent by the system for a held key */
    bool second_pad; /* it is a button of the second controller */
    Vec position;
    PointerButton button;
    int clicks;       /* 2 for a double click */
    Vec wheel;        /* notches; y is positive away from the user */
    const char *text; /* typed text or a dropped path, valid until the next event */
    int cursor;       /* in a composition, in code points */
} Event;

typedef enum {
    CURSOR_ARROW,
    CURSOR_HAND,
    CURSOR_TEXT,
    CURSOR_MOVE,
    CURSOR_CROSS,
    CURSOR_COUNT
} Cursor;
