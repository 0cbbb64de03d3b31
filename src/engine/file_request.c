#include "engine/file_request.h"

#include "base/format.h"
#include "base/str.h"

#include <string.h>

static const char *copy_or_null(const char *text) {
    return text ? string_copy(text) : NULL;
}

FileRequest file_request_copy(const FileRequest *request) {
    FileRequest copy = *request;
    copy.title = copy_or_null(request->title);
    copy.verb = copy_or_null(request->verb);
    copy.extensions = copy_or_null(request->extensions);
    copy.folder = copy_or_null(request->folder);
    copy.suggested = copy_or_null(request->suggested);
    return copy;
}

/* The strings are const for the sake of those who only lend theirs. */
static void free_owned(const char *text) {
    const union {
        const char *lent;
        char *owned;
    } string = {.lent = text};
    free(string.owned);
}

void file_request_free(FileRequest *request) {
    free_owned(request->title);
    free_owned(request->verb);
    free_owned(request->extensions);
    free_owned(request->folder);
    free_owned(request->suggested);
    *request = (FileRequest){0};
}

bool extensions_match(const char *extensions, const char *name) {
    for (const char *at = extensions ? extensions : ""; *at; at += strspn(at, " ")) {
        const int length = (int)strcspn(at, " ");
        if (length > 0 && string_ends_with_folded(name, format_label("%.*s", length, at).text))
            return true;
        at += length;
    }
    return false;
}
