/* A compositor sends its key map to every keyboard object of a client, so this makes one beside
 * SDL's. */
#include "platform/keyboard_layout.h"
#include "platform/library.h"
#include "platform/wayland.h"

#include <SDL.h>

#if defined(SDL_VIDEO_DRIVER_WAYLAND)

#include "base/str.h"

#include <sys/mman.h>
#include <unistd.h>

/* From version 1 of the core protocol, and from xkbcommon.h. */
enum {
    SEAT_GET_KEYBOARD = 1,
    SEAT_HAS_KEYBOARD = 2,
    KEYMAP_TEXT = 1,
    CONTEXT_NO_FILES = 1,
    KEYCODE_OFFSET = 8,
};

typedef struct {
    void *library;
    void *(*new_context)(int flags);
    void (*free_context)(void *context);
    void *(*new_keymap)(void *context, const char *text, int format, int flags);
    void (*free_keymap)(void *keymap);
    int (*symbols)(void *keymap, uint32_t key, uint32_t group, uint32_t level,
                   const uint32_t **symbols);
} Xkb;

typedef struct {
    KeyboardLayout layout;
    Wayland *wayland;
    Xkb xkb;
    bool has_keyboard;
    char *text;   /* of a key map that is still to be compiled, which waits for the first key */
    void *keymap; /* the last that was */
    uint32_t group;
} WaylandLayout;

static void on_keymap(void *data, void *keyboard, uint32_t format, int32_t file, uint32_t size) {
    WaylandLayout *own = data;
    (void)keyboard;
    char *text =
        format == KEYMAP_TEXT ? mmap(NULL, size, PROT_READ, MAP_PRIVATE, file, 0) : MAP_FAILED;
    close(file);
    if (text == MAP_FAILED)
        return;
    free(own->text);
    own->text = string_copy_part(text, size);
    munmap(text, size);
}

static void on_enter(void *data, void *keyboard, uint32_t serial, void *surface, void *keys) {
    (void)data, (void)keyboard, (void)serial, (void)surface, (void)keys;
}

static void on_leave(void *data, void *keyboard, uint32_t serial, void *surface) {
    (void)data, (void)keyboard, (void)serial, (void)surface;
}

static void on_key(void *data, void *keyboard, uint32_t serial, uint32_t time, uint32_t key,
                   uint32_t state) {
    (void)data, (void)keyboard, (void)serial, (void)time, (void)key, (void)state;
}

static void on_modifiers(void *data, void *keyboard, uint32_t serial, uint32_t held,
                         uint32_t latched, uint32_t locked, uint32_t group) {
    (void)keyboard, (void)serial, (void)held, (void)latched, (void)locked;
    ((WaylandLayout *)data)->group = group;
}

static void on_capabilities(void *data, void *seat, uint32_t capabilities) {
    static const WaylandListener LISTENERS[] = {
        (WaylandListener)on_keymap, (WaylandListener)on_enter, (WaylandListener)on_leave,
        (WaylandListener)on_key, (WaylandListener)on_modifiers};
    WaylandLayout *own = data;
    const WaylandWatch keyboard = {
        .interface = "wl_keyboard", .version = 1, .listeners = LISTENERS, .data = own};
    if (capabilities & SEAT_HAS_KEYBOARD && !own->has_keyboard)
        wayland_make(own->wayland, seat, SEAT_GET_KEYBOARD, keyboard);
    own->has_keyboard = capabilities & SEAT_HAS_KEYBOARD;
}

static void compile_keymap(WaylandLayout *own) {
    void *context = own->xkb.new_context(CONTEXT_NO_FILES);
    own->xkb.free_keymap(own->keymap);
    own->keymap = context ? own->xkb.new_keymap(context, own->text, KEYMAP_TEXT, 0) : NULL;
    own->xkb.free_context(context);
    free(own->text);
    own->text = NULL;
}

static uint32_t character(KeyboardLayout *layout, int place, KeyLevel level) {
    WaylandLayout *own = (WaylandLayout *)layout;
    if (own->text)
        compile_keymap(own);
    const uint32_t key = (uint32_t)place + KEYCODE_OFFSET;
    const uint32_t *symbols = NULL;
    const bool found =
        own->keymap && own->xkb.symbols(own->keymap, key, own->group, level, &symbols) == 1;
    return found ? symbols[0] : 0;
}

static void close_layout(KeyboardLayout *layout) {
    WaylandLayout *own = (WaylandLayout *)layout;
    wayland_close(own->wayland);
    if (own->keymap)
        own->xkb.free_keymap(own->keymap);
    SDL_UnloadObject(own->xkb.library);
    free(own->text);
    free(own);
}

static bool load_xkb(Xkb *xkb) {
    const LibrarySymbol symbols[] = {
        {.name = "xkb_context_new", .pointer = &xkb->new_context},
        {.name = "xkb_context_unref", .pointer = &xkb->free_context},
        {.name = "xkb_keymap_new_from_string", .pointer = &xkb->new_keymap},
        {.name = "xkb_keymap_unref", .pointer = &xkb->free_keymap},
        {.name = "xkb_keymap_key_get_syms_by_level", .pointer = &xkb->symbols}};
    xkb->library = library_load("libxkbcommon.so.0", symbols, COUNT_OF(symbols));
    return xkb->library != NULL;
}

KeyboardLayout *keyboard_layout_open_wayland(SDL_Window *window) {
    static const WaylandListener LISTENERS[] = {(WaylandListener)on_capabilities};
    WaylandLayout *own = NEW(WaylandLayout);
    const WaylandWatch seat = {
        .interface = "wl_seat", .version = 1, .listeners = LISTENERS, .data = own};
    own->layout = (KeyboardLayout){.character = character, .close = close_layout};
    own->wayland = load_xkb(&own->xkb) ? wayland_open(window, seat) : NULL;
    if (own->wayland)
        return &own->layout;
    close_layout(&own->layout);
    return NULL;
}

#else

KeyboardLayout *keyboard_layout_open_wayland(SDL_Window *window) {
    (void)window;
    return NULL;
}

#endif
