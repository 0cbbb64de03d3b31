/* Carries the lesson's code from the editor to the profile. */
#include "games/karel/scene/lesson_parts.h"

#include "base/str.h"

enum { REST_MS = 700 };

static void replace(char **slot, const char *text) {
    char *copy = string_copy(text);
    free(*slot);
    *slot = copy;
}

static bool holds_copied_lesson(const KarelStudio *studio, const KeptCode *code) {
    return studio->code_is_lessons && studio->lesson == code->lesson &&
           studio->openings == code->openings;
}

static bool store_language(KarelScene *scene, Language language) {
    KeptCode *code = &scene->lessons.code;
    Host *host = scene->base.host;
    if (string_equal(code->text[language], code->base[language]))
        return true;
    const LessonCode edited = {.lesson = code->lesson,
                               .language = language,
                               .text = code->text[language],
                               .base = code->base[language]};
    char *displaced;
    const bool stored = karel_code_keep(host->profile, &edited, &displaced);
    if (stored)
        replace(&code->base[language], code->text[language]);
    if (displaced)
        host_toast(host,
                   "This lesson had other code too. It is kept in profile/" CODE_ASIDE_FOLDER ".");
    free(displaced);
    return stored;
}

/* Code that the profile cannot take becomes an ordinary unsaved program, which is not dropped
 * without asking. */
static void store_copy(KarelScene *scene) {
    KeptCode *code = &scene->lessons.code;
    bool stored = true;
    for (int i = 0; code->lesson && i < LANGUAGE_COUNT; i++)
        stored = store_language(scene, (Language)i) && stored;
    code->due = 0;
    if (!stored && holds_copied_lesson(&scene->studio, code))
        scene->studio.code_is_lessons = false;
}

/* A save that was only looked at must not replace later work. Yet it may be the last copy of its
 * own. */
static void keep_saved_code(const KeptCode *code, const Profile *profile) {
    char *stored[LANGUAGE_COUNT];
    karel_code_read(profile, code->lesson, stored);
    for (int i = 0; i < LANGUAGE_COUNT; i++) {
        const LessonCode saved = {
            .lesson = code->lesson, .language = (Language)i, .text = code->text[i], .base = NULL};
        const char *starter = code->lesson->starter[i].text;
        const bool is_work = !starter || !string_equal(saved.text, starter);
        char *path = NULL;
        if (is_work && !stored[i] && starter)
            karel_code_keep(profile, &saved, &path);
        else if (is_work && stored[i] && !string_equal(saved.text, stored[i]))
            path = karel_code_set_aside(profile, &saved);
        free(path);
        free(stored[i]);
    }
}

void karel_lesson_code_free(KeptCode *code) {
    for (int i = 0; i < LANGUAGE_COUNT; i++) {
        free(code->text[i]);
        free(code->base[i]);
    }
    *code = (KeptCode){0};
}

void karel_lesson_code_leave(KarelScene *scene) {
    KeptCode *code = &scene->lessons.code;
    store_copy(scene);
    if (code->lesson && code->from_save)
        keep_saved_code(code, scene->base.host->profile);
    karel_lesson_code_free(code);
}

static void copy_code(KeptCode *code, const KarelStudio *studio) {
    for (int i = 0; i < LANGUAGE_COUNT; i++)
        replace(&code->text[i], karel_studio_code(studio, (Language)i));
    code->version = karel_studio_code_version(studio);
}

void karel_lesson_code_watch(KarelScene *scene) {
    const KarelStudio *studio = &scene->studio;
    KeptCode *code = &scene->lessons.code;
    const int64_t now = scene->base.host->ui->now;
    if (code->lesson && !holds_copied_lesson(studio, code))
        karel_lesson_code_leave(scene);
    if (!code->lesson && studio->code_is_lessons) {
        *code = (KeptCode){.lesson = studio->lesson, .openings = studio->openings};
        copy_code(code, studio);
        for (int i = 0; i < LANGUAGE_COUNT; i++)
            code->base[i] = string_copy(code->text[i]);
    } else if (code->lesson && code->version != karel_studio_code_version(studio)) {
        copy_code(code, studio);
        code->due = now + REST_MS;
    }
    if (code->due > 0 && now >= code->due)
        store_copy(scene);
}

void karel_lesson_code_store(KarelScene *scene) {
    karel_lesson_code_watch(scene);
    store_copy(scene);
}

void karel_lessons_note_load(KarelScene *scene) {
    KeptCode *code = &scene->lessons.code;
    code->openings =
        scene->studio.openings + 1; /* whatever was copied, the editor no longer holds it */
    karel_lesson_code_watch(scene);
    code->from_save = true;
    karel_lesson_check_stop(&scene->lessons.check);
}
