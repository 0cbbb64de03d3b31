#include "games/karel/scene/browse.h"

#include "base/path.h"
#include "base/str.h"
#include "games/karel/formats/world_folder.h"
#include "games/karel/formats/world_read.h"
#include "games/karel/formats/world_search.h"
#include "games/karel/scene/scene.h"

typedef struct {
    char *path; /* NULL for no folder */
    WorldPairs worlds;
    int current; /* the one on the stage, or -1 */
} WorldFolder;

static void free_folder(WorldFolder *folder) {
    karel_pairs_free(&folder->worlds);
    free(folder->path);
}

/* Takes `path` for the best folder if it has the stage's world, or is the first to have any. */
static void consider(WorldFolder *best, const char *path, const KarelStage *stage) {
    FileNames names = {0};
    if (!path || best->current >= 0)
        return;
    file_list(path, &names, NULL);
    karel_sort_names(&names);
    WorldFolder folder = {
        .path = string_copy(path), .worlds = karel_pair_worlds(&names), .current = -1};
    file_names_free(&names);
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

/* NULL for a program without a file. The caller frees it. */
static char *program_folder(const KarelStudio *studio) {
    const KarelDraft *draft = &studio->drafts[studio->language];
    return draft->on_disk ? path_folder(draft->name) : NULL;
}

static WorldFolder find_folder(const KarelScene *scene) {
    WorldFolder best = {.current = -1};
    char *beside = program_folder(&scene->studio);
    char *below = beside ? karel_find_entry(beside, "worlds", FILE_FOLDER) : NULL;
    const char *const places[] = {scene->files.folder, beside, below};
    for (int i = 0; i < COUNT_OF(places); i++)
        consider(&best, places[i], &scene->studio.stage);
    free(below);
    free(beside);
    return best;
}

static bool open_path(Scene *base, const char *path, Error *error) {
    Text text;
    if (!text_read_file(path, WORLD_FILE_MAX_BYTES, &text, error))
        return false;
    const bool opened = karel_files_open((KarelScene *)base, path, &text, error);
    text_free(&text);
    return opened || error_in_file(error, path);
}

static bool file_chosen(Scene *base, const char *path, Error *error) {
    host_keep_for_undo(base->host);
    return open_path(base, path, error);
}

void karel_browse_programs(KarelScene *scene) {
    char *beside = program_folder(&scene->studio);
    host_ask_file(scene->base.host, &(FileRequest){.purpose = FILE_TO_OPEN,
                                                   .title = "Open program",
                                                   .verb = "Open",
                                                   .extensions = ".java .py",
                                                   .folder = beside ? beside : scene->files.folder,
                                                   .chosen = file_chosen});
    free(beside);
}

void karel_browse_worlds(KarelScene *scene) {
    WorldFolder folder = find_folder(scene);
    host_ask_file(scene->base.host,
                  &(FileRequest){.purpose = FILE_TO_OPEN,
                                 .title = "Open world",
                                 .verb = "Open",
                                 .extensions = WORLD_EXTENSION,
                                 .folder = folder.path ? folder.path : scene->files.folder,
                                 .chosen = file_chosen});
    free_folder(&folder);
}

static bool try_world(KarelScene *scene, const char *folder, const char *file) {
    char *path = path_join(folder, file);
    char cause[ERROR_TEXT_SIZE];
    Error error;
    const bool opened = open_path(&scene->base, path, &error);
    if (!opened)
        host_toast(scene->base.host, "A world was passed over. %s",
                   error_describe(&error, cause, sizeof cause));
    free(path);
    return opened;
}

void karel_browse_turn_world(KarelScene *scene, int by) {
    WorldFolder folder = find_folder(scene);
    const int count = (int)folder.worlds.count;
    int at = by > 0 ? folder.current : MAX(folder.current, 0);
    bool tried = false;
    for (int i = 0; i < count; i++) {
        at = (at + by + count) % count;
        const char *file = folder.worlds.items[at].world;
        if (!file || at == folder.current)
            continue;
        if (!tried)
            host_keep_for_undo(scene->base.host);
        tried = true;
        if (try_world(scene, folder.path, file))
            break;
    }
    if (!tried)
        host_toast(scene->base.host, "There is no other world beside this one or the program.");
    free_folder(&folder);
}
