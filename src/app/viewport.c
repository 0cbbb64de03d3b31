#include "app/viewport.h"

#include "platform/window.h"

static const float FULL_HD_WIDTH = 1920;
static const float FULL_HD_HEIGHT = 1080;
static const float SCALE_STEPS = 4;

static float times_larger_than(const Viewport *viewport, float width, float height) {
    return fminf((float)viewport->width / width, (float)viewport->height / height);
}

/* X11 says nothing of a screen's density, so a window beyond full HD is taken for a dense one. */
static float wanted_scale(const Viewport *viewport, int zoom) {
    const float by_size = times_larger_than(viewport, FULL_HD_WIDTH, FULL_HD_HEIGHT);
    const float in_steps = roundf(by_size * SCALE_STEPS) / SCALE_STEPS;
    return fmaxf(fmaxf(1, viewport->density), in_steps) * (float)zoom / PERCENT;
}

float viewport_scale(const Viewport *viewport, int zoom) {
    const float largest = times_larger_than(viewport, WINDOW_MIN_WIDTH, WINDOW_MIN_HEIGHT);
    return fminf(wanted_scale(viewport, zoom), largest);
}

bool viewport_fits(const Viewport *viewport, int zoom) {
    return viewport_scale(viewport, zoom) >= wanted_scale(viewport, zoom);
}
