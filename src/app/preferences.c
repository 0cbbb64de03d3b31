#include "app/preferences.h"

enum {
    DEFAULT_VOLUME = 70,
    DEFAULT_WIDTH = 1280,
    DEFAULT_HEIGHT = 720,
    LARGEST_SIDE = 16384,
    FARTHEST = 65535,
};
static const char *const THEME_NAMES[THEME_COUNT] = {"paper", "night", "high-contrast"};

Preferences preferences_read(const Settings *settings) {
    return (Preferences){
        .theme = settings_choice(settings, "theme", THEME_NAMES, THEME_COUNT, THEME_PAPER),
        .zoom = settings_int(settings, "zoom", ZOOM_LEAST, ZOOM_MOST, PERCENT),
        .volume = settings_int(settings, "volume", 0, PERCENT, DEFAULT_VOLUME),
        .muted = settings_bool(settings, "muted", false),
        .reduced_motion = settings_bool(settings, "reduced_motion", false),
        .patterns = settings_bool(settings, "patterns", false),
        .use_gpu = settings_bool(settings, "gpu", false),
    };
}

bool preferences_write(Settings *settings, const Preferences *before, const Preferences *after) {
    if (after->theme != before->theme)
        settings_set_text(settings, "theme", THEME_NAMES[after->theme]);
    if (after->zoom != before->zoom)
        settings_set_int(settings, "zoom", after->zoom);
    if (after->volume != before->volume)
        settings_set_int(settings, "volume", after->volume);
    if (after->muted != before->muted)
        settings_set_bool(settings, "muted", after->muted);
    if (after->reduced_motion != before->reduced_motion)
        settings_set_bool(settings, "reduced_motion", after->reduced_motion);
    if (after->patterns != before->patterns)
        settings_set_bool(settings, "patterns", after->patterns);
    if (after->use_gpu != before->use_gpu)
        settings_set_bool(settings, "gpu", after->use_gpu);
    return after->theme != before->theme || after->zoom != before->zoom ||
           after->volume != before->volume || after->muted != before->muted ||
           after->reduced_motion != before->reduced_motion || after->patterns != before->patterns ||
           after->use_gpu != before->use_gpu;
}

WindowPlace preferences_read_place(const Settings *settings) {
    WindowPlace place = {
        .x = settings_int(settings, "window.x", -FARTHEST, FARTHEST, INT32_MAX),
        .y = settings_int(settings, "window.y", -FARTHEST, FARTHEST, INT32_MAX),
        .width =
            settings_int(settings, "window.width", WINDOW_MIN_WIDTH, LARGEST_SIDE, DEFAULT_WIDTH),
        .height = settings_int(settings, "window.height", WINDOW_MIN_HEIGHT, LARGEST_SIDE,
                               DEFAULT_HEIGHT),
        .maximized = settings_bool(settings, "window.maximized", false),
    };
    place.placed = place.x != INT32_MAX && place.y != INT32_MAX;
    if (!place.placed)
        place.x = place.y = 0;
    return place;
}

void preferences_write_place(Settings *settings, WindowPlace place) {
    if (place.placed) {
        settings_set_int(settings, "window.x", place.x);
        settings_set_int(settings, "window.y", place.y);
    }
    settings_set_int(settings, "window.width", place.width);
    settings_set_int(settings, "window.height", place.height);
    settings_set_bool(settings, "window.maximized", place.maximized);
}
