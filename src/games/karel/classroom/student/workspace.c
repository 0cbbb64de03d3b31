#include "games/karel/classroom/student/workspace.h"

#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "games/karel/archive/archive.h"
#include "games/karel/classroom/names.h"
#include "games/karel/lessons/lesson.h"

#include <inttypes.h>
#include <string.h>

enum {
    WORKSPACE_MAX_FILES = 10000,
    WORKSPACE_MAX_BYTES = 128 * MIB,
    MOST_NAMESAKES = 1000,
    STAMP_DEPTH = 4, /* folders above a program that are searched for the stamp */
};

/* Says which zip a folder came from. It is written last. */
static const char STAMP_FILE[] = ".quadrille-zip";

static bool is_unpacked(const ArchiveEntry *entry) {
    bool safe = !entry->is_link && !archive_is_clutter(entry->name);
    for (const char *at = entry->name; safe; at++) {
        char *part = string_copy_part(at, strcspn(at, "/"));
        safe = part[0] && part[0] != '.' && path_check_name(part, NULL);
        at += strlen(part);
        free(part);
        if (!*at)
            break;
    }
    return safe;
}

static int depth_of(const char *name) {
    int depth = 0;
    for (; (name = strchr(name, '/')); name++)
        depth++;
    return depth;
}

/* The lesson.txt, or failing that the program, that lies least deep; or NULL. */
static const char *find_landmark(const Archive *archive, ZipContent *content) {
    const char *found = NULL;
    *content = ZIP_OF_NEITHER;
    for (size_t i = 0; i < archive->entries.count; i++) {
        const char *name = archive->entries.items[i].name;
        const ZipContent shown = karel_is_lesson_file(name)     ? ZIP_OF_LESSONS
                                 : language_of_file(name, NULL) ? ZIP_OF_PROGRAMS
                                                                : ZIP_OF_NEITHER;
        const bool better =
            shown < *content || (found && shown == *content && depth_of(name) < depth_of(found));
        if (better && is_unpacked(&archive->entries.items[i])) {
            found = name;
            *content = shown;
        }
    }
    return found;
}

static Label stamp_of(const Archive *archive) {
    uint32_t names = 0;
    for (size_t i = 0; i < archive->entries.count; i++)
        names += karel_checksum(archive->entries.items[i].name);
    return format_label("%" PRIu32 " %" PRIu64 "\n", names, archive->bytes);
}

static bool has_stamp(const char *folder, const char *stamp) {
    char *path = path_join(folder, STAMP_FILE);
    Label found;
    const bool same =
        file_read_start(path, found.text, sizeof found.text) > 0 && string_equal(found.text, stamp);
    free(path);
    return same;
}

static char *choose_folder(const char *zip, const char *parent, const char *stamp) {
    FileStem stem = karel_file_stem(path_name(zip));
    char *name = karel_safe_file_name(stem.bracketed ? stem.plain : stem.whole, "assignment");
    char *first = path_join(parent, name);
    char *folder = string_copy(first);
    for (int i = 2; i < MOST_NAMESAKES && file_exists(folder) && !has_stamp(folder, stamp); i++) {
        free(folder);
        folder = string_printf("%s-%d", first, i);
    }
    free(first);
    free(name);
    karel_file_stem_free(&stem);
    return folder;
}

static bool unpack_entry(const Archive *archive, const ArchiveEntry *entry, const char *path,
                         Error *error) {
    char *bytes = archive_read(archive, entry, WORKSPACE_MAX_BYTES, error);
    char *folder = path_folder(path);
    const bool written = bytes && file_make_folders(folder, error) &&
                         file_write(path, bytes, (size_t)entry->size, error);
    free(folder);
    free(bytes);
    return written || error_in_file(error, entry->name);
}

/* The length of the one folder that a zip has round everything, with its slash; or 0. */
static size_t wrapper_length(const Archive *archive, const char *landmark) {
    const size_t length = strcspn(landmark, "/") + 1;
    if (!landmark[length - 1] || (karel_is_lesson_file(landmark) && depth_of(landmark) == 1))
        return 0;
    for (size_t i = 0; i < archive->entries.count; i++) {
        const ArchiveEntry *entry = &archive->entries.items[i];
        if (is_unpacked(entry) && strncmp(entry->name, landmark, length) != 0)
            return 0;
    }
    return length;
}

static bool unpack(const Archive *archive, size_t skipped, const char *folder, Error *error) {
    bool unpacked = true;
    for (size_t i = 0; unpacked && i < archive->entries.count; i++) {
        const ArchiveEntry *entry = &archive->entries.items[i];
        if (!is_unpacked(entry))
            continue;
        char *path = path_join(folder, entry->name + skipped);
        unpacked = file_exists(path) || unpack_entry(archive, entry, path, error);
        free(path);
    }
    const Label stamp = stamp_of(archive);
    char *path = path_join(folder, STAMP_FILE);
    unpacked = unpacked && file_write(path, stamp.text, strlen(stamp.text), error);
    free(path);
    return unpacked;
}

/* A course is the folder above its lessons', and programs are worked on where they lie. */
static char *working_folder(const char *top, const char *landmark) {
    const int climbed = karel_is_lesson_file(landmark) && depth_of(landmark) > 0 ? 2 : 1;
    char *path = path_join(top, landmark);
    for (int i = 0; i < climbed; i++) {
        char *above = path_folder(path);
        free(path);
        path = above;
    }
    return path;
}

bool karel_workspace_open(const char *zip, const char *parent, Workspace *workspace, Error *error) {
    *workspace = (Workspace){0};
    Archive archive;
    if (!archive_open(&archive, zip, error))
        return false;
    const char *landmark = find_landmark(&archive, &workspace->content);
    bool opened = false;
    if (!landmark) {
        error_set(error, "this zip holds no lessons and no Karel programs");
    } else if (archive.entries.count > WORKSPACE_MAX_FILES || archive.bytes > WORKSPACE_MAX_BYTES) {
        error_set(error, "a zip to work in has at most %s files and %d MB",
                  format_count(WORKSPACE_MAX_FILES).text, WORKSPACE_MAX_BYTES / MIB);
    } else {
        const size_t skipped = wrapper_length(&archive, landmark);
        char *top = choose_folder(zip, parent, stamp_of(&archive).text);
        workspace->resumed = has_stamp(top, stamp_of(&archive).text);
        opened = unpack(&archive, skipped, top, error);
        workspace->folder = opened ? working_folder(top, landmark + skipped) : NULL;
        free(top);
    }
    archive_close(&archive);
    return opened || error_in_file(error, zip);
}

bool karel_zip_content(const char *zip, ZipContent *content, Error *error) {
    Archive archive;
    if (!archive_open(&archive, zip, error))
        return false;
    bool usable = find_landmark(&archive, content) != NULL;
    for (size_t i = 0; !usable && i < archive.entries.count; i++)
        usable = archive_is_named(archive.entries.items[i].name);
    archive_close(&archive);
    return usable || error_set(error, "this zip holds no lessons and no Karel programs");
}

bool karel_workspace_is_untouched(const char *path) {
    const FileInfo file = file_info(path);
    FileInfo stamp = {0};
    char *folder = string_copy(path);
    for (int depth = STAMP_DEPTH; depth > 0 && stamp.kind != FILE_REGULAR; depth--) {
        char *above = path_folder(folder);
        char *stamp_path = path_join(above, STAMP_FILE);
        stamp = file_info(stamp_path);
        free(stamp_path);
        free(folder);
        folder = above;
    }
    free(folder);
    return stamp.kind == FILE_REGULAR &&
           (file.modified < stamp.modified ||
            (file.modified == stamp.modified && file.modified_ns <= stamp.modified_ns));
}
