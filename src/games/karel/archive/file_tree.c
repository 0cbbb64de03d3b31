#include "games/karel/archive/file_tree.h"

#include "base/path.h"
#include "base/str.h"

#include <string.h>

bool file_tree_open(FileTree *tree, const char *path, Error *error) {
    *tree = (FileTree){0};
    if (!archive_is_named(path) || file_info(path).kind == FILE_FOLDER)
        return true;
    if (!archive_open(&tree->archive, path, error))
        return false;
    tree->zip_path = string_copy(path);
    return true;
}

void file_tree_close(FileTree *tree) {
    archive_close(&tree->archive);
    free(tree->zip_path);
    *tree = (FileTree){0};
}

/* The path as the zip spells it, with `ending` after it unless it is the zip's top. */
static char *inner_path(const FileTree *tree, const char *path, const char *ending) {
    const char *rest = path + strlen(tree->zip_path);
    char *inner = *rest ? string_printf("%s%s", rest + 1, ending) : string_copy("");
    for (char *at = inner; (at = strchr(at, '\\'));)
        *at = '/';
    return inner;
}

/* The position of the first entry that is not before `name`. */
static size_t first_from(const Archive *archive, const char *name) {
    size_t low = 0;
    size_t high = archive->entries.count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (strcmp(archive->entries.items[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool entry_starts_with(const Archive *archive, size_t position, const char *start) {
    return position < archive->entries.count &&
           string_starts_with(archive->entries.items[position].name, start);
}

static const ArchiveEntry *find_file(const FileTree *tree, const char *path) {
    const Archive *archive = &tree->archive;
    char *name = inner_path(tree, path, "");
    const size_t at = first_from(archive, name);
    const bool found =
        at < archive->entries.count && string_equal(archive->entries.items[at].name, name);
    free(name);
    return found ? &archive->entries.items[at] : NULL;
}

FileInfo file_tree_info(const FileTree *tree, const char *path) {
    if (!tree->zip_path)
        return file_info(path);
    const ArchiveEntry *entry = find_file(tree, path);
    if (entry)
        return (FileInfo){.kind = FILE_REGULAR, .size = entry->size, .modified = entry->modified};
    char *start = inner_path(tree, path, "/");
    const bool found = entry_starts_with(&tree->archive, first_from(&tree->archive, start), start);
    free(start);
    return (FileInfo){.kind = found ? FILE_FOLDER : FILE_MISSING};
}

bool file_tree_list(const FileTree *tree, const char *folder, FileNames *names, Error *error) {
    if (!tree->zip_path)
        return file_list(folder, names, error);
    const Archive *archive = &tree->archive;
    char *start = inner_path(tree, folder, "/");
    for (size_t at = first_from(archive, start); entry_starts_with(archive, at, start); at++) {
        const char *rest = archive->entries.items[at].name + strlen(start);
        char *name = string_copy_part(rest, strcspn(rest, "/"));
        const bool repeated = names->count > 0 && string_equal(ARRAY_LAST(names), name);
        if (repeated || !name[0] || name[0] == '.' || archive_is_clutter(name))
            free(name);
        else
            ARRAY_PUSH(names, name);
    }
    free(start);
    return true;
}

char *file_tree_read(const FileTree *tree, const char *path, size_t limit, size_t *length,
                     Error *error) {
    if (!tree->zip_path)
        return file_read(path, limit, length, error);
    const ArchiveEntry *entry = find_file(tree, path);
    char *bytes = entry ? archive_read(&tree->archive, entry, limit, error) : NULL;
    if (!entry)
        error_set(error, "there is no such file");
    if (bytes)
        *length = (size_t)entry->size;
    else
        error_in_file(error, path);
    return bytes;
}

static char *path_of_kind(const FileTree *tree, const char *folder, const char *name,
                          FileKind kind) {
    char *path = path_join(folder, name);
    if (file_tree_info(tree, path).kind == kind)
        return path;
    free(path);
    return NULL;
}

char *file_tree_find(const FileTree *tree, const char *folder, const char *name, FileKind kind) {
    char *path = path_of_kind(tree, folder, name, kind);
    FileNames names = {0};
    if (!path)
        file_tree_list(tree, folder, &names, NULL);
    for (size_t i = 0; !path && i < names.count; i++) {
        if (string_equal_folded(names.items[i], name))
            path = path_of_kind(tree, folder, names.items[i], kind);
    }
    file_names_free(&names);
    return path;
}
