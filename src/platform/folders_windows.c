#include "platform/folders.h"

#ifdef _WIN32

#include "base/format.h"
#include "base/os_windows.h"

/* The shell's headers have a type with the name of our constant. */
#define DECIMAL WINDOWS_DECIMAL
#include <shlobj.h>
#undef DECIMAL

char *folders_find(UserFolder folder) {
    const KNOWNFOLDERID *const ids[] = {
        [FOLDER_HOME] = &FOLDERID_Profile,
        [FOLDER_DESKTOP] = &FOLDERID_Desktop,
        [FOLDER_DOCUMENTS] = &FOLDERID_Documents,
        [FOLDER_DOWNLOADS] = &FOLDERID_Downloads,
    };
    wchar_t *wide = NULL;
    const bool found = SUCCEEDED(SHGetKnownFolderPath(ids[folder], 0, NULL, &wide));
    char *path = found ? os_narrow(wide) : NULL;
    CoTaskMemFree(wide);
    return path;
}

/* No drive is touched: an empty card reader or a lost share can take seconds to answer. */
void folders_list_drives(DriveVisit visit, void *context) {
    const DWORD drives = GetLogicalDrives(); /* a bit for each letter, A lowest */
    for (int letter = 'A'; letter <= 'Z'; letter++) {
        if (drives >> (letter - 'A') & 1)
            visit(context, format_label("Drive %c:", letter).text,
                  format_label("%c:/", letter).text);
    }
}

bool folders_is_hidden(const char *path) {
    wchar_t *wide = os_widen(path);
    const DWORD attributes = GetFileAttributesW(wide);
    free(wide);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_HIDDEN);
}

#endif
