#include "games/maze/scene/play/ghosts.h"

#include "games/maze/formats/bit_text.h"

typedef struct {
    MazeRoute moves;
    TimeList times;
} Record;

static void record_free(Record *record) {
    maze_route_free(&record->moves);
    ARRAY_FREE(&record->times);
}

static bool read_record(const cJSON *item, Record *record, Error *error) {
    int steps = 0;
    uint64_t maze = 0;
    if (!json_get_u64(item, "maze", &maze, error) ||
        !json_get_int(item, "steps", 1, MAZE_MAX_TIMED_STEPS, &steps, error))
        return false;
    return maze_json_get_moves(item, "moves", (size_t)steps, json_has(item, "grid"), &record->moves,
                               error) &&
           maze_json_get_times(item, "times", (size_t)steps, &record->times, error);
}

static bool check(const cJSON *data, Error *error) {
    const cJSON *ghosts = NULL;
    bool valid = json_get_array(data, "ghosts", 0, MAZE_MOST_GHOSTS, &ghosts, error);
    for (const cJSON *item = valid ? ghosts->child : NULL; item && valid; item = item->next) {
        Record record = {0};
        valid = read_record(item, &record, error);
        record_free(&record);
    }
    return valid;
}

static const ProfileFile GHOSTS = {.name = "maze/ghosts", .check = check};

static cJSON *item_for(const cJSON *data, const MazeWalk *walk) {
    const cJSON *ghosts = cJSON_GetObjectItemCaseSensitive(data, "ghosts");
    for (cJSON *item = ghosts ? ghosts->child : NULL; item; item = item->next) {
        uint64_t maze = 0;
        if (json_get_u64(item, "maze", &maze, NULL) && maze == walk->fingerprint)
            return item;
    }
    return NULL;
}

void maze_ghosts_find(const Profile *profile, const MazeWalk *walk, MazeGhost *ghost) {
    cJSON *data = profile_read(profile, &GHOSTS);
    const cJSON *item = item_for(data, walk);
    Record record = {0};
    if (item && read_record(item, &record, NULL))
        maze_ghost_make(ghost, &walk->maze, &record.moves, &record.times);
    record_free(&record);
    cJSON_Delete(data);
}

static void keep(cJSON *data, void *context) {
    const MazeWalk *walk = *(const MazeWalk **)context;
    if (!json_has(data, "ghosts"))
        json_put(data, "ghosts", cJSON_CreateArray());
    cJSON *ghosts = cJSON_GetObjectItemCaseSensitive(data, "ghosts");
    cJSON *old = item_for(data, walk);
    cJSON *item = cJSON_CreateObject();
    if (old)
        cJSON_Delete(cJSON_DetachItemViaPointer(ghosts, old));
    if (cJSON_GetArraySize(ghosts) == MAZE_MOST_GHOSTS)
        cJSON_DeleteItemFromArray(ghosts, 0);
    json_add_u64(item, "maze", walk->fingerprint);
    json_add_int(item, "steps", (int64_t)walk->steps.count);
    if (!maze_is_square(&walk->maze))
        json_add_string(item, "grid", GRID_NAMES[walk->maze.grid.kind]);
    maze_json_add_moves(item, "moves", &walk->steps);
    maze_json_add_times(item, "times", &walk->times);
    cJSON_AddItemToArray(ghosts, item);
}

void maze_ghosts_offer(const Profile *profile, const MazeWalk *walk, const MazeGhost *ghost) {
    if (walk->steps.count == 0 || walk->times.count != walk->steps.count)
        return;
    if (!maze_ghost_exists(ghost) || walk->clock_ms < ARRAY_LAST(&ghost->times))
        profile_update(profile, &GHOSTS, keep, &walk);
}
