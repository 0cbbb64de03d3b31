#include "games/karel/formats/world_format.h"

#include "base/str.h"
#include "games/karel/formats/kwld.h"

#include <string.h>

static const char *const EXTENSIONS[WORLD_FORMAT_COUNT] = {
    [WORLD_FORMAT_STANFORD] = WORLD_EXTENSION,
    [WORLD_FORMAT_KWLD] = ".kwld",
    [WORLD_FORMAT_REEBORG] = ".json",
};

const char *world_format_extension(WorldFormat format) {
    return EXTENSIONS[format];
}

bool world_format_of_file(const char *name, WorldFormat *format) {
    for (WorldFormat candidate = 0; candidate < WORLD_FORMAT_COUNT; candidate++) {
        if (!string_ends_with_folded(name, EXTENSIONS[candidate]))
            continue;
        if (format)
            *format = candidate;
        return true;
    }
    return false;
}

bool world_is_file_name(const char *name) {
    WorldFormat format;
    return world_format_of_file(name, &format) && format != WORLD_FORMAT_REEBORG;
}

WorldFormat world_format_of_text(const char *text) {
    if (text[strspn(text, " \t\n")] == '{' || strstr(text, "\"robots\":"))
        return WORLD_FORMAT_REEBORG;
    return kwld_recognize(text) ? WORLD_FORMAT_KWLD : WORLD_FORMAT_STANFORD;
}

WorldFormat world_format_of_world(const World *world) {
    switch (world->rules) {
    case RULES_OPEN: return WORLD_FORMAT_KWLD;
    case RULES_REEBORG: return WORLD_FORMAT_REEBORG;
    default: return WORLD_FORMAT_STANFORD;
    }
}
