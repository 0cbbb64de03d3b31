/* A compositor sends its key map to every keyboard object of a client, so this makes one beside
 * SDL's. SDL's event loop calls the listeners. */
#include "platform/keyboard_layout.h"
#include "platform/library.h"

#include <SDL.h>
#include <SDL_syswm.h>

#if defined(SDL_VIDEO_DRIVER_WAYLAND)

#include "base/str.h"

#include <sys/mman.h>
#include <unistd.h>

/* From version 1 of the core protocol, and from xkbcommon.h. */
enum {
    DISPLAY_GET_REGISTRY = 1,
    REGISTRY_BIND = 0,
    SEAT_GET_KEYBOARD = 1,
    SEAT_HAS_KEYBOARD = 2,
    KEYMAP_TEXT = 1,
    CONTEXT_NO_FILES = 1,
    KEYCODE_OFFSET = 8,
};

typedef void (*Listener)(void);

typedef struct {
    void *library;
    void *(*construct)(void *proxy, uint32_t request, const void *interface, uint32_t version, ...);
    int (*listen)(void *proxy, const Listener *listeners, void *data);
    void (*destroy)(void *proxy);
    const void *registry_interface;
    const void *seat_interface;
    const void *keyboard_interface;
} WaylandClient;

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
    WaylandClient client;
    Xkb xkb;
    void *registry;
    void *seat;
    void *keyboard;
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
    static const Listener LISTENERS[] = {(Listener)on_keymap, (Listener)on_enter,
                                         (Listener)on_leave, (Listener)on_key,
                                         (Listener)on_modifiers};
    WaylandLayout *own = data;
    const WaylandClient *client = &own->client;
    if (capabilities & SEAT_HAS_KEYBOARD && !own->keyboard) {
        own->keyboard =
            client->construct(seat, SEAT_GET_KEYBOARD, client->keyboard_interface, 1, NULL);
        client->listen(own->keyboard, LISTENERS, own);
    } else if (!(capabilities & SEAT_HAS_KEYBOARD) && own->keyboard) {
        client->destroy(own->keyboard);
        own->keyboard = NULL;
    }
}

static void on_global(void *data, void *registry, uint32_t name, const char *interface,
                      uint32_t version) {
    static const Listener LISTENERS[] = {(Listener)on_capabilities};
    WaylandLayout *own = data;
    (void)version;
    if (own->seat || !string_equal(interface, "wl_seat"))
        return;
    own->seat = own->client.construct(registry, REGISTRY_BIND, own->client.seat_interface, 1, name,
                                      interface, 1, NULL);
    own->client.listen(own->seat, LISTENERS, own);
}

static void on_global_removed(void *data, void *registry, uint32_t name) {
    (void)data, (void)registry, (void)name;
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
    void *const proxies[] = {own->keyboard, own->seat, own->registry};
    for (int i = 0; i < COUNT_OF(proxies); i++) {
        if (proxies[i])
            own->client.destroy(proxies[i]);
    }
    if (own->keymap)
        own->xkb.free_keymap(own->keymap);
    SDL_UnloadObject(own->xkb.library);
    SDL_UnloadObject(own->client.library);
    free(own->text);
    free(own);
}

static bool load_libraries(WaylandClient *client, Xkb *xkb) {
    const LibrarySymbol of_client[] = {
        {.name = "wl_proxy_marshal_constructor_versioned", .pointer = &client->construct},
        {.name = "wl_proxy_add_listener", .pointer = &client->listen},
        {.name = "wl_proxy_destroy", .pointer = &client->destroy},
        {.name = "wl_registry_interface", .pointer = &client->registry_interface},
        {.name = "wl_seat_interface", .pointer = &client->seat_interface},
        {.name = "wl_keyboard_interface", .pointer = &client->keyboard_interface}};
    const LibrarySymbol of_xkb[] = {
        {.name = "xkb_context_new", .pointer = &xkb->new_context},
        {.name = "xkb_context_unref", .pointer = &xkb->free_context},
        {.name = "xkb_keymap_new_from_string", .pointer = &xkb->new_keymap},
        {.name = "xkb_keymap_unref", .pointer = &xkb->free_keymap},
        {.name = "xkb_keymap_key_get_syms_by_level", .pointer = &xkb->symbols}};
    client->library = library_load("libwayland-client.so.0", of_client, COUNT_OF(of_client));
    xkb->library = library_load("libxkbcommon.so.0", of_xkb, COUNT_OF(of_xkb));
    return client->library && xkb->library;
}

KeyboardLayout *keyboard_layout_open_wayland(SDL_Window *window) {
    static const Listener LISTENERS[] = {(Listener)on_global, (Listener)on_global_removed};
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    if (!SDL_GetWindowWMInfo(window, &info) || info.subsystem != SDL_SYSWM_WAYLAND)
        return NULL;
    WaylandLayout *own = NEW(WaylandLayout);
    own->layout = (KeyboardLayout){.character = character, .close = close_layout};
    if (!load_libraries(&own->client, &own->xkb)) {
        close_layout(&own->layout);
        return NULL;
    }
    own->registry = own->client.construct(info.info.wl.display, DISPLAY_GET_REGISTRY,
                                          own->client.registry_interface, 1, NULL);
    own->client.listen(own->registry, LISTENERS, own);
    return &own->layout;
}

#else

KeyboardLayout *keyboard_layout_open_wayland(SDL_Window *window) {
    (void)window;
    return NULL;
}

#endif
