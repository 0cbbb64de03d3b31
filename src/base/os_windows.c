#include "base/os.h"

#ifdef _WIN32

#include "base/os_identity.h"
#include "base/os_windows.h"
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

wchar_t *os_widen(const char *text) {
    const int length = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = memory_new((size_t)length + 1, sizeof(wchar_t));
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, length);
    return wide;
}

char *os_narrow(const wchar_t *wide) {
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
            argv[i] = os_narrow(wide[i]);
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
    wchar_t *wide = os_widen(path);
    wchar_t *wide_mode = os_widen(mode);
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
    wchar_t *wide = os_widen(path);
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

/* Opens a file or folder only to ask about it, following links. */
static HANDLE open_to_query(const char *path) {
    wchar_t *wide = os_widen(path);
    const HANDLE handle =
        CreateFileW(wide, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                    OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    free(wide);
    return handle;
}

static bool identity_of(HANDLE handle, FileIdentity *identity) {
    BY_HANDLE_FILE_INFORMATION info;
    if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileInformationByHandle(handle, &info))
        return false;
    identity->device = info.dwVolumeSerialNumber;
    identity->number = (uint64_t)info.nFileIndexHigh << HIGH_SHIFT | info.nFileIndexLow;
    return true;
}

bool os_identity(const char *path, FileIdentity *identity) {
    const HANDLE handle = open_to_query(path);
    if (handle == INVALID_HANDLE_VALUE)
        return false;
    const bool found = identity_of(handle, identity);
    CloseHandle(handle);
    return found;
}

bool os_stream_identity(FILE *stream, FileIdentity *identity) {
    return identity_of(handle_of(stream), identity);
}

/* The path of an open file, with every link followed and without the "\\?\" before a drive. */
static char *final_path(HANDLE handle) {
    static const char PREFIX[] = "\\\\?\\";
    const DWORD size = GetFinalPathNameByHandleW(handle, NULL, 0, 0);
    wchar_t *wide = memory_new((size_t)size + 1, sizeof(wchar_t));
    char *path = GetFinalPathNameByHandleW(handle, wide, size, 0) > 0 ? os_narrow(wide) : NULL;
    free(wide);
    if (path && string_starts_with(path, PREFIX) && strchr(path, ':'))
        memmove(path, path + strlen(PREFIX), strlen(path) - strlen(PREFIX) + 1);
    return path;
}

/* Links and junctions are reparse points. One that leads nowhere gives NULL. */
char *os_link_target(const char *path) {
    WIN32_FIND_DATAW entry;
    wchar_t *wide = os_widen(path);
    const HANDLE search = FindFirstFileW(wide, &entry);
    free(wide);
    if (search == INVALID_HANDLE_VALUE)
        return NULL;
    FindClose(search);
    if (!(entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) ||
        !IsReparseTagNameSurrogate(entry.dwReserved0)) {
        return NULL;
    }
    const HANDLE handle = open_to_query(path);
    if (handle == INVALID_HANDLE_VALUE)
        return NULL;
    char *target = final_path(handle);
    CloseHandle(handle);
    return target;
}

bool os_same_name(const char *a, const char *b) {
    return string_equal_folded(a, b);
}

bool os_can_write(const char *path) {
    wchar_t *wide = os_widen(path);
    const bool writable = _waccess(wide, W_OK) == 0;
    free(wide);
    return writable;
}

bool os_make_folder(const char *path) {
    wchar_t *wide = os_widen(path);
    const bool made = checked(CreateDirectoryW(wide, NULL));
    free(wide);
    return made;
}

bool os_remove(const char *path) {
    wchar_t *wide = os_widen(path);
    const bool removed = checked(DeleteFileW(wide));
    free(wide);
    return removed;
}

bool os_list(const char *folder, OsVisit visit, void *context) {
    WIN32_FIND_DATAW entry;
    char *pattern = string_printf("%s/*", folder);
    wchar_t *wide = os_widen(pattern);
    const HANDLE search = FindFirstFileW(wide, &entry);
    const bool opened = checked(search != INVALID_HANDLE_VALUE);
    for (bool more = opened; more; more = FindNextFileW(search, &entry)) {
        char *name = os_narrow(entry.cFileName);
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
    wchar_t *wide_from = os_widen(from);
    wchar_t *wide_to = os_widen(to);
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
    wchar_t *wide = os_widen(path);
    wchar_t *full = os_info(path).kind == FILE_MISSING ? NULL : _wfullpath(NULL, wide, 0);
    char *resolved = full ? os_narrow(full) : NULL;
    free(full);
    free(wide);
    return resolved;
}

char *os_environment(const char *name) {
    wchar_t *wide = os_widen(name);
    const wchar_t *value = _wgetenv(wide);
    free(wide);
    return value && value[0] ? os_narrow(value) : NULL;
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
