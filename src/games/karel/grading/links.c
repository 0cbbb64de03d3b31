#include "games/karel/grading/links.h"

#include "base/file.h"
#include "base/os_identity.h"
#include "base/path.h"
#include "base/str.h"

#include <string.h>

char *karel_class_folder(const char *const *paths, size_t count) {
    const char *first = paths[0];
    if (count == 1 && file_info(first).kind == FILE_FOLDER)
        return string_copy(first);
    size_t length = strlen(first);
    for (size_t i = 1; i < count; i++) {
        while (strncmp(first, paths[i], length) != 0)
            length--;
    }
    while (length > 0 && !path_is_separator(first[length - 1]))
        length--;
    return string_copy_part(first, length);
}

/* `path` with its first `length` bytes replaced by what they link to; NULL if they are no link. */
static char *follow_part(const char *path, size_t length) {
    char *part = string_copy_part(path, length);
    char *target = os_link_target(part);
    char *followed = NULL;
    if (target) {
        const int folder = path_is_absolute(target) ? 0 : (int)(path_name(part) - part);
        followed = string_printf("%.*s%s%s", folder, part, target, path + length);
    }
    free(target);
    free(part);
    return followed;
}

char *karel_link_target(const char *class_folder, const char *path) {
    const size_t length = strlen(path);
    char *followed = NULL;
    for (size_t end = strlen(class_folder) + 1; !followed && end <= length; end++) {
        if (end == length || path_is_separator(path[end]))
            followed = follow_part(path, end);
    }
    char *real = followed ? os_resolve(followed) : NULL;
    if (!real)
        return followed;
    free(followed);
    return real;
}
