#include "ui/theme.h"

static const Theme THEMES[THEME_COUNT] = {
    {.name = "Paper",
     .page = 0xFFF6F3EC,
     .grid = 0xFFE4E6E4,
     .panel = 0xFFFFFFFF,
     .border = 0xFFD9D5CB,
     .sunken = 0xFFF6F3EC,
     .ink = 0xFF1D2330,
     .muted = 0xFF646B78,
     .accent = 0xFF2B59D9,
     .tint = 0xFFE6ECFC,
     .on_accent = 0xFFFFFFFF,
     .trail = 0xFFC0CDF4,
     .good = 0xFF197849,
     .bad = 0xFFC03434,
     .warning = 0xFF8F5A00,
     .bad_tint = 0xFFFCEBEB,
     .veil = 0x731D2330,
     .keyword = 0xFF7A3FD1,
     .number = 0xFFA34F00,
     .string = 0xFF0B7268},
    {.name = "Night",
     .dark = true,
     .page = 0xFF12161F,
     .grid = 0xFF1A2130,
     .panel = 0xFF1A202C,
     .border = 0xFF2C3545,
     .sunken = 0xFF12161F,
     .ink = 0xFFE9ECF2,
     .muted = 0xFF98A1B3,
     .accent = 0xFF7AA2FF,
     .tint = 0xFF24304D,
     .on_accent = 0xFF12161F,
     .trail = 0xFF37476B,
     .good = 0xFF4CC38A,
     .bad = 0xFFFF7B7B,
     .warning = 0xFFF0B95A,
     .bad_tint = 0xFF40252C,
     .veil = 0x99000000,
     .keyword = 0xFFC3A1FF,
     .number = 0xFFF5A962,
     .string = 0xFF5FD3C4},
    {.name = "High contrast",
     .dark = true,
     .page = 0xFF000000,
     .grid = 0xFF141414,
     .panel = 0xFF000000,
     .border = 0xFFB8B8B8,
     .sunken = 0xFF1C1C1C,
     .ink = 0xFFFFFFFF,
     .muted = 0xFFD6D6D6,
     .accent = 0xFFFFE14D,
     .tint = 0xFF3A3300,
     .on_accent = 0xFF000000,
     .trail = 0xFF756800,
     .good = 0xFF5CF29B,
     .bad = 0xFFFF9494,
     .warning = 0xFFFFC24D,
     .bad_tint = 0xFF4A0F0F,
     .veil = 0xB3000000,
     .keyword = 0xFFDDB8FF,
     .number = 0xFFFFBE7A,
     .string = 0xFF7DF0E1},
};

const Theme *theme_get(ThemeId id) {
    return &THEMES[id];
}

static float to_linear(Color color, unsigned shift) {
    const float knee = 0.04045F;
    const float slope = 12.92F;
    const float offset = 0.055F;
    const float gamma = 2.4F;
    const float value = (float)(color >> shift & COLOR_FULL) / COLOR_FULL;
    return value <= knee ? value / slope : powf((value + offset) / (1 + offset), gamma);
}

static float luminance(Color color) {
    const float red = 0.2126F;
    const float green = 0.7152F;
    const float blue = 0.0722F;
    return red * to_linear(color, COLOR_RED_SHIFT) + green * to_linear(color, COLOR_GREEN_SHIFT) +
           blue * to_linear(color, 0);
}

float color_contrast(Color a, Color b) {
    const float flare = 0.05F;
    const float first = luminance(a) + flare;
    const float second = luminance(b) + flare;
    return fmaxf(first, second) / fminf(first, second);
}
