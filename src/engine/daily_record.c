#include "engine/daily_record.h"

#include "base/date.h"
#include "base/file.h"
#include "base/str.h"
#include "base/utf8.h"

enum { LONGEST_ID = 31 };
static const char *const STATE_NAMES[TRY_STATE_COUNT] = {"none", "open", "won", "lost"};

typedef struct {
    int day;
    char game[LONGEST_ID + 1];
    FirstTry first;
} Entry;

typedef ARRAY(Entry) Entries;

struct DailyRecord {
    const Profile *profile;
    Entries entries; /* by day */
    bool fresh;
    FileInfo file; /* as it was when they were read */
};

static bool read_text(const cJSON *json, const char *key, char *out, size_t size, Error *error) {
    const char *text = "";
    if (!json_get_string(json, key, size - 1, &text, error))
        return false;
    utf8_copy(out, size, text);
    return true;
}

static bool read_try(const cJSON *json, FirstTry *first, Error *error) {
    int state = TRY_NONE;
    if (!json_get_choice(json, "state", STATE_NAMES, TRY_STATE_COUNT, &state, error))
        return false;
    *first = (FirstTry){.state = (TryState)state};
    return json_get_int(json, "moves", 0, INT32_MAX, &first->moves, error) &&
           json_get_bool(json, "aided", &first->aided, error) &&
           read_text(json, "text", first->text.text, LABEL_SIZE, error) &&
           read_text(json, "boast", first->boast.text, LABEL_SIZE, error) &&
           read_text(json, "picture", first->picture, TRY_PICTURE_SIZE, error);
}

static cJSON *write_try(const FirstTry *first) {
    cJSON *json = cJSON_CreateObject();
    json_add_string(json, "state", STATE_NAMES[first->state]);
    json_add_int(json, "moves", first->moves);
    json_add_bool(json, "aided", first->aided);
    json_add_string(json, "text", first->text.text);
    json_add_string(json, "boast", first->boast.text);
    json_add_string(json, "picture", first->picture);
    return json;
}

/* `entries` is NULL to check only. */
static bool read_days(const cJSON *data, Entries *entries, Error *error) {
    for (const cJSON *games = data->child; games; games = games->next) {
        Entry entry = {0};
        if (!date_parse(games->string, &entry.day, error))
            return false;
        if (!cJSON_IsObject(games))
            return error_set(error, "\"%s\" must be an object", games->string);
        for (const cJSON *game = games->child; game; game = game->next) {
            if (snprintf(entry.game, sizeof entry.game, "%s", game->string) > LONGEST_ID)
                return error_set(error, "a game's name under \"%s\" is too long", games->string);
            if (!read_try(game, &entry.first, error))
                return false;
            if (entries)
                ARRAY_PUSH(entries, entry);
        }
    }
    return true;
}

static bool check(const cJSON *data, Error *error) {
    return read_days(data, NULL, error);
}

static const ProfileFile RECORD_FILE = {.name = "daily", .check = check};

static int by_day(const void *a, const void *b) {
    return ((const Entry *)a)->day - ((const Entry *)b)->day;
}

static void sort(Entries *entries) {
    if (entries->count > 1)
        qsort(entries->items, entries->count, sizeof(Entry), by_day);
}

static void read_if_changed(DailyRecord *record) {
    if (record->fresh)
        return;
    record->fresh = true;
    char *path = profile_path(record->profile, RECORD_FILE.name, ".json");
    const FileInfo file = file_info(path);
    free(path);
    if (file.size == record->file.size && file.modified == record->file.modified &&
        file.modified_ns == record->file.modified_ns)
        return;
    cJSON *data = profile_read(record->profile, &RECORD_FILE);
    record->file = file;
    record->entries.count = 0;
    read_days(data, &record->entries, NULL);
    sort(&record->entries);
    cJSON_Delete(data);
}

DailyRecord *daily_record_create(const Profile *profile) {
    DailyRecord *record = NEW(DailyRecord);
    record->profile = profile;
    return record;
}

void daily_record_destroy(DailyRecord *record) {
    ARRAY_FREE(&record->entries);
    free(record);
}

void daily_record_refresh(DailyRecord *record) {
    record->fresh = false;
}

/* The position of the first entry of that day or a later one. */
static size_t start_of(DailyRecord *record, int day) {
    read_if_changed(record);
    size_t low = 0;
    size_t high = record->entries.count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (record->entries.items[middle].day < day)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static Entry *find(DailyRecord *record, const char *game, int day) {
    for (size_t i = start_of(record, day), end = start_of(record, day + 1); i < end; i++) {
        if (string_equal(record->entries.items[i].game, game))
            return &record->entries.items[i];
    }
    return NULL;
}

FirstTry daily_record_get(DailyRecord *record, const char *game, int day) {
    const Entry *entry = find(record, game, day);
    return entry ? entry->first : (FirstTry){.state = TRY_NONE};
}

static FirstTry merged(const FirstTry *stored, FirstTry newer) {
    newer.aided |= stored->aided;
    return first_try_has_ended(stored) ? *stored : newer;
}

static void store_entry(cJSON *data, void *context) {
    Entry *entry = context;
    const Label date = date_iso(entry->day);
    if (!json_has(data, date.text))
        json_put(data, date.text, cJSON_CreateObject());
    cJSON *games = cJSON_GetObjectItemCaseSensitive(data, date.text);
    const cJSON *game = cJSON_GetObjectItemCaseSensitive(games, entry->game);
    FirstTry stored;
    if (game && read_try(game, &stored, NULL))
        entry->first = merged(&stored, entry->first);
    json_put(games, entry->game, write_try(&entry->first));
}

/* Where the profile cannot be written, the try still holds for as long as the program runs. */
void daily_record_put(DailyRecord *record, const char *game, int day, const FirstTry *first) {
    if (!find(record, game, day)) {
        Entry added = {.day = day};
        snprintf(added.game, sizeof added.game, "%s", game);
        ARRAY_PUSH(&record->entries, added);
        sort(&record->entries);
    }
    Entry *entry = find(record, game, day);
    if (!entry)
        return;
    entry->first = merged(&entry->first, *first);
    profile_update(record->profile, &RECORD_FILE, store_entry, entry);
}

bool daily_record_is_played(DailyRecord *record, int day) {
    for (size_t i = start_of(record, day), end = start_of(record, day + 1); i < end; i++) {
        if (first_try_has_ended(&record->entries.items[i].first))
            return true;
    }
    return false;
}

/* From that day on, forwards or backwards. */
static int run_from(DailyRecord *record, int day, int step) {
    int count = 0;
    while (daily_record_is_played(record, day + count * step))
        count++;
    return count;
}

/* Days after today are there when the clock has gone back, as on a flight westwards. */
int daily_record_streak(DailyRecord *record, int today) {
    return run_from(record, today - 1, -1) + run_from(record, today, 1);
}

int daily_record_longest_streak(DailyRecord *record) {
    int longest = 0;
    for (size_t i = start_of(record, 0); i < record->entries.count;) {
        const int day = record->entries.items[i].day;
        const int run = run_from(record, day, 1);
        longest = MAX(longest, run);
        i = start_of(record, day + run + 1);
    }
    return longest;
}
