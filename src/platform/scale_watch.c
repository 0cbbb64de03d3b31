#include "platform/scale_watch.h"

#include "base/array.h"
#include "platform/wayland.h"

#include <SDL.h>

typedef struct {
    const void *output;
    int32_t scale;
} Monitor;

struct ScaleWatch {
    Wayland *wayland;
    ARRAY(Monitor) monitors;
    int changed_to;
};

static void on_geometry(void *data, void *output, int32_t x, int32_t y, int32_t width,
                        int32_t height, int32_t subpixel, const char *make, const char *model,
                        int32_t transform) {
    (void)data, (void)output, (void)x, (void)y, (void)width, (void)height, (void)subpixel,
        (void)make, (void)model, (void)transform;
}

static void on_mode(void *data, void *output, uint32_t flags, int32_t width, int32_t height,
                    int32_t refresh) {
    (void)data, (void)output, (void)flags, (void)width, (void)height, (void)refresh;
}

static void on_done(void *data, void *output) {
    (void)data, (void)output;
}

static void on_scale(void *data, void *output, int32_t scale) {
    ScaleWatch *watch = data;
    for (size_t i = 0; i < watch->monitors.count; i++) {
        Monitor *monitor = &watch->monitors.items[i];
        if (monitor->output != output)
            continue;
        if (monitor->scale != scale) {
            watch->changed_to = scale;
            SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
        }
        monitor->scale = scale;
        return;
    }
    const Monitor monitor = {.output = output, .scale = scale};
    ARRAY_PUSH(&watch->monitors, monitor);
}

ScaleWatch *scale_watch_open(SDL_Window *window) {
    static const WaylandListener LISTENERS[] = {(WaylandListener)on_geometry,
                                                (WaylandListener)on_mode, (WaylandListener)on_done,
                                                (WaylandListener)on_scale};
    ScaleWatch *watch = NEW(ScaleWatch);
    watch->wayland = wayland_open(
        window, (WaylandWatch){
                    .interface = "wl_output", .version = 2, .listeners = LISTENERS, .data = watch});
    return watch;
}

void scale_watch_close(ScaleWatch *watch) {
    if (!watch)
        return;
    wayland_close(watch->wayland);
    ARRAY_FREE(&watch->monitors);
    free(watch);
}

int scale_watch_take_change(ScaleWatch *watch) {
    const int scale = watch->changed_to;
    watch->changed_to = 0;
    return scale;
}
