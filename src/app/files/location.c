#include "app/files/location.h"

#include "base/buffer.h"
#include "base/os.h"
#include "base/path.h"
#include "base/str.h"

#include <string.h>

static size_t name_length(const char *path) {
    size_t length = 0;
    while (path[length] && !path_is_separator(path[length]))
        length++;
    return length;
}

/* Of the part that ".." cannot leave, with its separator: "/", "C:/" or "//server/share/". */
static size_t root_length(const char *path) {
    size_t length = name_length(path);
#ifdef _WIN32
    if (path_is_separator(path[0]) && path_is_separator(path[1])) {
        length = 2 + name_length(path + 2);
        if (path[length])
            length += 1 + name_length(path + length + 1);
    }
#endif
    return path[length] ? length + 1 : length;
}

/* While it is built, a location ends in a separator. */
static void add_name(Buffer *location, size_t root, const char *name, size_t length) {
    const bool all_dots = strspn(name, ".") >= length;
    if (length > 2 || !all_dots) {
        buffer_add_bytes(location, name, length);
        buffer_add_char(location, '/');
    } else if (length == 2 && location->length > root) {
        size_t start = location->length - 1;
        while (location->chars[start - 1] != '/')
            start--;
        buffer_splice(location, start, location->length - start, "", 0);
    }
}

static char *respell(const char *path) {
    Buffer location = {0};
    const char *rest = path + root_length(path);
    for (const char *at = path; at < rest; at++)
        buffer_add_char(&location, path_is_separator(*at) ? '/' : *at);
    if (!string_ends_with_folded(buffer_text(&location), "/"))
        buffer_add_char(&location, '/');

    const size_t root = location.length;
    while (*rest) {
        const size_t length = name_length(rest);
        add_name(&location, root, rest, length);
        rest += rest[length] ? length + 1 : length;
    }
    if (location.length > root)
        buffer_splice(&location, location.length - 1, 1, "", 0);
    return buffer_take(&location);
}

char *location_of(const char *base, const char *path) {
    char *working = base || path_is_absolute(path) ? NULL : os_resolve(".");
    if (!base)
        base = working ? working : "/";
    char *whole = path_join(base, path);
    char *location = respell(whole);
    free(whole);
    free(working);
    return location;
}

char *location_parent(const char *location) {
    return location[root_length(location)] ? location_of(location, "..") : NULL;
}

bool location_is_within(const char *location, const char *folder) {
    const size_t length = strlen(folder);
    if (!string_starts_with(location, folder))
        return false;
    return location[length] == '\0' || location[length] == '/' || folder[length - 1] == '/';
}

const char *location_name(const char *location) {
    const char *name = path_name(location);
    return name[0] ? name : location;
}
