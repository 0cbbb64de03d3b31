/* The colours and measures that every screen shares. Themes are constants. */
#pragma once

#include "platform/geometry.h"

typedef struct {
    const char *name;
    bool dark;
    /* the squared paper */
    Color page;
    Color grid;
    /* cards on it */
    Color panel;
    Color border;
    Color sunken; /* a recess in a panel */
    /* text and walls */
    Color ink;
    Color muted;
    Color accent;
    Color tint;
    Color on_accent;
    Color trail; /* the way walked so far */
    Color good;
    Color bad;
    Color warning;
    Color bad_tint;
    Color veil; /* over what a dialog covers */
    Color keyword;
    Color number;
    Color string;
} Theme;

typedef enum { THEME_PAPER, THEME_NIGHT, THEME_CONTRAST, THEME_COUNT } ThemeId;

const Theme *theme_get(ThemeId id);

/* From 1 to 21, as the Web Content Accessibility Guidelines define it. */
float color_contrast(Color a, Color b);

/* Layout units. They are floats, so that they mix freely with a Rect. */
static const float SPACE_HALF = 4;
static const float SPACE = 8;
static const float SPACE_GAP = 16;    /* between panels, and inside one */
static const float SPACE_MARGIN = 24; /* round a screen */
static const float CONTROL_HEIGHT = 36;
static const float CONTROL_RADIUS = 8;
static const float PANEL_RADIUS = 10;
static const float ROW_HEIGHT = 28;     /* a line of a table, or a name with its figure */
static const float CAPTION_HEIGHT = 20; /* a panel's or a control's title */
static const float FIGURE_HEIGHT = 48;

enum {
    MOTION_QUICK_MS = 80,
    MOTION_MS = 140,
    MOTION_SLOW_MS = 200,
};
