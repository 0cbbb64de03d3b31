#include "games/karel/formats/world_search.h"

#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "games/karel/formats/world_read.h"

#include <string.h>

/* Course folders mostly come from systems that ignore case in names, so another case will do if
 * need be. */
char *karel_find_entry(const char *folder, const char *name, FileKind kind) {
    char *path = path_join(folder, name);
    if (file_info(path).kind == kind)
        return path;
    free(path);
    path = NULL;
    FileNames names = {0};
    file_list(folder, &names, NULL);
    for (size_t i = 0; !path && i < names.count; i++) {
        if (string_equal_folded(names.items[i], name))
            path = path_join(folder, names.items[i]);
    }
    file_names_free(&names);
    if (!path || file_info(path).kind == kind)
        return path;
    free(path);
    return NULL;
}

/* Only the last part of a name counts, so that a program cannot have files in other folders read.
 */
static const char *last_part(const char *name) {
    for (const char *mark; (mark = strpbrk(name, "/\\:"));)
        name = mark + 1;
    return name;
}

static char *find_named(const char *folder, const char *name) {
    const bool has_extension = string_ends_with_folded(name, WORLD_EXTENSION);
    char *file = string_printf("%s%s", last_part(name), has_extension ? "" : WORLD_EXTENSION);
    char *path = karel_find_entry(folder, file, FILE_REGULAR);
    char *worlds = path ? NULL : karel_find_entry(folder, "worlds", FILE_FOLDER);
    if (worlds)
        path = karel_find_entry(worlds, file, FILE_REGULAR);
    free(worlds);
    free(file);
    return path;
}

char *karel_find_world(const char *program_path, const Program *program) {
    char *folder = path_folder(program_path);
    char *stem = path_stem(program_path);
    char *path = NULL;
    const char *const names[] = {program ? program_world_name(program) : NULL,
                                 program ? program_name(program) : NULL, stem, "DefaultWorld"};
    for (int i = 0; !path && i < COUNT_OF(names); i++) {
        if (names[i] && *names[i])
            path = find_named(folder, names[i]);
    }
    free(stem);
    free(folder);
    return path;
}

char *karel_find_goal(const char *world_path) {
    char *folder = path_folder(world_path);
    char *stem = path_stem(world_path);
    char *name = string_printf("%s" WORLD_GOAL_SUFFIX, stem);
    char *path = karel_find_entry(folder, name, FILE_REGULAR);
    free(name);
    free(stem);
    free(folder);
    return path;
}
