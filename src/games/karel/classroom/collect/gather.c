#include "games/karel/classroom/collect/gather.h"

#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "base/text.h"
#include "base/utf8.h"
#include "engine/save.h"
#include "games/karel/archive/archive.h"
#include "games/karel/classroom/collect/systems.h"
#include "games/karel/formats/world_folder.h"
#include "games/karel/formats/world_read.h"
#include "games/karel/grading/links.h"
#include "games/karel/lang/compile.h"

#include <string.h>

enum {
    DEEPEST_FOLDER = 32,
    LONGEST_PATH = 2 * KIB,
    /* A zip within a zip is held whole while it is read. */
    INNER_ZIP_MAX_BYTES = 128 * MIB,
    INNER_ZIP_MAX_TEXT = 32 * MIB,
    SAVE_OR_RECORD_MAX_BYTES = 16 * MIB,
    CLASS_MAX_TEXT = 256 * MIB,
};

typedef struct {
    Collection *collection;
    Progress progress;
    int source;
    size_t source_name_length; /* of the teacher's path's last part, with its slash */
    size_t entries;
    uint64_t bytes; /* unpacked */
    uint64_t kept;  /* of text */
    Error *error;   /* for what ends the gathering */
} Gathering;

/* A file that has not been read yet: on the disk, or an entry of a zip. */
typedef struct {
    const char *path; /* as it is shown */
    const char *disk_path;
    const Archive *archive;
    const ArchiveEntry *entry;
    int zips; /* that it lies in */
    int64_t modified;
} Found;

static bool add_found(Gathering *gathering, const Found *found);

static HandinFile *add_file(Gathering *gathering, const char *path, HandinKind kind,
                            int64_t modified) {
    HandinFile file = {.path = string_copy(path),
                       .source = gathering->source,
                       .kind = kind,
                       .student = NOBODY,
                       .placed = NO_PROBLEM,
                       .modified = modified};
    utf8_mend(file.path);
    const bool is_source = strlen(path) < gathering->source_name_length;
    file.inner_path = file.path + (is_source ? 0 : gathering->source_name_length);
    file.own_path = file.inner_path;
    ARRAY_PUSH(&gathering->collection->files, file);
    return &ARRAY_LAST(&gathering->collection->files);
}

static bool add_fault(Gathering *gathering, const Found *found, HandinKind kind, const char *why) {
    HandinFile *file = add_file(gathering, found->path, kind, found->modified);
    file->fault = string_copy(why);
    file->language = language_detect(found->path, NULL);
    return true;
}

static char *read_found(const Found *found, size_t limit, size_t *length, Error *error) {
    if (!found->entry)
        return file_read(found->disk_path, limit, length, error);
    *length = (size_t)found->entry->size;
    return archive_read(found->archive, found->entry, limit, error);
}

static bool read_text(const Found *found, size_t limit, Text *text, Error *error) {
    size_t length = 0;
    char *bytes = read_found(found, limit, &length, error);
    return bytes && text_adopt(bytes, length, text, error);
}

static bool keep_text(Gathering *gathering, HandinFile *file, const char *text) {
    file->text = string_copy(text);
    gathering->kept += strlen(text);
    return gathering->kept <= CLASS_MAX_TEXT ||
           error_set(gathering->error, "the programs come to more than the limit of %d MB",
                     CLASS_MAX_TEXT / MIB);
}

/* Finds a language's extension anywhere in a name such as "Line.java.txt" or "line.py-1.txt". */
static bool names_language(const char *name, Language *language) {
    if (language_of_file(name, language))
        return true;
    if (!string_ends_with_folded(name, ".txt"))
        return false;
    char *stem = path_stem(name);
    char *dot = strrchr(stem, '.');
    if (dot)
        dot[strcspn(dot, " -(")] = '\0';
    const bool named = dot && language_of_file(dot, language);
    free(stem);
    return named;
}

static bool may_be_text(const char *name) {
    return names_language(name, NULL) || string_ends_with_folded(name, ".txt") ||
           !path_extension(name)[0];
}

static bool add_text(Gathering *gathering, const Found *found) {
    Language language = LANGUAGE_DEFAULT;
    const bool named = names_language(path_name(found->path), &language);
    const bool is_record = karel_is_record(path_name(found->path));
    const HandinKind kind = is_record ? HANDIN_RECORD : named ? HANDIN_PROGRAM : HANDIN_OTHER;
    Text text;
    Error error;
    if (!read_text(found, is_record ? SAVE_OR_RECORD_MAX_BYTES : PROGRAM_MAX_BYTES, &text, &error))
        return add_fault(gathering, found, is_record ? HANDIN_OTHER : kind, error.message);
    const bool recognized = kind == HANDIN_OTHER && language_recognize(text.chars);
    HandinFile *file =
        add_file(gathering, found->path, recognized ? HANDIN_PROGRAM : kind, found->modified);
    file->language = language_detect(named ? language_extension(language) : NULL, text.chars);
    const bool kept = keep_text(gathering, file, text.chars);
    text_free(&text);
    return kept;
}

static const char *string_at(const cJSON *object, const char *key) {
    return cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(object, key));
}

static bool is_saved_program(const cJSON *json) {
    const char *text = string_at(json, "text");
    return string_at(json, "name") && text && strlen(text) <= PROGRAM_MAX_BYTES &&
           utf8_valid(text, strlen(text));
}

static bool add_saved_program(Gathering *gathering, const Found *found, const cJSON *json,
                              const char *lesson) {
    const char *name = string_at(json, "name");
    for (const char *mark; (mark = strpbrk(name, "/\\"));)
        name = mark + 1;
    char *path = string_printf("%s/%.*s", found->path, LONGEST_PATH, *name ? name : "program");
    HandinFile *file = add_file(gathering, path, HANDIN_PROGRAM, found->modified);
    free(path);
    file->language = language_detect(name, string_at(json, "text"));
    file->lesson = lesson ? string_copy_part(lesson, strcspn(lesson, "/")) : NULL;
    gathering->entries++;
    return keep_text(gathering, file, string_at(json, "text"));
}

/* The program as it stood in the editor, which may be newer than the one that last ran. */
static bool add_saved_programs(Gathering *gathering, const Found *found, const Save *save) {
    const cJSON *program = cJSON_GetObjectItemCaseSensitive(save->state, "program");
    const cJSON *editor = cJSON_GetObjectItemCaseSensitive(save->state, "editor");
    const cJSON *draft = cJSON_GetObjectItemCaseSensitive(editor, string_at(program, "language"));
    const cJSON *siblings = cJSON_GetObjectItemCaseSensitive(program, "siblings");
    const cJSON *lesson = cJSON_GetObjectItemCaseSensitive(save->state, "lesson");
    if (!string_equal(save->game, "karel") || !is_saved_program(program))
        return add_fault(gathering, found, HANDIN_PACKAGE, "this saved game has no Karel program");
    bool added = add_saved_program(gathering, found, is_saved_program(draft) ? draft : program,
                                   string_at(lesson, "id"));
    for (const cJSON *item = siblings ? siblings->child : NULL; added && item; item = item->next) {
        if (is_saved_program(item) && gathering->entries < ARCHIVE_MAX_ENTRIES)
            added = add_saved_program(gathering, found, item, NULL);
    }
    return added;
}

static bool add_save(Gathering *gathering, const Found *found) {
    Text text = {0};
    Save save = {0};
    Error error;
    const bool read = read_text(found, SAVE_OR_RECORD_MAX_BYTES, &text, &error) &&
                      save_parse(&text, &save, &error);
    const bool added = read ? add_saved_programs(gathering, found, &save)
                            : add_fault(gathering, found, HANDIN_PACKAGE, error.message);
    save_free(&save);
    text_free(&text);
    return added;
}

static bool check_totals(size_t entries, uint64_t bytes, Error *error) {
    if (entries > ARCHIVE_MAX_ENTRIES) {
        return error_set(error, "with this, the hand-ins have more than the limit of %s files",
                         format_count(ARCHIVE_MAX_ENTRIES).text);
    }
    return bytes <= ARCHIVE_MAX_BYTES ||
           error_set(error, "with this, the hand-ins unpack to more than the limit of 1 GB");
}

/* One student's zip must not use up what the whole class may keep. */
static bool check_archive(const Gathering *gathering, const Archive *archive, bool is_inner,
                          Error *error) {
    uint64_t text = 0;
    for (size_t i = 0; i < archive->entries.count; i++) {
        const ArchiveEntry *entry = &archive->entries.items[i];
        if (entry->size <= PROGRAM_MAX_BYTES && may_be_text(path_name(entry->name)) &&
            !archive_is_clutter(entry->name))
            text += entry->size;
    }
    const int most = is_inner ? INNER_ZIP_MAX_TEXT : CLASS_MAX_TEXT;
    if (text > (uint64_t)most)
        return error_set(error, "the programs in this zip are over the limit of %d MB", most / MIB);
    return check_totals(gathering->entries + archive->entries.count,
                        gathering->bytes + archive->bytes, error);
}

/* Stanford's starter projects carry its Python library, in a folder of one of these names. */
static bool is_library_file(const char *name) {
    const char *file = path_name(name);
    const size_t folder = (size_t)(file - name);
    char *part = string_copy_part(name, folder);
    const bool in_library = string_ends_with_folded(part, "karel/");
    free(part);
    static const char *const FILES[] = {
        "stanfordkarel.py",    "__init__.py",          "Karel.py",
        "KarelApplication.py", "KarelCanvas.py",       "KarelWorld.py",
        "kareldefinitions.py", "karel_application.py", "karel_ascii.py",
        "karel_canvas.py",     "karel_program.py",     "karel_world.py",
        "didyoumean.py",       "style_checker.py",     "world_editor.py"};
    return in_library && string_index(file, FILES, COUNT_OF(FILES)) >= 0;
}

static bool add_entries(Gathering *gathering, const Found *zip, const Archive *archive) {
    gathering->entries += archive->entries.count;
    gathering->bytes += archive->bytes;
    bool added = true;
    for (size_t i = 0; added && i < archive->entries.count; i++) {
        const ArchiveEntry *entry = &archive->entries.items[i];
        if (archive_is_clutter(entry->name))
            continue;
        const size_t length = strlen(entry->name);
        const char *name = entry->name + (length > LONGEST_PATH ? length - LONGEST_PATH : 0);
        char *path = string_printf("%s/%s", zip->path, name);
        added = add_found(gathering, &(Found){.path = path,
                                              .archive = archive,
                                              .entry = entry,
                                              .zips = zip->zips + 1,
                                              .modified = entry->modified});
        free(path);
    }
    return added;
}

/* A zip that the teacher named is not one student's, so its fault ends the gathering. */
static bool add_zip(Gathering *gathering, const Found *found) {
    const bool is_source = strlen(found->path) < gathering->source_name_length;
    Archive archive = {0};
    Error error;
    size_t length = 0;
    char *bytes = NULL;
    bool opened = false;
    if (found->zips == ZIP_MAX_DEPTH)
        error_set(&error, "this zip lies within %d others, which is past the limit", ZIP_MAX_DEPTH);
    else if (found->disk_path)
        opened = archive_open(&archive, found->disk_path, &error);
    else if ((bytes = read_found(found, INNER_ZIP_MAX_BYTES, &length, &error)))
        opened = archive_open_bytes(&archive, bytes, length, &error);
    opened = opened && check_archive(gathering, &archive, !is_source, &error);
    const size_t before = gathering->collection->files.count;
    bool added = !opened || add_entries(gathering, found, &archive);
    if (!opened && is_source)
        added = error_set(gathering->error, "%s", error.message);
    else if (!is_source && gathering->collection->files.count == before)
        add_fault(gathering, found, HANDIN_PACKAGE, opened ? "this zip is empty" : error.message);
    archive_close(&archive);
    free(bytes);
    return added;
}

static bool add_found(Gathering *gathering, const Found *found) {
    const char *name = path_name(found->path);
    if (progress_is_cancelled(gathering->progress))
        return error_set(gathering->error, "reading was cancelled");
    if (archive_is_named(name))
        return add_zip(gathering, found);
    if (string_ends_with_folded(name, SAVE_EXTENSION))
        return add_save(gathering, found);
    if (is_library_file(found->path) || world_is_file_name(name))
        add_file(gathering, found->path, HANDIN_SUPPORT, found->modified);
    else if (may_be_text(name) || karel_is_record(name))
        return add_text(gathering, found);
    else
        add_file(gathering, found->path, HANDIN_OTHER, found->modified);
    return true;
}

static bool add_from_disk(Gathering *gathering, const char *disk_path, const char *shown,
                          int depth);

static bool add_folder_entry(Gathering *gathering, const char *folder, const char *shown_folder,
                             const char *name, int depth) {
    char *disk_path = path_join(folder, name);
    char *shown = string_printf("%s/%s", shown_folder, name);
    char *target = karel_link_target(folder, disk_path);
    const HandinKind kind = names_language(name, NULL) ? HANDIN_PROGRAM : HANDIN_PACKAGE;
    const bool added = target ? add_fault(gathering, &(Found){.path = shown}, kind,
                                          "this is a link, which is not followed")
                              : add_from_disk(gathering, disk_path, shown, depth);
    free(target);
    free(shown);
    free(disk_path);
    return added;
}

static bool add_folder(Gathering *gathering, const Found *found, int depth) {
    FileNames names = {0};
    Error error;
    const bool listed = depth < DEEPEST_FOLDER
                            ? file_list(found->disk_path, &names, &error)
                            : error_set(&error, "this folder lies too deep in others");
    bool added = listed || (depth > 0 ? add_fault(gathering, found, HANDIN_PACKAGE, error.message)
                                      : error_set(gathering->error, "%s", error.message));
    gathering->entries += names.count;
    added = added && check_totals(gathering->entries, gathering->bytes, gathering->error);
    for (size_t i = 0; added && i < names.count; i++) {
        if (!archive_is_clutter(names.items[i]))
            added = add_folder_entry(gathering, found->disk_path, found->path, names.items[i],
                                     depth + 1);
    }
    file_names_free(&names);
    return added;
}

static bool add_from_disk(Gathering *gathering, const char *disk_path, const char *shown,
                          int depth) {
    const FileInfo info = file_info(disk_path);
    const Found found = {.path = shown, .disk_path = disk_path, .modified = info.modified};
    if (info.kind == FILE_FOLDER)
        return add_folder(gathering, &found, depth);
    if (info.kind == FILE_REGULAR)
        return add_found(gathering, &found);
    if (depth == 0 && info.kind == FILE_MISSING)
        return error_set(gathering->error, "there is no such file or folder");
    return add_fault(gathering, &found, HANDIN_PACKAGE, "this is not an ordinary file");
}

bool karel_gather(Collection *collection, const char *const *paths, size_t count, Progress progress,
                  Error *error) {
    Gathering gathering = {.collection = collection, .progress = progress, .error = error};
    for (size_t i = 0; i < count; i++) {
        char *real = file_info(paths[i]).kind == FILE_FOLDER ? os_resolve(paths[i]) : NULL;
        const char *path = real ? real : paths[i];
        const char *name = path_name(path)[0] ? path_name(path) : "hand-ins";
        gathering.source = (int)i;
        gathering.source_name_length = strlen(name) + 1;
        const bool added = add_from_disk(&gathering, path, name, 0);
        free(real);
        if (!added)
            return error_in_file(error, paths[i]);
    }
    return true;
}
