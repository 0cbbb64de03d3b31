/* A line of news that shows for a few seconds above the hint bar. A zeroed Toast shows nothing. */
#pragma once

#include "app/app.h"

typedef struct {
    Buffer text;
    int64_t shown_at;
    bool unseen; /* no frame has shown it yet */
} Toast;

void toast_show(App *app, const char *text);
void toast_draw(App *app, Rect area);
void toast_free(Toast *toast);
