#include "support/test.h"

#include "base/file.h"
#include "base/path.h"
#include "base/str.h"

static ARRAY(void *) kept;
static char *scratch;

static void remove_tree(const char *path);

static void remove_entry(void *folder, const char *name) {
    if (string_equal(name, ".") || string_equal(name, ".."))
        return;
    char *path = path_join(folder, name);
    remove_tree(path);
    free(path);
}

static void remove_tree(const char *path) {
    char *folder = string_copy(path);
    if (remove(path) != 0 && os_list(path, remove_entry, folder))
        remove(path);
    free(folder);
}

static void clean_up(void) {
    if (scratch)
        remove_tree(scratch);
    for (size_t i = 0; i < kept.count; i++)
        free(kept.items[i]);
    ARRAY_FREE(&kept);
}

void *keep_until_exit(void *block) {
    if (kept.count == 0)
        atexit(clean_up);
    ARRAY_PUSH(&kept, block);
    return block;
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (text && strstr(text, part))
        return;
    print_error("\"%s\" is not in \"%s\"\n", part, text ? text : "(null)");
    _fail(file, line);
}

void check_ok(bool succeeded, const Error *error, const char *file, int line) {
    char text[ERROR_TEXT_SIZE];
    if (succeeded)
        return;
    print_error("failed: %s\n", error_format(error, text, sizeof text));
    _fail(file, line);
}

const char *scratch_path(const char *name) {
    if (!scratch) {
        const char *temporary = getenv("TMPDIR");
        scratch = keep_until_exit(string_printf("%s/quadrille-test-%ld",
                                                temporary ? temporary : "/tmp", os_process_id()));
        remove_tree(scratch);
        assert_true(file_make_folders(scratch, NULL));
    }
    return keep_until_exit(path_join(scratch, name));
}

const char *scratch_file(const char *name, const char *text) {
    const char *path = scratch_path(name);
    assert_true(file_make_folders(keep_until_exit(path_folder(path)), NULL));
    FILE *stream = os_open(path, "wb");
    assert_non_null(stream);
    fputs(text, stream);
    fclose(stream);
    return path;
}

const char *file_text(const char *path) {
    Error error;
    size_t length = 0;
    char *bytes = file_read(path, (size_t)256 * MIB, &length, &error);
    assert_ok(bytes != NULL, &error);
    return keep_until_exit(bytes);
}

const char *json_at(const cJSON *json, const char *path) {
    while (json && *path) {
        const size_t length = strcspn(path, ".");
        const char *key = keep_until_exit(string_copy_part(path, length));
        json = cJSON_IsArray(json) ? cJSON_GetArrayItem(json, (int)strtol(key, NULL, 10))
                                   : cJSON_GetObjectItemCaseSensitive(json, key);
        path += length + (path[length] == '.');
    }
    return json ? keep_until_exit(cJSON_PrintUnformatted(json)) : "";
}

const char *json_text_at(const char *text, const char *path) {
    Error error;
    cJSON *json = json_parse(text, strlen(text), &error);
    assert_ok(json != NULL, &error);
    const char *value = json_at(json, path);
    cJSON_Delete(json);
    return value;
}
