/* Listens to a Wayland compositor on SDL's connection, for what SDL2 does not pass on. SDL's event
 * loop calls the listeners. The library is loaded at run time, as SDL's may be. */
#pragma once

#include "base/common.h"

/* One for each event of an interface, in the protocol's order. Each is cast from a function that
 * takes the caller's data, the object, and the event's arguments. */
typedef void (*WaylandListener)(void);

typedef struct {
    const char *interface; /* such as "wl_seat" */
    uint32_t version;
    const WaylandListener *listeners;
    void *data;
} WaylandWatch;

typedef struct Wayland Wayland;
struct SDL_Window;

/* Listens to every global object of that interface, also those that come later. NULL if the window
 * is not Wayland's. Close it before SDL's video. */
Wayland *wayland_open(struct SDL_Window *window, WaylandWatch watch);
void wayland_close(Wayland *wayland);

/* Makes an object with one of its parent's requests that has no other argument. */
void wayland_make(Wayland *wayland, void *parent, uint32_t request, WaylandWatch watch);
