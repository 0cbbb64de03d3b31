#include "games/karel/studio/world_link.h"

#include "base/hash.h"
#include "base/path.h"
#include "base/str.h"
#include "base/text.h"
#include "games/karel/formats/world_export.h"
#include "games/karel/formats/world_read.h"

#include <string.h>

char *karel_whole_path(const char *path) {
    char *folder = path_folder(path);
    char *resolved = os_resolve(folder);
    char *whole = path_join(resolved ? resolved : folder, path_name(path));
    free(resolved);
    free(folder);
    return whole;
}

bool karel_same_stamp(FileInfo a, FileInfo b) {
    return a.kind == b.kind && a.size == b.size && a.modified == b.modified &&
           a.modified_ns == b.modified_ns;
}

void karel_link_free(WorldLink *link) {
    free(link->path);
    *link = (WorldLink){0};
}

void karel_link_set(WorldLink *link, const char *path, const char *text) {
    char *whole = file_info(path).kind == FILE_REGULAR ? karel_whole_path(path) : NULL;
    karel_link_free(link);
    if (whole)
        *link = (WorldLink){.path = whole, .text_hash = hash_string(0, text)};
}

void karel_link_poll(WorldLink *link) {
    if (!link->path)
        return;
    const FileInfo info = file_info(link->path);
    if (karel_same_stamp(info, link->stamp))
        return;
    link->stamp = info;
    Text text = {0};
    const bool same = info.kind == FILE_REGULAR &&
                      text_read_file(link->path, WORLD_FILE_MAX_BYTES, &text, NULL) &&
                      hash_string(0, text.chars) == link->text_hash;
    link->changed = info.kind != FILE_MISSING && !same;
    text_free(&text);
}

/* Python's library puts a semicolon after each corner, and Java's a space. */
static WorldDialect dialect_of(const char *text, WorldDialect otherwise) {
    if (strstr(text, ");"))
        return WORLD_DIALECT_PYTHON;
    return strstr(text, ") ") ? WORLD_DIALECT_JAVA : otherwise;
}

/* Copies the lines that start with `prefix`, in any case. A World has no place for them. */
static void copy_lines(const Text *old, const char *prefix, Buffer *out) {
    for (Line line = {0}; text_next_line(old, &line);) {
        const Line words = line_trim(line);
        char *start = string_copy_part(words.chars, MIN(words.length, strlen(prefix)));
        if (string_equal_folded(start, prefix))
            buffer_printf(out, "%.*s\n", (int)words.length, words.chars);
        free(start);
    }
}

static bool read_own_file(const WorldLink *link, const char *path, Text *text) {
    char *whole = karel_whole_path(path);
    const bool is_own = link->path && string_equal(whole, link->path);
    free(whole);
    return is_own && file_info(path).kind == FILE_REGULAR &&
           text_read_file(path, WORLD_FILE_MAX_BYTES, text, NULL);
}

char *karel_link_write(const WorldLink *link, const char *path, const World *world,
                       WorldDialect dialect, const char *source, Error *caveat, Error *error) {
    Text old = {0};
    Buffer text = {0};
    const bool is_own = read_own_file(link, path, &old);
    const bool keeps_lines = is_own && world_format_of_text(old.chars) == WORLD_FORMAT_STANFORD &&
                             world->rules == RULES_STANFORD;
    const WorldExport request = {.path = path,
                                 .dialect = is_own ? dialect_of(old.chars, dialect) : dialect,
                                 .source = is_own ? old.chars : source};
    if (keeps_lines)
        copy_lines(&old, "#", &text);
    karel_world_export(world, &request, &text, caveat);
    if (keeps_lines)
        copy_lines(&old, "Speed", &text);
    Buffer bytes = {0};
    text_encode(text.chars, text.length, old.form, &bytes);
    const bool written = file_write(path, bytes.chars, bytes.length, error);
    buffer_free(&bytes);
    text_free(&old);
    if (written)
        return buffer_take(&text);
    buffer_free(&text);
    return NULL;
}
