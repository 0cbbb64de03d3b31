#include "games/karel/classroom/set/assignment.h"

#include "base/path.h"
#include "base/str.h"
#include "base/utf8.h"
#include "games/karel/classroom/names.h"
#include "games/karel/classroom/set/problem_files.h"
#include "games/karel/formats/world_folder.h"
#include "games/karel/formats/world_read.h"
#include "games/karel/formats/world_search.h"

#include <ctype.h>
#include <string.h>

static bool has_problem(const Course *course, size_t count, const char *name) {
    for (size_t i = 0; i < count; i++) {
        if (string_equal_folded(karel_lesson_name(&course->items[i]), name))
            return true;
    }
    return false;
}

bool karel_assignment_complete(const Course *draft, Course *assignment, Error *error) {
    assignment->folder = draft->folder ? string_copy(draft->folder) : NULL;
    for (size_t i = 0; i < draft->count; i++) {
        const char *name = karel_lesson_name(&draft->items[i]);
        if (has_problem(draft, i, name))
            return error_set(error, "two problems have the name \"%s\"; rename one's folder", name);
        ARRAY_PUSH(assignment, (Lesson){0});
        if (!karel_problem_complete(&draft->items[i], &ARRAY_LAST(assignment), error))
            return false;
    }
    return draft->count > 0 || error_set(error, "the assignment has no problems yet");
}

/* A lone problem's folder is the assignment's, so its name is not said twice. */
static void locate_error(const Course *draft, const char *path, Error *error) {
    const char *name = draft->items[0].folder_name;
    const bool is_lone = draft->count == 1 && string_equal(path_name(draft->folder), name);
    char *folder = karel_is_lesson_file(path) ? path_folder(path) : string_copy(path);
    const char *rest = error->file + (is_lone && error->file[0] ? strlen(name) : 0);
    rest += path_is_separator(*rest);
    char *whole = *rest ? path_join(folder, rest) : string_copy(folder);
    utf8_copy(error->file, sizeof error->file, whole);
    free(whole);
    free(folder);
}

bool karel_assignment_open(Course *assignment, const char *path, Error *error) {
    Course draft = {0};
    bool opened = karel_course_read(&draft, path, error);
    if (opened && !karel_assignment_complete(&draft, assignment, error)) {
        locate_error(&draft, path, error);
        opened = false;
    }
    karel_course_free(&draft);
    return opened;
}

Label karel_assignment_name(const Course *assignment) {
    const char *folder = assignment->folder ? assignment->folder : "Assignment";
    char *name = archive_is_named(folder) ? path_stem(folder) : string_copy(path_name(folder));
    Label label = {0};
    utf8_mend(name);
    utf8_copy(label.text, sizeof label.text, name);
    free(name);
    return label;
}

double karel_assignment_points(const Course *assignment) {
    double points = 0;
    for (size_t i = 0; i < assignment->count; i++)
        points += assignment->items[i].points;
    return points;
}

/* Numbered, so that it sorts after the others, and with a name that none of them has. */
static char *new_folder_name(const Course *draft, const char *wanted) {
    char *words = karel_name_words(wanted);
    char *plain = karel_safe_file_name(words, "problem");
    free(words);
    for (char *at = plain; (at = strchr(at, ' '));)
        *at = '-';
    char *name = string_copy(plain);
    for (int copy = 2; has_problem(draft, draft->count, name); copy++) {
        free(name);
        name = string_printf("%s-%d", plain, copy);
    }
    char *folder_name = string_printf("%02zu-%s", draft->count + 1, name);
    free(name);
    free(plain);
    return folder_name;
}

Lesson *karel_assignment_add(Course *draft, const char *title, Error *error) {
    if (draft->count == COURSE_MAX_LESSONS) {
        error_set(error, "an assignment has at most %d problems", COURSE_MAX_LESSONS);
        return NULL;
    }
    char *folder_name = new_folder_name(draft, title);
    ARRAY_PUSH(draft, karel_lesson_begin(folder_name));
    free(folder_name);
    karel_problem_set_text(&ARRAY_LAST(draft).title, title);
    return &ARRAY_LAST(draft);
}

Lesson *karel_assignment_add_copy(Course *draft, const Lesson *lesson, Error *error) {
    Lesson source = *lesson; /* which may be one of the draft's, and so may move */
    Lesson *problem = karel_assignment_add(draft, karel_lesson_name(&source), error);
    if (!problem)
        return NULL;
    Lesson empty = *problem;
    source.folder_name = empty.folder_name;
    const bool copied = karel_problem_copy(&source, problem, error);
    karel_lesson_free(&empty);
    if (!copied)
        karel_assignment_remove(draft, draft->count - 1);
    return copied ? problem : NULL;
}

void karel_assignment_remove(Course *draft, size_t problem) {
    karel_lesson_free(&draft->items[problem]);
    ARRAY_REMOVE(draft, problem);
}

void karel_assignment_move(Course *draft, size_t from, size_t to) {
    const Lesson moved = draft->items[from];
    ARRAY_REMOVE(draft, from);
    memmove(draft->items + to + 1, draft->items + to, (draft->count++ - to) * sizeof moved);
    draft->items[to] = moved;
}

void karel_problem_set_text(char **slot, const char *text) {
    char *copy = text && *text ? string_copy(text) : NULL;
    free(*slot);
    *slot = copy;
}

/* BeeperLine.java or beeper_line.py, for the problem "beeper-line". */
static char *program_name_for(const Lesson *problem, Language language) {
    const bool camel = language_info(language)->spelling == SPELLING_CAMEL_CASE;
    const char *name = karel_lesson_name(problem);
    Buffer out = {0};
    for (const char *at = name; *at; at++) {
        if (*at != '-' && *at != ' ') {
            const bool starts_word = at == name || at[-1] == '-' || at[-1] == ' ';
            buffer_add_char(&out, camel && starts_word ? (char)toupper((unsigned char)*at) : *at);
        } else if (!camel) {
            buffer_add_char(&out, '_');
        }
    }
    buffer_add(&out, language_extension(language));
    return buffer_take(&out);
}

void karel_problem_set_program(Lesson *problem, LessonProgram programs[LANGUAGE_COUNT],
                               Language language, const char *text) {
    LessonProgram *program = &programs[language];
    karel_problem_set_text(&program->text, text);
    if (!program->text)
        karel_problem_set_text(&program->name, NULL);
    else if (!program->name)
        program->name = program_name_for(problem, language);
}

LessonWorld *karel_problem_world(Lesson *problem, int world) {
    return world < problem->world_count ? &problem->worlds[world]
                                        : &problem->hidden.items[world - problem->world_count];
}

static LessonWorld take_world(Lesson *problem, int world) {
    const LessonWorld taken = *karel_problem_world(problem, world);
    if (world >= problem->world_count) {
        ARRAY_REMOVE(&problem->hidden, (size_t)(world - problem->world_count));
        return taken;
    }
    size_t count = (size_t)problem->world_count;
    array_remove(problem->worlds, &count, (size_t)world, sizeof taken);
    problem->worlds[--problem->world_count] = (LessonWorld){0};
    return taken;
}

static int put_world(Lesson *problem, LessonWorld world, bool hidden) {
    const int first = hidden ? problem->world_count : 0;
    if (hidden)
        ARRAY_PUSH(&problem->hidden, world);
    else
        problem->world_count++;
    int at = (hidden ? karel_lesson_all_worlds(problem) : problem->world_count) - 1;
    for (;
         at > first && karel_name_order(karel_problem_world(problem, at - 1)->name, world.name) > 0;
         at--)
        *karel_problem_world(problem, at) = *karel_problem_world(problem, at - 1);
    *karel_problem_world(problem, at) = world;
    return at;
}

/* Whether a world of that name can go there. `moved` is the one that would, or -1 for a new one. */
static bool check_place(const Lesson *problem, int moved, const char *name, bool hidden,
                        Error *error) {
    if (!path_check_name(name, error))
        return false;
    char *file = string_printf("%s" WORLD_EXTENSION, name);
    const bool is_goal =
        string_ends_with_folded(file, WORLD_GOAL_SUFFIX) || karel_other_goal_name(file) > 0;
    free(file);
    if (is_goal || name[0] == '.')
        return error_set(error, "a world's name cannot begin with a dot or end in \"_end\"");
    int count = 0;
    for (int i = 0; i < karel_lesson_all_worlds(problem); i++) {
        if (i == moved || (i >= problem->world_count) != hidden)
            continue;
        if (string_equal_folded(karel_lesson_world(problem, i)->name, name))
            return error_set(error, "there is already a world called \"%s\"", name);
        count++;
    }
    const int most = hidden ? LESSON_MAX_HIDDEN : LESSON_MAX_WORLDS;
    return count < most ||
           error_set(error, "a problem has at most %d %sworlds", most, hidden ? "hidden " : "");
}

int karel_problem_add_world(Lesson *problem, const char *name, const char *text, bool hidden,
                            Error *error) {
    if (!check_place(problem, -1, name, hidden, error))
        return -1;
    return put_world(problem, (LessonWorld){.name = string_copy(name), .text = string_copy(text)},
                     hidden);
}

int karel_problem_rename_world(Lesson *problem, int world, const char *name, Error *error) {
    const bool hidden = world >= problem->world_count;
    if (!check_place(problem, world, name, hidden, error))
        return -1;
    LessonWorld taken = take_world(problem, world);
    karel_problem_set_text(&taken.name, name);
    return put_world(problem, taken, hidden);
}

int karel_problem_hide_world(Lesson *problem, int world, bool hidden, Error *error) {
    if (!check_place(problem, world, karel_problem_world(problem, world)->name, hidden, error))
        return -1;
    return put_world(problem, take_world(problem, world), hidden);
}

void karel_problem_remove_world(Lesson *problem, int world) {
    LessonWorld taken = take_world(problem, world);
    karel_lesson_world_release(&taken);
}

bool karel_problem_add_goal(LessonWorld *world, const char *text, Error *error) {
    if (world->other_goals.count + 1 == LESSON_MAX_GOALS)
        return error_set(error, "a world has at most %d goals", LESSON_MAX_GOALS);
    if (world->goal)
        ARRAY_PUSH(&world->other_goals, string_copy(text));
    else
        world->goal = string_copy(text);
    return true;
}

void karel_problem_remove_goal(LessonWorld *world, size_t goal) {
    if (goal > 0) {
        free(world->other_goals.items[goal - 1]);
        ARRAY_REMOVE(&world->other_goals, goal - 1);
        return;
    }
    free(world->goal);
    world->goal = world->other_goals.count > 0 ? world->other_goals.items[0] : NULL;
    if (world->goal)
        ARRAY_REMOVE(&world->other_goals, 0);
}
