#include "engine/seen.h"

#include "base/format.h"
#include "base/random.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* A mark is stored as its key and its value in hexadecimal, with a colon between. */
enum {
    WORD_DIGITS = 16,
    MARK_LENGTH = 2 * WORD_DIGITS + 1,
};

uint64_t seen_fold(uint64_t hash, uint64_t value) {
    Random first = random_seeded(hash);
    Random second = random_seeded(random_next(&first) ^ value);
    return random_next(&second);
}

static size_t position_of(const Seen *seen, uint64_t key) {
    size_t at = 0;
    while (at < seen->marks.count && seen->marks.items[at].key != key)
        at++;
    return at;
}

uint64_t seen_get(const Seen *seen, uint64_t key) {
    const size_t at = position_of(seen, key);
    return at < seen->marks.count ? seen->marks.items[at].value : SEEN_NOTHING;
}

void seen_put(Seen *seen, uint64_t key, uint64_t value) {
    if (seen_get(seen, key) == value)
        return;
    seen->changed = true;
    const size_t at = position_of(seen, key);
    if (at < seen->marks.count)
        ARRAY_REMOVE(&seen->marks, at);
    if (value == SEEN_NOTHING)
        return;
    if (seen->marks.count == SEEN_MOST_MARKS)
        ARRAY_REMOVE(&seen->marks, 0);
    ARRAY_PUSH(&seen->marks, (SeenMark){.key = key, .value = value});
}

bool seen_follow(Seen *seen, uint64_t key, uint64_t from, uint64_t to) {
    const uint64_t value = seen_get(seen, key);
    const bool follows = value == SEEN_NOTHING || (value == from && value != SEEN_SPOILED);
    seen_put(seen, key, follows ? to : SEEN_SPOILED);
    return follows;
}

static bool is_word(const char *text, char end) {
    return strspn(text, "0123456789abcdef") == WORD_DIGITS && text[WORD_DIGITS] == end;
}

/* `seen` is NULL only to check them. */
static bool read_marks(const cJSON *data, Seen *seen, Error *error) {
    const cJSON *marks = NULL;
    if (!json_get_array(data, "marks", 0, SEEN_MOST_MARKS, &marks, error))
        return false;
    for (const cJSON *item = marks->child; item; item = item->next) {
        const char *text = "";
        if (!json_as_string(item, "a mark", MARK_LENGTH, &text, error))
            return false;
        if (!is_word(text, ':') || !is_word(text + WORD_DIGITS + 1, '\0'))
            return error_set(error, "the mark \"%s\" is not two numbers of %d hexadecimal digits",
                             text, WORD_DIGITS);
        if (!seen)
            continue;
        const SeenMark mark = {
            .key = strtoull(text, NULL, HEXADECIMAL),
            .value = strtoull(text + WORD_DIGITS + 1, NULL, HEXADECIMAL),
        };
        ARRAY_PUSH(&seen->marks, mark);
    }
    return true;
}

static bool check(const cJSON *data, Error *error) {
    return read_marks(data, NULL, error);
}

static void write_marks(const Seen *seen, cJSON *data) {
    cJSON *marks = cJSON_CreateArray();
    for (size_t i = 0; i < seen->marks.count; i++) {
        const SeenMark mark = seen->marks.items[i];
        char text[MARK_LENGTH + 1];
        snprintf(text, sizeof text, "%016" PRIx64 ":%016" PRIx64, mark.key, mark.value);
        cJSON_AddItemToArray(marks, cJSON_CreateString(text));
    }
    json_put(data, "marks", marks);
}

typedef struct {
    void (*use)(Seen *seen, void *context);
    void *context;
} Visit;

static Seen visited(const cJSON *data, const Visit *visit) {
    Seen seen = {0};
    read_marks(data, &seen, NULL);
    visit->use(&seen, visit->context);
    return seen;
}

static void change(cJSON *data, void *context) {
    Seen seen = visited(data, context);
    write_marks(&seen, data);
    ARRAY_FREE(&seen.marks);
}

void seen_consult(const Profile *profile, const char *game, void (*use)(Seen *seen, void *context),
                  void *context) {
    const Label name = format_label("%s/seen", game);
    const ProfileFile file = {.name = name.text, .check = check};
    Visit visit = {.use = use, .context = context};
    cJSON *data = profile_read(profile, &file);
    Seen seen = visited(data, &visit);
    if (seen.changed)
        profile_update(profile, &file, change, &visit);
    ARRAY_FREE(&seen.marks);
    cJSON_Delete(data);
}
