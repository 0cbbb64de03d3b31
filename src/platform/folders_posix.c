#include "platform/folders.h"

#ifndef _WIN32

#include "base/buffer.h"
#include "base/file.h"
#include "base/path.h"
#include "base/str.h"

#include <string.h>

enum { LARGEST_USER_DIRS = 64 * KIB };

static const struct {
    const char *variable;
    const char *usual_name;
} USER_FOLDERS[] = {
    [FOLDER_DESKTOP] = {.variable = "XDG_DESKTOP_DIR", .usual_name = "Desktop"},
    [FOLDER_DOCUMENTS] = {.variable = "XDG_DOCUMENTS_DIR", .usual_name = "Documents"},
    [FOLDER_DOWNLOADS] = {.variable = "XDG_DOWNLOAD_DIR", .usual_name = "Downloads"},
};

static char *read_user_dirs(const char *home) {
    char *config = os_environment("XDG_CONFIG_HOME");
    char *path =
        config ? path_join(config, "user-dirs.dirs") : path_join(home, ".config/user-dirs.dirs");
    size_t length = 0;
    char *text = file_read(path, LARGEST_USER_DIRS, &length, NULL);
    free(path);
    free(config);
    return text;
}

/* The format allows "$HOME/name" and "/absolute/path", with a shell's backslashes. */
static char *expand(const char *value, const char *home) {
    static const char HOME[] = "$HOME";
    Buffer path = {0};
    if (string_starts_with(value, HOME)) {
        buffer_add(&path, home);
        value += strlen(HOME);
    } else if (value[0] != '/') {
        return NULL;
    }
    for (; *value && *value != '"' && *value != '\n'; value++) {
        if (value[0] == '\\' && value[1])
            value++;
        buffer_add_char(&path, *value);
    }
    return buffer_take(&path);
}

/* Desktops name these folders in the user's language, and list them in lines such as
 * XDG_DESKTOP_DIR="$HOME/Bureau". */
static char *find_listed(const char *variable, const char *home) {
    char *text = read_user_dirs(home);
    char *start = string_printf("%s=\"", variable);
    char *found = NULL;
    for (const char *line = text; line && !found; line = strchr(line, '\n')) {
        line += strspn(line, " \t\n");
        if (string_starts_with(line, start))
            found = expand(line + strlen(start), home);
    }
    free(start);
    free(text);
    return found;
}

char *folders_find(UserFolder folder) {
    char *home = os_environment("HOME");
    if (!home || folder == FOLDER_HOME)
        return home;
    char *path = find_listed(USER_FOLDERS[folder].variable, home);
    if (!path)
        path = path_join(home, USER_FOLDERS[folder].usual_name);
    free(home);
    return path;
}

/* Linux desktops put a user's own drives one level down, in a folder of that user's name. */
static void list_mounts(const char *folder, const char *user, DriveVisit visit, void *context) {
    FileNames names;
    file_list(folder, &names, NULL);
    for (size_t i = 0; i < names.count; i++) {
        char *path = path_join(folder, names.items[i]);
        if (user && string_equal(names.items[i], user))
            list_mounts(path, NULL, visit, context);
        else if (file_info(path).kind == FILE_FOLDER)
            visit(context, names.items[i], path);
        free(path);
    }
    file_names_free(&names);
}

void folders_list_drives(DriveVisit visit, void *context) {
    static const char *const MOUNT_FOLDERS[] = {"/media", "/run/media", "/mnt", "/Volumes"};
    char *user = os_environment("USER");
    visit(context, "Computer", "/");
    for (int i = 0; i < COUNT_OF(MOUNT_FOLDERS); i++)
        list_mounts(MOUNT_FOLDERS[i], user, visit, context);
    free(user);
}

bool folders_is_hidden(const char *path) {
    (void)path;
    return false;
}

#endif
