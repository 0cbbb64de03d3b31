/* Writes a draft of an assignment back to its folder. */
#include "games/karel/classroom/set/assignment.h"

#include "base/file.h"
#include "base/file_identity.h"
#include "base/path.h"
#include "base/str.h"
#include "games/karel/classroom/set/problem_files.h"
#include "games/karel/formats/world_folder.h"
#include "games/karel/formats/world_search.h"

#include <string.h>

static const char *const PARTS[] = {"starter", "solution", LESSON_WORLDS, LESSON_HIDDEN};

/* Where a file such as "worlds/a.w" goes. What is there in another letter case is used. */
static char *disk_path(const char *folder, const char *name) {
    const size_t length = strcspn(name, "/");
    char *first = string_copy_part(name, length);
    char *path = karel_find_entry(folder, first, name[length] ? FILE_FOLDER : FILE_REGULAR);
    if (!path)
        path = path_join(folder, first);
    free(first);
    if (!name[length])
        return path;
    char *file = karel_find_entry(path, name + length + 1, FILE_REGULAR);
    if (!file)
        file = path_join(path, name + length + 1);
    free(path);
    return file;
}

static bool write_files(const char *folder, const PackedFiles *files, Error *error) {
    bool written = true;
    for (size_t i = 0; written && i < files->count; i++) {
        const PackedFile *file = &files->items[i];
        char *path = disk_path(folder, file->name);
        char *parent = path_folder(path);
        written =
            file_make_folders(parent, error) && file_write(path, file->bytes, file->length, error);
        free(parent);
        free(path);
    }
    return written;
}

static bool lists(const PackedFiles *files, const char *part, const char *file) {
    char *name = string_printf("%s/%s", part, file);
    bool listed = false;
    for (size_t i = 0; !listed && i < files->count; i++)
        listed = string_equal_folded(files->items[i].name, name);
    free(name);
    return listed;
}

/* Deletes the programs and worlds that would be read as the problem's, but are not among `kept`. */
static bool delete_others(const char *folder, const PackedFiles *kept, Error *error) {
    bool deleted = true;
    for (int part = 0; deleted && part < COUNT_OF(PARTS); part++) {
        char *inner = karel_find_entry(folder, PARTS[part], FILE_FOLDER);
        FileNames names = {0};
        deleted = !inner || file_list(inner, &names, error);
        for (size_t i = 0; deleted && i < names.count; i++) {
            const char *name = names.items[i];
            char *path = path_join(inner, name);
            const bool is_read = part < 2 ? language_of_file(name, NULL) : karel_may_be_world(path);
            if (is_read && !lists(kept, PARTS[part], name))
                deleted = file_delete(path, error);
            free(path);
        }
        if (inner)
            file_remove(inner); /* which only an empty folder allows */
        file_names_free(&names);
        free(inner);
    }
    return deleted;
}

static bool save_problem(const Lesson *problem, const char *folder, Error *error) {
    PackedFiles files = {0};
    karel_problem_files(problem, NULL, FILES_FOR_TEACHER, &files);
    const bool saved = write_files(folder, &files, error) && delete_others(folder, &files, error);
    packed_files_free(&files);
    return saved;
}

static bool delete_problem(const char *folder, Error *error) {
    char *description = karel_find_entry(folder, LESSON_FILE, FILE_REGULAR);
    const bool deleted = !description || (delete_others(folder, &(PackedFiles){0}, error) &&
                                          file_delete(description, error));
    if (description)
        file_remove(folder);
    free(description);
    return deleted;
}

static bool delete_removed_problems(const Course *draft, const char *folder, Error *error) {
    FileNames names = {0};
    bool deleted = file_list(folder, &names, error);
    for (size_t i = 0; deleted && i < names.count; i++) {
        bool kept = false;
        for (size_t problem = 0; !kept && problem < draft->count; problem++)
            kept = string_equal_folded(draft->items[problem].folder_name, names.items[i]);
        char *path = path_join(folder, names.items[i]);
        deleted = kept || delete_problem(path, error);
        free(path);
    }
    file_names_free(&names);
    return deleted;
}

/* The order of problems is that of their folders' names, so a new order needs new numbers. */
static bool renumber(Course *draft, const char *folder, Error *error) {
    bool ordered = true;
    for (size_t i = 1; i < draft->count; i++) {
        ordered = ordered && karel_name_order(draft->items[i - 1].folder_name,
                                              draft->items[i].folder_name) < 0;
    }
    bool renamed = true;
    for (size_t i = 0; !ordered && renamed && i < draft->count; i++) {
        Lesson *problem = &draft->items[i];
        char *name = string_printf("%02zu-%s", i + 1, karel_lesson_name(problem));
        char *from = path_join(folder, problem->folder_name);
        char *to = path_join(folder, name);
        renamed = string_equal(from, to) || !file_exists(from) || file_rename(from, to, error);
        if (renamed)
            karel_problem_set_text(&problem->folder_name, name);
        free(to);
        free(from);
        free(name);
    }
    return renamed;
}

static bool check_empty(const char *folder, Error *error) {
    FileNames names = {0};
    bool empty = file_list(folder, &names, error);
    if (empty && names.count > 0)
        empty = error_set(error, "this folder is not empty; choose a new one for the assignment");
    file_names_free(&names);
    return empty;
}

/* So that nothing is written that could not be read again. */
static bool check_readable(const Course *draft, Error *error) {
    bool readable = true;
    for (size_t i = 0; readable && i < draft->count; i++) {
        Lesson copy;
        readable = karel_problem_copy(&draft->items[i], &copy, error) ||
                   error_set(error, "in \"%s\": %s", karel_lesson_name(&copy), error->message);
        karel_lesson_free(&copy);
    }
    return readable;
}

static bool save_problems(Course *draft, const char *folder, Error *error) {
    char *lone = karel_find_entry(folder, LESSON_FILE, FILE_REGULAR);
    const bool is_lone = lone != NULL;
    free(lone);
    if (is_lone) {
        return draft->count == 1 ? save_problem(&draft->items[0], folder, error)
                                 : error_set(error, "this folder is a single problem's; save the "
                                                    "assignment to a new one");
    }
    bool saved = renumber(draft, folder, error);
    for (size_t i = 0; saved && i < draft->count; i++) {
        char *path = path_join(folder, draft->items[i].folder_name);
        saved = save_problem(&draft->items[i], path, error);
        free(path);
    }
    return saved && delete_removed_problems(draft, folder, error);
}

bool karel_assignment_save(Course *draft, const char *folder, Error *error) {
    const bool is_own = draft->folder && file_is_same(draft->folder, folder);
    if (!check_readable(draft, error) || !file_make_folders(folder, error) ||
        (!is_own && !check_empty(folder, error)) || !save_problems(draft, folder, error))
        return error_in_file(error, folder);
    char *real = os_resolve(folder);
    karel_problem_set_text(&draft->folder, real ? real : folder);
    free(real);
    for (size_t i = 0; i < draft->count; i++) {
        free(draft->items[i].doubt);
        draft->items[i].doubt = NULL;
    }
    return true;
}
