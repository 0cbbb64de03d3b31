#include "app/files/recent.h"

#include "app/files/kinds.h"
#include "app/files/location.h"
#include "base/path.h"
#include "base/str.h"
#include "engine/save.h"

#include <ctype.h>
#include <string.h>

enum { MOST_RECENT = 30 };

/* A path on each line. */
static const char RECENT_KEY[] = "files.recent";
/* For Load, which takes every kind. */
static const char LOAD_KEY[] = "files.last";
/* For a request of a folder. */
static const char FOLDER_KEY[] = "files.last-folder";

/* "files.last.java" */
static Label key_of_kind(const char *extension) {
    Label key = format_label("%s%s", LOAD_KEY, extension);
    for (char *at = key.text; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    return key;
}

FileNames recent_paths(const Settings *settings) {
    FileNames paths = {0};
    const char *rest = settings_text(settings, RECENT_KEY, "");
    while (*rest && paths.count < MOST_RECENT) {
        const size_t length = strcspn(rest, "\n");
        char *line = string_copy_part(rest, length);
        if (path_is_absolute(line))
            ARRAY_PUSH(&paths, location_of(NULL, line));
        free(line);
        rest += rest[length] ? length + 1 : length;
    }
    return paths;
}

static void put_first(Settings *settings, const char *location) {
    FileNames paths = recent_paths(settings);
    Buffer text = {0};
    int count = 1;
    buffer_printf(&text, "%s\n", location);
    for (size_t i = 0; i < paths.count && count < MOST_RECENT; i++) {
        if (!string_equal(paths.items[i], location)) {
            buffer_printf(&text, "%s\n", paths.items[i]);
            count++;
        }
    }
    settings_set_text(settings, RECENT_KEY, buffer_text(&text));
    buffer_free(&text);
    file_names_free(&paths);
}

void recent_rename(Settings *settings, const char *from, const char *to) {
    FileNames paths = recent_paths(settings);
    Buffer text = {0};
    for (size_t i = 0; i < paths.count; i++)
        buffer_printf(&text, "%s\n", string_equal(paths.items[i], from) ? to : paths.items[i]);
    settings_set_text(settings, RECENT_KEY, buffer_text(&text));
    buffer_free(&text);
    file_names_free(&paths);
}

static void note_folder(Settings *settings, const char *location, FileUse use) {
    char *folder = location_parent(location);
    if (!folder)
        return;
    const bool is_save = kind_is_save(location);
    if (use == FILE_WAS_OPENED || is_save)
        settings_set_text(settings, LOAD_KEY, folder);
    /* Opening a friend's save from Downloads must not send one's own there. */
    const bool moves_kind = use == FILE_WAS_WRITTEN || !is_save;
    if (file_info(location).kind == FILE_FOLDER)
        settings_set_text(settings, FOLDER_KEY, folder);
    else if (moves_kind && kind_is_named(location))
        settings_set_text(settings, key_of_kind(path_extension(location)).text, folder);
    free(folder);
}

void recent_note(Settings *settings, const char *path, FileUse use) {
    char *location = location_of(NULL, path);
    if (!strchr(location, '\n'))
        put_first(settings, location);
    note_folder(settings, location, use);
    free(location);
}

static char *stored_folder(const Settings *settings, const char *key) {
    const char *folder = settings_text(settings, key, "");
    const bool exists = path_is_absolute(folder) && file_info(folder).kind == FILE_FOLDER;
    return exists ? location_of(NULL, folder) : NULL;
}

char *recent_folder(const Settings *settings, FilePurpose purpose, const char *extensions) {
    if (purpose == FOLDER_TO_OPEN)
        return stored_folder(settings, FOLDER_KEY);
    if (purpose == FILE_TO_OPEN && extensions_match(extensions, SAVE_EXTENSION))
        return stored_folder(settings, LOAD_KEY);
    char *folder = NULL;
    for (Label extension; !folder && kinds_next(&extensions, &extension);)
        folder = stored_folder(settings, key_of_kind(extension.text).text);
    return folder;
}
