#include "games/karel/studio/save.h"

#include "base/str.h"
#include "games/karel/formats/world_read.h"
#include "games/karel/formats/world_write.h"
#include "games/karel/lessons/retired.h"
#include "games/karel/rules/chances.h"
#include "games/karel/studio/save_code.h"

#include <string.h>

/* Decoding can make three bytes of UTF-8 out of one of a file's. */
enum { DECODED_GROWTH = 3 };

/* The steps of a saved run that are replayed before the window shows it. */
enum { PROMPT_STEPS = 1 << 18 };

static const char *const POSITIONS[] = {
    [POSITION_AFTER_ACTION] = "action", [POSITION_AT_MOMENT] = "moment", [POSITION_AT_END] = "end"};

static void save_world_file(const WorldLink *link, cJSON *json) {
    json_add_string(json, "path", link->path);
    json_add_u64(json, "text_hash", link->text_hash);
    json_add_u64(json, "saved_edits", link->saved_edits);
}

static void save_stage(const KarelStudio *studio, cJSON *json) {
    json_add_string(json, "name", studio->stage.name);
    json_add_string(json, "text", studio->stage.text);
    if (studio->stage.goal_text)
        json_add_string(json, "goal", studio->stage.goal_text);
    if (studio->stage.edited)
        json_add_string(json, "edited", studio->stage.edited);
    if (studio->world_file.path)
        save_world_file(&studio->world_file, cJSON_AddObjectToObject(json, "file"));
}

static void save_lesson(const KarelStudio *studio, cJSON *json) {
    json_add_string(json, "id", studio->lesson->id);
    cJSON *met = cJSON_AddArrayToObject(json, "met");
    for (int i = 0; i < studio->lesson->world_count; i++) {
        if (studio->worlds_met >> i & 1)
            cJSON_AddItemToArray(met, cJSON_CreateString(studio->lesson->worlds[i].name));
    }
}

static void save_position(RunPosition position, cJSON *json) {
    json_add_string(json, "kind", POSITIONS[position.kind]);
    json_add_int(json, "actions", position.actions);
    if (position.kind != POSITION_AT_MOMENT)
        return;
    json_add_int(json, "steps", position.moment.steps);
    json_add_int(json, "depth", position.moment.depth);
    json_add_int(json, "address", position.moment.address);
    json_add_int(json, "line", position.line);
    json_add_int(json, "column", position.column);
}

static void save_run(const KarelRun *run, cJSON *json) {
    json_add_u64(json, "seed", run->seed);
    if (run->driven) {
        Buffer text = {0};
        karel_world_write(&run->origin, WORLD_DIALECT_JAVA, &text);
        json_add_string(json, "origin", buffer_text(&text));
        buffer_free(&text);
    }
    const bool loading = run->seek.saved.count > 0;
    const KarelTrail *trail = loading ? &run->seek.saved : &run->trail;
    if (run->machine) {
        save_position(loading ? run->seek.goal : karel_run_position(run),
                      cJSON_AddObjectToObject(json, "position"));
    }
    json_add_ints(json, "trail", trail->corners, trail->count);
}

void karel_studio_save(const KarelStudio *studio, cJSON *state) {
    karel_code_save(studio, state);
    save_stage(studio, cJSON_AddObjectToObject(state, "world"));
    if (studio->lesson)
        save_lesson(studio, cJSON_AddObjectToObject(state, "lesson"));
    save_run(&studio->run, cJSON_AddObjectToObject(state, "run"));
}

/* A line in a text inside the save must not pass for a line of the save. */
static bool refuse_part(const char *part, const Error *cause, Error *error) {
    return error_set(error, "the saved %s has a fault on its line %d: %s", part, cause->line,
                     cause->message);
}

static bool get_world_text(const cJSON *json, const char *key, const char **text, Error *error) {
    return json_get_string(json, key, (size_t)DECODED_GROWTH * WORLD_FILE_MAX_BYTES, text, error);
}

static bool load_stage(KarelStudio *studio, const cJSON *json, Error *error) {
    const char *name;
    const char *text;
    const char *goal = NULL;
    if (!json_get_string(json, "name", SAVED_NAME_BYTES, &name, error) ||
        !get_world_text(json, "text", &text, error) ||
        (json_has(json, "goal") && !get_world_text(json, "goal", &goal, error))) {
        return false;
    }
    Error cause;
    return karel_stage_read(&studio->stage, name, text, goal, language_dialect(studio->language),
                            &cause) ||
           refuse_part(goal ? "world or its goal" : "world", &cause, error);
}

static bool load_edits(KarelStudio *studio, const cJSON *json, Error *error) {
    const char *text;
    WorldFile file;
    Error cause;
    if (!json_has(json, "edited"))
        return true;
    if (!get_world_text(json, "edited", &text, error))
        return false;
    if (!karel_world_read(text, WORLD_DIALECT_JAVA, &file, &cause))
        return refuse_part("edited world", &cause, error);
    const bool edited =
        karel_stage_edit(&studio->stage, &file.world, language_dialect(studio->language), error);
    world_free(&file.world);
    return edited;
}

/* A file that is not on this machine is forgotten, and so is having saved any edits to it. */
static bool load_world_file(WorldLink *link, const cJSON *world, Error *error) {
    const cJSON *json;
    const char *path;
    WorldLink loaded = {0};
    if (!json_has(world, "file"))
        return true;
    if (!json_get_object(world, "file", &json, error) ||
        !json_get_string(json, "path", SAVED_NAME_BYTES, &path, error) ||
        !json_get_u64(json, "text_hash", &loaded.text_hash, error) ||
        !json_get_u64(json, "saved_edits", &loaded.saved_edits, error))
        return false;
    if (file_info(path).kind == FILE_REGULAR) {
        *link = loaded;
        link->path = string_copy(path);
    }
    return true;
}

static bool load_lesson(KarelStudio *studio, const cJSON *state, const Course *course,
                        Error *error) {
    const cJSON *json;
    const cJSON *met;
    const char *id;
    if (!json_has(state, "lesson"))
        return true;
    if (!json_get_object(state, "lesson", &json, error) ||
        !json_get_string(json, "id", SAVED_NAME_BYTES, &id, error) ||
        !json_get_array(json, "met", 0, LESSON_MAX_WORLDS, &met, error)) {
        return false;
    }
    const Lesson *lesson = karel_course_find(course, id);
    const int world =
        lesson ? karel_lesson_saved_world(lesson, studio->stage.name, studio->stage.text) : -1;
    if (world >= 0) {
        studio->lesson = lesson;
        studio->lesson_world = world;
    }
    for (const cJSON *item = met->child; item; item = item->next) {
        const char *name;
        if (!json_as_string(item, "a world in \"met\"", SAVED_NAME_BYTES, &name, error))
            return false;
        const int index =
            studio->lesson ? karel_lesson_saved_world(studio->lesson, name, NULL) : -1;
        if (index >= 0)
            studio->worlds_met |= 1U << index;
    }
    return true;
}

/* Reeborg builds walls, and an open world grows. */
static bool may_lead_to(const World *start, const World *later) {
    if (start->rules != RULES_STANFORD)
        return later->rules == start->rules && !world_is_random(later);
    return later->avenues == start->avenues && later->streets == start->streets &&
           memcmp(later->walls, start->walls,
                  (size_t)world_corners(start) * sizeof *start->walls) == 0;
}

static bool load_origin(KarelStudio *studio, const cJSON *json, Error *error) {
    const World *start = &studio->stage.start;
    const char *text;
    WorldFile file;
    Error cause;
    karel_studio_set_seed(studio, studio->run.seed);
    if (!json_has(json, "origin"))
        return true;
    if (!get_world_text(json, "origin", &text, error))
        return false;
    if (!karel_world_read(text, WORLD_DIALECT_JAVA, &file, &cause))
        return refuse_part("\"origin\"", &cause, error);
    const bool fits = may_lead_to(start, &file.world);
    if (fits)
        karel_run_reset(&studio->run, &file.world);
    studio->run.driven = true;
    world_free(&file.world);
    return fits ||
           error_set(error, "\"origin\" does not have the size and walls of the saved world");
}

static bool get_moment(const cJSON *json, int64_t actions, MachineMoment *moment, Error *error) {
    int depth;
    int address;
    if (!json_get_i64(json, "steps", actions, MACHINE_DEFAULT_MAX_STEPS, &moment->steps, error) ||
        !json_get_int(json, "depth", 0, MACHINE_MAX_CALLS + 1, &depth, error) ||
        !json_get_int(json, "address", 0, INT32_MAX, &address, error)) {
        return false;
    }
    moment->depth = depth;
    moment->address = address;
    return true;
}

static bool load_position(KarelStudio *studio, const cJSON *run, int64_t max_steps, Error *error) {
    const cJSON *json;
    RunPosition position = {0};
    int kind;
    if (!json_has(run, "position"))
        return true;
    if (!json_get_object(run, "position", &json, error) ||
        !json_get_choice(json, "kind", POSITIONS, COUNT_OF(POSITIONS), &kind, error) ||
        !json_get_i64(json, "actions", 0, MACHINE_DEFAULT_MAX_STEPS, &position.actions, error) ||
        (kind == POSITION_AT_MOMENT &&
         !get_moment(json, position.actions, &position.moment, error)) ||
        (json_has(json, "line") &&
         (!json_get_int(json, "line", 0, INT32_MAX, &position.line, error) ||
          !json_get_int(json, "column", 0, INT32_MAX, &position.column, error)))) {
        return false;
    }
    if (!studio->source.program) {
        Error cause;
        diagnostic_to_error(diagnostics_first_error(&studio->source.diagnostics), &cause);
        return refuse_part("program", &cause, error);
    }
    position.kind = (RunPositionKind)kind;
    return karel_run_seek(&studio->run, studio->source.program, position, max_steps) ||
           error_set(error, "the save is at action %s, which does not fit the run of its program",
                     format_count(position.actions).text);
}

static bool can_walk(const World *world, int from, int to) {
    for (int way = 0; way < KAREL_FACINGS; way++) {
        const bool open = world->rules == RULES_REEBORG || /* it may have built one behind it */
                          !world_has_wall(world, from, (KarelFacing)way);
        if (from + world->stride[way] == to && open)
            return true;
    }
    return false;
}

static bool load_trail(KarelRun *run, const cJSON *json, Error *error) {
    const World *world = karel_run_world(run);
    const bool loading = karel_run_is_seeking(run);
    if (loading && world->rules == RULES_OPEN)
        return true; /* its corners are those of a size that is not known yet */
    KarelTrail *trail = loading ? &run->seek.saved : &run->trail;
    const cJSON *corners;
    if (!json_get_array(json, "trail", 1, TRAIL_MAX_CORNERS, &corners, error))
        return false;
    /* Nothing has been walked, and the corner may be the world editor's: it shows a random world
     * undrawn, and Karel in the middle of a drag. */
    if (!run->driven && !json_has(json, "position") && cJSON_GetArraySize(corners) == 1)
        return true;
    trail->count = cJSON_GetArraySize(corners);
    trail->avenues = world->avenues;
    if (!json_get_ints(json, "trail", 0, world_corners(world) - 1, trail->corners, trail->count,
                       error))
        return false;
    for (int i = 1; i < trail->count; i++) {
        if (!can_walk(world, trail->corners[i - 1], trail->corners[i])) {
            return error_set(error, "\"trail\" is not a way that Karel can walk");
        }
    }
    return loading || trail->corners[trail->count - 1] == world->robot.corner ||
           error_set(error, "\"trail\" does not end at Karel");
}

static bool load_parts(KarelStudio *studio, const cJSON *state, const Course *course,
                       int64_t max_steps, Error *error) {
    const cJSON *world;
    const cJSON *run;
    return json_get_object(state, "world", &world, error) &&
           json_get_object(state, "run", &run, error) && karel_code_load(studio, state, error) &&
           load_stage(studio, world, error) && load_edits(studio, world, error) &&
           load_world_file(&studio->world_file, world, error) &&
           load_lesson(studio, state, course, error) &&
           json_get_u64(run, "seed", &studio->run.seed, error) && load_origin(studio, run, error) &&
           load_position(studio, run, max_steps, error) && load_trail(&studio->run, run, error);
}

static bool load(KarelStudio *studio, const cJSON *state, const Course *course, int64_t max_steps,
                 Error *error) {
    KarelStudio loaded = {0};
    if (!load_parts(&loaded, state, course, max_steps, error)) {
        karel_studio_free(&loaded);
        return false;
    }
    loaded.code_is_lessons &= loaded.lesson != NULL;
    if (loaded.world_file.path && !loaded.lesson) /* a save holds the first goal only */
        karel_stage_add_other_goals(&loaded.stage, loaded.world_file.path,
                                    language_dialect(loaded.language), NULL);
    loaded.openings = studio->openings + 1;
    karel_studio_compile(&loaded);
    karel_code_keep_history(&loaded, studio);
    karel_studio_free(studio);
    *studio = loaded;
    return true;
}

bool karel_studio_load(KarelStudio *studio, const cJSON *state, const Course *course,
                       Error *error) {
    return load(studio, state, course, INT64_MAX, error);
}

bool karel_studio_load_promptly(KarelStudio *studio, const cJSON *state, const Course *course,
                                Error *error) {
    return load(studio, state, course, PROMPT_STEPS, error);
}

bool karel_studio_check_save(const cJSON *state, Error *error) {
    const Course no_lessons = {0};
    KarelStudio studio = {0};
    const bool sound = load_parts(&studio, state, &no_lessons, PROMPT_STEPS, error);
    karel_studio_free(&studio);
    return sound;
}
