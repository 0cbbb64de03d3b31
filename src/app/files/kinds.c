#include "app/files/kinds.h"

#include "base/array.h"
#include "base/path.h"
#include "base/str.h"
#include "engine/file_request.h"
#include "engine/save.h"
#include "games/games.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_USUAL_EXTENSION = 4 };

/* Common kinds that do not have the usual shape. */
static const char UNUSUAL_KINDS[] = ".7z .class .ipynb .numbers .pages .swift .xhtml";

bool kinds_next(const char **rest, Label *extension) {
    if (!*rest)
        return false;
    *rest += strspn(*rest, " ");
    const int length = (int)strcspn(*rest, " ");
    *extension = format_label("%.*s", length, *rest);
    *rest += length;
    return length > 0;
}

void kinds_spell_out(const char *extensions, Buffer *text) {
    ARRAY(Label) distinct = {0};
    for (Label extension; kinds_next(&extensions, &extension);) {
        bool is_new = true;
        for (size_t i = 0; i < distinct.count; i++)
            is_new &= !string_equal(distinct.items[i].text, extension.text);
        if (is_new)
            ARRAY_PUSH(&distinct, extension);
    }
    for (size_t i = 0; i < distinct.count; i++) {
        if (i > 0)
            buffer_add(text, i + 1 < distinct.count ? ", " : " or ");
        buffer_add(text, distinct.items[i].text);
    }
    ARRAY_FREE(&distinct);
}

static const FileType *find_type(const char *name) {
    for (int i = 0; i < games_count(); i++) {
        const Game *game = games_get(i);
        for (int type = 0; type < game->file_type_count; type++) {
            if (string_ends_with_folded(name, game->file_types[type].extension))
                return &game->file_types[type];
        }
    }
    return NULL;
}

/* A letter and up to three more letters or digits. */
static bool has_usual_shape(const char *ending) {
    static const char ALPHANUMERIC[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    const size_t length = strlen(ending);
    if (length == 0 || length > LONGEST_USUAL_EXTENSION)
        return false;
    return strspn(ending, ALPHANUMERIC) == length && !isdigit((unsigned char)ending[0]);
}

bool kind_is_named(const char *name) {
    const char *extension = path_extension(name);
    if (!extension[0])
        return false;
    return has_usual_shape(extension + 1) || kind_is_save(name) || find_type(name) ||
           extensions_match(UNUSUAL_KINDS, name);
}

bool kind_is_save(const char *name) {
    return string_ends_with_folded(name, SAVE_EXTENSION);
}

static Label describe_save(const char *path) {
    Label id;
    Label progress;
    const int game = save_peek(path, &id, &progress) ? games_find(id.text) : -1;
    if (game < 0)
        return format_label("Unreadable");
    const char *title = games_get(game)->title;
    return progress.text[0] ? format_label("%s · %s", title, progress.text)
                            : format_label("%s", title);
}

Label kind_describe(const char *path) {
    if (kind_is_save(path))
        return describe_save(path);
    const FileType *type = find_type(path);
    return format_label("%s", type ? type->description : "File");
}
