/* Dust and confetti. A burst is a formula of its age, so it needs no stepping and follows its board
 * through a resize. The caller keeps the Particles; a zeroed one is ready, and it holds no memory.
 */
#pragma once

#include "ui/ui.h"

typedef enum {
    BURST_DUST, /* stays within its source */
    BURST_CONFETTI,
    BURST_ROUND_CONFETTI, /* small dots, for a game whose pieces are coloured squares */
} BurstKind;

typedef struct {
    BurstKind kind;
    Rect source;
    int count;
    uint64_t seed;
    int64_t start; /* 0 until it is first drawn */
} Burst;

enum { MAX_BURSTS = 16 };

typedef struct {
    Burst bursts[MAX_BURSTS];
    uint64_t made;
} Particles;

/* `source` is in shares of the board: {0, 0.95, 1, 0.05} is the bottom row of twenty. */
void particles_burst(Particles *particles, BurstKind kind, Rect source, int count);

/* Asks for frames until all have faded. Draws nothing with reduced motion. */
void particles_draw(Particles *particles, Ui *ui, Rect board);
