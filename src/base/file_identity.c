#include "base/file_identity.h"

#include "base/os_identity.h"
#include "base/path.h"
#include "base/str.h"

enum { MOST_LINKS = 40 };

static bool identities_equal(FileIdentity a, FileIdentity b) {
    return a.device == b.device && a.number == b.number;
}

/* The path at the end of a chain of links, which need not exist. */
static char *follow_links(const char *path) {
    char *current = string_copy(path);
    for (int i = 0; i < MOST_LINKS; i++) {
        char *target = os_link_target(current);
        if (!target)
            break;
        char *folder = path_folder(current);
        free(current);
        current = path_is_absolute(target) ? string_copy(target) : path_join(folder, target);
        free(folder);
        free(target);
    }
    return current;
}

static bool folder_identity(const char *path, FileIdentity *identity) {
    char *folder = path_folder(path);
    const bool found = os_identity(folder, identity);
    free(folder);
    return found;
}

/* A file that does not exist yet is known by its folder's identity and its own name. */
static bool is_same_new_file(const char *a, const char *b) {
    char *first = follow_links(a);
    char *second = follow_links(b);
    FileIdentity first_folder;
    FileIdentity second_folder;
    const bool same = os_same_name(path_name(first), path_name(second)) &&
                      folder_identity(first, &first_folder) &&
                      folder_identity(second, &second_folder) &&
                      identities_equal(first_folder, second_folder);
    free(second);
    free(first);
    return same;
}

bool file_is_same(const char *a, const char *b) {
    FileIdentity first;
    FileIdentity second;
    const bool first_exists = os_identity(a, &first);
    if (first_exists != os_identity(b, &second))
        return false;
    return first_exists ? identities_equal(first, second) : is_same_new_file(a, b);
}

bool file_is_stream(const char *path, FILE *stream) {
    FileIdentity named;
    FileIdentity opened;
    return os_identity(path, &named) && os_stream_identity(stream, &opened) &&
           identities_equal(named, opened);
}
