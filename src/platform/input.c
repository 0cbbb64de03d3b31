#include "platform/input.h"

#include "base/str.h"
#include "base/utf8.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    Key key;
    const char *name;
    const char *label;
} KeyName;

static const KeyName KEYS[] = {
    {.key = KEY_SPACE, .name = "Space"},
    {.key = ',', .name = "Comma", .label = ","},
    {.key = KEY_LEFT, .name = "Left", .label = "←"},
    {.key = KEY_RIGHT, .name = "Right", .label = "→"},
    {.key = KEY_UP, .name = "Up", .label = "↑"},
    {.key = KEY_DOWN, .name = "Down", .label = "↓"},
    {.key = KEY_ENTER, .name = "Enter"},
    {.key = KEY_ESCAPE, .name = "Esc"},
    {.key = KEY_TAB, .name = "Tab"},
    {.key = KEY_BACKSPACE, .name = "Backspace"},
    {.key = KEY_DELETE, .name = "Delete"},
    {.key = KEY_INSERT, .name = "Insert"},
    {.key = KEY_HOME, .name = "Home"},
    {.key = KEY_END, .name = "End"},
    {.key = KEY_PAGE_UP, .name = "PageUp"},
    {.key = KEY_PAGE_DOWN, .name = "PageDown"},
    {.key = KEY_PAD_LEFT, .name = "Pad Left", .label = "Pad ←"},
    {.key = KEY_PAD_RIGHT, .name = "Pad Right", .label = "Pad →"},
    {.key = KEY_PAD_UP, .name = "Pad Up", .label = "Pad ↑"},
    {.key = KEY_PAD_DOWN, .name = "Pad Down", .label = "Pad ↓"},
    {.key = KEY_PAD_A, .name = "Pad A"},
    {.key = KEY_PAD_B, .name = "Pad B"},
    {.key = KEY_PAD_X, .name = "Pad X"},
    {.key = KEY_PAD_Y, .name = "Pad Y"},
    {.key = KEY_PAD_L, .name = "Pad L"},
    {.key = KEY_PAD_R, .name = "Pad R"},
    {.key = KEY_PAD_START, .name = "Pad Start"},
    {.key = KEY_PAD_BACK, .name = "Pad Back"},
    {.key = KEY_SHIFT_ALONE, .name = "Shift"},
#if defined(__APPLE__)
    {.key = KEY_CTRL_ALONE, .name = "Ctrl", .label = "Cmd"},
    {.key = KEY_ALT_ALONE, .name = "Alt", .label = "Option"},
#else
    {.key = KEY_CTRL_ALONE, .name = "Ctrl"},
    {.key = KEY_ALT_ALONE, .name = "Alt"},
#endif
};

/* Other spellings that key_parse takes. */
static const KeyName ALIASES[] = {{.key = KEY_ESCAPE, .name = "Escape"},
                                  {.key = KEY_ENTER, .name = "Return"},
                                  {.key = KEY_PAGE_UP, .name = "Page Up"},
                                  {.key = KEY_PAGE_DOWN, .name = "Page Down"}};

static const KeyName MODIFIERS[] = {
#if defined(__APPLE__)
    {.key = KEY_CTRL, .name = "Ctrl+", .label = "Cmd+"},
    {.key = KEY_ALT, .name = "Alt+", .label = "Option+"},
#else
    {.key = KEY_CTRL, .name = "Ctrl+"},
    {.key = KEY_ALT, .name = "Alt+"},
#endif
    {.key = KEY_SHIFT, .name = "Shift+"},
};

KeyboardSystem key_system(void) {
#if defined(__APPLE__)
    return KEYBOARD_MAC;
#elif defined(_WIN32)
    return KEYBOARD_WINDOWS;
#else
    return KEYBOARD_LINUX;
#endif
}

static Key find_named(const KeyName *names, int count, const char *text) {
    for (int i = 0; i < count; i++) {
        if (string_equal_folded(text, names[i].name))
            return names[i].key;
    }
    return KEY_NONE;
}

static Key parse_code(const char *text) {
    const unsigned char first = (unsigned char)text[0];
    int64_t number = 0;
    if (first > ' ' && first < ASCII_END - 1 && text[1] == '\0')
        return (Key)toupper(first);
    if (first == 'F' && string_to_int(text + 1, strlen(text + 1), &number)) {
        return number >= 1 && number <= KEY_F12 - KEY_F1 + 1 ? KEY_F1 + (Key)number - 1 : KEY_NONE;
    }
    const Key key = find_named(KEYS, COUNT_OF(KEYS), text);
    return key ? key : find_named(ALIASES, COUNT_OF(ALIASES), text);
}

Key key_parse(const char *text, size_t length) {
    const Label whole = format_label("%.*s", (int)MIN(length, (size_t)LABEL_SIZE), text);
    const char *rest = whole.text;
    Key modifiers = 0;
    for (int i = 0; i < COUNT_OF(MODIFIERS); i++) {
        if (!string_starts_with(rest, MODIFIERS[i].name))
            continue;
        modifiers |= MODIFIERS[i].key;
        rest += strlen(MODIFIERS[i].name);
        i = -1;
    }
    const Key code = parse_code(rest);
    return code ? modifiers | code : KEY_NONE;
}

static const char *spelling(const KeyName *name, bool for_cap) {
    return for_cap && name->label ? name->label : name->name;
}

static Label describe(Key key, bool for_cap) {
    const Key code = key_code(key);
    Label prefix = {.text = ""};
    if (code == KEY_NONE)
        return prefix;
    for (int i = 0; i < COUNT_OF(MODIFIERS); i++) {
        if (key & MODIFIERS[i].key)
            prefix = format_label("%s%s", prefix.text, spelling(&MODIFIERS[i], for_cap));
    }
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        if (KEYS[i].key == code)
            return format_label("%s%s", prefix.text, spelling(&KEYS[i], for_cap));
    }
    if (code >= KEY_F1 && code <= KEY_F12)
        return format_label("%sF%u", prefix.text, code - KEY_F1 + 1);
    return format_label("%s%c", prefix.text, (char)code);
}

Label key_name(Key key) {
    return describe(key, false);
}
Label key_label(Key key) {
    return describe(key, true);
}

Key key_for_pad(Key key) {
    switch (key) {
    case KEY_PAD_LEFT: return KEY_LEFT;
    case KEY_PAD_RIGHT: return KEY_RIGHT;
    case KEY_PAD_UP: return KEY_UP;
    case KEY_PAD_DOWN: return KEY_DOWN;
    case KEY_PAD_A: return KEY_ENTER;
    case KEY_PAD_B: return KEY_ESCAPE;
    case KEY_PAD_START: return KEY_SPACE;
    case KEY_PAD_L: return KEY_SHIFT | KEY_TAB;
    case KEY_PAD_R: return KEY_TAB;
    default: return key;
    }
}
