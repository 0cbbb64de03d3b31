#include "base/memory.h"
#include "platform/keyboard_layout.h"
#include "platform/library.h"

#include <SDL.h>

/* From Carbon's Events.h and UnicodeUtilities.h. */
enum {
    ACTION_DOWN = 0,
    HELD_SHIFT = 2,
    HELD_OPTION = 8,
    VIRTUAL_SECTION = 10,
};

/* A Mac's virtual key codes, by the PC's numbers. */
static const uint8_t VIRTUAL_KEYS[] = {
    0, 0,  18, 19, 20, 21, 23, 22, 26, 28, 25, 29, 27, 24, /* to the end of the digit row */
    0, 0,  12, 13, 14, 15, 17, 16, 32, 34, 31, 35, 33, 30, /* Q's row */
    0, 0,  0,  1,  2,  3,  5,  4,  38, 40, 37, 41, 39, 50, /* A's row, and the backtick */
    0, 42, 6,  7,  8,  9,  11, 45, 46, 43, 47, 44,         /* the backslash, and Z's row */
};

typedef struct {
    KeyboardLayout layout;
    void *library;
    void *(*copy_source)(void);
    void *(*property)(void *source, const void *name);
    const void *const *layout_property;
    const uint8_t *(*bytes)(const void *data);
    void (*release)(const void *object);
    uint8_t (*keyboard_type)(void);
    int32_t (*translate)(const void *table, uint16_t key, uint16_t action, uint32_t held,
                         uint32_t keyboard_type, uint32_t options, uint32_t *dead_keys,
                         unsigned long room, unsigned long *length, uint16_t *text);
} CocoaLayout;

static uint32_t character(KeyboardLayout *layout, int place, KeyLevel level) {
    const CocoaLayout *own = (CocoaLayout *)layout;
    void *source = own->copy_source();
    if (!source)
        return 0;
    const void *table = own->property(source, *own->layout_property);
    const uint16_t key = place < COUNT_OF(VIRTUAL_KEYS) ? VIRTUAL_KEYS[place] : VIRTUAL_SECTION;
    const uint32_t held =
        (level & LEVEL_SHIFT ? HELD_SHIFT : 0U) | (level & LEVEL_ALT_GR ? HELD_OPTION : 0U);
    uint32_t dead_keys = 0;
    unsigned long length = 0;
    uint16_t text[2] = {0};
    if (table) {
        own->translate(own->bytes(table), key, ACTION_DOWN, held, own->keyboard_type(), 0,
                       &dead_keys, COUNT_OF(text), &length, text);
    }
    own->release(source);
    return length == 1 ? text[0] : 0;
}

static void close_layout(KeyboardLayout *layout) {
    SDL_UnloadObject(((CocoaLayout *)layout)->library);
    free(layout);
}

KeyboardLayout *keyboard_layout_open_cocoa(void) {
    CocoaLayout *own = NEW(CocoaLayout);
    const LibrarySymbol symbols[] = {
        {.name = "TISCopyCurrentKeyboardLayoutInputSource", .pointer = &own->copy_source},
        {.name = "TISGetInputSourceProperty", .pointer = &own->property},
        {.name = "kTISPropertyUnicodeKeyLayoutData", .pointer = &own->layout_property},
        {.name = "CFDataGetBytePtr", .pointer = &own->bytes},
        {.name = "CFRelease", .pointer = &own->release},
        {.name = "LMGetKbdType", .pointer = &own->keyboard_type},
        {.name = "UCKeyTranslate", .pointer = &own->translate}};
    own->layout = (KeyboardLayout){.character = character, .close = close_layout};
    own->library = library_load("/System/Library/Frameworks/Carbon.framework/Carbon", symbols,
                                COUNT_OF(symbols));
    if (own->library)
        return &own->layout;
    free(own);
    return NULL;
}
