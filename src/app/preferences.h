/* The settings that concern the whole program, as plain values. */
#pragma once

#include "engine/settings.h"
#include "platform/window.h"
#include "ui/theme.h"

enum {
    ZOOM_LEAST = 75,
    ZOOM_MOST = 200,
    ZOOM_STEP = 25,
};

typedef struct {
    int theme;  /* a ThemeId */
    int zoom;   /* percent */
    int volume; /* percent */
    bool muted;
    bool reduced_motion;
    bool patterns;
    bool use_gpu;
} Preferences;

Preferences preferences_read(const Settings *settings);

/* Stores only what differs from `before`, so that another running copy's changes stand. Returns
 * whether anything did. */
bool preferences_write(Settings *settings, const Preferences *before, const Preferences *after);

WindowPlace preferences_read_place(const Settings *settings);
void preferences_write_place(Settings *settings, WindowPlace place);
