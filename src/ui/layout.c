#include "ui/layout.h"

Rect cut_top(Rect *rest, float height, float gap) {
    const Rect strip = {rest->x, rest->y, rest->w, fminf(height, rest->h)};
    const float taken = fminf(height + gap, rest->h);
    rest->y += taken;
    rest->h -= taken;
    return strip;
}

Rect cut_bottom(Rect *rest, float height, float gap) {
    const float kept = fminf(height, rest->h);
    const Rect strip = {rest->x, rect_bottom(*rest) - kept, rest->w, kept};
    rest->h -= fminf(height + gap, rest->h);
    return strip;
}

Rect cut_left(Rect *rest, float width, float gap) {
    const Rect strip = {rest->x, rest->y, fminf(width, rest->w), rest->h};
    const float taken = fminf(width + gap, rest->w);
    rest->x += taken;
    rest->w -= taken;
    return strip;
}

Rect cut_right(Rect *rest, float width, float gap) {
    const float kept = fminf(width, rest->w);
    const Rect strip = {rect_right(*rest) - kept, rest->y, kept, rest->h};
    rest->w -= fminf(width + gap, rest->w);
    return strip;
}

Rect layout_column(Rect rect, int index, int count, float gap) {
    const float pitch = (rect.w + gap) / (float)count;
    return (Rect){rect.x + pitch * (float)index, rect.y, pitch - gap, rect.h};
}

Rect layout_row(Rect rect, int index, int count, float gap) {
    const float pitch = (rect.h + gap) / (float)count;
    return (Rect){rect.x, rect.y + pitch * (float)index, rect.w, pitch - gap};
}

Rect layout_center(Rect rect, float width, float height) {
    const float w = fminf(width, rect.w);
    const float h = fminf(height, rect.h);
    return (Rect){rect.x + floorf((rect.w - w) / 2), rect.y + floorf((rect.h - h) / 2), w, h};
}
