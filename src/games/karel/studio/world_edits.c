#include "games/karel/studio/world_edits.h"

enum {
    MOST_BYTES = 32 * MIB,
    MOST_WORLDS = 1000,
};

static void drop_from(WorldEdits *edits, size_t first) {
    while (edits->worlds.count > first)
        world_free(&ARRAY_POP(&edits->worlds));
}

static size_t total_bytes(const WorldEdits *edits) {
    size_t bytes = 0;
    for (size_t i = 0; i < edits->worlds.count; i++)
        bytes += world_bytes(&edits->worlds.items[i]);
    return bytes;
}

bool world_edits_record(WorldEdits *edits, const World *world) {
    if (edits->worlds.count > 0 && world_equal(world, world_edits_current(edits)))
        return false;
    drop_from(edits, edits->at + 1);
    ARRAY_PUSH(&edits->worlds, world_copy(world));
    while (edits->worlds.count > MOST_WORLDS || total_bytes(edits) > MOST_BYTES) {
        world_free(&edits->worlds.items[0]);
        ARRAY_REMOVE(&edits->worlds, 0);
    }
    edits->at = edits->worlds.count - 1;
    return true;
}

void world_edits_free(WorldEdits *edits) {
    drop_from(edits, 0);
    ARRAY_FREE(&edits->worlds);
    edits->at = 0;
}
