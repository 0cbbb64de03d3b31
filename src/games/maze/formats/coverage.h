/* Anti-aliased lines and flat polygons on one tile of pixels. Lines gather in a layer that keeps
 * each pixel's greatest coverage, so joints are no darker than the rest. Points are in pixels from
 * the tile's corner. */
#pragma once

#include "games/maze/formats/painting.h"

enum { TILE_SIDE = 128 };

typedef struct {
    float x;
    float y;
} TilePoint;

typedef struct {
    MazePixels pixels; /* at most TILE_SIDE each way */
    bool covered;
    uint8_t layer[TILE_SIDE][TILE_SIDE]; /* zeroed at first */
} Tile;

/* With round ends. If `crisp`, a horizontal or vertical one is moved onto whole pixels. */
void tile_cover_line(Tile *tile, TilePoint from, TilePoint to, float width, bool crisp);

/* Paints the layer in a colour, and empties it. */
void tile_paint_layer(Tile *tile, uint32_t color);

void tile_fill_polygon(const Tile *tile, const TilePoint *corners, int count, uint32_t color);

/* `share` of the second colour, from 0 to 255. */
uint32_t tile_mix(uint32_t under, uint32_t over, unsigned share);
