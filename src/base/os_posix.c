#include "base/os.h"

#ifndef _WIN32

#include "base/os_identity.h"
#include "base/str.h"

#include <dirent.h>
#include <limits.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    NS_PER_MS = 1000000,
    EVERY_PERMISSION = 0777,
};

Arguments os_start(int argc, char **argv) {
    return (Arguments){.count = argc - 1, .values = (const char *const *)argv + 1};
}

FILE *os_open(const char *path, const char *mode) {
    return fopen(path, mode);
}

FileInfo os_info(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return (FileInfo){.kind = FILE_MISSING};
    const FileKind kind = S_ISREG(status.st_mode)   ? FILE_REGULAR
                          : S_ISDIR(status.st_mode) ? FILE_FOLDER
                                                    : FILE_SPECIAL;
#ifdef __APPLE__
    const struct timespec modified = status.st_mtimespec;
#else
    const struct timespec modified = status.st_mtim;
#endif
    return (FileInfo){.kind = kind,
                      .size = (uint64_t)status.st_size,
                      .modified = modified.tv_sec,
                      .modified_ns = (int32_t)modified.tv_nsec};
}

static FileIdentity identity_of(const struct stat *status) {
    return (FileIdentity){.device = (uint64_t)status->st_dev, .number = (uint64_t)status->st_ino};
}

bool os_identity(const char *path, FileIdentity *identity) {
    struct stat status;
    if (stat(path, &status) != 0)
        return false;
    *identity = identity_of(&status);
    return true;
}

bool os_stream_identity(FILE *stream, FileIdentity *identity) {
    struct stat status;
    const int descriptor = fileno(stream);
    if (descriptor < 0 || fstat(descriptor, &status) != 0)
        return false;
    *identity = identity_of(&status);
    return true;
}

char *os_link_target(const char *path) {
    char target[PATH_MAX];
    const ssize_t length = readlink(path, target, sizeof target);
    return length > 0 ? string_copy_part(target, (size_t)length) : NULL;
}

bool os_same_name(const char *a, const char *b) {
#ifdef __APPLE__
    return string_equal_folded(a, b);
#else
    return string_equal(a, b);
#endif
}

bool os_can_write(const char *path) {
    return access(path, W_OK) == 0;
}

bool os_make_folder(const char *path) {
    return mkdir(path, EVERY_PERMISSION) == 0;
}

bool os_remove(const char *path) {
    return remove(path) == 0;
}

bool os_list(const char *folder, OsVisit visit, void *context) {
    DIR *listing = opendir(folder);
    if (!listing)
        return false;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing))
        visit(context, entry->d_name);
    closedir(listing);
    return true;
}

bool os_sync(FILE *stream) {
    return fsync(fileno(stream)) == 0;
}

bool os_replace(const char *from, const char *to) {
    struct stat old;
    if (stat(to, &old) == 0)
        chmod(from, old.st_mode & EVERY_PERMISSION);
    return rename(from, to) == 0;
}

bool os_try_lock(FILE *stream) {
    /* Or a file manager that was started from here would go on holding the lock. */
    fcntl(fileno(stream), F_SETFD, FD_CLOEXEC);
    return flock(fileno(stream), LOCK_EX | LOCK_NB) == 0;
}

char *os_resolve(const char *path) {
    return realpath(path, NULL);
}

char *os_environment(const char *name) {
    const char *value = getenv(name);
    return value && value[0] ? string_copy(value) : NULL;
}

bool os_is_terminal(FILE *stream) {
    return isatty(fileno(stream)) != 0;
}

long os_process_id(void) {
    return getpid();
}

void os_sleep(int ms) {
    nanosleep(&(struct timespec){.tv_sec = ms / MS_PER_SECOND,
                                 .tv_nsec = (long)(ms % MS_PER_SECOND) * NS_PER_MS},
              NULL);
}

#endif
