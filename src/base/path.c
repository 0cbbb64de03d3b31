#include "base/path.h"

#include "base/str.h"

#include <string.h>

enum { LONGEST_NAME = 255 };

#ifdef _WIN32
static const char SEPARATORS[] = "/\\";
#else
static const char SEPARATORS[] = "/";
#endif

bool path_is_separator(char character) {
    return character != '\0' && strchr(SEPARATORS, character);
}

bool path_has_folder(const char *path) {
    return path_name(path) != path;
}

bool path_is_absolute(const char *path) {
#ifdef _WIN32
    if (path[0] && path[1] == ':')
        return true;
#endif
    return path_is_separator(path[0]);
}

const char *path_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !path_is_separator(name[-1]))
        name--;
    return name;
}

const char *path_extension(const char *path) {
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return dot && dot != name ? dot : name + strlen(name);
}

char *path_stem(const char *path) {
    const char *name = path_name(path);
    return string_copy_part(name, (size_t)(path_extension(path) - name));
}

char *path_folder(const char *path) {
    const size_t length = (size_t)(path_name(path) - path);
    return length == 0 ? string_copy(".") : string_copy_part(path, MAX(length - 1, 1));
}

char *path_join(const char *folder, const char *name) {
    if (!folder[0] || path_is_absolute(name))
        return string_copy(name);
    return string_printf("%s%s%s", folder, path_is_separator(folder[strlen(folder) - 1]) ? "" : "/",
                         name);
}

static bool is_device_name(const char *name) {
    static const char *const PLAIN[] = {"con", "prn", "aux", "nul"};
    static const char *const NUMBERED[] = {"com", "lpt"};
    const size_t length = strcspn(name, ".");
    const bool numbered = length > 0 && name[length - 1] >= '1' && name[length - 1] <= '9';
    char *word = string_copy_part(name, length - numbered);
    const int index = numbered ? string_index(word, NUMBERED, COUNT_OF(NUMBERED))
                               : string_index(word, PLAIN, COUNT_OF(PLAIN));
    free(word);
    return index >= 0;
}

bool path_check_name(const char *name, Error *error) {
    const size_t length = strlen(name);
    if (length == 0)
        return error_set(error, "Type a name for the file.");
    if (length > LONGEST_NAME)
        return error_set(error, "That name is too long for a file.");
    for (const char *at = name; *at; at++) {
        if ((unsigned char)*at < ' ')
            return error_set(error, "A file name cannot hold tabs or other control characters.");
        if (strchr("<>:\"/\\|?*", *at))
            return error_set(error, "A file name cannot hold the character %c", *at);
    }
    if (name[0] == '.')
        return error_set(error, "A file name cannot begin with a dot: the file would be hidden.");
    if (name[length - 1] == '.' || name[length - 1] == ' ')
        return error_set(error, "A file name cannot end with a dot or a space.");
    if (is_device_name(name))
        return error_set(error, "Windows keeps that name for a device. Choose another.");
    return true;
}
