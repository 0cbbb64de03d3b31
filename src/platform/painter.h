/* Paints draw lists into memory, redoing only what changed. The picture is cut into tiles; each
 * tile's strokes are hashed, and a tile whose hash is the same as last time is left alone. A zeroed
 * Painter is ready; painter_free releases it. */
#pragma once

#include "platform/stroke.h"

typedef struct {
    uint32_t *pixels; /* 0xXXRRGGBB; not owned */
    int stride;       /* pixels from one row to the next */
} Canvas;

typedef struct {
    uint64_t hash;
    uint64_t painted_hash;
    uint32_t first; /* the strokes before this one are hidden here */
} Tile;

/* The strokes that touch one row of tiles, by their positions in the list. */
typedef ARRAY(uint32_t) Band;

typedef struct {
    Tile *tiles;
    Band *bands;
    int width;
    int height;
    int cols;
    int rows;
    ARRAY(Box) damage; /* what the last painter_compare found changed */
} Painter;

void painter_free(Painter *painter);

/* The canvas no longer holds the last frame. */
void painter_forget(Painter *painter);

/* Fills in `damage`, and returns whether there is any. */
bool painter_compare(Painter *painter, const DrawList *list);

/* Repaints that damage on a canvas of the list's size. */
void painter_paint(const Painter *painter, const DrawList *list, Canvas canvas);
