#include "games/karel/studio/folder_check.h"

#include "base/file_identity.h"
#include "base/path.h"
#include "base/str.h"
#include "games/karel/formats/world_read.h"
#include "games/karel/formats/world_search.h"
#include "games/karel/grading/exam.h"
#include "games/karel/studio/program_folder.h"

#include <string.h>

enum { MOST_CORNERS_KEPT = 2000000 };

static void release_run(FolderCheck *check) {
    machine_free(check->machine);
    check->machine = NULL;
    check->draws = 0;
    karel_stage_free(&check->stage);
}

static void free_result(WorldResult *result) {
    free(result->name);
    free(result->path);
    free(result->detail);
    world_free(&result->end);
}

void karel_folder_check_free(FolderCheck *check) {
    release_run(check);
    for (size_t i = 0; i < check->results.count; i++)
        free_result(&check->results.items[i]);
    ARRAY_FREE(&check->results);
    karel_stage_free(&check->open_stage);
    karel_source_free(&check->source);
    free(check->folder);
    *check = (FolderCheck){0};
}

static bool list_worlds(FolderCheck *check, const char *folder, Error *error) {
    WorldPairs pairs = {0};
    const bool listed = karel_list_worlds(folder, &pairs, error);
    for (size_t i = 0; listed && i < pairs.count; i++) {
        const WorldPair *pair = &pairs.items[i];
        if (!pair->world)
            continue;
        WorldResult result = {.name = string_copy(pair->name),
                              .path = path_join(folder, pair->world)};
        ARRAY_PUSH(&check->results, result);
    }
    karel_pairs_free(&pairs);
    free(check->folder);
    check->folder = string_copy(folder);
    return listed;
}

static bool find_worlds(FolderCheck *check, const char *folder, Error *error) {
    if (!list_worlds(check, folder, error))
        return false;
    char *inner = check->results.count ? NULL : karel_find_entry(folder, "worlds", FILE_FOLDER);
    const bool listed = !inner || list_worlds(check, inner, error);
    free(inner);
    if (!listed)
        return false;
    if (check->results.count == 0)
        return error_set(error, "this folder has no .w, .kwld or Reeborg .json worlds");
    return check->results.count <= EXAM_MAX_WORLDS ||
           error_set(error, "this folder has more than %d worlds", EXAM_MAX_WORLDS);
}

bool karel_folder_check_start(FolderCheck *check, const char *folder, KarelDraft *draft,
                              uint64_t seed, Error *error) {
    FolderCheck started = {.seed = seed, .max_steps = MACHINE_DEFAULT_MAX_STEPS};
    const bool ready = find_worlds(&started, folder, error) &&
                       karel_draft_compile(draft, true, &started.source, error);
    karel_folder_check_free(ready ? check : &started);
    if (ready)
        *check = started;
    return ready;
}

bool karel_folder_check_use(FolderCheck *check, const char *path, const KarelStage *stage) {
    const WorldDialect dialect = language_dialect(check->source.language);
    for (size_t i = 0; i < check->results.count; i++) {
        WorldResult *result = &check->results.items[i];
        if (file_is_same(result->path, path)) {
            result->is_open = karel_stage_copy(&check->open_stage, stage, dialect, NULL);
            return result->is_open;
        }
    }
    return false;
}

static bool put_first(FolderCheck *check, const char *path) {
    WorldResult *results = check->results.items;
    for (size_t i = 0; i < check->results.count; i++) {
        const WorldResult result = results[i];
        if (file_is_same(result.path, path)) {
            memmove(results + 1, results, i * sizeof result);
            results[0] = result;
            return true;
        }
    }
    return false;
}

/* Maze2 and MazeLarge go with Maze. Of two worlds that a name begins with, the longer counts. */
static size_t kinship(const char *name, const char *world_path) {
    char *stem = path_stem(world_path);
    const size_t length = string_starts_with(name, stem) ? strlen(stem) : 0;
    free(stem);
    return length;
}

static bool is_anothers(const WorldResult *result, const char *own, const ProgramFolder *folder) {
    const size_t ours = kinship(result->name, own);
    for (size_t i = 0; i < folder->programs.count; i++) {
        const char *world = folder->programs.items[i].world;
        if (world && kinship(result->name, world) > ours)
            return true;
    }
    return false;
}

void karel_folder_check_narrow(FolderCheck *check) {
    const FoundWorld own = karel_find_world(check->source.name, check->source.program);
    check->own_first = own.is_own && own.path && put_first(check, own.path);
    char *beside = path_folder(check->source.name);
    ProgramFolder folder = {0};
    if (check->own_first && karel_folder_read(&folder, beside, NULL)) {
        for (size_t i = check->results.count - 1; i > 0; i--) {
            WorldResult *result = &check->results.items[i];
            if (!result->is_open && is_anothers(result, own.path, &folder)) {
                free_result(result);
                ARRAY_REMOVE(&check->results, i);
            }
        }
    }
    karel_folder_free(&folder);
    free(beside);
    free(own.path);
}

static void begin_draw(FolderCheck *check, WorldResult *result) {
    machine_free(check->machine);
    result->seed = check->seed + (uint64_t)check->draws++;
    check->machine =
        machine_new(check->source.program, &check->stage.start, result->seed, check->max_steps);
}

static bool begin_world(FolderCheck *check, WorldResult *result) {
    const WorldDialect dialect = language_dialect(check->source.language);
    Error error;
    const bool read = result->is_open
                          ? karel_stage_copy(&check->stage, &check->open_stage, dialect, &error)
                          : karel_stage_read_file(&check->stage, result->path, dialect, &error);
    if (read) {
        begin_draw(check, result);
        return true;
    }
    result->grade = GRADE_INVALID;
    result->detail = karel_fault_text(&error, result->path);
    return false;
}

/* The first difference, and how many more there are. */
static char *describe_miss(const FolderCheck *check) {
    Buffer lines = {0};
    const int count =
        karel_goal_describe(&check->stage.goal, machine_world(check->machine), 1, &lines);
    const char *first = buffer_text(&lines);
    const Label more = format_label("; %s more", format_count(count - 1).text);
    char *miss =
        string_printf("%.*s%s", (int)strcspn(first, "\n"), first, count > 1 ? more.text : "");
    buffer_free(&lines);
    return miss;
}

static char *describe_end(const FolderCheck *check, Grade grade) {
    if (grade == GRADE_MISSED)
        return describe_miss(check);
    if (grade != GRADE_PASSED)
        return karel_grade_reason(check->machine, &check->stage.goal);
    if (check->draws > 1)
        return string_printf("in each of %d draws", check->draws);
    return string_printf("after %s",
                         format_counted(machine_actions(check->machine), "action", "actions").text);
}

static void judge(FolderCheck *check, WorldResult *result) {
    const Machine *machine = check->machine;
    const KarelGoal *goal = &check->stage.goal;
    const World *end = machine_world(machine);
    const bool finished = machine_status(machine) == MACHINE_FINISHED;
    result->has_goal = karel_goal_exists(goal);
    result->grade = finished && !result->has_goal ? GRADE_PASSED : karel_grade_run(machine, goal);
    if (result->grade == GRADE_MISSED && karel_stage_meets_other_goal(&check->stage, end))
        result->grade = GRADE_PASSED;
    result->detail = describe_end(check, result->grade);
    /* One endless loop is enough to wait for in full. */
    if (result->grade == GRADE_LIMIT)
        check->max_steps = GRADING_MAX_STEPS;
    if (check->corners + world_corners(end) > MOST_CORNERS_KEPT)
        return;
    check->corners += world_corners(end);
    result->end = world_copy(end);
}

void karel_folder_check_advance(FolderCheck *check, int64_t steps) {
    if (karel_folder_check_is_done(check))
        return;
    WorldResult *result = &check->results.items[check->done];
    if (check->machine || begin_world(check, result)) {
        if (machine_run(check->machine, (MachineUntil){.budget = steps}) != STOP_ENDED) {
            machine_clear_output(check->machine);
            return;
        }
        if (karel_grade_draws_again(check->machine, check->draws)) {
            begin_draw(check, result);
            return;
        }
        judge(check, result);
    }
    release_run(check);
    check->done++;
}
