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
#define SPACE_HALF 4.0F
#define SPACE 8.0F
#define SPACE_GAP 16.0F    /* between panels, and inside one */
#define SPACE_MARGIN 24.0F /* round a screen */
#define CONTROL_HEIGHT 36.0F
#define CONTROL_RADIUS 8.0F
#define PANEL_RADIUS 10.0F
#define ROW_HEIGHT 28.0F     /* a line of a table, or a name with its figure */
#define CAPTION_HEIGHT 20.0F /* a panel's or a control's title */
#define FIGURE_HEIGHT 48.0F

enum {
    MOTION_QUICK_MS = 80,
    MOTION_MS = 140,
    MOTION_SLOW_MS = 200,
};
