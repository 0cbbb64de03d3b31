/* Coverage masks: every curve, slope and glyph is drawn as one of these, tinted. Lengths here are
 * pixels. A MaskCache owns its masks; a zeroed one is empty and ready. */
#pragma once

#include "base/table.h"
#include "platform/geometry.h"

typedef struct {
    uint64_t key; /* the same for the same picture */
    int width;
    int height;
    /* a glyph's offset from the pen */
    int left;
    int top;
    uint8_t alpha[];
} Mask;

typedef struct {
    Table masks;
    size_t bytes;
} MaskCache;

const Mask *mask_find(const MaskCache *cache, uint64_t key);
NEVER_NULL Mask *mask_add(MaskCache *cache, uint64_t key, int width, int height); /* blank */
void mask_cache_free(MaskCache *cache);

/* Empties a cache that has grown large. Call only while no draw list points into it. */
void mask_cache_trim(MaskCache *cache);

/* Each fills a blank mask. A `stroke` of 0 is solid. */
void mask_fill_round(Mask *mask, Rect rect, float radius, float stroke);
void mask_fill_line(Mask *mask, Vec from, Vec to, float width);
void mask_fill_polygon(Mask *mask, const Vec *points, int count);
