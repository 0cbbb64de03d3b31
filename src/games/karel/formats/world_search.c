#include "games/karel/formats/world_search.h"

#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "games/karel/formats/world_folder.h"
#include "games/karel/formats/world_read.h"

#include <string.h>

enum { DEEPEST_PACKAGE = 6 }; /* folders between src/ and a program */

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

/* The folder that holds the src/ which this one is in, or NULL. */
static char *project_folder(const char *folder) {
    char *at = os_resolve(folder);
    for (int depth = 0; at && depth <= DEEPEST_PACKAGE; depth++) {
        const bool is_source = string_equal_folded(path_name(at), "src");
        char *above = path_folder(at);
        free(at);
        at = above;
        if (is_source)
            return at;
    }
    free(at);
    return NULL;
}

FileNames karel_world_folders(const char *program_path) {
    FileNames folders = {0};
    char *beside = path_folder(program_path);
    char *const roots[] = {beside, project_folder(beside)};
    for (int i = 0; i < COUNT_OF(roots) && roots[i]; i++) {
        char *worlds = karel_find_entry(roots[i], "worlds", FILE_FOLDER);
        ARRAY_PUSH(&folders, roots[i]);
        if (worlds)
            ARRAY_PUSH(&folders, worlds);
    }
    return folders;
}

/* `name` may have its extension already. */
static char *find_named(const FileNames *folders, const char *name) {
    const bool complete = world_format_of_file(name, NULL);
    const WorldFormat formats = complete ? 1 : WORLD_FORMAT_COUNT;
    char *path = NULL;
    for (WorldFormat format = 0; !path && format < formats; format++) {
        char *file =
            string_printf("%s%s", last_part(name), complete ? "" : world_format_extension(format));
        for (size_t i = 0; !path && i < folders->count; i++) {
            path = karel_find_entry(folders->items[i], file, FILE_REGULAR);
            if (path && !complete && !karel_may_be_world(path)) {
                free(path);
                path = NULL;
            }
        }
        free(file);
    }
    return path;
}

/* Stanford's Python library has empty worlds with names such as "8x1". */
static bool make_sized(const char *name, FoundWorld *found) {
    const char *cross = strchr(name, 'x');
    const size_t suffix =
        string_ends_with_folded(name, WORLD_EXTENSION) ? strlen(WORLD_EXTENSION) : 0;
    int64_t avenues;
    int64_t streets;
    if (!cross || !string_to_int(name, (size_t)(cross - name), &avenues) ||
        !string_to_int(cross + 1, strlen(cross + 1) - suffix, &streets) ||
        MIN(avenues, streets) < 1 || MAX(avenues, streets) > WORLD_MAX_SIDE)
        return false;
    found->name = format_label("%dx%d", (int)avenues, (int)streets);
    found->text = format_label("Dimension: (%d, %d)\nKarel: (1, 1) east\nBeeperBag: INFINITE\n",
                               (int)avenues, (int)streets);
    return true;
}

/* How many worlds the folders hold. `only` gets the path if there is just one. */
static int count_worlds(const FileNames *folders, char **only) {
    int count = 0;
    for (size_t i = 0; i < folders->count; i++) {
        WorldPairs pairs = {0};
        karel_list_worlds(folders->items[i], &pairs, NULL);
        for (size_t pair = 0; pair < pairs.count; pair++) {
            if (!pairs.items[pair].world)
                continue;
            free(*only);
            *only = ++count == 1 ? path_join(folders->items[i], pairs.items[pair].world) : NULL;
        }
        karel_pairs_free(&pairs);
    }
    return count;
}

static void explain(FoundWorld *found, const char *asked, int others) {
    Error *notice = &found->notice;
    if (asked)
        error_set(notice, "the world \"%s\" is neither beside the program nor in worlds/", asked);
    else if (others > 1)
        error_set(notice, "none of the %d worlds here has the program's name", others);
    else
        error_set(notice, "no world %s",
                  others ? "has the program's name" : "is beside the program or in worlds/");
    if (!found->path)
        error_set(notice, "%s; using an empty one", notice->message);
    else
        error_set(notice, "%s; using %s%s", notice->message, path_name(found->path),
                  others ? ", the only one here" : "");
}

FoundWorld karel_find_world(const char *program_path, const Program *program) {
    FoundWorld found = {.name = format_label("Empty world"),
                        .text = format_label("%s", WORLD_EMPTY_TEXT)};
    FileNames folders = karel_world_folders(program_path);
    const char *asked = program ? program_world_name(program) : NULL;
    found.path = asked ? find_named(&folders, asked) : NULL;
    const bool as_asked = found.path || (asked && make_sized(last_part(asked), &found));

    char *stem = path_stem(program_path);
    const char *const names[] = {program ? program_name(program) : NULL, stem, "DefaultWorld"};
    for (int i = 0; !as_asked && !found.path && i < COUNT_OF(names); i++) {
        if (names[i] && *names[i])
            found.path = find_named(&folders, names[i]);
    }
    found.is_own = as_asked || found.path;
    const bool on_disk = file_info(program_path).kind == FILE_REGULAR;
    const int others = !found.is_own && on_disk ? count_worlds(&folders, &found.path) : 0;
    if (!as_asked && (asked || !found.is_own))
        explain(&found, asked, others);
    free(stem);
    file_names_free(&folders);
    return found;
}

char *karel_find_goal(const char *world_path) {
    WorldFormat format = WORLD_FORMAT_STANFORD;
    world_format_of_file(world_path, &format);
    char *folder = path_folder(world_path);
    char *stem = path_stem(world_path);
    char *name = string_printf("%s" WORLD_GOAL_MARK "%s", stem, world_format_extension(format));
    char *path = karel_find_entry(folder, name, FILE_REGULAR);
    free(name);
    free(stem);
    free(folder);
    return path;
}

/* One that has a goal itself is a world in its own right. */
FileNames karel_find_other_goals(const char *world_path) {
    char *folder = path_folder(world_path);
    char *stem = path_stem(world_path);
    FileNames files = {0};
    FileNames goals = {0};
    file_list(folder, &files, NULL);
    for (size_t i = 0; i < files.count; i++) {
        const size_t length = karel_other_goal_name(files.items[i]);
        if (length == 0)
            continue;
        char *owner = string_copy_part(files.items[i], length);
        char *path = path_join(folder, files.items[i]);
        const bool is_ours = string_equal_folded(owner, stem) && karel_may_be_world(path);
        char *own_goal = is_ours ? karel_find_goal(path) : NULL;
        if (is_ours && !own_goal)
            ARRAY_PUSH(&goals, string_copy(path));
        free(own_goal);
        free(path);
        free(owner);
    }
    file_names_free(&files);
    free(stem);
    free(folder);
    return goals;
}
