#include "engine/save.h"

#include "base/file.h"
#include "base/str.h"

#include <string.h>

enum { PEEK_BYTES = 1024 };

static const char FORMAT[] = "quadrille";
static const char JSON_SPACE[] = " \t\r\n";

cJSON *save_wrap(const char *game, const char *progress, cJSON *state) {
    cJSON *document = cJSON_CreateObject();
    json_add_string(document, "format", FORMAT);
    json_add_int(document, "version", SAVE_VERSION);
    json_add_string(document, "game", game);
    json_add_string(document, "progress", progress);
    json_put(document, "state", state);
    return document;
}

bool save_write_text(const char *path, const char *text, Error *error) {
    const size_t length = strlen(text);
    if (length > SAVE_MAX_BYTES)
        error_set(error, "this game needs more than the %d MB that a save may hold",
                  SAVE_MAX_BYTES / MIB);
    else if (json_check_size(text, length, error))
        return file_write(path, text, length, error);
    return error_in_file(error, path);
}

bool save_write(const char *path, const cJSON *document, Error *error) {
    char *text = json_print(document, false);
    const bool written = save_write_text(path, text, error);
    free(text);
    return written;
}

static bool read_envelope(Save *save, Error *error) {
    const char *format = NULL;
    int version = 0;
    if (!json_get_string(save->document, "format", LABEL_SIZE, &format, NULL) ||
        !string_equal(format, FORMAT)) {
        return error_set(error, "this is not a Quadrille save: it lacks \"format\": \"quadrille\"");
    }
    if (!json_get_int(save->document, "version", 1, INT32_MAX, &version, error))
        return false;
    save->newer = version > SAVE_VERSION;
    if (save->newer) {
        return error_set(
            error, "this save is version %d, from a newer Quadrille; this one reads version %d",
            version, SAVE_VERSION);
    }
    return json_get_string(save->document, "game", LABEL_SIZE, &save->game, error) &&
           json_get_object(save->document, "state", &save->state, error);
}

bool save_parse(const Text *text, Save *save, Error *error) {
    *save = (Save){0};
    if (text->length == 0)
        return error_set(error, "this file is empty");
    save->document = json_parse(text->chars, text->length, error);
    if (save->document && read_envelope(save, error))
        return true;
    cJSON_Delete(save->document);
    *save = (Save){.newer = save->newer};
    return false;
}

bool save_read(const char *path, Save *save, Error *error) {
    Text text;
    *save = (Save){0};
    if (!text_read_file(path, SAVE_MAX_BYTES, &text, error))
        return false;
    const bool parsed = save_parse(&text, save, error);
    text_free(&text);
    return parsed || error_in_file(error, path);
}

void save_free(Save *save) {
    cJSON_Delete(save->document);
    *save = (Save){0};
}

/* The string after `"key":` in the start of a document. */
static bool peek_string(const char *head, const char *quoted_key, Label *value) {
    const char *at = strstr(head, quoted_key);
    if (!at)
        return false;
    at += strlen(quoted_key);
    cJSON *item = cJSON_ParseWithOpts(at + strspn(at, " \t\r\n:"), NULL, false);
    const bool found = cJSON_IsString(item);
    if (found)
        *value = format_label("%s", item->valuestring);
    cJSON_Delete(item);
    return found;
}

static bool names_format(const char *head) {
    Label format;
    return peek_string(head, "\"format\"", &format) && string_equal(format.text, FORMAT);
}

/* A key after the brace tells it from a maze typed as an array, {{1, 0}, {0, 1}}. */
static bool starts_object(const char *text) {
    text += strspn(text, JSON_SPACE);
    return text[0] == '{' && text[1 + strspn(text + 1, JSON_SPACE)] == '"';
}

Claim save_claim(const char *path, const Text *text) {
    if (string_ends_with_folded(path, SAVE_EXTENSION))
        return CLAIM_BY_NAME;
    if (!starts_object(text->chars))
        return CLAIM_NO;
    return names_format(text->chars) ? CLAIM_BY_NAME : CLAIM_PERHAPS;
}

bool save_peek(const char *path, Label *game, Label *progress) {
    char head[PEEK_BYTES];
    file_read_start(path, head, sizeof head);
    if (!peek_string(head, "\"progress\"", progress))
        *progress = (Label){.text = ""};
    return names_format(head) && peek_string(head, "\"game\"", game);
}
