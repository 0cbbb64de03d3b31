#include "base/file.h"

#include "base/path.h"
#include "base/str.h"

#include <errno.h>
#include <string.h>
#include <time.h>

enum {
    READ_CHUNK = 64 * KIB,
    NAME_ATTEMPTS = 1000,
    LOCK_WAIT_MS = 5000,
    LOCK_POLL_MS = 2,
};

static const char *cause(int code) {
    switch (code) {
    case ENOENT: return "there is no such file or folder";
    case EACCES:
    case EPERM: return "permission is denied";
    case EROFS: return "the disk is read-only";
    case ENOSPC: return "the disk is full";
    case EISDIR: return "it is a folder";
    case ENOTDIR: return "part of its path is a file, not a folder";
    case ENAMETOOLONG: return "its name is too long";
    default: return strerror(code);
    }
}

static bool fail(Error *error, const char *path, const char *attempt, int code) {
    error_set(error, "cannot %s: %s", attempt, cause(code));
    return error_in_file(error, path);
}

static void refuse_size(size_t limit, Error *error) {
    if (limit >= MIB)
        error_set(error, "this file is larger than the limit of %zu MB", limit / MIB);
    else
        error_set(error, "this file is larger than the limit of %zu bytes", limit);
}

/* `expected` is only a guess: a pipe has no size, and a file may grow. There is room for one byte
 * more, so a read that leaves room has met the end, and one that passes `limit` is too large. */
static char *read_all(FILE *stream, size_t expected, size_t limit, size_t *length, Error *error) {
    char *bytes = NULL;
    size_t used = 0;
    limit = MIN(limit, SIZE_MAX / 2 - READ_CHUNK); /* so that the sums below cannot wrap */
    for (size_t room = MIN(expected, limit) + 1; used <= limit;
         room = MIN(room * 2 + READ_CHUNK, limit + 1)) {
        char *grown = realloc(bytes, room);
        if (!grown)
            break;
        bytes = grown;
        used += fread(bytes + used, 1, room - used, stream);
        if (ferror(stream))
            break;
        if (used < room) {
            bytes[used] = '\0';
            *length = used;
            return bytes;
        }
    }
    if (used > limit)
        refuse_size(limit, error);
    else
        error_set(error, "cannot read it: %s", cause(errno));
    free(bytes);
    return NULL;
}

char *file_read_stream(FILE *stream, size_t limit, size_t *length, Error *error) {
    return read_all(stream, READ_CHUNK, limit, length, error);
}

char *file_read(const char *path, size_t limit, size_t *length, Error *error) {
    const FileInfo info = os_info(path);
    char *bytes = NULL;
    if (info.kind == FILE_FOLDER)
        fail(error, path, "read it", EISDIR);
    else if (info.size > limit)
        refuse_size(limit, error);
    else {
        FILE *stream = os_open(path, "rb");
        if (stream) {
            bytes = read_all(stream, (size_t)info.size, limit, length, error);
            fclose(stream);
        } else
            fail(error, path, "read it", errno);
    }
    if (!bytes)
        error_in_file(error, path);
    return bytes;
}

size_t file_read_start(const char *path, char *out, size_t size) {
    FILE *stream = os_info(path).kind == FILE_REGULAR ? os_open(path, "rb") : NULL;
    const size_t length = stream ? fread(out, 1, size - 1, stream) : 0;
    if (stream)
        fclose(stream);
    out[length] = '\0';
    return length;
}

#define TEMPORARY_START ".quadrille-"
#define TEMPORARY_END ".tmp"

/* A program that is killed as it writes leaves its temporary. No write in progress is a day old. */
static void remove_if_left_over(void *folder, const char *name) {
    if (!string_starts_with(name, TEMPORARY_START) || !string_ends_with_folded(name, TEMPORARY_END))
        return;
    char *path = path_join(folder, name);
    const FileInfo info = os_info(path);
    if (info.kind == FILE_REGULAR && info.modified < time(NULL) - SECONDS_PER_DAY)
        os_remove(path);
    free(path);
}

/* The temporary sits beside its target, since a rename is only atomic within one disk. */
static void open_temporary(FileWriter *writer) {
    char *folder = path_folder(writer->path);
    os_list(folder, remove_if_left_over, folder);
    for (int attempt = 0; attempt < NAME_ATTEMPTS && !writer->stream; attempt++) {
        char *temporary = string_printf("%s/" TEMPORARY_START "%ld-%d" TEMPORARY_END, folder,
                                        os_process_id(), attempt);
        writer->stream = os_open(temporary, "wbx");
        const int code = errno;
        if (writer->stream)
            writer->temporary = temporary;
        else
            free(temporary);
        errno = code;
        if (code != EEXIST)
            break;
    }
    free(folder);
}

bool file_writer_open(FileWriter *writer, const char *path, Error *error) {
    const FileKind kind = os_info(path).kind;
    *writer = (FileWriter){0};
    if (kind == FILE_FOLDER)
        return fail(error, path, "write it", EISDIR);
    if (kind == FILE_REGULAR && !os_can_write(path))
        return fail(error, path, "write it", errno);
    writer->path = kind == FILE_REGULAR ? os_resolve(path) : NULL;
    if (!writer->path)
        writer->path = string_copy(path);
    if (kind == FILE_SPECIAL)
        writer->stream = os_open(path, "wb"); /* a pipe or device must not be renamed over */
    else
        open_temporary(writer);
    if (writer->stream)
        return true;
    fail(error, path, "write it", errno);
    file_writer_abandon(writer);
    return false;
}

bool file_writer_commit(FileWriter *writer, Error *error) {
    /* Synced before the rename, or a power cut could leave the name on an empty file. */
    bool whole = fflush(writer->stream) == 0 && !ferror(writer->stream) &&
                 (!writer->temporary || os_sync(writer->stream));
    if (whole) {
        whole = fclose(writer->stream) == 0 &&
                (!writer->temporary || os_replace(writer->temporary, writer->path));
        writer->stream = NULL;
    }
    if (whole) {
        free(writer->temporary);
        writer->temporary = NULL;
    } else
        fail(error, writer->path, "write it", errno);
    file_writer_abandon(writer);
    return whole;
}

void file_writer_abandon(FileWriter *writer) {
    if (writer->stream && writer->path) /* without a path, the stream is borrowed */
        fclose(writer->stream);
    if (writer->temporary)
        os_remove(writer->temporary);
    free(writer->temporary);
    free(writer->path);
    *writer = (FileWriter){0};
}

bool file_write(const char *path, const void *bytes, size_t length, Error *error) {
    FileWriter writer;
    if (!file_writer_open(&writer, path, error))
        return false;
    if (length > 0)
        fwrite(bytes, 1, length, writer.stream);
    return file_writer_commit(&writer, error);
}

FileInfo file_info(const char *path) {
    return os_info(path);
}

bool file_exists(const char *path) {
    return os_info(path).kind != FILE_MISSING;
}

bool file_remove(const char *path) {
    return os_remove(path);
}

bool file_delete(const char *path, Error *error) {
    return os_remove(path) || fail(error, path, "delete it", errno);
}

/* Where letter case does not count, "Friday" seems to exist for as long as "friday" does, so only
 * the folder's list can tell whether it is another file. The list also has links to nothing. */
static bool is_taken(const char *from, const char *to) {
    char *folder = path_folder(to);
    FileNames names;
    const bool list_decides = file_list(folder, &names, NULL) && string_equal_folded(from, to);
    bool taken = !list_decides && file_exists(to);
    for (size_t i = 0; i < names.count; i++)
        taken |= string_equal(names.items[i], path_name(to));
    file_names_free(&names);
    free(folder);
    return taken;
}

bool file_rename(const char *from, const char *to, Error *error) {
    if (string_equal(from, to))
        return true;
    if (is_taken(from, to))
        return error_set(error, "There is already something called “%s”.", path_name(to));
    return os_replace(from, to) || fail(error, from, "rename it", errno);
}

bool file_make_folders(const char *path, Error *error) {
    if (os_info(path).kind == FILE_FOLDER)
        return true;
    char *parent = path_folder(path);
    bool made = strlen(parent) >= strlen(path) || file_make_folders(parent, error);
    free(parent);
    if (made && !os_make_folder(path)) {
        const int code = errno == EEXIST ? ENOTDIR : errno;
        made = os_info(path).kind == FILE_FOLDER || fail(error, path, "make this folder", code);
    }
    return made;
}

char *file_set_aside(const char *path, Error *error) {
    char *aside = string_printf("%s.damaged", path);
    for (int number = 2; file_exists(aside); number++) {
        free(aside);
        aside = string_printf("%s.damaged-%d", path, number);
    }
    if (os_replace(path, aside))
        return aside;
    fail(error, path, "set it aside", errno);
    free(aside);
    return NULL;
}

static void collect_name(void *context, const char *name) {
    FileNames *names = context;
    if (name[0] != '.')
        ARRAY_PUSH(names, string_copy(name));
}

static int compare_names(const void *a, const void *b) {
    const char *first = *(char *const *)a;
    const char *second = *(char *const *)b;
    const int order = string_compare_folded(first, second);
    return order != 0 ? order : strcmp(first, second);
}

bool file_list(const char *folder, FileNames *names, Error *error) {
    *names = (FileNames){0};
    if (!os_list(folder, collect_name, names))
        return fail(error, folder, "list this folder", errno);
    if (names->count > 0)
        qsort(names->items, names->count, sizeof *names->items, compare_names);
    return true;
}

void file_names_free(FileNames *names) {
    for (size_t i = 0; i < names->count; i++)
        free(names->items[i]);
    ARRAY_FREE(names);
}

LockOutcome file_try_lock(const char *path, FILE **lock, Error *error) {
    *lock = os_open(path, "ab");
    if (!*lock) {
        fail(error, path, "write it", errno);
        return LOCK_FAILED;
    }
    /* A file system that has no locks at all is still worth writing to. */
    if (os_try_lock(*lock) || errno != EWOULDBLOCK)
        return LOCK_TAKEN;
    fclose(*lock);
    *lock = NULL;
    error_set(error, "another copy of Quadrille is using this file");
    error_in_file(error, path);
    return LOCK_BUSY;
}

FILE *file_lock(const char *path, Error *error) {
    FILE *lock = NULL;
    for (int waited = 0; waited < LOCK_WAIT_MS; waited += LOCK_POLL_MS) {
        if (file_try_lock(path, &lock, error) != LOCK_BUSY)
            break;
        os_sleep(LOCK_POLL_MS);
    }
    return lock;
}

void file_unlock(FILE *lock) {
    fclose(lock);
}
