/* A teacher's course, read from the disk. */
#include "games/karel/lessons/lesson.h"

#include "base/path.h"
#include "base/str.h"
#include "base/utf8.h"
#include "games/karel/formats/world_folder.h"
#include "games/karel/formats/world_read.h"
#include "games/karel/formats/world_search.h"
#include "games/karel/formats/world_write.h"
#include "games/karel/goals/grade.h"
#include "games/karel/languages/source.h"

enum {
    COURSE_MAX_LESSONS = 200,
    COURSE_MAX_BYTES = 32 * MIB,
};

typedef struct {
    Course *course;
    size_t bytes; /* read so far */
} Loading;

typedef struct {
    const char *folder; /* the lesson's */
    Lesson *lesson;
    Loading *loading;
} Reading;

/* Puts the lesson's folder in front of the name in the error. */
static bool error_in_lesson(const Reading *reading, Error *error) {
    char *path =
        error->file[0] ? path_join(reading->folder, error->file) : string_copy(reading->folder);
    utf8_copy(error->file, sizeof error->file, path);
    free(path);
    return false;
}

/* `known_as` is its path within the lesson, in the letter case that lesson.h gives. */
static bool add_file(const Reading *reading, const char *path, const char *known_as, size_t limit,
                     Error *error) {
    if (file_info(path).kind != FILE_REGULAR)
        return true;
    reading->loading->bytes += (size_t)MIN(file_info(path).size, (uint64_t)limit);
    if (reading->loading->bytes > COURSE_MAX_BYTES) {
        error_set(error, "a course can be at most %d MB", COURSE_MAX_BYTES / MIB);
        return error_in_file(error, path);
    }
    size_t length = 0;
    char *bytes = file_read(path, limit, &length, error);
    const bool added =
        bytes && (karel_lesson_add(reading->lesson, known_as, bytes, length, error) ||
                  error_in_lesson(reading, error));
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
    *folder = karel_find_entry(reading->folder, part, FILE_FOLDER);
    const bool listed = !*folder || file_list(*folder, files, error);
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

/* `file` is NULL for the half of a pair that is missing. */
static bool add_world_file(const Reading *reading, const char *folder, const char *file,
                           const char *name, const char *ending, Error *error) {
    if (!file)
        return true;
    char *known_as = string_printf("worlds/%s%s", name, ending);
    const bool added = add_listed(reading, folder, file, known_as, WORLD_FILE_MAX_BYTES, error);
    free(known_as);
    return added;
}

static bool add_worlds(const Reading *reading, Error *error) {
    FileNames files = {0};
    char *folder;
    bool added = list_part(reading, "worlds", &folder, &files, error);
    WorldPairs pairs = karel_pair_worlds(&files);
    for (size_t i = 0; added && i < pairs.count; i++) {
        const WorldPair *pair = &pairs.items[i];
        added = add_world_file(reading, folder, pair->world, pair->name, WORLD_EXTENSION, error) &&
                add_world_file(reading, folder, pair->goal, pair->name, WORLD_GOAL_SUFFIX, error);
    }
    karel_pairs_free(&pairs);
    file_names_free(&files);
    free(folder);
    return added;
}

static bool error_in_world(const LessonWorld *world, const char *ending, Error *error) {
    char *path = string_printf("worlds/%s%s", world->name, ending);
    error_in_file(error, path);
    free(path);
    return false;
}

static bool solve_goal(const LessonProgram *solution, Language language, const World *start,
                       LessonWorld *world, Error *error) {
    char *name = string_printf("solution/%s", solution->name);
    KarelSource source;
    const CompileRequest request = {.name = name, .text = solution->text};
    bool solved = karel_source_compile(&source, language, &request, error);
    Machine *machine = solved ? machine_new(source.program, start, 0, GRADING_MAX_STEPS) : NULL;
    if (machine)
        machine_run(machine, (MachineUntil){0});
    if (machine && machine_fault(machine, error) != FAULT_NONE) {
        error_at_column(error, error->line, error->column,
                        "the solution fails in the world \"%s\": %s", world->name, error->message);
        solved = error_in_file(error, name);
    }
    Buffer goal = {0};
    if (solved)
        karel_world_write(machine_world(machine), language_dialect(language), &goal);
    world->goal = goal.chars;
    machine_free(machine);
    karel_source_free(&source);
    free(name);
    return solved;
}

static bool check_goal(const LessonWorld *world, const World *start, Error *error) {
    WorldFile goal = {0};
    bool fits = karel_world_read(world->goal, WORLD_DIALECT_JAVA, &goal, error);
    if (fits && (goal.world.avenues != start->avenues || goal.world.streets != start->streets)) {
        fits = error_set(error, "this goal is %d x %d, but its world is %d x %d",
                         goal.world.avenues, goal.world.streets, start->avenues, start->streets);
    }
    world_free(&goal.world);
    return fits || error_in_world(world, WORLD_GOAL_SUFFIX, error);
}

static bool complete_world(const Lesson *lesson, LessonWorld *world, Error *error) {
    Language language = LANGUAGE_DEFAULT;
    karel_lesson_first_language(lesson->solution, &language);
    const LessonProgram *solution = &lesson->solution[language];
    WorldFile start;
    if (!world->text)
        return true;
    if (!karel_world_read(world->text, language_dialect(language), &start, error))
        return error_in_world(world, WORLD_EXTENSION, error);
    const bool complete =
        world->goal ? check_goal(world, &start.world, error)
                    : !solution->text || solve_goal(solution, language, &start.world, world, error);
    world_free(&start.world);
    return complete;
}

static LessonProgram empty_program(Language language) {
    const LanguageInfo *info = language_info(language);
    return (LessonProgram){.name = string_copy(info->starter_name),
                           .text = string_copy(info->starter_text)};
}

/* The title joins the name, which could be that of any other teacher's lesson. The path is left
 * out, so that progress survives a move of the folder. */
static bool complete_lesson(Lesson *lesson, Error *error) {
    for (int i = 0; i < lesson->world_count; i++) {
        if (!complete_world(lesson, &lesson->worlds[i], error))
            return false;
    }
    if (!karel_lesson_finish(lesson, error))
        return false;
    const bool has_starter = karel_lesson_first_language(lesson->starter, NULL);
    for (int i = 0; !has_starter && i < LANGUAGE_COUNT; i++)
        lesson->starter[i] = empty_program((Language)i);
    char *name = lesson->id;
    lesson->id = string_printf("%s/%s", name, lesson->title);
    utf8_mend(lesson->id);
    free(name);
    return true;
}

/* A folder without a lesson.txt is passed over. */
static bool add_lesson(Loading *loading, const char *folder, Error *error) {
    Course *course = loading->course;
    char *description = karel_find_entry(folder, LESSON_FILE, FILE_REGULAR);
    if (!description)
        return true;
    Lesson lesson = karel_lesson_begin(path_name(folder));
    const Reading reading = {.folder = folder, .lesson = &lesson, .loading = loading};
    bool added = add_file(&reading, description, LESSON_FILE, PROGRAM_MAX_BYTES, error) &&
                 add_programs(&reading, "starter", error) &&
                 add_programs(&reading, "solution", error) && add_worlds(&reading, error) &&
                 (complete_lesson(&lesson, error) || error_in_lesson(&reading, error));
    if (added && karel_course_find(course, lesson.id))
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

bool karel_course_open(Course *course, const char *folder, Error *error) {
    course->folder = find_folder(folder);
    FileNames names = {0};
    Loading loading = {.course = course};
    bool opened =
        file_list(course->folder, &names, error) && add_lesson(&loading, course->folder, error);
    const bool is_course = course->count == 0;
    karel_sort_names(&names);
    for (size_t i = 0; opened && is_course && i < names.count; i++) {
        char *path = path_join(course->folder, names.items[i]);
        opened = add_lesson(&loading, path, error);
        free(path);
    }
    file_names_free(&names);
    if (opened && course->count == 0)
        opened = error_set(error, "there is no " LESSON_FILE " in this folder or in its folders");
    return opened || error_in_file(error, folder);
}
