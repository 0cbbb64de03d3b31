#include "engine/settings.h"

#include "base/str.h"
#include "base/utf8.h"

static const ProfileFile FILE_OF_SETTINGS = {.name = "settings"};

struct Settings {
    const Profile *profile;
    cJSON *values;
    cJSON *changes; /* not yet written; null for a key to forget */
    bool changed;   /* since the last try at writing */
};

Settings *settings_open(const Profile *profile) {
    Settings *settings = NEW(Settings);
    *settings = (Settings){.profile = profile,
                           .values = profile_read(profile, &FILE_OF_SETTINGS),
                           .changes = cJSON_CreateObject()};
    return settings;
}

void settings_close(Settings *settings) {
    settings_flush(settings);
    cJSON_Delete(settings->values);
    cJSON_Delete(settings->changes);
    free(settings);
}

static const cJSON *find(const Settings *settings, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(settings->values, key);
}

int settings_int(const Settings *settings, const char *key, int low, int high, int fallback) {
    int value = fallback;
    if (find(settings, key))
        json_get_int(settings->values, key, low, high, &value, NULL);
    return value;
}

bool settings_bool(const Settings *settings, const char *key, bool fallback) {
    const cJSON *item = find(settings, key);
    return cJSON_IsBool(item) ? cJSON_IsTrue(item) : fallback;
}

const char *settings_text(const Settings *settings, const char *key, const char *fallback) {
    const cJSON *item = find(settings, key);
    return cJSON_IsString(item) ? item->valuestring : fallback;
}

int settings_choice(const Settings *settings, const char *key, const char *const *names, int count,
                    int fallback) {
    const int index = string_index(settings_text(settings, key, ""), names, count);
    return index >= 0 ? index : fallback;
}

static void store(cJSON *values, const char *key, const cJSON *item) {
    if (cJSON_IsNull(item))
        cJSON_DeleteItemFromObjectCaseSensitive(values, key);
    else
        json_put(values, key, cJSON_Duplicate(item, true));
}

static void set(Settings *settings, const char *key, cJSON *item) {
    const cJSON *before = find(settings, key);
    if (before ? cJSON_Compare(before, item, true) : cJSON_IsNull(item)) {
        cJSON_Delete(item);
        return;
    }
    store(settings->values, key, item);
    json_put(settings->changes, key, item);
    settings->changed = true;
}

void settings_set_int(Settings *settings, const char *key, int value) {
    set(settings, key, cJSON_CreateNumber(value));
}
void settings_set_bool(Settings *settings, const char *key, bool value) {
    set(settings, key, cJSON_CreateBool(value));
}

void settings_set_text(Settings *settings, const char *key, const char *value) {
    cJSON *item = value ? cJSON_CreateString(value) : cJSON_CreateNull();
    if (value)
        utf8_mend(item->valuestring);
    set(settings, key, item);
}

bool settings_changed(const Settings *settings) {
    return settings->changed;
}

static void apply_changes(cJSON *data, void *context) {
    const cJSON *changes = context;
    for (const cJSON *item = changes->child; item; item = item->next)
        store(data, item->string, item);
}

void settings_flush(Settings *settings) {
    settings->changed = false;
    if (!settings->changes->child ||
        !profile_update(settings->profile, &FILE_OF_SETTINGS, apply_changes, settings->changes))
        return;
    cJSON_Delete(settings->changes);
    settings->changes = cJSON_CreateObject();
}
