/* A line of news that shows for a few seconds above the hint bar. A zeroed Toast shows nothing. */
#pragma once

#include "app/app.h"

typedef struct {
    Buffer text;
    int64_t shown_at;
    bool unseen;  /* no frame has shown it yet */
    bool refusal; /* it says why a key did nothing */
} Toast;

void toast_show(App *app, const char *text);

/* A refusal goes as soon as the player does something that works. */
void toast_refuse(App *app, const char *reason);
void toast_end_refusal(App *app);

void toast_draw(App *app, Rect area);
void toast_free(Toast *toast);
