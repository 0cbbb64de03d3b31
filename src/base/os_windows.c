#include "base/os.h"

#ifdef _WIN32

#include "base/str.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>
#include <sys/stat.h>
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

enum {
    REPLACE_TRIES = 20,
    REPLACE_PAUSE_MS = 10,
    HIGH_SHIFT = 32,
};

/* The C runtime's own splitter of the command line, which also expands wildcards, since the shell
 * there does not. */
__declspec(dllimport) int __wgetmainargs(int *count, wchar_t ***arguments, wchar_t ***environment,
                                         int wildcards, int *start);

static wchar_t *widen(const char *text) {
    const int length = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = memory_new((size_t)length + 1, sizeof(wchar_t));
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, length);
    return wide;
}

static char *narrow(const wchar_t *wide) {
    const int length = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = memory_new((size_t)length + 1, 1);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, length, NULL, NULL);
    return text;
}

static int errno_for(DWORD code) {
    switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME: return ENOENT;
    case ERROR_ACCESS_DENIED: return EACCES;
    case ERROR_WRITE_PROTECT: return EROFS;
    case ERROR_DISK_FULL: return ENOSPC;
    case ERROR_ALREADY_EXISTS: return EEXIST;
    case ERROR_DIRECTORY: return ENOTDIR;
    case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
    case ERROR_SHARING_VIOLATION: return EBUSY;
    case ERROR_LOCK_VIOLATION: return EWOULDBLOCK;
    default: return EIO;
    }
}

static bool checked(BOOL succeeded) {
    if (!succeeded)
        errno = errno_for(GetLastError());
    return succeeded;
}

static HANDLE handle_of(FILE *stream) {
    return (HANDLE)_get_osfhandle(_fileno(stream));
}

/* A windowed program has no console of its own. It joins its caller's, for the streams that are not
 * redirected. */
static void join_console(void) {
    FILE *const streams[] = {stdin, stdout, stderr};
    bool unset[COUNT_OF(streams)];
    for (int i = 0; i < COUNT_OF(streams); i++)
        unset[i] = GetFileType(handle_of(streams[i])) == FILE_TYPE_UNKNOWN;
    const bool joined = AttachConsole(ATTACH_PARENT_PROCESS);
    for (int i = 0; i < COUNT_OF(streams); i++) {
        if (unset[i] && !freopen(!joined ? "NUL"
                                 : i     ? "CONOUT$"
                                         : "CONIN$",
                                 i ? "w" : "r", streams[i]))
            continue;
        if (!os_is_terminal(streams[i]))
            _setmode(_fileno(streams[i]), _O_BINARY);
    }
    SetConsoleOutputCP(CP_UTF8);
}

Arguments os_start(int argc, char **argv) {
    wchar_t **wide = NULL;
    wchar_t **environment = NULL;
    int start = 0;
    join_console();
    if (__wgetmainargs(&argc, &wide, &environment, true, &start) == 0) {
        argv = memory_new((size_t)argc + 1, sizeof(char *));
        for (int i = 0; i < argc; i++)
            argv[i] = narrow(wide[i]);
    }
    return (Arguments){argc - 1, (const char *const *)argv + 1};
}

/* The C runtime there knows no "x" in a mode. */
static FILE *open_new(const wchar_t *path) {
    const int descriptor =
        _wopen(path, _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    return descriptor >= 0 ? _fdopen(descriptor, "wb") : NULL;
}

FILE *os_open(const char *path, const char *mode) {
    wchar_t *wide = widen(path);
    wchar_t *wide_mode = widen(mode);
    FILE *stream = strchr(mode, 'x') ? open_new(wide) : _wfopen(wide, wide_mode);
    free(wide_mode);
    free(wide);
    return stream;
}

FileInfo os_info(const char *path) {
    const int64_t ticks_to_1970 = 116444736000000000;
    const int64_t ticks_per_second = 10000000;
    const int64_t ns_per_tick = 100;
    WIN32_FILE_ATTRIBUTE_DATA data;
    wchar_t *wide = widen(path);
    const bool found = checked(GetFileAttributesExW(wide, GetFileExInfoStandard, &data));
    free(wide);
    if (string_equal_folded(path, "NUL"))
        return (FileInfo){.kind = FILE_SPECIAL};
    if (!found)
        return (FileInfo){.kind = FILE_MISSING};
    const FILETIME written = data.ftLastWriteTime;
    const int64_t ticks =
        (int64_t)((uint64_t)written.dwHighDateTime << HIGH_SHIFT | written.dwLowDateTime) -
        ticks_to_1970;
    return (FileInfo){data.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_REGULAR,
                      (uint64_t)data.nFileSizeHigh << HIGH_SHIFT | data.nFileSizeLow,
                      ticks / ticks_per_second, (int32_t)(ticks % ticks_per_second * ns_per_tick)};
}

bool os_can_write(const char *path) {
    wchar_t *wide = widen(path);
    const bool writable = _waccess(wide, W_OK) == 0;
    free(wide);
    return writable;
}

bool os_make_folder(const char *path) {
    wchar_t *wide = widen(path);
    const bool made = checked(CreateDirectoryW(wide, NULL));
    free(wide);
    return made;
}

bool os_remove(const char *path) {
    wchar_t *wide = widen(path);
    const bool removed = checked(DeleteFileW(wide));
    free(wide);
    return removed;
}

bool os_list(const char *folder, OsVisit visit, void *context) {
    WIN32_FIND_DATAW entry;
    char *pattern = string_printf("%s/*", folder);
    wchar_t *wide = widen(pattern);
    const HANDLE search = FindFirstFileW(wide, &entry);
    const bool opened = checked(search != INVALID_HANDLE_VALUE);
    for (bool more = opened; more; more = FindNextFileW(search, &entry)) {
        char *name = narrow(entry.cFileName);
        visit(context, name);
        free(name);
    }
    if (opened)
        FindClose(search);
    free(wide);
    free(pattern);
    return opened;
}

bool os_sync(FILE *stream) {
    return checked(FlushFileBuffers(handle_of(stream)));
}

/* A file cannot be replaced while anything has it open, as a virus scanner or another copy may for
 * a moment. */
bool os_replace(const char *from, const char *to) {
    wchar_t *wide_from = widen(from);
    wchar_t *wide_to = widen(to);
    bool moved = false;
    for (int i = 0; i < REPLACE_TRIES && !moved; i++) {
        if (i > 0)
            os_sleep(REPLACE_PAUSE_MS);
        moved = checked(
            MoveFileExW(wide_from, wide_to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
        if (!moved && errno != EACCES && errno != EBUSY)
            break;
    }
    free(wide_from);
    free(wide_to);
    return moved;
}

bool os_try_lock(FILE *stream) {
    OVERLAPPED start = {0};
    return checked(LockFileEx(
        handle_of(stream), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &start));
}

char *os_resolve(const char *path) {
    wchar_t *wide = widen(path);
    wchar_t *full = os_info(path).kind == FILE_MISSING ? NULL : _wfullpath(NULL, wide, 0);
    char *resolved = full ? narrow(full) : NULL;
    free(full);
    free(wide);
    return resolved;
}

char *os_environment(const char *name) {
    wchar_t *wide = widen(name);
    const wchar_t *value = _wgetenv(wide);
    free(wide);
    return value && value[0] ? narrow(value) : NULL;
}

bool os_is_terminal(FILE *stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode);
}

long os_process_id(void) {
    return (long)GetCurrentProcessId();
}

void os_sleep(int ms) {
    Sleep((DWORD)ms);
}

#endif
