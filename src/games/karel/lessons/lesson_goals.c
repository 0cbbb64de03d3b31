/* Checks a teacher's worlds and goals, and makes the goals that are missing. */
#include "games/karel/lessons/lesson.h"

#include "base/str.h"
#include "games/karel/formats/kwld.h"
#include "games/karel/formats/reeborg.h"
#include "games/karel/formats/world_read.h"
#include "games/karel/formats/world_search.h"
#include "games/karel/formats/world_write.h"
#include "games/karel/goals/grade.h"
#include "games/karel/languages/source.h"
#include "games/karel/rules/chances.h"

#include <string.h>

static bool error_in_world(const char *part, const LessonWorld *world, int goal, Error *error) {
    char *path = string_printf("%s/%s%s", part, world->name, karel_world_suffix(world, goal).text);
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

static void write_other_format(const World *goal, Buffer *text) {
    if (goal->rules == RULES_OPEN) {
        kwld_write(goal, true, text);
        return;
    }
    reeborg_write(goal, NULL, text);
    cJSON *json = json_parse(text->chars, text->length, NULL);
    cJSON_DeleteItemFromObject(json, "robots");
    char *printed = json_print(json, true);
    buffer_clear(text);
    buffer_add(text, printed);
    free(printed);
    cJSON_Delete(json);
}

/* A goal without a Karel line lets Karel end anywhere. */
static char *write_without_karel(const World *goal) {
    Buffer text = {0};
    if (goal->rules == RULES_STANFORD)
        karel_world_write(goal, WORLD_DIALECT_JAVA, &text);
    else
        write_other_format(goal, &text);
    const char *line = strstr(buffer_text(&text), "\nKarel:");
    if (line)
        buffer_splice(&text, (size_t)(line - text.chars), 1 + strcspn(line + 1, "\n"), "", 0);
    return buffer_take(&text);
}

static bool complete_goal(const Lesson *lesson, char **text, const World *start, Error *error) {
    WorldFile goal = {0};
    bool fits = karel_world_read(*text, WORLD_DIALECT_JAVA, &goal, error);
    if (fits && !karel_goal_fits(&goal.world, start)) {
        fits = error_set(error, "this goal is %d x %d, but its world is %d x %d",
                         goal.world.avenues, goal.world.streets, start->avenues, start->streets);
    }
    if (fits && lesson->ends_anywhere && goal.places_karel) {
        free(*text);
        *text = write_without_karel(&goal.world);
    }
    world_free(&goal.world);
    return fits;
}

static bool complete_world(const Lesson *lesson, const char *part, LessonWorld *world,
                           Error *error) {
    Language language = LANGUAGE_DEFAULT;
    karel_lesson_first_language(lesson->solution, &language);
    const LessonProgram *solution = &lesson->solution[language];
    WorldFile start;
    if (!world->text)
        return true;
    if (!karel_world_read(world->text, language_dialect(language), &start, error))
        return error_in_world(part, world, -1, error);
    if (!start.world.goal.present && world_is_random(&start.world)) {
        world_free(&start.world);
        error_set(error, "a random world needs a \"goal\" of its own, since no one picture fits "
                         "every draw");
        return error_in_world(part, world, -1, error);
    }
    bool complete = world->goal || start.world.goal.present || !solution->text ||
                    solve_goal(solution, language, &start.world, world, error);
    if (complete && world->goal && !complete_goal(lesson, &world->goal, &start.world, error))
        complete = error_in_world(part, world, 0, error);
    for (size_t i = 0; complete && i < world->other_goals.count; i++) {
        complete = complete_goal(lesson, &world->other_goals.items[i], &start.world, error) ||
                   error_in_world(part, world, (int)i + 1, error);
    }
    world_free(&start.world);
    return complete;
}

bool karel_lesson_complete(Lesson *lesson, Error *error) {
    for (int i = 0; i < lesson->world_count; i++) {
        if (!complete_world(lesson, LESSON_WORLDS, &lesson->worlds[i], error))
            return false;
    }
    for (size_t i = 0; i < lesson->hidden.count; i++) {
        if (!complete_world(lesson, LESSON_HIDDEN, &lesson->hidden.items[i], error))
            return false;
    }
    return karel_lesson_finish(lesson, error);
}

Label karel_world_suffix(const LessonWorld *world, int goal) {
    const char *text = world->text ? world->text : world->goal;
    const char *extension = world_format_extension(world_format_of_text(text ? text : ""));
    if (goal > 0)
        return format_label(WORLD_GOAL_MARK "%d%s", goal + 1, extension);
    return format_label("%s%s", goal == 0 ? WORLD_GOAL_MARK : "", extension);
}
