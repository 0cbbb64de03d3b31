#include "platform/geometry.h"

Rect rect_intersection(Rect a, Rect b) {
    const float x = fmaxf(a.x, b.x);
    const float y = fmaxf(a.y, b.y);
    return (Rect){x, y, fmaxf(0, fminf(rect_right(a), rect_right(b)) - x),
                  fmaxf(0, fminf(rect_bottom(a), rect_bottom(b)) - y)};
}

Color color_mix(Color from, Color to, float amount) {
    const float share = CLAMP(amount, 0.0F, 1.0F);
    Color mixed = 0;
    for (unsigned shift = 0; shift <= COLOR_ALPHA_SHIFT; shift += COLOR_GREEN_SHIFT) {
        const float start = (float)((from >> shift) & COLOR_FULL);
        const float end = (float)((to >> shift) & COLOR_FULL);
        mixed |= (Color)lroundf(lerp(start, end, share)) << shift;
    }
    return mixed;
}

Color color_fade(Color color, float opacity) {
    return color_mix(color & ~((Color)COLOR_FULL << COLOR_ALPHA_SHIFT), color, opacity);
}
