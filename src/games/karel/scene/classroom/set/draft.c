#include "games/karel/scene/classroom/set/draft.h"

#include "base/hash.h"
#include "engine/save.h"
#include "games/karel/classroom/set/problem_files.h"

#include <string.h>

enum {
    TEXT_COUNT = 6,
    MOST_FILES = (LESSON_MAX_WORLDS + LESSON_MAX_HIDDEN) * (LESSON_MAX_GOALS + 2),
};
static const char *const TEXT_KEYS[TEXT_COUNT] = {"title", "task", "chapter",
                                                  "idea",  "hint", "file"};

Lesson *karel_chosen_problem(const AssignmentDraft *draft) {
    return draft->course.count > 0 ? &draft->course.items[draft->problems.selected] : NULL;
}

const CheckedProblem *karel_chosen_check(const AssignmentDraft *draft) {
    return draft->course.count > 0 ? &draft->checks.problems.items[draft->problems.selected] : NULL;
}

static void drop_removal(AssignmentDraft *draft) {
    cJSON_Delete(ARRAY_LAST(&draft->removals).problem);
    draft->removals.count--;
}

/* Bringing a part back would undo the later change too. */
static void drop_removed_part(AssignmentDraft *draft) {
    if (draft->removals.count > 0 && !ARRAY_LAST(&draft->removals).whole)
        drop_removal(draft);
}

void karel_note_problem_change(AssignmentDraft *draft) {
    drop_removed_part(draft);
    draft->edited = true;
    karel_checks_forget(&draft->checks, &draft->course, draft->problems.selected,
                        draft->host->ui->now);
}

void karel_note_list_change(AssignmentDraft *draft) {
    drop_removed_part(draft);
    draft->edited = true;
    draft->problems.selected = MAX(0, MIN(draft->problems.selected, (int)draft->course.count - 1));
    karel_checks_forget(&draft->checks, &draft->course, -1, draft->host->ui->now);
}

static char **text_slot(Lesson *problem, int text) {
    char **const slots[TEXT_COUNT] = {&problem->title, &problem->task, &problem->chapter,
                                      &problem->idea,  &problem->hint, &problem->file};
    return slots[text];
}

/* The texts are kept apart from lesson.txt, which would tidy them and might refuse a half-typed
 * one. */
static cJSON *problem_to_json(Lesson problem) {
    cJSON *json = cJSON_CreateObject();
    json_add_string(json, "folder", problem.folder_name);
    for (int i = 0; i < TEXT_COUNT; i++) {
        char **slot = text_slot(&problem, i);
        if (*slot)
            json_add_string(json, TEXT_KEYS[i], *slot);
        *slot = NULL;
    }
    PackedFiles files = {0};
    karel_problem_files(&problem, NULL, FILES_FOR_TEACHER, &files);
    cJSON *list = cJSON_AddArrayToObject(json, "files");
    for (size_t i = 0; i < files.count; i++) {
        cJSON *file = cJSON_CreateObject();
        json_add_string(file, "name", files.items[i].name);
        json_add_string(file, "text", files.items[i].bytes);
        cJSON_AddItemToArray(list, file);
    }
    packed_files_free(&files);
    return json;
}

void karel_course_to_json(const Course *course, cJSON *json) {
    if (course->folder)
        json_add_string(json, "folder", course->folder);
    cJSON *problems = cJSON_AddArrayToObject(json, "problems");
    for (size_t i = 0; i < course->count; i++)
        cJSON_AddItemToArray(problems, problem_to_json(course->items[i]));
}

uint64_t karel_hash_of_folder(const char *folder) {
    Course course = {0};
    uint64_t hash = 0;
    const bool read = folder && karel_course_read(&course, folder, NULL);
    for (size_t i = 0; read && i < course.count; i++) {
        cJSON *json = problem_to_json(course.items[i]);
        char *text = json_print(json, false);
        hash = hash_string(hash, text);
        free(text);
        cJSON_Delete(json);
    }
    karel_course_free(&course);
    return hash;
}

static bool read_text(const cJSON *json, const char *key, char **slot, Error *error) {
    const char *text = NULL;
    if (json_has(json, key) && !json_get_string(json, key, SAVE_MAX_BYTES, &text, error))
        return false;
    karel_problem_set_text(slot, text);
    return true;
}

/* A save may come from anyone, and these names are later written to. */
static bool check_name(const char *name, int most_folders, Error *error) {
    const char *slash = strchr(name, '/');
    const char *last = slash && most_folders > 0 ? slash + 1 : name;
    if (name[0] == '.' || last[0] == '.' || strpbrk(last, "/\\"))
        return error_set(error, "the saved assignment has a file called \"%s\"", name);
    return true;
}

static bool problem_from_json(const cJSON *json, Course *course, Error *error) {
    const char *folder;
    const cJSON *files;
    if (!json_get_string(json, "folder", ERROR_FILE_SIZE, &folder, error) ||
        !check_name(folder, 0, error) ||
        !json_get_array(json, "files", 0, MOST_FILES, &files, error))
        return false;
    ARRAY_PUSH(course, karel_lesson_begin(folder));
    Lesson *problem = &ARRAY_LAST(course);
    for (const cJSON *file = files->child; file; file = file->next) {
        const char *name;
        const char *text;
        if (!json_get_string(file, "name", ERROR_FILE_SIZE, &name, error) ||
            !json_get_string(file, "text", SAVE_MAX_BYTES, &text, error) ||
            !check_name(name, 1, error) ||
            !karel_lesson_add(problem, name, text, strlen(text), error))
            return false;
    }
    bool read = true;
    for (int i = 0; read && i < TEXT_COUNT; i++)
        read = read_text(json, TEXT_KEYS[i], text_slot(problem, i), error);
    return read;
}

bool karel_course_from_json(const cJSON *json, Course *course, Error *error) {
    const cJSON *problems;
    if (!read_text(json, "folder", &course->folder, error) ||
        !json_get_array(json, "problems", 0, COURSE_MAX_LESSONS, &problems, error))
        return false;
    for (const cJSON *problem = problems->child; problem; problem = problem->next) {
        if (!problem_from_json(problem, course, error))
            return false;
    }
    return true;
}

Removal karel_removal_of(const AssignmentDraft *draft, bool whole, int world) {
    return (Removal){.problem = problem_to_json(*karel_chosen_problem(draft)),
                     .position = draft->problems.selected,
                     .whole = whole,
                     .world = world};
}

void karel_keep_removal(AssignmentDraft *draft, Removal removal) {
    ARRAY_PUSH(&draft->removals, removal);
}

/* A problem that was added since may have taken its name, so it is given a folder as a new one is.
 */
static bool rename_folder(cJSON *problem, Course *course, Error *error) {
    cJSON *folder = cJSON_GetObjectItemCaseSensitive(problem, "folder");
    Lesson old = karel_lesson_begin(folder->valuestring);
    const Lesson *added = karel_assignment_add(course, karel_lesson_name(&old), error);
    karel_lesson_free(&old);
    if (!added)
        return false;
    cJSON_SetValuestring(folder, added->folder_name);
    karel_assignment_remove(course, course->count - 1);
    return true;
}

bool karel_undo_removal(AssignmentDraft *draft, Error *error) {
    Course *course = &draft->course;
    const Removal removal = ARRAY_LAST(&draft->removals);
    const size_t count = course->count;
    if (removal.whole && !rename_folder(removal.problem, course, error))
        return false;
    if (!problem_from_json(removal.problem, course, error)) {
        if (course->count > count)
            karel_assignment_remove(course, count);
        return false;
    }
    if (!removal.whole)
        karel_assignment_remove(course, (size_t)removal.position);
    draft->problems.selected = MIN(removal.position, (int)course->count - 1);
    karel_assignment_move(course, course->count - 1, (size_t)draft->problems.selected);
    drop_removal(draft);
    karel_note_list_change(draft);
    return true;
}

void karel_forget_removals(AssignmentDraft *draft) {
    while (draft->removals.count > 0)
        drop_removal(draft);
    ARRAY_FREE(&draft->removals);
}
