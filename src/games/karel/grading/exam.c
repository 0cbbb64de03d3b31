#include "games/karel/grading/exam.h"

#include "base/format.h"
#include "base/path.h"
#include "base/str.h"
#include "base/text.h"
#include "games/karel/formats/world_folder.h"
#include "games/karel/formats/world_read.h"
#include "games/karel/formats/world_search.h"
#include "games/karel/rules/objects.h"

enum {
    EXAM_MAX_CORNERS = 16000000,
    STEPS_BETWEEN_CANCEL_CHECKS = 100000,
};

typedef struct {
    Exam *exam;
    const ExamRequest *request;
    char *folder;
    int64_t corners; /* of the worlds so far */
} Loading;

Machine *karel_exam_run(const Exam *exam, const Program *program, const World *start,
                        Progress progress) {
    uint64_t seed;
    return karel_exam_run_seeded(exam, program, start, progress, &seed);
}

Machine *karel_exam_run_seeded(const Exam *exam, const Program *program, const World *start,
                               Progress progress, uint64_t *seed) {
    *seed = exam->seed;
    Machine *machine = machine_new(program, start, *seed, exam->max_steps);
    for (int draws = 1; !progress_is_cancelled(progress);) {
        if (machine_run(machine, (MachineUntil){.budget = STEPS_BETWEEN_CANCEL_CHECKS}) !=
            STOP_ENDED) {
            machine_clear_output(machine);
            continue;
        }
        if (!karel_grade_draws_again(machine, draws))
            return machine;
        machine_free(machine);
        *seed = exam->seed + (uint64_t)draws++;
        machine = machine_new(program, start, *seed, exam->max_steps);
    }
    machine_free(machine);
    return NULL;
}

/* NULL, with an error, if the work is cancelled. */
static Machine *run_solution(const Loading *loading, const World *start, Error *error) {
    const ExamRequest *request = loading->request;
    Machine *machine = karel_exam_run(loading->exam, request->solution, start, request->progress);
    if (!machine)
        error_set(error, "grading was cancelled");
    return machine;
}

static bool error_in_world_file(const Loading *loading, const char *file, Error *error) {
    char *path = path_join(loading->folder, file);
    error_in_file(error, path);
    free(path);
    return false;
}

static void warn(const Loading *loading, const char *file, Error *warning) {
    error_at(warning, warning->line, "warning: %s", warning->message);
    error_in_world_file(loading, file, warning);
    loading->request->warn(loading->request->context, warning);
}

/* The caller frees the files whatever happens. */
static bool read_in_each_dialect(const Loading *loading, const char *file,
                                 WorldFile files[WORLD_DIALECT_COUNT], Error *error) {
    char *path = path_join(loading->folder, file);
    Text text = {0};
    bool read = text_read_file(path, WORLD_FILE_MAX_BYTES, &text, error);
    for (int i = 0; read && i < WORLD_DIALECT_COUNT; i++)
        read = karel_world_read(text.chars, (WorldDialect)i, &files[i], error);
    if (read && files[0].notice.message[0])
        warn(loading, file, &files[0].notice);
    text_free(&text);
    free(path);
    return read || error_in_world_file(loading, file, error);
}

static bool read_start(Loading *loading, const char *file, ExamWorld *world, Error *error) {
    WorldFile files[WORLD_DIALECT_COUNT] = {0};
    const bool read = read_in_each_dialect(loading, file, files, error);
    for (int i = 0; i < WORLD_DIALECT_COUNT; i++) {
        world->start[i] = files[i].world;
        if (read && loading->request->fills_bag)
            world_fill_bag(&world->start[i], loading->request->bag);
    }
    loading->corners += world_corners(&world->start[0]);
    if (!read || loading->corners <= EXAM_MAX_CORNERS)
        return read;
    error_set(error, "the worlds have more than %s corners together",
              format_count(EXAM_MAX_CORNERS).text);
    return error_in_world_file(loading, file, error);
}

static bool read_goal(const Loading *loading, const char *file, ExamWorld *world, Error *error) {
    WorldFile files[WORLD_DIALECT_COUNT] = {0};
    const bool read = read_in_each_dialect(loading, file, files, error);
    for (int i = 0; i < WORLD_DIALECT_COUNT; i++) {
        world->goal[i] =
            (KarelGoal){.world = files[i].world,
                        .places_karel = files[i].places_karel && !loading->request->end_anywhere};
    }
    const World *start = &world->start[0];
    const World *goal = &world->goal[0].world;
    if (!read || karel_goal_fits(goal, start))
        return read;
    error_set(error, "this goal is %d x %d, but its world is %d x %d", goal->avenues, goal->streets,
              start->avenues, start->streets);
    return error_in_world_file(loading, file, error);
}

/* The solution works on the piles as that dialect reads them, with the bag that it was written
 * for. */
static bool solve_goal(const Loading *loading, ExamWorld *world, WorldDialect dialect,
                       Error *error) {
    const Program *solution = loading->request->solution;
    World start = world->start[dialect];
    start.robot.bag = world->start[language_dialect(language_of_program(solution))].robot.bag;
    Machine *machine = run_solution(loading, &start, error);
    if (!machine)
        return false;
    world->goal[dialect] = (KarelGoal){.world = world_copy(machine_world(machine)),
                                       .places_karel = !loading->request->end_anywhere};
    Error fault;
    const MachineFault kind = machine_fault(machine, &fault);
    machine_free(machine);
    if (kind == FAULT_NONE)
        return true;
    error_at_column(error, fault.line, fault.column, "the solution fails in the world \"%s\": %s%s",
                    world->name, fault.message,
                    kind == FAULT_LIMIT ? "; --max-steps raises the limit" : "");
    return error_in_file(error, fault.file);
}

static bool compare_solution(const Loading *loading, const char *goal_file, const ExamWorld *world,
                             Error *error) {
    const Program *solution = loading->request->solution;
    const WorldDialect dialect = language_dialect(language_of_program(solution));
    Machine *machine = run_solution(loading, &world->start[dialect], error);
    if (!machine)
        return false;
    char *reason = karel_grade_reason(machine, &world->goal[dialect]);
    Error warning;
    error_set(&warning, "this file is used as the goal, but the solution does not meet it: %s",
              reason);
    if (*reason)
        warn(loading, goal_file, &warning);
    free(reason);
    machine_free(machine);
    return true;
}

static void leave_out(const Loading *loading, const WorldPair *pair) {
    const char *file = pair->world ? pair->world : pair->goal;
    Error warning;
    error_set(&warning, "left out, since there is no %s%s%s", pair->name,
              pair->world ? WORLD_GOAL_MARK : "", path_extension(file));
    warn(loading, file, &warning);
}

static void free_world(ExamWorld *world) {
    for (int dialect = 0; dialect < WORLD_DIALECT_COUNT; dialect++) {
        world_free(&world->start[dialect]);
        world_free(&world->goal[dialect].world);
    }
    free(world->name);
}

static bool add_world(Loading *loading, const WorldPair *pair, Error *error) {
    const bool has_solution = loading->request->solution != NULL;
    const bool lacks_goal = !pair->goal && !has_solution;
    if (!pair->world || (lacks_goal && world_is_file_name(pair->world))) {
        leave_out(loading, pair);
        return true;
    }
    ARRAY_PUSH(&loading->exam->worlds, (ExamWorld){.name = string_copy(pair->name)});
    ExamWorld *world = &ARRAY_LAST(&loading->exam->worlds);
    if (!read_start(loading, pair->world, world, error))
        return false;
    if (!pair->goal && world->start[0].goal.present) {
        for (WorldDialect dialect = 0; dialect < WORLD_DIALECT_COUNT; dialect++)
            world->goal[dialect] = karel_goal_built_in(&world->start[dialect]);
        return !has_solution || compare_solution(loading, pair->world, world, error);
    }
    if (lacks_goal) {
        leave_out(loading, pair);
        free_world(&ARRAY_POP(&loading->exam->worlds));
        return true;
    }
    if (!pair->goal) {
        for (WorldDialect dialect = 0; dialect < WORLD_DIALECT_COUNT; dialect++) {
            if (!solve_goal(loading, world, dialect, error))
                return false;
        }
        return true;
    }
    if (!read_goal(loading, pair->goal, world, error))
        return false;
    return !has_solution || compare_solution(loading, pair->goal, world, error);
}

static bool find_pairs(Loading *loading, WorldPairs *pairs, Error *error) {
    const char *folder = loading->request->folder;
    if (file_info(folder).kind == FILE_REGULAR) {
        return error_set(error,
                         "this is a file; name the folder of worlds first, then the submissions");
    }
    if (!karel_list_worlds(folder, pairs, error))
        return false;
    if (pairs->count == 0) {
        free(loading->folder);
        loading->folder = path_join(folder, "worlds");
        karel_list_worlds(loading->folder, pairs, NULL);
    }
    if (pairs->count == 0)
        return error_set(error, "this folder has no " WORLD_EXTENSION
                                " files, nor any .kwld or Reeborg .json world");
    return pairs->count <= EXAM_MAX_WORLDS ||
           error_set(error, "this folder has more than %d worlds", EXAM_MAX_WORLDS);
}

static bool add_other_goals(const Loading *loading, const WorldPair *pair, Error *error) {
    Exam *exam = loading->exam;
    if (exam->worlds.count == 0 || !string_equal(ARRAY_LAST(&exam->worlds).name, pair->name))
        return true; /* the world was left out */
    bool read = true;
    for (size_t i = 0; read && i < pair->other_goals.count; i++) {
        ExamWorld world = ARRAY_LAST(&exam->worlds);
        OtherGoal other = {.world = exam->worlds.count - 1};
        read = read_goal(loading, pair->other_goals.items[i], &world, error);
        for (int dialect = 0; dialect < WORLD_DIALECT_COUNT; dialect++)
            other.goal[dialect] = world.goal[dialect];
        ARRAY_PUSH(&exam->other_goals, other);
    }
    return read;
}

const KarelGoal *karel_exam_goal(const Exam *exam, const ExamWorld *world, WorldDialect dialect,
                                 const World *end) {
    for (size_t i = 0; i < exam->other_goals.count; i++) {
        const OtherGoal *other = &exam->other_goals.items[i];
        if (&exam->worlds.items[other->world] == world &&
            karel_goal_met(&other->goal[dialect], end))
            return &other->goal[dialect];
    }
    return &world->goal[dialect];
}

bool karel_exam_load(Exam *exam, const ExamRequest *request, Error *error) {
    *exam = (Exam){.max_steps = request->max_steps, .seed = request->seed};
    Loading loading = {
        .exam = exam, .request = request, .folder = string_copy(request->folder), .corners = 0};
    WorldPairs pairs = {0};
    bool loaded = find_pairs(&loading, &pairs, error);
    for (size_t i = 0; loaded && i < pairs.count; i++)
        loaded = add_world(&loading, &pairs.items[i], error) &&
                 add_other_goals(&loading, &pairs.items[i], error);
    if (loaded && exam->worlds.count == 0) {
        loaded = error_set(
            error,
            "no world here has a goal; put NAME_end.w beside each NAME.w, or give --solution");
    }
    karel_pairs_free(&pairs);
    free(loading.folder);
    return loaded || error_in_file(error, request->folder);
}

void karel_exam_free(Exam *exam) {
    for (size_t i = 0; i < exam->worlds.count; i++)
        free_world(&exam->worlds.items[i]);
    ARRAY_FREE(&exam->worlds);
    for (size_t i = 0; i < exam->other_goals.count; i++) {
        for (int dialect = 0; dialect < WORLD_DIALECT_COUNT; dialect++)
            world_free(&exam->other_goals.items[i].goal[dialect].world);
    }
    ARRAY_FREE(&exam->other_goals);
}
