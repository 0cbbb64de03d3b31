#include "platform/display.h"

#include "base/str.h"
#include "platform/gpu.h"
#include "platform/painter.h"
#include "platform/prefault.h"
#include "platform/win32_window.h"

#include <SDL.h>

/* All but the last are painted in memory. SDL's own surface is of use only where a unit of the
 * desktop is always one pixel: before 2.28 it is sized in units. */
typedef enum { BY_SURFACE, BY_WIN32, BY_TEXTURE, BY_GPU } Route;

struct Display {
    SDL_Window *window;
    Route route;
    Painter painter;
    Gpu gpu;              /* its renderer also shows the texture */
    SDL_Texture *texture; /* a copy of `staging` */
    SDL_Surface *staging; /* where the window's own pixels cannot be painted on */
    const void *painted;  /* the pixels that hold the last frame */
};

static bool use_renderer(Display *display, Route route, Uint32 flags) {
    display->route = route;
    display->gpu.renderer = SDL_CreateRenderer(display->window, -1, flags);
    return display->gpu.renderer != NULL;
}

static bool use_memory(Display *display) {
    const char *driver = SDL_GetCurrentVideoDriver();
    /* These two have no plain framebuffer. */
    if (string_equal(driver, "wayland") || string_equal(driver, "cocoa"))
        return use_renderer(display, BY_TEXTURE, 0);
    if (string_equal(driver, "x11"))
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    display->route = string_equal(driver, "windows") ? BY_WIN32 : BY_SURFACE;
    if (display->route == BY_WIN32)
        return true;
    const SDL_Surface *surface = SDL_GetWindowSurface(display->window);
    if (!surface)
        return use_renderer(display, BY_TEXTURE, 0);
    /* Page faults are a tenth of the start, and can pass while the first frame is laid out. */
    prefault(surface->pixels, (size_t)surface->pitch * (size_t)surface->h);
    return true;
}

Display *display_create(SDL_Window *window, bool use_gpu, Error *error) {
    Display *display = NEW(Display);
    display->window = window;
    if ((use_gpu && use_renderer(display, BY_GPU, SDL_RENDERER_ACCELERATED)) || use_memory(display))
        return display;
    error_set(error, "cannot draw in the window: %s", SDL_GetError());
    free(display);
    return NULL;
}

static void drop_texture(Display *display) {
    if (display->texture)
        SDL_DestroyTexture(display->texture);
    display->texture = NULL;
}

void display_destroy(Display *display) {
    if (!display)
        return;
    display_forget(display, true);
    if (display->gpu.renderer)
        SDL_DestroyRenderer(display->gpu.renderer);
    SDL_FreeSurface(display->staging);
    painter_free(&display->painter);
    free(display);
}

void display_size(Display *display, int *width, int *height) {
    const SDL_Surface *surface =
        display->route == BY_SURFACE ? SDL_GetWindowSurface(display->window) : NULL;
    SDL_GetWindowSize(display->window, width, height);
    if (display->gpu.renderer)
        SDL_GetRendererOutputSize(display->gpu.renderer, width, height);
    if (display->route == BY_WIN32)
        win32_window_pixels(display->window, width, height);
    if (!surface)
        return;
    *width = surface->w;
    *height = surface->h;
}

void display_forget(Display *display, bool textures) {
    painter_forget(&display->painter);
    if (!textures)
        return;
    gpu_release_textures(&display->gpu);
    drop_texture(display);
}

static SDL_Surface *staging_for(Display *display, const DrawList *list) {
    if (!display->staging || display->staging->w != list->width ||
        display->staging->h != list->height) {
        SDL_FreeSurface(display->staging);
        drop_texture(display);
        painter_forget(&display->painter);
        display->staging =
            SDL_CreateRGBSurfaceWithFormat(0, list->width, list->height, 0, SDL_PIXELFORMAT_RGB888);
    }
    if (display->route == BY_TEXTURE && !display->texture) {
        display->texture =
            SDL_CreateTexture(display->gpu.renderer, SDL_PIXELFORMAT_RGB888,
                              SDL_TEXTUREACCESS_STREAMING, list->width, list->height);
    }
    return display->staging;
}

static void send_to_texture(const Display *display, const SDL_Rect *parts, int count) {
    const SDL_Surface *staging = display->staging;
    for (const SDL_Rect *part = parts; part < parts + count; part++) {
        const char *row = (const char *)staging->pixels + (ptrdiff_t)part->y * staging->pitch;
        SDL_UpdateTexture(display->texture, part, row + (size_t)part->x * sizeof(uint32_t),
                          staging->pitch);
    }
    const SDL_Rect whole = {0, 0, staging->w, staging->h};
    SDL_RenderCopy(display->gpu.renderer, display->texture, NULL, &whole);
    SDL_RenderPresent(display->gpu.renderer);
}

static void send_to_surface(const Display *display, SDL_Surface *canvas, SDL_Surface *surface,
                            const SDL_Rect *parts, int count) {
    for (int i = 0; i < count && canvas != surface; i++) {
        SDL_Rect target = parts[i]; /* the blit changes it */
        SDL_BlitSurface(canvas, &parts[i], surface, &target);
    }
    SDL_UpdateWindowSurfaceRects(display->window, parts, count);
}

static void show_from_memory(Display *display, const DrawList *list) {
    const bool by_surface = display->route == BY_SURFACE;
    SDL_Surface *surface = by_surface ? SDL_GetWindowSurface(display->window) : NULL;
    if (by_surface && (!surface || surface->w != list->width || surface->h != list->height))
        return;
    const bool direct = surface && surface->format->format == SDL_PIXELFORMAT_RGB888;
    SDL_Surface *canvas = direct ? surface : staging_for(display, list);
    if (!canvas)
        return;
    if (canvas->pixels != display->painted)
        painter_forget(&display->painter);
    display->painted = canvas->pixels;
    if (!painter_compare(&display->painter, list))
        return;
    painter_paint(
        &display->painter, list,
        (Canvas){.pixels = canvas->pixels, .stride = canvas->pitch / (int)sizeof(uint32_t)});

    const int count = (int)display->painter.damage.count;
    SDL_Rect *parts = memory_new((size_t)count, sizeof(SDL_Rect));
    for (int i = 0; i < count; i++) {
        const Box box = display->painter.damage.items[i];
        parts[i] = (SDL_Rect){box.left, box.top, box.right - box.left, box.bottom - box.top};
    }
    if (by_surface)
        send_to_surface(display, canvas, surface, parts, count);
    else if (display->route == BY_TEXTURE)
        send_to_texture(display, parts, count);
    else
        win32_window_show(display->window, canvas, parts, count);
    free(parts);
}

void display_show(Display *display, const DrawList *list) {
    /* SDL does this for a new size in units, but not always for a new scale. */
    if (display->gpu.renderer)
        SDL_RenderSetViewport(display->gpu.renderer, NULL);
    if (display->route != BY_GPU) {
        show_from_memory(display, list);
    } else if (painter_compare(&display->painter, list)) {
        gpu_draw(&display->gpu, list);
        SDL_RenderPresent(display->gpu.renderer);
    }
}
