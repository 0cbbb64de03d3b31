#include "games/karel/archive/archive.h"

#include "base/file.h"
#include "base/format.h"
#include "base/str.h"
#include "base/utf8.h"

#include <errno.h>
#include <string.h>
#include <uninorm.h>
#include <zip.h>

/* A Unix file's mode stands in the upper half of an entry's attributes. */
enum {
    MODE_SHIFT = 16,
    MODE_KIND = 0170000,
    MODE_LINK = 0120000,
    MODE_FILE = 0100644,
    MODE_PROGRAM = 0100755,
};

enum { COPY_BYTES = 16 * KIB };

bool archive_is_named(const char *path) {
    return string_ends_with_folded(path, ARCHIVE_EXTENSION);
}

/* macOS writes accents apart from their letters, and old Windows tools write backslashes. */
static char *tidy_name(const char *stored) {
    char *name = string_copy(stored);
    utf8_mend(name);
    for (char *at = name; (at = strchr(at, '\\'));)
        *at = '/';
    size_t length = 0;
    uint8_t *composed =
        u8_normalize(UNINORM_NFC, (const uint8_t *)name, strlen(name) + 1, NULL, &length);
    free(name);
    return memory_or_give_up(composed);
}

static bool is_link(zip_t *zip, uint64_t index) {
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    return zip_file_get_external_attributes(zip, index, 0, &system, &attributes) == 0 &&
           system == ZIP_OPSYS_UNIX && (attributes >> MODE_SHIFT & MODE_KIND) == MODE_LINK;
}

static int compare_entries(const void *first, const void *second) {
    const ArchiveEntry *a = first;
    const ArchiveEntry *b = second;
    const int order = strcmp(a->name, b->name);
    return order != 0 ? order : (a->index > b->index) - (a->index < b->index);
}

static bool list_entries(Archive *archive, Error *error) {
    const zip_int64_t count = zip_get_num_entries(archive->zip, 0);
    if (count > ARCHIVE_MAX_ENTRIES) {
        return error_set(error, "this zip has %s entries, and the limit is %s",
                         format_count(count).text, format_count(ARCHIVE_MAX_ENTRIES).text);
    }
    for (uint64_t i = 0; i < (uint64_t)count; i++) {
        zip_stat_t facts;
        if (zip_stat_index(archive->zip, i, ZIP_FL_ENC_GUESS, &facts) != 0)
            return error_set(error, "this zip is damaged (%s)", zip_strerror(archive->zip));
        if (facts.size > ARCHIVE_MAX_BYTES - archive->bytes)
            return error_set(error, "this zip unpacks to more than the limit of 1 GB");
        archive->bytes += facts.size;
        const ArchiveEntry entry = {.name = tidy_name(facts.name),
                                    .size = facts.size,
                                    .modified = facts.mtime,
                                    .is_link = is_link(archive->zip, i),
                                    .index = i};
        if (!entry.name[0] || string_ends_with_folded(entry.name, "/"))
            free(entry.name);
        else
            ARRAY_PUSH(&archive->entries, entry);
    }
    if (archive->entries.count > 0) {
        qsort(archive->entries.items, archive->entries.count, sizeof(ArchiveEntry),
              compare_entries);
    }
    return true;
}

/* Takes over the source, which may be NULL, and `cause`. */
static bool open_source(Archive *archive, zip_source_t *source, zip_error_t *cause, Error *error) {
    *archive = (Archive){.zip = source ? zip_open_from_source(source, ZIP_RDONLY, cause) : NULL};
    if (!archive->zip) {
        zip_source_free(source);
        if (zip_error_code_zip(cause) == ZIP_ER_NOZIP)
            error_set(error, "this is not a zip file, or its end is missing");
        else
            error_set(error, "this zip cannot be read (%s)", zip_error_strerror(cause));
    }
    zip_error_fini(cause);
    if (archive->zip && list_entries(archive, error))
        return true;
    archive_close(archive);
    return false;
}

bool archive_open(Archive *archive, const char *path, Error *error) {
    *archive = (Archive){0};
    const FileKind kind = file_info(path).kind;
    if (kind == FILE_SPECIAL || kind == FILE_FOLDER) {
        error_set(error, "this is not an ordinary file");
        return error_in_file(error, path);
    }
    FILE *stream = os_open(path, "rb");
    if (!stream) {
        error_set(error, "cannot open this file: %s", strerror(errno));
        return error_in_file(error, path);
    }
    zip_error_t cause;
    zip_error_init(&cause);
    zip_source_t *source = zip_source_filep_create(stream, 0, -1, &cause);
    if (!source)
        fclose(stream);
    return open_source(archive, source, &cause, error) || error_in_file(error, path);
}

bool archive_open_bytes(Archive *archive, const void *bytes, size_t length, Error *error) {
    zip_error_t cause;
    zip_error_init(&cause);
    return open_source(archive, zip_source_buffer_create(bytes, length, 0, &cause), &cause, error);
}

void archive_close(Archive *archive) {
    for (size_t i = 0; i < archive->entries.count; i++)
        free(archive->entries.items[i].name);
    ARRAY_FREE(&archive->entries);
    if (archive->zip)
        zip_discard(archive->zip);
    *archive = (Archive){0};
}

/* Asks for a byte more than the entry declares, which shows a false size, and then for the end,
 * where libzip compares the checksum. */
static bool unpack(const Archive *archive, const ArchiveEntry *entry, char *bytes, Error *error) {
    zip_file_t *file = zip_fopen_index(archive->zip, entry->index, 0);
    if (!file)
        return error_set(error, "this cannot be unpacked (%s)", zip_strerror(archive->zip));
    const bool whole = zip_fread(file, bytes, entry->size + 1) == (zip_int64_t)entry->size &&
                       zip_fread(file, bytes + entry->size, 1) == 0;
    zip_fclose(file);
    return whole || error_set(error, "this part of the zip is damaged");
}

char *archive_read(const Archive *archive, const ArchiveEntry *entry, size_t limit, Error *error) {
    if (entry->is_link) {
        error_set(error, "this is a link, which is not followed");
        return NULL;
    }
    if (entry->size > limit) {
        error_set(error, "this file is over the limit of %zu MB", limit / MIB);
        return NULL;
    }
    char *bytes = memory_try((size_t)entry->size + 1, 1, error);
    if (!bytes || unpack(archive, entry, bytes, error))
        return bytes;
    free(bytes);
    return NULL;
}

bool archive_is_clutter(const char *path) {
    static const char *const NAMES[] = {"__MACOSX",    "__pycache__",  "Thumbs.db",
                                        "desktop.ini", "node_modules", "site-packages"};
    for (const char *part = path; *part; part += strspn(part, "/")) {
        const size_t length = strcspn(part, "/");
        if (part[0] == '.' && strspn(part, ".") < length)
            return true;
        for (int i = 0; i < COUNT_OF(NAMES); i++) {
            if (strlen(NAMES[i]) == length && memcmp(part, NAMES[i], length) == 0)
                return true;
        }
        part += length;
    }
    return false;
}

void packed_files_add(PackedFiles *files, const char *folder, const char *name, const char *text) {
    const PackedFile file = {.name =
                                 folder ? string_printf("%s/%s", folder, name) : string_copy(name),
                             .bytes = string_copy(text),
                             .length = strlen(text)};
    ARRAY_PUSH(files, file);
}

void packed_files_free(PackedFiles *files) {
    for (size_t i = 0; i < files->count; i++) {
        free(files->items[i].name);
        free(files->items[i].bytes);
    }
    ARRAY_FREE(files);
}

static bool add_packed(zip_t *zip, const PackedFile *file) {
    zip_source_t *source = zip_source_buffer(zip, file->bytes, file->length, 0);
    const zip_int64_t index = source ? zip_file_add(zip, file->name, source, ZIP_FL_ENC_GUESS) : -1;
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    const zip_uint32_t mode = file->executable ? MODE_PROGRAM : MODE_FILE;
    return zip_file_set_external_attributes(zip, (zip_uint64_t)index, 0, ZIP_OPSYS_UNIX,
                                            mode << MODE_SHIFT) == 0;
}

static bool copy_source(zip_source_t *source, Buffer *out) {
    if (zip_source_open(source) != 0)
        return false;
    char piece[COPY_BYTES];
    zip_int64_t length;
    while ((length = zip_source_read(source, piece, sizeof piece)) > 0)
        buffer_add_bytes(out, piece, (size_t)length);
    zip_source_close(source);
    return length == 0;
}

bool archive_pack(const PackedFiles *files, Buffer *out, Error *error) {
    zip_source_t *target = memory_or_give_up(zip_source_buffer_create(NULL, 0, 0, NULL));
    zip_t *zip = memory_or_give_up(zip_open_from_source(target, ZIP_TRUNCATE, NULL));
    zip_source_keep(target);
    bool packed = true;
    for (size_t i = 0; packed && i < files->count; i++)
        packed = add_packed(zip, &files->items[i]);
    if (packed && zip_close(zip) == 0) {
        packed = copy_source(target, out) || error_set(error, "the zip cannot be made");
    } else {
        packed = error_set(error, "the zip cannot be made (%s)", zip_strerror(zip));
        zip_discard(zip);
    }
    zip_source_free(target);
    return packed;
}
