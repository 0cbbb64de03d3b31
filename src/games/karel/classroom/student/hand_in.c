#include "games/karel/classroom/student/hand_in.h"

#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "games/karel/archive/archive.h"
#include "games/karel/classroom/names.h"
#include "games/karel/lang/compile.h"
#include "games/karel/lessons/progress.h"

void karel_hand_in_put(HandInItem *item, Language language, const char *text) {
    const LessonProgram *starter = &item->problem->starter[language];
    const LanguageInfo *info = language_info(language);
    LessonProgram *program = &item->programs[language];
    free(program->name);
    free(program->text);
    *program = (LessonProgram){0};
    if (!text || karel_same_code(text, starter->text ? starter->text : info->starter_text))
        return;
    program->name = string_copy(starter->name ? starter->name : info->starter_name);
    program->text = string_copy(text);
}

HandIn karel_hand_in_gather(const Profile *profile, const Course *course) {
    HandIn hand_in = {0};
    for (size_t i = 0; i < course->count; i++) {
        HandInItem item = {.problem = &course->items[i]};
        char *code[LANGUAGE_COUNT];
        karel_code_read(profile, item.problem, code);
        for (Language language = 0; language < LANGUAGE_COUNT; language++) {
            karel_hand_in_put(&item, language, code[language]);
            free(code[language]);
        }
        ARRAY_PUSH(&hand_in, item);
    }
    return hand_in;
}

static int merit(const Trial *trial) {
    return trial->tried + trial->compiles + 2 * trial->passed +
           (trial->compiles && trial->broken_rules == 0);
}

bool karel_hand_in_review(HandIn *hand_in, Progress progress) {
    for (size_t i = 0; i < hand_in->count; i++) {
        HandInItem *item = &hand_in->items[i];
        const int worlds = item->problem->world_count;
        item->trial = (Trial){.total = worlds, .first_failure = -1};
        for (Language language = 0; language < LANGUAGE_COUNT; language++) {
            const Trial trial =
                karel_trial(item->problem, worlds, language, &item->programs[language], progress);
            if (merit(&trial) > merit(&item->trial)) {
                item->trial = trial;
                item->language = language;
            }
        }
        item->is_starter = !item->trial.tried;
        if (!progress_report(progress, (double)(i + 1) / (double)hand_in->count))
            return false;
    }
    return true;
}

/* Releases the files. */
static bool pack(PackedFiles *files, const char *student, Buffer *out, Error *error) {
    bool packed = files->count > 0 || error_set(error, "there is no program to hand in yet");
    if (student && *student) {
        char *note = string_printf(HAND_IN_NAME_KEY " %s\n", student);
        packed_files_add(files, NULL, HAND_IN_NOTE, note);
        free(note);
    }
    packed = packed && archive_pack(files, out, error);
    packed_files_free(files);
    return packed;
}

bool karel_hand_in_pack(const HandIn *hand_in, const char *student, Buffer *out, Error *error) {
    PackedFiles files = {0};
    for (size_t i = 0; i < hand_in->count; i++) {
        const HandInItem *item = &hand_in->items[i];
        const LessonProgram *program = &item->programs[item->language];
        if (program->text)
            packed_files_add(&files, karel_lesson_name(item->problem), program->name,
                             program->text);
    }
    return pack(&files, student, out, error);
}

void karel_hand_in_free(HandIn *hand_in) {
    for (size_t i = 0; i < hand_in->count; i++) {
        for (Language language = 0; language < LANGUAGE_COUNT; language++)
            karel_hand_in_put(&hand_in->items[i], language, NULL);
    }
    ARRAY_FREE(hand_in);
}

bool karel_hand_in_pack_folder(const char *folder, const char *student, Buffer *out, Error *error) {
    FileNames names = {0};
    PackedFiles files = {0};
    bool read = file_list(folder, &names, error);
    for (size_t i = 0; read && i < names.count; i++) {
        char *path = path_join(folder, names.items[i]);
        if (language_of_file(path, NULL) && file_info(path).kind == FILE_REGULAR) {
            PackedFile file = {.name = string_copy(names.items[i])};
            file.bytes = file_read(path, PROGRAM_MAX_BYTES, &file.length, error);
            read = file.bytes != NULL;
            ARRAY_PUSH(&files, file);
        }
        free(path);
    }
    file_names_free(&names);
    read = read && pack(&files, student, out, error);
    packed_files_free(&files);
    return read;
}
