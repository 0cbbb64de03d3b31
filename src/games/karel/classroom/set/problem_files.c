#include "games/karel/classroom/set/problem_files.h"

#include "base/path.h"
#include "base/str.h"
#include "base/utf8.h"

#include <string.h>

static bool starts_like_entry(const char *paragraph) {
    static const char *const KEYS[] = {"Title", "Chapter", "Task", "Idea", "Hint"};
    const size_t length = strcspn(paragraph, ":\n");
    char *word = string_copy_part(paragraph, length);
    char *key = string_trimmed(word);
    const bool is_key = paragraph[length] == ':' && string_index(key, KEYS, COUNT_OF(KEYS)) >= 0;
    free(key);
    free(word);
    return is_key;
}

/* A paragraph that would be read as a new entry is joined to the one before it. */
static void write_entry(const char *key, const char *text, bool has_paragraphs, Buffer *out) {
    if (!text)
        return;
    buffer_printf(out, "%s: ", key);
    for (const char *at = text; *at; at++) {
        if (*at != '\n')
            buffer_add_char(out, *at);
        else if (at[1] != '\n')
            buffer_add(out, has_paragraphs && !starts_like_entry(at + 1) ? "\n\n  " : " ");
    }
    buffer_add_char(out, '\n');
}

static char *write_description(const Lesson *problem) {
    Buffer out = {0};
    write_entry("Title", problem->title, false, &out);
    write_entry("Chapter", problem->chapter, false, &out);
    buffer_printf(&out, "Points: %s\n", karel_points_label(problem->points).text);
    write_entry("File", problem->file, false, &out);
    write_entry("End", problem->ends_anywhere ? "anywhere" : NULL, false, &out);
    if (karel_style_any(&problem->rules)) {
        buffer_add(&out, "Rules: ");
        karel_style_write(&problem->rules, &out);
        buffer_add_char(&out, '\n');
    }
    write_entry("Task", problem->task, true, &out);
    write_entry("Idea", problem->idea, true, &out);
    write_entry("Hint", problem->hint, true, &out);
    return buffer_take(&out);
}

static void add_file(PackedFiles *files, const char *folder, const char *part, const char *name,
                     const char *ending, const char *text) {
    if (!text)
        return;
    char *path = string_printf("%s/%s%s", part, name, ending);
    packed_files_add(files, folder, path, text);
    free(path);
}

void karel_problem_files(const Lesson *problem, const char *folder, FilesFor reader,
                         PackedFiles *files) {
    char *description = write_description(problem);
    packed_files_add(files, folder, LESSON_FILE, description);
    free(description);
    for (Language i = 0; i < LANGUAGE_COUNT; i++) {
        const LessonProgram *solution = &problem->solution[i];
        add_file(files, folder, "starter", problem->starter[i].name, "", problem->starter[i].text);
        if (reader == FILES_FOR_TEACHER)
            add_file(files, folder, "solution", solution->name, "", solution->text);
    }
    const int count =
        reader == FILES_FOR_STUDENTS ? problem->world_count : karel_lesson_all_worlds(problem);
    for (int i = 0; i < count; i++) {
        const LessonWorld *world = karel_lesson_world(problem, i);
        const char *part = i < problem->world_count ? LESSON_WORLDS : LESSON_HIDDEN;
        add_file(files, folder, part, world->name, karel_world_suffix(world, -1).text, world->text);
        add_file(files, folder, part, world->name, karel_world_suffix(world, 0).text, world->goal);
        for (size_t goal = 0; goal < world->other_goals.count; goal++) {
            add_file(files, folder, part, world->name,
                     karel_world_suffix(world, (int)goal + 1).text, world->other_goals.items[goal]);
        }
    }
}

bool karel_problem_copy(const Lesson *problem, Lesson *copy, Error *error) {
    PackedFiles files = {0};
    karel_problem_files(problem, NULL, FILES_FOR_TEACHER, &files);
    *copy = karel_lesson_begin(problem->folder_name);
    bool copied = true;
    for (size_t i = 0; copied && i < files.count; i++) {
        const PackedFile *file = &files.items[i];
        copied = karel_lesson_add(copy, file->name, file->bytes, file->length, error);
    }
    packed_files_free(&files);
    return copied;
}

bool karel_problem_complete(const Lesson *draft, Lesson *problem, Error *error) {
    bool complete = karel_problem_copy(draft, problem, error);
    if (complete && draft->doubt) {
        *error = *draft->doubt;
        complete = error_in_file(error, LESSON_FILE);
    }
    if (complete && karel_lesson_complete(problem, error))
        return true;
    char *path = error->file[0] ? path_join(draft->folder_name, error->file)
                                : string_copy(draft->folder_name);
    utf8_copy(error->file, sizeof error->file, path);
    free(path);
    return false;
}
