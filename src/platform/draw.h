/* The draw list: what a frame shows, in layout units and back to front. A frame is described whole
 * each time; the painter compares it with the last and repaints only what differs. Curves and
 * slopes are anti-aliased, rectangles land on whole pixels, and whatever lies outside the clip
 * costs next to nothing. The list copies text and points. */
#pragma once

#include "platform/font.h"
#include "platform/geometry.h"

typedef struct DrawList DrawList;

/* Pixels that the caller owns, for what is too fine to draw shape by shape, such as a huge maze
 * seen whole. They must stay in place until the frame has been painted, and `version` must change
 * whenever they do. */
typedef struct {
    const Color *pixels; /* row by row; alpha is honoured */
    int width;
    int height;
    uint64_t version;
} Image;

DrawList *draw_list_create(Fonts *fonts);
void draw_list_destroy(DrawList *list);

/* Empties the list for a frame of that many pixels. A muted list measures but keeps nothing. */
void draw_begin(DrawList *list, int width, int height, float scale, bool muted);

float draw_scale(const DrawList *list);              /* pixels per layout unit */
float draw_snap(const DrawList *list, float length); /* to the nearest whole pixel */
float draw_floor(const DrawList *list,
                 float length); /* down to whole pixels, at least one: for the side of a cell */

void draw_rect(DrawList *list, Rect rect, Color color); /* at least one pixel each way */
void draw_round(DrawList *list, Rect rect, float radius, Color color);
void draw_outline(DrawList *list, Rect rect, float radius, float width,
                  Color color); /* inside the rectangle */
void draw_disc(DrawList *list, Vec center, float radius, Color color);
void draw_ring(DrawList *list, Vec center, float radius, float width,
               Color color);                                                /* inside the radius */
void draw_line(DrawList *list, Vec from, Vec to, float width, Color color); /* with round ends */
void draw_polygon(DrawList *list, const Vec *points, int count, Color color); /* convex or not */
void draw_image(DrawList *list, Rect rect, const Image *image); /* stretched, nearest pixel */

/* One line of UTF-8 that starts at at.x, its capitals centred on at.y. Both return the width. */
float draw_text(DrawList *list, Font font, Vec at, const char *text, size_t length, Color color);
float draw_text_width(DrawList *list, Font font, const char *text, size_t length);
void draw_note_shortened(
    DrawList *list); /* tells a test that the next line is only a part of its text */

/* Clips nest: each is cut to the one before. */
void draw_clip_push(DrawList *list, Rect rect);
void draw_clip_pop(DrawList *list);
Rect draw_clip(const DrawList *list);
