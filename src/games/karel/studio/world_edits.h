/* The world editor's undo and redo: the world as it was after each change. The oldest are dropped
 * to keep within a few tens of megabytes. It owns its worlds; a zeroed one is empty and ready. */
#pragma once

#include "base/array.h"
#include "games/karel/rules/world.h"

typedef struct {
    ARRAY(World) worlds;
    size_t at; /* the one in force */
} WorldEdits;

/* Adds a copy after the one in force, in place of any that were undone. False if it is no
 * different. */
bool world_edits_record(WorldEdits *edits, const World *world);
void world_edits_free(WorldEdits *edits);

static inline const World *world_edits_current(const WorldEdits *edits) {
    return &edits->worlds.items[edits->at];
}
static inline bool world_edits_can_undo(const WorldEdits *edits) {
    return edits->at > 0;
}
static inline bool world_edits_can_redo(const WorldEdits *edits) {
    return edits->at + 1 < edits->worlds.count;
}
