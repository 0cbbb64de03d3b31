/* A teacher's course, read from a folder or a zip. */
#include "games/karel/lessons/lesson.h"

#include "base/path.h"
#include "base/str.h"
#include "base/utf8.h"
#include "games/karel/archive/file_tree.h"
#include "games/karel/formats/world_folder.h"
#include "games/karel/formats/world_read.h"
#include "games/karel/formats/world_search.h"
#include "games/karel/lang/compile.h"

enum {
    COURSE_MAX_BYTES = 32 * MIB,
    ZIP_WRAPPERS = 3, /* folders that a zip may put round its lessons */
};

typedef struct {
    Course *course;
    FileTree tree;
    bool completes; /* each lesson, for a student */
    size_t bytes;   /* read so far */
} Loading;

typedef struct {
    const char *folder; /* the lesson's */
    Lesson *lesson;
    Loading *loading;
} Reading;

/* Puts the lesson's folder in front of the name in the error. */
static bool error_in_lesson(const char *folder, Error *error) {
    char *path = error->file[0] ? path_join(folder, error->file) : string_copy(folder);
    utf8_copy(error->file, sizeof error->file, path);
    free(path);
    return false;
}

/* `known_as` is its path within the lesson, in the letter case that lesson.h gives. */
static bool add_file(const Reading *reading, const char *path, const char *known_as, size_t limit,
                     Error *error) {
    const FileInfo info = file_tree_info(&reading->loading->tree, path);
    if (info.kind != FILE_REGULAR)
        return true;
    reading->loading->bytes += (size_t)MIN(info.size, (uint64_t)limit);
    if (reading->loading->bytes > COURSE_MAX_BYTES) {
        error_set(error, "a course can be at most %d MB", COURSE_MAX_BYTES / MIB);
        return error_in_file(error, path);
    }
    size_t length = 0;
    char *bytes = file_tree_read(&reading->loading->tree, path, limit, &length, error);
    const bool added =
        bytes && (karel_lesson_add(reading->lesson, known_as, bytes, length, error) ||
                  error_in_lesson(reading->folder, error));
    free(bytes);
    return added;
}

static bool add_listed(const Reading *reading, const char *folder, const char *file,
                       const char *known_as, size_t limit, Error *error) {
    char *path = path_join(folder, file);
    const bool added = add_file(reading, path, known_as, limit, error);
    free(path);
    return added;
}

/* Gives the lesson's folder of that name, or NULL, and what is in it. */
static bool list_part(const Reading *reading, const char *part, char **folder, FileNames *files,
                      Error *error) {
    const FileTree *tree = &reading->loading->tree;
    *folder = file_tree_find(tree, reading->folder, part, FILE_FOLDER);
    const bool listed = !*folder || file_tree_list(tree, *folder, files, error);
    karel_sort_names(files);
    return listed;
}

static bool add_programs(const Reading *reading, const char *part, Error *error) {
    FileNames files = {0};
    char *folder;
    bool added = list_part(reading, part, &folder, &files, error);
    for (size_t i = 0; added && i < files.count; i++) {
        const char *file = files.items[i];
        if (!language_of_file(file, NULL))
            continue;
        char *known_as = string_printf("%s/%s", part, file);
        added = add_listed(reading, folder, file, known_as, PROGRAM_MAX_BYTES, error);
        free(known_as);
    }
    file_names_free(&files);
    free(folder);
    return added;
}

/* `file` is NULL for the half of a pair that is missing. It keeps its own extension. */
static bool add_world_file(const Reading *reading, const char *folder, const char *file,
                           const char *stem, const char *ending, Error *error) {
    if (!file)
        return true;
    char *known_as = string_printf("%s%s%s", stem, ending, path_extension(file));
    const bool added = add_listed(reading, folder, file, known_as, WORLD_FILE_MAX_BYTES, error);
    free(known_as);
    return added;
}

static bool add_worlds(const Reading *reading, const char *part, Error *error) {
    FileNames files = {0};
    char *folder;
    bool added = list_part(reading, part, &folder, &files, error);
    WorldPairs pairs = karel_pair_worlds(&files);
    for (size_t i = 0; added && i < pairs.count; i++) {
        const WorldPair *pair = &pairs.items[i];
        char *stem = string_printf("%s/%s", part, pair->name);
        added = add_world_file(reading, folder, pair->world, stem, "", error) &&
                add_world_file(reading, folder, pair->goal, stem, WORLD_GOAL_MARK, error);
        for (size_t goal = 0; added && goal < pair->other_goals.count; goal++) {
            added = add_world_file(reading, folder, pair->other_goals.items[goal], stem,
                                   format_label(WORLD_GOAL_MARK "%zu", goal + 2).text, error);
        }
        free(stem);
    }
    karel_pairs_free(&pairs);
    file_names_free(&files);
    free(folder);
    return added;
}

static LessonProgram empty_program(Language language) {
    const LanguageInfo *info = language_info(language);
    return (LessonProgram){.name = string_copy(info->starter_name),
                           .text = string_copy(info->starter_text)};
}

/* The title joins the name, which could be that of any other teacher's lesson. The path is left
 * out, so that progress survives a move of the folder. */
static void add_title_to_id(Lesson *lesson) {
    char *name = lesson->id;
    lesson->id = string_printf("%s/%s", name, lesson->title ? lesson->title : "");
    utf8_mend(lesson->id);
    free(name);
}

static bool complete_lesson(Lesson *lesson, Error *error) {
    if (!karel_lesson_complete(lesson, error))
        return false;
    const bool has_starter = karel_lesson_first_language(lesson->starter, NULL);
    for (int i = 0; !has_starter && i < LANGUAGE_COUNT; i++)
        lesson->starter[i] = empty_program((Language)i);
    add_title_to_id(lesson);
    return true;
}

/* A folder without a lesson.txt is passed over. */
static bool add_lesson(Loading *loading, const char *folder, Error *error) {
    Course *course = loading->course;
    char *description = file_tree_find(&loading->tree, folder, LESSON_FILE, FILE_REGULAR);
    if (!description)
        return true;
    const bool is_zip = loading->tree.zip_path && string_equal(folder, loading->tree.zip_path);
    char *name = is_zip ? path_stem(folder) : string_copy(path_name(folder));
    Lesson lesson = karel_lesson_begin(name);
    free(name);
    const Reading reading = {.folder = folder, .lesson = &lesson, .loading = loading};
    bool added =
        add_file(&reading, description, LESSON_FILE, PROGRAM_MAX_BYTES, error) &&
        add_programs(&reading, "starter", error) && add_programs(&reading, "solution", error) &&
        add_worlds(&reading, LESSON_WORLDS, error) && add_worlds(&reading, LESSON_HIDDEN, error);
    if (added && loading->completes)
        added = complete_lesson(&lesson, error) || error_in_lesson(folder, error);
    if (added && loading->completes && karel_course_find(course, lesson.id))
        added = error_set(error, "another lesson has the same name and title");
    if (added && course->count == COURSE_MAX_LESSONS) {
        added = error_set(error, "a course has at most %d lessons", COURSE_MAX_LESSONS);
    }
    ARRAY_PUSH(course, lesson);
    free(description);
    return added || error_in_file(error, folder);
}

/* Absolute, so that it can be found again from another working folder. */
static char *find_folder(const char *path) {
    char *folder = karel_is_lesson_file(path) ? path_folder(path) : string_copy(path);
    char *real = os_resolve(folder);
    if (!real)
        return folder;
    free(folder);
    return real;
}

/* The folder itself if it is a lesson, or else those in it. A zip may have folders round them. */
static bool add_lessons(Loading *loading, const char *folder, int wrappers, Error *error) {
    FileNames names = {0};
    bool opened =
        file_tree_list(&loading->tree, folder, &names, error) && add_lesson(loading, folder, error);
    const bool is_course = loading->course->count == 0;
    karel_sort_names(&names);
    for (size_t i = 0; opened && is_course && i < names.count; i++) {
        char *path = path_join(folder, names.items[i]);
        opened = add_lesson(loading, path, error);
        free(path);
    }
    for (size_t i = 0; opened && wrappers > 0 && !loading->course->count && i < names.count; i++) {
        char *path = path_join(folder, names.items[i]);
        opened = add_lessons(loading, path, wrappers - 1, error);
        free(path);
    }
    file_names_free(&names);
    return opened;
}

static bool load_course(Course *course, const char *folder, bool completes, Error *error) {
    course->folder = find_folder(folder);
    Loading loading = {.course = course, .completes = completes};
    bool opened = file_tree_open(&loading.tree, course->folder, error);
    const bool is_zip = loading.tree.zip_path != NULL;
    opened = opened && add_lessons(&loading, course->folder, is_zip ? ZIP_WRAPPERS : 0, error);
    file_tree_close(&loading.tree);
    if (opened && course->count == 0) {
        opened = error_set(error, "there is no " LESSON_FILE " in this %s or in its folders",
                           is_zip ? "zip" : "folder");
    }
    return opened || error_in_file(error, folder);
}

bool karel_course_open(Course *course, const char *folder, Error *error) {
    return load_course(course, folder, true, error);
}

bool karel_course_read(Course *course, const char *folder, Error *error) {
    return load_course(course, folder, false, error);
}

bool karel_course_list(Course *course, const char *folder, Error *error) {
    const bool read = karel_course_read(course, folder, error);
    for (size_t i = 0; read && i < course->count; i++)
        add_title_to_id(&course->items[i]);
    return read;
}
