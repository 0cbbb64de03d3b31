/* The file system calls that differ between POSIX and Windows, with UTF-8 paths. Failures leave
 * their cause in errno. Code outside base uses file.h instead. */
#pragma once

#include "base/common.h"

#include <stdio.h>

typedef enum { FILE_MISSING, FILE_REGULAR, FILE_FOLDER, FILE_SPECIAL } FileKind;

typedef struct {
    FileKind kind;
    uint64_t size;
    int64_t modified;    /* seconds since 1970 */
    int32_t modified_ns; /* and the fraction, where the system keeps one */
} FileInfo;

typedef void (*OsVisit)(void *context, const char *name);

/* The program's arguments after its name, in UTF-8. They last until it ends. */
typedef struct {
    int count;
    const char *const *values;
} Arguments;

/* Call first. It also makes the standard streams carry UTF-8 and unchanged bytes. */
Arguments os_start(int argc, char **argv);

FILE *os_open(const char *path, const char *mode);
FileInfo os_info(const char *path);
bool os_can_write(const char *path);
bool os_make_folder(const char *path);
bool os_remove(const char *path);
bool os_list(const char *folder, OsVisit visit, void *context);

/* Forces a stream's data out to the disk. */
bool os_sync(FILE *stream);

/* Renames over any existing file in one step, which keeps that file's permissions. */
bool os_replace(const char *from, const char *to);

/* Takes an exclusive lock without waiting. Closing the stream lets it go, and so does the process's
 * death. */
bool os_try_lock(FILE *stream);

/* The absolute path with links followed, which the caller frees; NULL if there is no such file. */
char *os_resolve(const char *path);

/* A copy of an environment variable, which the caller frees; NULL if it is unset or empty. */
char *os_environment(const char *name);

bool os_is_terminal(FILE *stream);
long os_process_id(void);
void os_sleep(int ms);
