#include "games/karel/scene/files/known.h"

#include "base/buffer.h"

#include <string.h>

/* A path on each line, the latest first. */
static const char FILES_SETTING[] = "karel.files";

enum { MOST_FILES = 64 };

static size_t line_length(const char *line) {
    return strcspn(line, "\n");
}

static const char *next_line(const char *line) {
    const char *end = line + line_length(line);
    return *end ? end + 1 : end;
}

static bool line_is(const char *line, const char *path) {
    return line_length(line) == strlen(path) && strncmp(line, path, strlen(path)) == 0;
}

bool karel_knows_file(const Settings *settings, const char *path) {
    for (const char *line = settings_text(settings, FILES_SETTING, ""); *line;
         line = next_line(line)) {
        if (line_is(line, path))
            return true;
    }
    return false;
}

void karel_remember_file(Settings *settings, const char *path) {
    if (strchr(path, '\n'))
        return;
    Buffer list = {0};
    buffer_printf(&list, "%s\n", path);
    const char *line = settings_text(settings, FILES_SETTING, "");
    for (int count = 1; *line && count < MOST_FILES; line = next_line(line)) {
        if (line_is(line, path))
            continue;
        buffer_printf(&list, "%.*s\n", (int)line_length(line), line);
        count++;
    }
    settings_set_text(settings, FILES_SETTING, buffer_text(&list));
    buffer_free(&list);
}
