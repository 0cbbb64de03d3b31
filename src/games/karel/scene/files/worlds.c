#include "games/karel/scene/files/worlds.h"

#include "base/path.h"
#include "base/str.h"
#include "games/karel/formats/world_folder.h"
#include "games/karel/formats/world_search.h"
#include "games/karel/scene/files/open.h"

typedef struct {
    char *path; /* NULL for no folder */
    WorldPairs worlds;
    int current; /* the one that is open, or -1 */
} WorldFolder;

static void free_folder(WorldFolder *folder) {
    karel_pairs_free(&folder->worlds);
    free(folder->path);
}

/* Takes `path` for the best folder if it has the open world, or is the first to have any. */
static void consider(WorldFolder *best, const char *path, const KarelStage *stage) {
    if (!path || best->current >= 0)
        return;
    WorldFolder folder = {.path = string_copy(path), .current = -1};
    karel_list_worlds(path, &folder.worlds, NULL);
    for (size_t i = 0; i < folder.worlds.count; i++) {
        const WorldPair *pair = &folder.worlds.items[i];
        if (pair->world && string_equal(pair->name, stage->name))
            folder.current = (int)i;
    }
    const bool better = folder.current >= 0 || (!best->path && folder.worlds.count > 0);
    free_folder(better ? best : &folder);
    if (better)
        *best = folder;
}

char *karel_folder_of_program(const KarelStudio *studio) {
    const KarelDraft *draft = &studio->drafts[studio->language];
    return draft->on_disk ? path_folder(draft->name) : NULL;
}

static WorldFolder find_folder(const KarelStudio *studio) {
    const char *own_file = studio->world_file.path;
    const KarelDraft *draft = &studio->drafts[studio->language];
    char *own_folder = own_file ? path_folder(own_file) : NULL;
    FileNames places = draft->on_disk ? karel_world_folders(draft->name) : (FileNames){0};
    WorldFolder best = {.current = -1};
    consider(&best, own_folder, &studio->stage);
    for (size_t i = 0; i < places.count; i++)
        consider(&best, places.items[i], &studio->stage);
    file_names_free(&places);
    free(own_folder);
    return best;
}

char *karel_folder_of_worlds(const KarelStudio *studio) {
    WorldFolder folder = find_folder(studio);
    char *path = folder.path ? string_copy(folder.path) : karel_folder_of_program(studio);
    free_folder(&folder);
    return path;
}

static bool try_world(KarelStudio *studio, Host *host, const char *folder, const char *file) {
    char *path = path_join(folder, file);
    char cause[ERROR_TEXT_SIZE];
    Error error;
    const bool opened = karel_open_path(studio, host, OPEN_WORLD, path, &error);
    if (!opened)
        host_toast(host, "A world was passed over. %s",
                   error_describe(&error, cause, sizeof cause));
    free(path);
    return opened;
}

bool karel_open_next_world(KarelStudio *studio, Host *host, int by) {
    WorldFolder folder = find_folder(studio);
    const int count = (int)folder.worlds.count;
    int at = by > 0 ? folder.current : MAX(folder.current, 0);
    bool tried = false;
    bool opened = false;
    for (int i = 0; i < count && !opened; i++) {
        at = (at + by + count) % count;
        const char *file = folder.worlds.items[at].world;
        if (!file || at == folder.current)
            continue;
        if (!tried)
            host_keep_for_undo(host);
        tried = true;
        opened = try_world(studio, host, folder.path, file);
    }
    if (!tried)
        host_toast(host, "There is no other world beside this one or the program.");
    free_folder(&folder);
    return opened;
}
