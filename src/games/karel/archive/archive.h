/* Zip files, read and written in memory. Nothing in one is ever written to the disk from here, or
 * followed as a link. An Archive is for one thread: release it with archive_close. */
#pragma once

#include "base/array.h"
#include "base/buffer.h"

#define ARCHIVE_EXTENSION ".zip"
enum {
    ARCHIVE_MAX_ENTRIES = 50000,
    ARCHIVE_MAX_BYTES = KIB * MIB, /* unpacked */
};

typedef struct {
    char *name; /* composed UTF-8 with '/' between folders; it may hold ".." or begin with '/' */
    uint64_t size;
    int64_t modified; /* seconds since 1970 */
    bool is_link;
    uint64_t index; /* in the zip */
} ArchiveEntry;

typedef struct {
    struct zip *zip;
    ARRAY(ArchiveEntry) entries; /* the files, without the folders, in strcmp's order */
    uint64_t bytes;              /* of them all, unpacked */
} Archive;

bool archive_is_named(const char *path); /* whether it ends in ".zip" */

/* Both refuse a zip past the limits before they unpack anything. The second borrows the bytes. On
 * failure there is nothing to close. */
bool archive_open(Archive *archive, const char *path, Error *error);
bool archive_open_bytes(Archive *archive, const void *bytes, size_t length, Error *error);
void archive_close(Archive *archive);

/* The bytes plus a NUL, which the caller frees. NULL for a link, and for an entry that is damaged,
 * encrypted or over `limit`. */
char *archive_read(const Archive *archive, const ArchiveEntry *entry, size_t limit, Error *error);

/* Whether the path is, or lies in, what a system or a tool leaves among people's files: __MACOSX,
 * .DS_Store, .git, __pycache__ and the like. */
bool archive_is_clutter(const char *path);

/* Files to be written, which the list owns. A zeroed one is empty. */
typedef struct {
    char *name;
    char *bytes;
    size_t length;
    bool executable;
} PackedFile;

typedef ARRAY(PackedFile) PackedFiles;

/* Adds a copy of the text as FOLDER/NAME, or as NAME if `folder` is NULL. */
void packed_files_add(PackedFiles *files, const char *folder, const char *name, const char *text);
void packed_files_free(PackedFiles *files);

/* Adds a zip of the files to `out`. */
bool archive_pack(const PackedFiles *files, Buffer *out, Error *error);
