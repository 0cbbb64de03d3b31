#include "base/str.h"
#include "platform/clock.h"
#include "platform/sdl_compat.h"
#include "platform/text_input.h"
#include "platform/win32_window.h"
#include "platform/window_parts.h"
#include "platform/x11_errors.h"

enum {
    GRIP = 120,          /* so much of the title bar must be on a monitor */
    FRAME_ROOM = 48,     /* for a title bar and borders, in the desktop's units */
    DENSITY_STEPS = 120, /* the usual scales are all whole numbers of these */
};

static bool start_video(Error *error) {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    /* sdl2-compat turns this on, and the window then has half its size at a scale of 2. */
    SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);
    SDL_SetHint("SDL_APP_NAME", "Quadrille");
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    x11_ignore_late_messages();
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return error_set(error, "there is no display (%s)", SDL_GetError());
    /* With no display SDL falls back to drivers that show nothing. */
    const char *driver = SDL_GetCurrentVideoDriver();
    if ((string_equal(driver, "offscreen") || string_equal(driver, "dummy")) &&
        !SDL_getenv("SDL_VIDEODRIVER")) {
        return error_set(error, "there is no display");
    }
    text_input_init();
    return true;
}

/* A remembered place is kept if the window can still be dragged by its title bar there. Its monitor
 * may have been unplugged since. */
static WindowPlace fit_on_screen(WindowPlace place) {
    const SDL_Rect top = {place.x, place.y, place.width, 1};
    SDL_Rect screen;
    SDL_Rect shared;
    for (int i = 0; place.placed && i < SDL_GetNumVideoDisplays(); i++) {
        if (SDL_GetDisplayBounds(i, &screen) != 0 || !SDL_IntersectRect(&screen, &top, &shared))
            continue;
        const bool can_be_gripped = shared.w >= GRIP && place.y + GRIP <= screen.y + screen.h;
        if (can_be_gripped && place.height <= screen.h)
            return place;
    }
    place.x = SDL_WINDOWPOS_CENTERED;
    place.y = SDL_WINDOWPOS_CENTERED;
    if (SDL_GetDisplayUsableBounds(0, &screen) != 0)
        return place;
    place.width = MIN(MAX(place.width, WINDOW_MIN_WIDTH), screen.w);
    place.height = MIN(MAX(place.height, WINDOW_MIN_HEIGHT), screen.h);
    /* Windows would leave the title bar above the screen, or the bottom behind the task bar. */
    if (string_equal(SDL_GetCurrentVideoDriver(), "windows")) {
        place.width = MIN(place.width, screen.w - FRAME_ROOM / 2);
        place.height = MIN(place.height, screen.h - FRAME_ROOM);
        place.y = screen.y + (screen.h - place.height + FRAME_ROOM / 2) / 2;
    }
    return place;
}

static bool usable_screen(const Window *window, SDL_Rect *screen) {
    return SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window->sdl), screen) == 0;
}

/* A scaled screen can be smaller than the least layout, which is then drawn smaller: full HD at
 * 200% is 960 x 540. */
static void set_minimum_size(const Window *window) {
    SDL_Rect screen;
    if (!usable_screen(window, &screen))
        screen = (SDL_Rect){0, 0, WINDOW_MIN_WIDTH + FRAME_ROOM, WINDOW_MIN_HEIGHT + FRAME_ROOM};
    const int width = MIN(WINDOW_MIN_WIDTH, screen.w - FRAME_ROOM / 2);
    const int height = MIN(WINDOW_MIN_HEIGHT, screen.h - FRAME_ROOM);
    SDL_Point before = {0};
    SDL_GetWindowMinimumSize(window->sdl, &before.x, &before.y);
    /* Setting it also sets the size, which would disturb a drag to another monitor. */
    if (width != before.x || height != before.y)
        SDL_SetWindowMinimumSize(window->sdl, width, height);
}

/* X11 reports where a window's content is, but is told where its frame should go. SDL3 allows for
 * that by itself. */
WindowPlace window_place(const Window *window) {
    WindowPlace place = window->place;
    int top = 0;
    int left = 0;
    if (window->place_is_reported && string_equal(SDL_GetCurrentVideoDriver(), "x11") &&
        !sdl_is_compat())
        SDL_GetWindowBordersSize(window->sdl, &top, &left, NULL, NULL);
    place.x -= left;
    place.y -= top;
    return place;
}

static bool create_window(Window *window, const WindowState *state, Error *error) {
    const WindowPlace place = fit_on_screen(window->place);
    /* It is shown once it is set up. A renderer may replace the system's window, losing any keys
     * sent to the first, and each change to a shown window waits for the window manager. */
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN |
                         (place.maximized ? SDL_WINDOW_MAXIMIZED : 0U);
    window->sdl =
        SDL_CreateWindow(state->title.text, place.x, place.y, place.width, place.height, flags);
    if (!window->sdl)
        return error_set(error, "cannot open a window: %s", SDL_GetError());
    set_minimum_size(window);
    if (window->icon)
        SDL_SetWindowIcon(window->sdl, window->icon);
    window->applied =
        (WindowState){.title = state->title, .use_gpu = state->use_gpu, .zoom = state->zoom};
    window->display = display_create(window->sdl, state->use_gpu, error);
    SDL_ShowWindow(window->sdl);
    return window->display != NULL;
}

static void destroy_window(Window *window) {
    display_destroy(window->display);
    if (window->sdl)
        SDL_DestroyWindow(window->sdl);
    window->display = NULL;
    window->sdl = NULL;
}

Window *window_open(WindowPlace place, const WindowState *state, Error *error) {
    Window *window = NEW(Window);
    window->place = place;
    window->density = 1;
    if (start_video(error) && create_window(window, state, error)) {
        window->layout = keyboard_layout_open(window->sdl);
        window->scale_watch = scale_watch_open(window->sdl);
        return window;
    }
    window_close(window);
    return NULL;
}

void window_close(Window *window) {
    if (window->event.type == SDL_DROPFILE)
        SDL_free(window->event.drop.file);
    pads_close(window->pads);
    keyboard_layout_close(window->layout);
    scale_watch_close(window->scale_watch);
    destroy_window(window);
    for (int i = 0; i < CURSOR_COUNT; i++)
        SDL_FreeCursor(window->cursors[i]);
    SDL_FreeSurface(window->icon);
    free(window);
    SDL_Quit();
}

/* Sizes in units are rounded, and text must not be drawn anew for the difference that makes. */
static float in_steps(float density) {
    return roundf(density * DENSITY_STEPS) / DENSITY_STEPS;
}

void window_size(Window *window, int *width, int *height, float *density) {
    int units = 0;
    display_size(window->display, width, height);
    if (window->resized)
        win32_window_remeasure(window->sdl);
    window->resized = false;
    SDL_GetWindowSize(window->sdl, &units, NULL);
    const float before = in_steps(window->density);
    if (units > 0)
        window->density = (float)*width / (float)units;
    *density = in_steps(window->density);
    if (*density != before)
        set_minimum_size(window);
}

void window_note_place(Window *window) {
    const Uint32 flags = SDL_GetWindowFlags(window->sdl);
    if (flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED))
        return;
    window->place.maximized = flags & SDL_WINDOW_MAXIMIZED;
    if (window->place.maximized)
        return;
    SDL_GetWindowPosition(window->sdl, &window->place.x, &window->place.y);
    SDL_GetWindowSize(window->sdl, &window->place.width, &window->place.height);
    window->place.placed = true;
    window->place_is_reported = true;
}

static void set_cursor(Window *window, Cursor cursor) {
    static const SDL_SystemCursor SHAPES[CURSOR_COUNT] = {
        SDL_SYSTEM_CURSOR_ARROW, SDL_SYSTEM_CURSOR_HAND, SDL_SYSTEM_CURSOR_IBEAM,
        SDL_SYSTEM_CURSOR_SIZEALL, SDL_SYSTEM_CURSOR_CROSSHAIR};
    if (!window->cursors[cursor])
        window->cursors[cursor] = SDL_CreateSystemCursor(SHAPES[cursor]);
    SDL_SetCursor(window->cursors[cursor]);
}

static void grow_for_zoom(const Window *window, int zoom) {
    SDL_Rect screen;
    int width = 0;
    int height = 0;
    if (SDL_GetWindowFlags(window->sdl) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED))
        return;
    if (!usable_screen(window, &screen))
        return;
    SDL_GetWindowSize(window->sdl, &width, &height);
    const int new_width = MAX(width, MIN(WINDOW_MIN_WIDTH * zoom / PERCENT, screen.w));
    const int new_height =
        MAX(height, MIN(WINDOW_MIN_HEIGHT * zoom / PERCENT, screen.h - FRAME_ROOM));
    if (new_width == width && new_height == height)
        return;
    SDL_SetWindowSize(window->sdl, new_width, new_height);
    SDL_SetWindowPosition(window->sdl, screen.x + (screen.w - new_width) / 2,
                          screen.y + (screen.h - new_height + FRAME_ROOM / 2) / 2);
}

static bool has_missed_scale(Window *window) {
    const int scale = scale_watch_take_change(window->scale_watch);
    return scale && scale != (int)ceilf(in_steps(window->density));
}

bool window_apply(Window *window, const WindowState *state, Error *error) {
    /* A window that has had a surface cannot take a renderer, and only a new one takes up a scale
     * that SDL has missed. */
    if (has_missed_scale(window) || state->use_gpu != window->applied.use_gpu) {
        window->place = window_place(window);
        window->place_is_reported = false;
        text_input_follow(&window->text_input_on, false);
        destroy_window(window);
        if (!create_window(window, state, error))
            return false;
        /* Wayland shows a window, and sends it events, only after its first frame. */
        SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    }
    const WindowState *before = &window->applied;
    if (!string_equal(state->title.text, before->title.text))
        SDL_SetWindowTitle(window->sdl, state->title.text);
    if (state->zoom > before->zoom)
        grow_for_zoom(window, state->zoom);
    if (state->cursor != before->cursor)
        set_cursor(window, state->cursor);
    if (state->full_screen != before->full_screen) {
        SDL_SetWindowFullscreen(window->sdl,
                                state->full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    text_input_follow(&window->text_input_on, state->typing);
    if (state->typing && (state->caret.x != before->caret.x || state->caret.y != before->caret.y)) {
        const Rect caret = state->caret;
        const float density = window->density;
        SDL_SetTextInputRect(&(SDL_Rect){(int)(caret.x / density), (int)(caret.y / density), 1,
                                         (int)(caret.h / density)});
    }
    window->applied = *state;
    return true;
}

void window_show(Window *window, const DrawList *list) {
    display_show(window->display, list);
    if (!window->first_shown)
        window->first_shown = clock_ms();
}

void window_set_icon(Window *window, const Image *icon) {
    SDL_FreeSurface(window->icon);
    window->icon =
        SDL_CreateRGBSurfaceWithFormat(0, icon->width, icon->height, 0, SDL_PIXELFORMAT_ARGB8888);
    if (!window->icon)
        return;
    SDL_memcpy(window->icon->pixels, icon->pixels,
               (size_t)icon->width * (size_t)icon->height * sizeof(Color));
    SDL_SetWindowIcon(window->sdl, window->icon);
}
