#include "games/karel/lessons/progress.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/path.h"
#include "base/str.h"
#include "games/karel/lang/compile.h"

#include <string.h>

/* Decoding can make three bytes of UTF-8 out of one of a file's. */
enum { CODE_MAX_BYTES = 3 * PROGRAM_MAX_BYTES };

/* Both files are {LESSON: {LANGUAGE: value}}. */
static bool check_entries(const cJSON *data, bool are_code, Error *error) {
    for (const cJSON *entry = data->child; entry; entry = entry->next) {
        if (!cJSON_IsObject(entry))
            return error_set(error, "\"%s\" is not an object", entry->string);
        for (Language i = 0; i < LANGUAGE_COUNT; i++) {
            const char *id = language_info(i)->id;
            const char *text;
            bool solved;
            if (!json_has(entry, id))
                continue;
            const bool valid = are_code ? json_get_string(entry, id, CODE_MAX_BYTES, &text, error)
                                        : json_get_bool(entry, id, &solved, error);
            if (!valid)
                return false;
        }
    }
    return true;
}

static bool check_solved(const cJSON *data, Error *error) {
    return check_entries(data, false, error);
}
static bool check_code(const cJSON *data, Error *error) {
    return check_entries(data, true, error);
}

static const ProfileFile SOLVED_FILE = {.name = "karel/solved", .check = check_solved};
static const ProfileFile CODE_FILE = {.name = "karel/code", .check = check_code};

static const cJSON *value_for(const cJSON *data, const Lesson *lesson, Language language) {
    return cJSON_GetObjectItemCaseSensitive(cJSON_GetObjectItemCaseSensitive(data, lesson->id),
                                            language_info(language)->id);
}

static void put_value(cJSON *data, const Lesson *lesson, Language language, cJSON *value) {
    cJSON *entry = cJSON_GetObjectItemCaseSensitive(data, lesson->id);
    json_put(entry ? entry : cJSON_AddObjectToObject(data, lesson->id), language_info(language)->id,
             value);
}

void karel_progress_read(LessonProgress *progress, const Profile *profile) {
    cJSON_Delete(progress->solved);
    progress->solved = profile_read(profile, &SOLVED_FILE);
}

void karel_progress_free(LessonProgress *progress) {
    cJSON_Delete(progress->solved);
    progress->solved = NULL;
}

static void add_solved(cJSON *data, void *context) {
    const LessonCode *solved = context;
    put_value(data, solved->lesson, solved->language, cJSON_CreateTrue());
}

void karel_progress_mark(LessonProgress *progress, const Profile *profile, const Lesson *lesson,
                         Language language) {
    LessonCode solved = {.lesson = lesson, .language = language};
    if (profile_update(profile, &SOLVED_FILE, add_solved, &solved))
        karel_progress_read(progress, profile);
    if (!progress->solved)
        progress->solved = cJSON_CreateObject();
    add_solved(progress->solved, &solved); /* it shows as solved even where the disk is full */
}

bool karel_progress_solved_in(const LessonProgress *progress, const Lesson *lesson,
                              Language language) {
    return cJSON_IsTrue(value_for(progress->solved, lesson, language));
}

bool karel_progress_solved(const LessonProgress *progress, const Lesson *lesson) {
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        if (karel_progress_solved_in(progress, lesson, language))
            return true;
    }
    return false;
}

int karel_progress_count(const LessonProgress *progress, const Course *course) {
    int count = 0;
    for (size_t i = 0; i < course->count; i++)
        count += karel_progress_solved(progress, &course->items[i]);
    return count;
}

const Course *karel_progress_course(const LessonProgress *progress, const Course *courses) {
    const Course *found = NULL;
    for (const Course *course = courses; course; course = course->next) {
        const bool has_more = karel_progress_count(progress, course) < (int)course->count;
        if (has_more && (!found || course->folder))
            found = course;
    }
    return found ? found : courses;
}

const Lesson *karel_progress_next(const LessonProgress *progress, const Course *course) {
    for (size_t i = 0; i < course->count; i++) {
        if (!karel_progress_solved(progress, &course->items[i]))
            return &course->items[i];
    }
    return course->items;
}

void karel_code_read(const Profile *profile, const Lesson *lesson, char *code[LANGUAGE_COUNT]) {
    cJSON *data = profile_read(profile, &CODE_FILE);
    for (Language i = 0; i < LANGUAGE_COUNT; i++) {
        const char *text = cJSON_GetStringValue(value_for(data, lesson, i));
        code[i] = text ? string_copy(text) : NULL;
    }
    cJSON_Delete(data);
}

char *karel_set_aside(const Profile *profile, const char *name, const char *extension,
                      const char *text) {
    char *stem = path_stem(path_check_name(path_name(name), NULL) ? name : "Karel");
    char *folder = profile_path(profile, CODE_ASIDE_FOLDER, "");
    char *path = string_printf("%s/%s-%016llx%s", folder, stem,
                               (unsigned long long)hash_string(0, text), extension);
    Error error;
    if (!file_make_folders(folder, &error) || !file_write(path, text, strlen(text), &error)) {
        if (profile->report)
            profile->report(profile->context, &error);
        free(path);
        path = NULL;
    }
    free(folder);
    free(stem);
    return path;
}

char *karel_code_set_aside(const Profile *profile, const LessonCode *code) {
    const char *starter = code->lesson->starter[code->language].name;
    return karel_set_aside(profile, starter ? starter : "Karel", language_extension(code->language),
                           code->text);
}

typedef struct {
    const Profile *profile;
    const LessonCode *code;
    char *displaced;
    bool stored;
} CodeUpdate;

static bool is_text(const char *a, const char *b) {
    return b && string_equal(a, b);
}

/* Another window may have stored other code since this one read its `base`. That code goes to a
 * file of its own first, and if it cannot, nothing is overwritten. */
static void store_code(cJSON *data, void *context) {
    CodeUpdate *update = context;
    const LessonCode *code = update->code;
    const char *stored_text = cJSON_GetStringValue(value_for(data, code->lesson, code->language));
    if (stored_text && !is_text(stored_text, code->base) && !is_text(stored_text, code->text) &&
        !is_text(stored_text, code->lesson->starter[code->language].text)) {
        update->displaced =
            karel_code_set_aside(update->profile, &(LessonCode){.lesson = code->lesson,
                                                                .language = code->language,
                                                                .text = stored_text,
                                                                .base = NULL});
        if (!update->displaced)
            return;
    }
    put_value(data, code->lesson, code->language, cJSON_CreateString(code->text));
    update->stored = true;
}

bool karel_code_keep(const Profile *profile, const LessonCode *code, char **displaced) {
    CodeUpdate update = {.profile = profile, .code = code, .displaced = NULL, .stored = false};
    const bool written = profile_update(profile, &CODE_FILE, store_code, &update);
    *displaced = update.displaced;
    return written && update.stored;
}
