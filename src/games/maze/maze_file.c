#include "games/maze/maze_file.h"

#include "base/str.h"
#include "games/maze/formats/export.h"

enum { LONGEST_PATH = 32 * KIB };

void maze_file_free(MazeFile *file) {
    free(file->path);
    *file = (MazeFile){0};
}

void maze_file_set(MazeFile *file, const char *path, bool drawing) {
    const FileInfo info = file_info(path);
    char *resolved = info.kind == FILE_REGULAR ? os_resolve(path) : NULL;
    maze_file_free(file);
    *file = (MazeFile){.path = resolved, .drawing = drawing, .info = info};
}

bool maze_file_write(MazeFile *file, const Maze *maze, const char *path, Error *error) {
    const bool drawing = file->path && file->drawing && string_equal(file->path, path);
    FileWriter writer;
    if (!file_writer_open(&writer, path, error))
        return false;
    MazeSink sink = {.write = maze_sink_to_stream, .context = writer.stream};
    if (!maze_export(maze, NULL, drawing ? EXPORT_TEXT : EXPORT_MAZE, &sink, error)) {
        file_writer_abandon(&writer);
        return false;
    }
    if (!file_writer_commit(&writer, error))
        return false;
    maze_file_set(file, path, drawing);
    return true;
}

bool maze_file_has_changed(const MazeFile *file) {
    if (!file->path)
        return false;
    const FileInfo now = file_info(file->path);
    if (now.kind == FILE_MISSING)
        return false;
    return now.size != file->info.size || now.modified != file->info.modified ||
           now.modified_ns != file->info.modified_ns;
}

void maze_file_save(const MazeFile *file, cJSON *state) {
    if (!file->path)
        return;
    cJSON *object = cJSON_AddObjectToObject(state, "file");
    json_add_string(object, "path", file->path);
    json_add_bool(object, "drawing", file->drawing);
    json_add_u64(object, "size", file->info.size);
    json_add_int(object, "modified", file->info.modified);
    json_add_int(object, "modified_ns", file->info.modified_ns);
}

bool maze_file_load(MazeFile *file, const cJSON *state, Error *error) {
    const cJSON *object = NULL;
    const char *path = NULL;
    FileInfo *info = &file->info;
    *file = (MazeFile){0};
    if (!json_has(state, "file"))
        return true;
    if (!json_get_object(state, "file", &object, error) ||
        !json_get_string(object, "path", LONGEST_PATH, &path, error) ||
        !json_get_bool(object, "drawing", &file->drawing, error) ||
        !json_get_u64(object, "size", &info->size, error) ||
        !json_get_i64(object, "modified", -JSON_MAX_INT, JSON_MAX_INT, &info->modified, error) ||
        !json_get_int(object, "modified_ns", 0, INT32_MAX, &info->modified_ns, error)) {
        return false;
    }
    file->path = string_copy(path);
    return true;
}
