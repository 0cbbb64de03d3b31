/* All file access, with UTF-8 paths. Writing goes to a temporary file that is flushed to disk and
 * then renamed, so a file is always the old one or the new one, whole. Errors name the file and the
 * cause. */
#pragma once

#include "base/array.h"
#include "base/os.h"

/* The bytes plus a NUL, which the caller frees; NULL on failure. A file over `limit` is refused
 * before it is read. */
char *file_read(const char *path, size_t limit, size_t *length, Error *error);
char *file_read_stream(FILE *stream, size_t limit, size_t *length, Error *error);

/* Reads at most size - 1 bytes from the start of a regular file, adds a NUL, and returns their
 * number. */
size_t file_read_start(const char *path, char *out, size_t size);

bool file_write(const char *path, const void *bytes, size_t length, Error *error);

/* For output too large to hold: write to `stream`, then commit or abandon. Either one releases the
 * writer. */
typedef struct {
    FILE *stream;
    char *path;
    char *temporary;
} FileWriter;

bool file_writer_open(FileWriter *writer, const char *path, Error *error);
bool file_writer_commit(FileWriter *writer, Error *error);
void file_writer_abandon(FileWriter *writer);

FileInfo file_info(const char *path);
bool file_exists(const char *path);
bool file_remove(const char *path);
bool file_delete(const char *path, Error *error); /* the same, where the user is told why not */

/* Gives a file another name in its folder. It never replaces a file. */
bool file_rename(const char *from, const char *to, Error *error);

/* Makes a folder and any missing ones above it. */
bool file_make_folders(const char *path, Error *error);

/* Renames a damaged file to NAME.damaged, or NAME.damaged-2 and so on. Returns the new path to
 * free, or NULL. */
char *file_set_aside(const char *path, Error *error);

/* The names in a folder, sorted without regard to case, hidden ones left out. Release with
 * file_names_free. */
typedef ARRAY(char *) FileNames;
bool file_list(const char *folder, FileNames *names, Error *error);
void file_names_free(FileNames *names);

/* Keeps other running copies out until file_unlock. Waits a short while for its turn; NULL on
 * failure. */
FILE *file_lock(const char *path, Error *error);
void file_unlock(FILE *lock);

/* The same without waiting. `lock` is NULL unless it was taken. */
typedef enum { LOCK_TAKEN, LOCK_BUSY, LOCK_FAILED } LockOutcome;
LockOutcome file_try_lock(const char *path, FILE **lock, Error *error);
