#include "platform/wayland.h"

#include "base/array.h"
#include "base/format.h"
#include "base/str.h"
#include "platform/library.h"

#include <SDL.h>
#include <SDL_syswm.h>

enum {
    DISPLAY_GET_REGISTRY = 1,
    REGISTRY_BIND = 0,
};

struct Wayland {
    void *library;
    void *(*construct)(void *proxy, uint32_t request, const void *interface, uint32_t version, ...);
    int (*listen)(void *proxy, const WaylandListener *listeners, void *data);
    void (*destroy)(void *proxy);
    WaylandWatch watch;
    ARRAY(void *) objects;
};

static const void *interface_of(const Wayland *wayland, WaylandWatch watch) {
    return SDL_LoadFunction(wayland->library, format_label("%s_interface", watch.interface).text);
}

static void adopt(Wayland *wayland, void *object, WaylandWatch watch) {
    if (!object)
        return;
    wayland->listen(object, watch.listeners, watch.data);
    ARRAY_PUSH(&wayland->objects, object);
}

void wayland_make(Wayland *wayland, void *parent, uint32_t request, WaylandWatch watch) {
    const void *interface = interface_of(wayland, watch);
    adopt(wayland, wayland->construct(parent, request, interface, watch.version, NULL), watch);
}

static void on_global(void *data, void *registry, uint32_t name, const char *interface,
                      uint32_t version) {
    Wayland *wayland = data;
    const WaylandWatch watch = wayland->watch;
    if (!string_equal(interface, watch.interface) || version < watch.version)
        return;
    void *object = wayland->construct(registry, REGISTRY_BIND, interface_of(wayland, watch),
                                      watch.version, name, interface, watch.version, NULL);
    adopt(wayland, object, watch);
}

static void on_global_removed(void *data, void *registry, uint32_t name) {
    (void)data, (void)registry, (void)name;
}

static void *display_of(SDL_Window *window) {
#if defined(SDL_VIDEO_DRIVER_WAYLAND)
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    if (string_equal(SDL_GetCurrentVideoDriver(), "wayland") &&
        SDL_GetWindowWMInfo(window, &info) && info.subsystem == SDL_SYSWM_WAYLAND)
        return info.info.wl.display;
#endif
    (void)window;
    return NULL;
}

Wayland *wayland_open(SDL_Window *window, WaylandWatch watch) {
    static const WaylandListener LISTENERS[] = {(WaylandListener)on_global,
                                                (WaylandListener)on_global_removed};
    void *display = display_of(window);
    if (!display)
        return NULL;
    Wayland *wayland = NEW(Wayland);
    const LibrarySymbol symbols[] = {
        {.name = "wl_proxy_marshal_constructor_versioned", .pointer = &wayland->construct},
        {.name = "wl_proxy_add_listener", .pointer = &wayland->listen},
        {.name = "wl_proxy_destroy", .pointer = &wayland->destroy}};
    wayland->watch = watch;
    wayland->library = library_load("libwayland-client.so.0", symbols, COUNT_OF(symbols));
    if (!wayland->library) {
        free(wayland);
        return NULL;
    }
    const WaylandWatch registry = {
        .interface = "wl_registry", .version = 1, .listeners = LISTENERS, .data = wayland};
    wayland_make(wayland, display, DISPLAY_GET_REGISTRY, registry);
    return wayland;
}

void wayland_close(Wayland *wayland) {
    if (!wayland)
        return;
    while (wayland->objects.count > 0)
        wayland->destroy(ARRAY_POP(&wayland->objects));
    ARRAY_FREE(&wayland->objects);
    SDL_UnloadObject(wayland->library);
    free(wayland);
}
