#include "games/karel/scene/lessons/autosave.h"

#include "base/str.h"
#include "games/karel/lessons/progress.h"

enum { PAUSE_MS = 700 };

static void replace(char **slot, const char *text) {
    char *copy = string_copy(text);
    free(*slot);
    *slot = copy;
}

static bool holds_copied_lesson(const KarelStudio *studio, const LessonAutosave *code) {
    return studio->code_is_lessons && studio->lesson == code->lesson &&
           studio->openings == code->openings;
}

static bool store_language(LessonAutosave *code, Language language) {
    Host *host = code->host;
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
static void store_copy(LessonAutosave *code) {
    bool stored = true;
    for (int i = 0; code->lesson && i < LANGUAGE_COUNT; i++)
        stored = store_language(code, (Language)i) && stored;
    code->due = 0;
    if (!stored && holds_copied_lesson(code->studio, code))
        code->studio->code_is_lessons = false;
}

/* A save that was only looked at must not replace later work. Yet it may be the last copy of its
 * own. */
static void keep_saved_code(const LessonAutosave *code, const Profile *profile) {
    char *stored[LANGUAGE_COUNT];
    karel_code_read(profile, code->lesson, stored);
    for (int i = 0; i < LANGUAGE_COUNT; i++) {
        const LessonCode saved = {
            .lesson = code->lesson, .language = (Language)i, .text = code->text[i]};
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

void karel_autosave_free(LessonAutosave *code) {
    for (int i = 0; i < LANGUAGE_COUNT; i++) {
        free(code->text[i]);
        free(code->base[i]);
        code->text[i] = NULL;
        code->base[i] = NULL;
    }
    code->lesson = NULL;
    code->due = 0;
}

void karel_autosave_close(LessonAutosave *code) {
    store_copy(code);
    if (code->lesson && code->from_save)
        keep_saved_code(code, code->host->profile);
    karel_autosave_free(code);
}

static void copy_code(LessonAutosave *code, const KarelStudio *studio) {
    for (int i = 0; i < LANGUAGE_COUNT; i++)
        replace(&code->text[i], karel_studio_code(studio, (Language)i));
    code->version = karel_studio_code_version(studio);
}

void karel_autosave_update(LessonAutosave *code) {
    const KarelStudio *studio = code->studio;
    const int64_t now = code->host->ui->now;
    if (code->lesson && !holds_copied_lesson(studio, code))
        karel_autosave_close(code);
    if (!code->lesson && studio->code_is_lessons) {
        code->lesson = studio->lesson;
        code->openings = studio->openings;
        code->from_save = false;
        copy_code(code, studio);
        for (int i = 0; i < LANGUAGE_COUNT; i++)
            code->base[i] = string_copy(code->text[i]);
    } else if (code->lesson && code->version != karel_studio_code_version(studio)) {
        copy_code(code, studio);
        code->due = now + PAUSE_MS;
    }
    if (code->due > 0 && now >= code->due)
        store_copy(code);
}

void karel_autosave_store_now(LessonAutosave *code) {
    karel_autosave_update(code);
    store_copy(code);
}

void karel_autosave_note_load(LessonAutosave *code) {
    karel_autosave_close(code);
    karel_autosave_update(code);
    code->from_save = true;
}
