#include "games/karel/scene/files/open.h"

#include "base/str.h"
#include "games/karel/formats/world_read.h"
#include "games/karel/scene/files/known.h"
#include "games/karel/scene/files/reload.h"

OpenKind karel_kind_of_file(const char *path, const char *text) {
    const bool is_world = world_format_of_file(path, NULL) || karel_world_recognize(text);
    return is_world ? OPEN_WORLD : OPEN_PROGRAM;
}

static bool check_size(OpenKind kind, const Text *text, Error *error) {
    const size_t limit = kind == OPEN_WORLD ? WORLD_FILE_MAX_BYTES : PROGRAM_MAX_BYTES;
    return text->length <= limit ||
           error_set(error, "a %s can be at most %d MB", kind == OPEN_WORLD ? "world" : "program",
                     (int)(limit / MIB));
}

bool karel_check_file(const KarelStudio *studio, const char *path, const Text *text, Error *error) {
    const OpenKind kind = karel_kind_of_file(path, text->chars);
    if (!check_size(kind, text, error))
        return false;
    if (kind != OPEN_WORLD)
        return true;
    KarelStage stage = {0};
    const bool sound =
        karel_stage_open(&stage, path, text->chars, language_dialect(studio->language), error);
    karel_stage_free(&stage);
    return sound;
}

static bool open_as(KarelStudio *studio, OpenKind kind, const char *path, const char *text,
                    Error *error) {
    if (kind == OPEN_WORLD)
        return karel_studio_open_world(studio, path, text, error);
    if (kind == OPEN_PROGRAM)
        return karel_studio_open_program(studio, path, text, error);
    return karel_studio_open_assignment(studio, path, text, error);
}

bool karel_open_text(KarelStudio *studio, Host *host, OpenKind kind, const char *path,
                     const char *text, Error *error) {
    if (!open_as(studio, kind, path, text, error))
        return false;
    /* A world that a program has kept may still be one that only a saved game named. */
    if (studio->world_file.path && studio->choice != STAGE_CHOSEN)
        karel_remember_file(host->settings, studio->world_file.path);
    const KarelDraft *draft = karel_studio_draft(studio);
    if (kind != OPEN_WORLD && draft->on_disk) {
        karel_remember_file(host->settings, draft->name);
        karel_reload_if_changed(studio, host);
    }
    return true;
}

bool karel_open_path(KarelStudio *studio, Host *host, OpenKind kind, const char *path,
                     Error *error) {
    Text text;
    if (!text_read_file(path, WORLD_FILE_MAX_BYTES, &text, error))
        return false;
    const bool opened = check_size(kind, &text, error) &&
                        karel_open_text(studio, host, kind, path, text.chars, error);
    text_free(&text);
    return opened || error_in_file(error, path);
}
