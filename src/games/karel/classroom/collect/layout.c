#include "games/karel/classroom/collect/layout.h"

#include "base/path.h"
#include "base/str.h"
#include "engine/save.h"
#include "games/karel/archive/archive.h"
#include "games/karel/classroom/names.h"

#include <ctype.h>
#include <string.h>

static const char GITHUB_SUFFIX[] = "-submissions";

bool karel_is_package_name(const char *name) {
    return archive_is_named(name) || string_ends_with_folded(name, SAVE_EXTENSION);
}

static bool is_work(const HandinFile *file) {
    return file->kind == HANDIN_PROGRAM || file->kind == HANDIN_PACKAGE;
}

/* Whether a folder's name says what is in it, and not whose it is. Numbers after it are ignored. */
static bool is_common_name(const Layout *layout, const char *name) {
    static const char *const NAMES[] = {
        "",        "src",        "main",        "java",     "python",  "code",
        "starter", "solution",   "worlds",      "hidden",   "karel",   "class",
        "late",    "submission", "submissions", "handin",   "handins", "assignment",
        "assign",  "homework",   "hw",          "week",     "section", "project",
        "export",  "archive",    "download",    "downloads"};
    FileStem stem = karel_file_stem(name);
    char *key = karel_name_key(stem.bracketed ? stem.plain : stem.whole);
    char *assignment = karel_name_key(layout->assignment);
    bool common = string_equal(key, assignment);
    size_t length = strlen(key);
    while (length > 0 && isdigit((unsigned char)key[length - 1]))
        length--;
    const bool is_number = length == 0 && strspn(name, ".") < strlen(name);
    const bool counts_students = key[length] && string_starts_with(key, "submission");
    key[length] = '\0';
    common = common ||
             (!is_number && !counts_students && string_index(key, NAMES, COUNT_OF(NAMES)) >= 0);
    free(assignment);
    free(key);
    karel_file_stem_free(&stem);
    return common || karel_problem_of_file(layout->names, name) != NO_PROBLEM;
}

/* The student in "ada.zip", "ada_line (1).py" or "line - Ada.java"; "" in "line.py". */
static char *name_in_file(const Layout *layout, const char *file, bool *has_problem) {
    FileStem stem = karel_file_stem(file);
    char *rest = NULL;
    *has_problem = karel_problem_of_file(layout->names, file) != NO_PROBLEM;
    if (*has_problem) {
        rest = string_copy("");
    } else {
        const char *name = stem.bracketed ? stem.plain : stem.whole;
        *has_problem = karel_problem_within(layout->names, name, &rest) != NO_PROBLEM;
    }
    karel_file_stem_free(&stem);
    return rest;
}

static bool has_start(const HandinFile *file) {
    return !file->text || strstr(file->text, "main(") || strstr(file->text, "run(");
}

/* The folders that hold all the work, and nothing else but files that are no work. */
static size_t find_top(const HandinFile *files, size_t count) {
    size_t top = 0;
    for (;;) {
        const char *only = NULL;
        size_t length = 0;
        for (size_t i = 0; i < count; i++) {
            const char *rest = strlen(files[i].path) > top ? files[i].path + top : "";
            const size_t part = strcspn(rest, "/");
            if (only && strncmp(files[i].path, only, top) != 0)
                continue;
            if (rest[part] ? only && strncmp(files[i].path, only, length) != 0 : is_work(&files[i]))
                return top;
            if (rest[part] && !only) {
                only = files[i].path;
                length = top + part + 1;
            }
        }
        if (!only)
            return top;
        top = length;
    }
}

/* Of the folders round everything, the first that could be a student's, below the teacher's own
 * path; or else that path's. `is_below` says which. */
static char *find_lone_name(const Layout *layout, const char *path, bool *is_below) {
    const size_t first = strcspn(path, "/");
    char *name = NULL;
    for (size_t at = first + 1; !name && at < layout->top; at += strcspn(path + at, "/") + 1) {
        name = string_copy_part(path + at, strcspn(path + at, "/"));
        if (is_common_name(layout, name)) {
            free(name);
            name = NULL;
        }
    }
    *is_below = name != NULL;
    if (!name)
        name = string_copy_part(path, first);
    if (!karel_is_package_name(name) && path[first])
        return name;
    bool has_problem;
    char *student = name_in_file(layout, name, &has_problem);
    if (!*student) {
        free(student);
        student = path_stem(name);
    }
    free(name);
    return student;
}

/* Loose files are one student's if they are named after the problems, and not after people. */
static bool looks_lone(const Layout *layout, const HandinFile *files, size_t count, bool is_below) {
    int named = 0;
    int others = 0;
    for (size_t i = 0; i < count; i++) {
        if (!is_work(&files[i]))
            continue;
        const char *name = files[i].path + layout->top;
        bool has_problem;
        char *student = name_in_file(layout, name, &has_problem);
        named += has_problem && !*student;
        others += *student && (has_problem || has_start(&files[i]));
        free(student);
    }
    if (named > 0)
        return others == 0 || (layout->names->problems > 1 && others <= named);
    return is_below && others <= 1;
}

/* GitHub Classroom clones into SLUG-submissions/PREFIX-USERNAME. */
static size_t find_github_prefix(const Layout *layout, const HandinFile *files, size_t count) {
    const char *first = NULL;
    size_t shared = 0;
    bool several = false;
    for (size_t i = 0; layout->top > 0 && i < count; i++) {
        if (!is_work(&files[i]) || !strchr(files[i].path + layout->top, '/'))
            continue;
        const char *name = files[i].path + layout->top;
        if (!first) {
            first = name;
            shared = strcspn(name, "/");
        }
        several = several || strcspn(name, "/") != strcspn(first, "/") ||
                  strncmp(first, name, strcspn(first, "/")) != 0;
        while (shared > 0 && strncmp(first, name, shared) != 0)
            shared--;
    }
    if (!several)
        return 0;
    char *folder = string_copy_part(first - layout->top, layout->top - 1);
    FileStem stem = karel_file_stem(path_name(folder));
    const bool is_github = string_ends_with_folded(stem.whole, GITHUB_SUFFIX);
    const size_t slug = is_github ? strlen(stem.whole) - strlen("submissions") : 0;
    if (is_github && shared >= slug && strncmp(first, stem.whole, slug) == 0)
        shared = slug;
    karel_file_stem_free(&stem);
    free(folder);
    while (shared > 0 && first[shared - 1] != '-')
        shared--;
    return is_github && (shared == slug || !isdigit((unsigned char)first[shared])) ? shared : 0;
}

/* A class of one on GitHub Classroom is all wrapper, so only the slug can tell the prefix. */
static void drop_slug(char *name, const char *path) {
    const char *suffix = strstr(path, GITHUB_SUFFIX);
    const char *slug = suffix;
    while (slug && slug > path && slug[-1] != '/')
        slug--;
    const size_t length = suffix ? (size_t)(suffix - slug) + 1 : 0;
    if (suffix && strncmp(name, slug, length) == 0 && name[length] &&
        !string_ends_with_folded(name, GITHUB_SUFFIX))
        memmove(name, name + length, strlen(name + length) + 1);
}

Layout karel_layout_of(const HandinFile *files, size_t count, const ProblemNames *names,
                       const char *assignment, bool one_student) {
    Layout layout = {.names = names, .assignment = assignment, .top = find_top(files, count)};
    const char *path = files[0].path;
    for (size_t i = 0; i < count; i++) {
        const bool is_inside = strlen(files[i].path) > layout.top;
        if (is_work(&files[i]) && is_inside && strchr(files[i].path + layout.top, '/'))
            layout.has_folders = true;
        if (is_work(&files[i]) || (is_inside && strlen(path) <= layout.top))
            path = files[i].path;
    }
    bool is_below = false;
    if (strlen(path) <= layout.top)
        layout.top = 0;
    layout.lone_name = find_lone_name(&layout, path, &is_below);
    drop_slug(layout.lone_name, path);
    const bool is_save =
        strstr(path, SAVE_EXTENSION) && strstr(path, SAVE_EXTENSION) < path + layout.top;
    layout.is_lone =
        one_student || is_save ||
        (!layout.has_folders && layout.top > 0 && looks_lone(&layout, files, count, is_below));
    layout.folder_prefix = find_github_prefix(&layout, files, count);
    return layout;
}

/* "ada.py" is Ada's if it is plain which problem it is for. Beside students' folders, a loose file
 * must also be a whole program, and not just lie there. */
static char *owner_of_loose(const Layout *layout, const HandinFile *file, const char *name) {
    bool has_problem;
    char *student = name_in_file(layout, name, &has_problem);
    const bool in_problem_folder = (size_t)(name - file->path) > layout->top;
    if (!*student) {
        free(student);
        if (!layout->has_folders && layout->top > 0)
            return layout->names->problems == 1 ? path_stem(name) : NULL;
        return layout->has_folders && !in_problem_folder ? NULL : string_copy(layout->lone_name);
    }
    char *folder = path_folder(file->path);
    const bool is_placed =
        has_problem || file->kind == HANDIN_PACKAGE ||
        karel_problem_of_file(layout->names, path_name(folder)) != NO_PROBLEM ||
        (file->text && karel_problem_of_class(layout->names, file->text) != NO_PROBLEM) ||
        (layout->names->problems == 1 && (!layout->has_folders || has_start(file)));
    free(folder);
    if (is_placed && is_work(file) && !is_common_name(layout, student))
        return student;
    free(student);
    return NULL;
}

PlainOwner karel_plain_owner(const Layout *layout, const HandinFile *file) {
    const char *path = file->path;
    PlainOwner owner = {.own = (size_t)(path_name(path) - path),
                        .late = string_starts_with(path, "late/") ||
                                string_starts_with(path, "late.zip/") || strstr(path, "/late/")};
    if (strlen(path) <= layout->top || owner.own < layout->top)
        return owner;
    if (layout->is_lone) {
        owner.name = string_copy(layout->lone_name);
        owner.own = layout->top;
        return owner;
    }
    bool in_package = false;
    for (size_t at = layout->top; !owner.name && at < owner.own;
         at += strcspn(path + at, "/") + 1) {
        char *part = string_copy_part(path + at, strcspn(path + at, "/"));
        bool has_problem;
        in_package = karel_is_package_name(part);
        if (!is_common_name(layout, part)) {
            const size_t prefix = at == layout->top && strlen(part) > layout->folder_prefix
                                      ? layout->folder_prefix
                                      : 0;
            owner.name =
                in_package ? name_in_file(layout, part, &has_problem) : string_copy(part + prefix);
            owner.own = in_package ? at : at + strlen(part) + 1;
        }
        free(part);
    }
    const bool in_folder = owner.name && !in_package;
    if (!owner.name) {
        owner.name = owner_of_loose(layout, file, path + owner.own);
        owner.own = layout->top;
    }
    if (owner.name && !in_folder) {
        FileStem stem = karel_file_stem(owner.name);
        owner.numbered = stem.copy > 0;
        karel_file_stem_free(&stem);
    }
    return owner;
}
