#include "release/recording.h"

#include "base/file.h"
#include "base/path.h"
#include "base/str.h"

const char *const RELEASES[] = {"release-1"};
const int RELEASE_COUNT = COUNT_OF(RELEASES);

const char *recording_path(const char *release, const char *name) {
    return keep_until_exit(string_printf("%s/%s/%s", FIXTURES, release, name));
}

cJSON *recording_parse(const char *text) {
    Error error;
    cJSON *json = json_parse(text, strlen(text), &error);
    assert_ok(json != NULL, &error);
    return json;
}

void recording_copy(const char *from, const char *to) {
    Error error;
    if (file_info(from).kind != FILE_FOLDER) {
        assert_ok(file_write(to, file_text(from), file_info(from).size, &error), &error);
        return;
    }
    FileNames names;
    assert_ok(file_make_folders(to, &error), &error);
    assert_ok(file_list(from, &names, &error), &error);
    for (size_t i = 0; i < names.count; i++) {
        recording_copy(keep_until_exit(path_join(from, names.items[i])),
                       keep_until_exit(path_join(to, names.items[i])));
    }
    file_names_free(&names);
}

void assert_json_kept(const cJSON *recorded, const cJSON *now, const char *where) {
    if (!now)
        fail_msg("%s is gone", where);
    const bool objects = cJSON_IsObject(recorded) && cJSON_IsObject(now);
    const bool arrays = cJSON_IsArray(recorded) && cJSON_IsArray(now) &&
                        cJSON_GetArraySize(recorded) == cJSON_GetArraySize(now);
    if (!objects && !arrays) {
        if (!cJSON_Compare(recorded, now, true))
            fail_msg("%s was %s, and is %s", where, json_at(recorded, ""), json_at(now, ""));
        return;
    }
    int index = 0;
    for (const cJSON *item = recorded->child; item; item = item->next, index++) {
        const cJSON *other = objects ? cJSON_GetObjectItemCaseSensitive(now, item->string)
                                     : cJSON_GetArrayItem(now, index);
        char *inner = objects ? string_printf("%s.%s", where, item->string)
                              : string_printf("%s.%d", where, index);
        assert_json_kept(item, other, inner);
        free(inner);
    }
}
