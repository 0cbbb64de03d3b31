#include "platform/display.h"

#include "base/str.h"
#include "platform/gpu.h"
#include "platform/painter.h"

#include <SDL.h>

struct Display {
    SDL_Window *window;
    Painter painter;
    Gpu gpu;              /* in use if it has a renderer */
    SDL_Surface *staging; /* where the window's own pixels have another format */
    const void *painted;  /* the pixels that hold the last frame */
};

static bool use_surface(const Display *display) {
    /* Wayland and macOS have no plain framebuffer: there SDL stands in for one with a texture. */
    const char *driver = SDL_GetCurrentVideoDriver();
    if (string_equal(driver, "x11") || string_equal(driver, "windows"))
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return SDL_GetWindowSurface(display->window) != NULL;
}

static bool use_renderer(Display *display, Uint32 flags) {
    display->gpu.renderer = SDL_CreateRenderer(display->window, -1, flags);
    return display->gpu.renderer != NULL;
}

Display *display_create(SDL_Window *window, bool use_gpu, Error *error) {
    Display *display = NEW(Display);
    display->window = window;
    if ((use_gpu && use_renderer(display, SDL_RENDERER_ACCELERATED)) || use_surface(display) ||
        use_renderer(display, 0)) {
        return display;
    }
    error_set(error, "cannot draw in the window: %s", SDL_GetError());
    free(display);
    return NULL;
}

void display_destroy(Display *display) {
    if (!display)
        return;
    gpu_release_textures(&display->gpu);
    if (display->gpu.renderer)
        SDL_DestroyRenderer(display->gpu.renderer);
    SDL_FreeSurface(display->staging);
    painter_free(&display->painter);
    free(display);
}

void display_size(Display *display, int *width, int *height) {
    const SDL_Surface *surface =
        display->gpu.renderer ? NULL : SDL_GetWindowSurface(display->window);
    SDL_GetWindowSize(display->window, width, height);
    if (display->gpu.renderer)
        SDL_GetRendererOutputSize(display->gpu.renderer, width, height);
    if (!surface)
        return;
    *width = surface->w;
    *height = surface->h;
}

void display_forget(Display *display, bool textures) {
    painter_forget(&display->painter);
    if (textures)
        gpu_release_textures(&display->gpu);
}

static SDL_Surface *canvas_for(Display *display, SDL_Surface *surface) {
    const Uint32 format = surface->format->format;
    if (format == SDL_PIXELFORMAT_RGB888)
        return surface;
    if (display->staging && display->staging->w == surface->w && display->staging->h == surface->h)
        return display->staging;
    SDL_FreeSurface(display->staging);
    display->staging =
        SDL_CreateRGBSurfaceWithFormat(0, surface->w, surface->h, 0, SDL_PIXELFORMAT_RGB888);
    return display->staging;
}

static void show_on_surface(Display *display, const DrawList *list) {
    SDL_Surface *surface = SDL_GetWindowSurface(display->window);
    SDL_Surface *canvas = surface ? canvas_for(display, surface) : NULL;
    if (!canvas || canvas->w != list->width || canvas->h != list->height)
        return;
    if (canvas->pixels != display->painted)
        painter_forget(&display->painter);
    display->painted = canvas->pixels;
    if (!painter_compare(&display->painter, list))
        return;
    painter_paint(
        &display->painter, list,
        (Canvas){.pixels = canvas->pixels, .stride = canvas->pitch / (int)sizeof(uint32_t)});

    const size_t count = display->painter.damage.count;
    SDL_Rect *rects = memory_new(count, sizeof(SDL_Rect));
    for (size_t i = 0; i < count; i++) {
        const Box box = display->painter.damage.items[i];
        rects[i] = (SDL_Rect){box.left, box.top, box.right - box.left, box.bottom - box.top};
        SDL_Rect target = rects[i]; /* the blit changes it */
        if (canvas != surface)
            SDL_BlitSurface(canvas, &rects[i], surface, &target);
    }
    SDL_UpdateWindowSurfaceRects(display->window, rects, (int)count);
    free(rects);
}

void display_show(Display *display, const DrawList *list) {
    if (!display->gpu.renderer) {
        show_on_surface(display, list);
    } else if (painter_compare(&display->painter, list)) {
        gpu_draw(&display->gpu, list);
        SDL_RenderPresent(display->gpu.renderer);
    }
}
