/* A line of news that shows for a few seconds at the foot of an area. A zeroed Toast shows nothing;
 * toast_free releases it. */
#pragma once

#include "base/buffer.h"
#include "ui/ui.h"

typedef struct {
    Buffer text;
    char *file; /* NULL, or the file that its "Show in folder" button is for */
    int64_t shown_at;
    float floor;  /* 0, or how far down it may come in this pass */
    bool unseen;  /* no frame has shown it yet */
    bool refusal; /* it says why a key did nothing */
} Toast;

void toast_show(Toast *toast, const char *text);

/* News of a file, with a button that shows it in the system's file manager. */
void toast_show_file(Toast *toast, const char *text, const char *path);

/* A refusal goes as soon as the player does something that works. */
void toast_refuse(Toast *toast, const char *reason);
void toast_end_refusal(Toast *toast);

/* Lifts it over controls at the foot of the area, until the next toast_draw. 0 lets it down. */
void toast_stay_above(Toast *toast, float y);

/* Returns whether "Show in folder" was pressed. */
bool toast_draw(Toast *toast, Ui *ui, Rect area);
void toast_free(Toast *toast);
