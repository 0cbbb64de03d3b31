/* Small pieces that a class's screens share. */
#pragma once

#include "engine/host.h"
#include "games/karel/goals/goal.h"
#include "games/karel/scene/actions.h"
#include "games/karel/scene/world/art.h"

/* A dialog that asks for one line. Its strings are copied. */
typedef struct {
    const char *title;
    const char *caption;
    const char *text; /* that the field starts with */
    const char *verb; /* a constant */
    /* On false the dialog stays, with the error. */
    bool (*on_enter)(void *context, const char *text, Error *error);
    void *context;
} Prompt;

void karel_prompt(Host *host, const Prompt *prompt);

typedef struct {
    const char *label; /* NULL leaves the button out */
    KarelAction action;
    ButtonKind kind;
} HeaderButton;

/* Insets `area` by a screen's margin, and cuts a title, a line about it and buttons off its top. */
void karel_draw_header(Host *host, Rect *area, const char *title, const char *detail,
                       const HeaderButton *buttons, int count);

/* A button as wide as its label, cut from the left of `row`. */
void karel_row_button(Host *host, Rect *row, KarelAction action, const char *label);

/* A line that shows all of itself in a tooltip if it has to be cut. */
void karel_long_label(Ui *ui, Rect rect, TextStyle style, Color color, const char *text);

/* A small picture of a world, from the top left of `rect`. Corners that miss `goal`, which may be
 * NULL, are framed. */
void karel_draw_picture(WorldRaster *raster, Ui *ui, Rect rect, const KarelGoal *shown,
                        const KarelGoal *goal);

/* Writes the bytes and tells the player. It frees them whatever happens. */
bool karel_export_bytes(Host *host, const char *path, Buffer *bytes, const char *remark,
                        Error *error);

/* For what comes from a course's site. The dialog starts beside `earlier`, or in Downloads if that
 * is NULL. */
void karel_ask_for_download(Host *host, FileRequest request, const char *earlier);
