#include "games/karel/studio/program_folder.h"

#include "base/path.h"
#include "base/str.h"
#include "games/karel/formats/world_folder.h"
#include "games/karel/formats/world_search.h"
#include "games/karel/lessons/lesson.h"
#include "games/karel/studio/draft.h"

static const char SOURCE_FOLDER[] = "src";

/* A program may name its world in its code, so it is compiled. */
static char *find_world(const char *path) {
    Text text = {0};
    KarelSource source = {0};
    if (text_read_file(path, PROGRAM_MAX_BYTES, &text, NULL))
        karel_source_compile_file(&source, path, text.chars, NULL);
    char *world = karel_find_world(path, source.program).path;
    karel_source_free(&source);
    text_free(&text);
    return world;
}

/* `below` is NULL, or the name of the subfolder that `place` is. */
static bool add_programs(ProgramFolder *folder, const char *place, const char *below,
                         Error *error) {
    FileNames names = {0};
    const bool listed = file_list(place, &names, error);
    karel_sort_names(&names);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        char *path = path_join(place, name);
        if (!karel_is_program_file(path) || file_info(path).kind != FILE_REGULAR) {
            free(path);
            continue;
        }
        char *shown = below ? path_join(below, name) : string_copy(name);
        ARRAY_PUSH(&folder->programs, (FolderProgram){.path = path, .name = shown});
    }
    file_names_free(&names);
    return listed;
}

static bool check_count(const ProgramFolder *folder, Error *error) {
    if (folder->programs.count == 0)
        return error_set(
            error, "there are no Karel programs in this folder or in its src/, and no lessons");
    if (folder->programs.count > FOLDER_MAX_PROGRAMS)
        return error_set(error, "a folder of programs can hold at most %d", FOLDER_MAX_PROGRAMS);
    return true;
}

bool karel_folder_read(ProgramFolder *folder, const char *path, Error *error) {
    char *resolved = os_resolve(path);
    folder->path = resolved ? resolved : string_copy(path);
    char *sources = karel_find_entry(folder->path, SOURCE_FOLDER, FILE_FOLDER);
    const bool read = add_programs(folder, folder->path, NULL, error) &&
                      (!sources || add_programs(folder, sources, path_name(sources), error)) &&
                      check_count(folder, error);
    free(sources);
    for (size_t i = 0; read && i < folder->programs.count; i++)
        folder->programs.items[i].world = find_world(folder->programs.items[i].path);
    return read || error_in_file(error, path);
}

void karel_folder_free(ProgramFolder *folder) {
    for (size_t i = 0; i < folder->programs.count; i++) {
        free(folder->programs.items[i].path);
        free(folder->programs.items[i].name);
        free(folder->programs.items[i].world);
    }
    ARRAY_FREE(&folder->programs);
    free(folder->path);
    *folder = (ProgramFolder){0};
}

static bool is_lesson(const char *folder) {
    char *description = karel_find_entry(folder, LESSON_FILE, FILE_REGULAR);
    const bool found = description != NULL;
    free(description);
    return found;
}

bool karel_folder_has_lessons(const char *path) {
    FileNames names = {0};
    bool found = is_lesson(path);
    file_list(path, &names, NULL);
    for (size_t i = 0; !found && i < names.count; i++) {
        char *inner = path_join(path, names.items[i]);
        found = is_lesson(inner);
        free(inner);
    }
    file_names_free(&names);
    return found;
}
